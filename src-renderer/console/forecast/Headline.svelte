<!-- The chance of winning, the verdict, and how far they can be trusted. -->
<script lang="ts">
  import Rotate from '@lucide/svelte/icons/rotate-cw';
  import Square from '@lucide/svelte/icons/square';
  import { plural } from '@shared/base/words';
  import type { Run } from './run.svelte';
  import { FEWEST_FOR_A_VERDICT, marginInWords, percent, points, TONES } from './wording';

  interface Props {
    run: Run;
    /** In as few lines as will do. */
    brief?: boolean;
  }
  const { run, brief = false }: Props = $props();

  const { figures, winsBefore, problem, status } = $derived(run);
  const isEarly = $derived((figures?.fights ?? 0) < FEWEST_FOR_A_VERDICT);
  const fights = $derived(run.isCatchingUp ? 0 : (figures?.fights ?? 0));
  const count = $derived.by(() => {
    const { length } = run.subject.legs;
    const played = length > 1 ? `${plural(fights, 'day')} of ${length} fights` : plural(fights, 'fight');
    if (status !== 'running') return status === 'stopped' ? `Stopped after ${played}` : played;
    return run.isCatchingUp ? 'Catching up…' : `${played} so far`;
  });
</script>

{#snippet margin(share: number)}
  <span class="muted" title="The margin of error: the true chance is within this many points, 19 times in 20">
    {marginInWords(share)}
  </span>
{/snippet}

{#snippet change(chance: number)}
  {#if winsBefore !== undefined && !isEarly && points(winsBefore) !== points(chance)}
    <span class="badge" title="Before the latest change">was {percent(winsBefore)}</span>
  {/if}
{/snippet}

<div
  class={['headline', { brief }]}
  style:--tone="var(--{figures && !isEarly ? TONES[figures.verdict.danger] : 'muted'})"
>
  {#if figures}
    {const { wins, flees, stalemate, allDrop, verdict } = $derived(figures)}
    {const [word, meaning] = $derived(verdict.words.split(/(?<=:)/))}
    <p class="row figure">
      <span class="display">Party wins <strong>{percent(wins.chance)}</strong></span>
      {#if !brief}{@render margin(wins.margin)}{@render change(wins.chance)}{/if}
    </p>
    <div class="endings" aria-hidden="true">
      <i class="won" style:width="{wins.chance * 100}%" title="The party wins"></i>
      <i class="open" style:width="{(flees.chance + stalemate.chance) * 100}%" title="It flees, or nobody wins"></i>
      <i class="lost" style:width="{allDrop.chance * 100}%" title="All drop"></i>
    </div>
    <p class="verdict" aria-live="polite" title={brief ? verdict.words : undefined}>
      {#if isEarly}
        <span class="muted">{brief ? 'Early yet' : 'Too few fights yet for a verdict.'}</span>
      {:else if brief}
        <strong class="display">{word?.replace(':', '')}</strong>
        {@render change(wins.chance)}
      {:else}
        <strong class="display">{word}</strong>{meaning}
      {/if}
    </p>
  {:else if problem}
    <p class="muted">{problem}</p>
  {:else if status !== 'stopped'}
    <p class="figure display muted">Playing it out…</p>
  {/if}
  {#if !problem}
    <p class="row help count">
      {#if brief && figures}{@render margin(figures.wins.margin)}·{/if}
      <span class="clip">{count}</span>
      {#if status === 'running' && !brief}
        <span class="progress"><i style:width="{(100 * fights) / (figures?.planned ?? 1)}%"></i></span>
      {/if}
      {#if status !== 'done' && !brief}
        <button class="button quiet small" onclick={() => (status === 'running' ? run.stop() : run.again())}>
          {#if status === 'running'}<Square />Stop{:else}<Rotate />Run it again{/if}
        </button>
      {/if}
    </p>
  {/if}
</div>

<style>
  .headline {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.3rem;
  }
  .figure {
    align-items: baseline;
    line-height: 1.1;
    white-space: nowrap;
  }
  .figure.display,
  .figure .display {
    font-size: var(--headline, 1.4rem);
  }
  .figure strong {
    color: var(--tone);
    font-family: var(--font);
    font-size: 1.25em;
  }
  .badge {
    align-self: center;
  }
  .endings {
    display: flex;
    height: 0.6rem;
    overflow: clip;
    border-radius: 1rem;
    background: var(--line);
  }
  .won {
    background: var(--good);
  }
  .open {
    background: var(--line-strong);
  }
  .lost {
    background: repeating-linear-gradient(
      -45deg,
      var(--bad) 0 4px,
      color-mix(in srgb, var(--bad) 55%, var(--panel)) 4px 7px
    );
  }
  /* Room for its longest, so that what is below keeps still. */
  .verdict {
    min-height: var(--verdict, 2.7rem);
    line-height: 1.3;
  }
  .verdict strong {
    color: var(--tone);
    font-size: 1.1rem;
  }
  .count {
    height: 1.4rem;
    white-space: nowrap;
  }
  .count .button {
    height: 1.4rem;
  }
  .progress {
    flex: 1;
    height: 2px;
    background: var(--line);
  }
  .progress i {
    display: block;
    height: 100%;
    background: var(--accent);
  }
  .brief {
    --headline: 1.1rem;
    --verdict: 0;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.2rem 0.4rem;
  }
  .brief > :not(.verdict, .count) {
    grid-column: 1 / -1;
  }
  .brief > :first-child {
    padding-right: var(--tools);
  }
  .brief .endings {
    height: 0.4rem;
    margin-top: 0.15rem;
  }
  .brief .count {
    grid-column: 2;
    justify-content: end;
  }
</style>
