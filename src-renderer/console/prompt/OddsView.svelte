<script lang="ts">
  import type { Odds } from '@shared/casting/odds';
  import { fractionInWords, percent, toNumber } from '@shared/dice/fraction';
  import Histogram from '@ui/Histogram.svelte';

  interface Props {
    odds: Odds;
  }
  const { odds }: Props = $props();

  const [headline, ...others] = $derived(odds.chances);
</script>

<section aria-label="Exact odds">
  {#if headline}
    <div class="headline" title="Exactly {fractionInWords(headline.chance)}">
      <strong class={headline.tone}>{percent(headline.chance)}</strong>
      <span class="help">{headline.label}</span>
    </div>
  {/if}
  {#if odds.chart}<div><Histogram {...odds.chart} /></div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <dl tabindex={others.length > 4 ? 0 : undefined}>
    {#each others as { label, chance, tone }, at (at)}
      <div title="{label}: exactly {fractionInWords(chance)}">
        <dt class="clip">{label}</dt>
        <dd class={tone}>{percent(chance)}</dd>
      </div>
    {/each}
    {#each odds.averages ?? [] as { label, mean }, at (at)}
      <div title="{label}: exactly {fractionInWords(mean)}">
        <dt class="clip">{label}</dt>
        <dd>{toNumber(mean).toFixed(1)}</dd>
      </div>
    {/each}
  </dl>
  {#if odds.assumed}<p class="help"><span class="badge warn">Assumed</span> {odds.assumed}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 8rem) minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 0.3rem 1rem;
    padding: 0.5rem 0.8rem;
    border-radius: var(--radius-large);
    background: var(--sunken);
  }
  .headline {
    display: grid;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 2rem;
  }
  dl {
    grid-column: 3;
    max-height: 7.8em;
    overflow-y: auto;
    margin: 0;
    font-size: 0.87rem;
    line-height: 1.3;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
  dt {
    color: var(--muted);
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
  p {
    grid-column: 1 / -1;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
