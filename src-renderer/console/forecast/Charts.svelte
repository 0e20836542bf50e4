<!-- Every figure of a forecast, in as many columns as there is room for. -->
<script lang="ts">
  import { plural } from '@shared/base/words';
  import type { Figures } from '@shared/features/forecast/figures';
  import Bars, { type Bar } from './Bars.svelte';
  import Members from './Members.svelte';
  import Risks from './Risks.svelte';
  import RoundsChart from './RoundsChart.svelte';
  import { about, percent, type Tone } from './wording';

  interface Props {
    figures: Figures;
  }
  const { figures }: Props = $props();

  const MOST_BARS = 12;
  const MOST_MEMBERS = 24;

  const chanceBar = (label: string, share: number, tone: Tone): Bar => ({ label, share, figure: percent(share), tone });

  const { rounds, characters, damage, mishaps, encounters } = $derived(figures);
  const dealtBy = (areFoes: boolean) =>
    damage
      .filter(({ isFoe }) => isFoe === areFoes)
      .slice(0, MOST_BARS)
      .map(({ name, mean }, at): Bar => {
        const share = mean / (damage[0]?.mean ?? 1);
        const [side, tone] = areFoes ? (['By the foes', 'bad'] as const) : (['By the party', 'good'] as const);
        return { label: name, share, figure: about(mean), tone, group: at === 0 ? side : undefined };
      });
</script>

{#snippet heading(title: string, note: string)}
  <div class="row heading">
    <h3 class="eyebrow">{title}</h3>
    <span class="help clip">{note}</span>
  </div>
{/snippet}

<div class="charts">
  <div class="stack">
    {#if encounters.length > 1}
      <div class="card">
        {@render heading('The day', 'the chance to get through')}
        <Bars bars={encounters.map(({ name, wins }) => chanceBar(name, wins, 'good'))} />
      </div>
    {/if}
    <div class="card">
      {@render heading('The risks', 'with their margins of error')}
      <Risks {figures} />
    </div>
    <div class="card rounds">
      {@render heading('Rounds', `${about(rounds.mean)} on average${encounters.length > 1 ? ', in all' : ''}`)}
      <RoundsChart spread={rounds.spread} />
    </div>
  </div>
  <div class="stack party">
    <div class="card">
      {@render heading('The party', 'and what is left, on average')}
      <Members characters={characters.slice(0, MOST_MEMBERS)} />
      {#if characters.length > MOST_MEMBERS}
        <p class="help">And {plural(characters.length - MOST_MEMBERS, 'other')}.</p>
      {/if}
    </div>
  </div>
  <div class="stack">
    <div class="card">
      {@render heading('Damage dealt', 'on average')}
      {#if damage.length > 0}
        <Bars bars={[...dealtBy(false), ...dealtBy(true)]} />
      {:else if figures.stalemate.chance < 1 || figures.anyDrops.chance > 0}
        <p class="help">None. These fights are settled in other ways.</p>
      {:else}
        <p class="help">Nobody hurts anybody. Give them attacks or actions.</p>
      {/if}
    </div>
    {#if mishaps.length > 0}
      <div class="card">
        {@render heading('Mishaps', 'the chance of at least one')}
        <Bars bars={mishaps.map(({ name, chance }) => chanceBar(name, chance, 'magic'))} />
      </div>
    {/if}
  </div>
</div>

<style>
  .charts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }
  .card:last-child {
    flex: 1;
  }
  .rounds {
    grid-template-rows: auto 1fr;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
    padding: 0.55rem 0.7rem 0.6rem;
    border-radius: var(--radius-large);
    background: var(--sunken);
  }
  .heading {
    align-items: baseline;
    justify-content: space-between;
  }
  h3 {
    flex: none;
    color: var(--accent);
  }
  @container (width >= 36rem) {
    .charts {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr);
      grid-template-rows: auto 1fr;
    }
    .party {
      grid-row: span 2;
    }
  }
  @container (width >= 54rem) {
    .charts {
      grid-template: auto / minmax(0, 1fr) minmax(0, 1.4fr) minmax(0, 1fr);
    }
    .party {
      grid-row: auto;
    }
  }
</style>
