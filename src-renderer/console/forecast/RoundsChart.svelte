<!-- The share of fights that took each number of rounds. -->
<script lang="ts">
  import { sum } from '@shared/base/breakdown';
  import { percent } from './wording';

  interface Props {
    spread: number[];
  }
  const { spread }: Props = $props();

  const FEWEST_COLUMNS = 6;
  const MOST_COLUMNS = 14;
  /** Their labels are wider. */
  const MOST_RANGES = 6;

  const columns = $derived.by(() => {
    const rounds = Math.max(FEWEST_COLUMNS, spread.length - 1);
    const width = rounds > MOST_COLUMNS ? Math.ceil(rounds / MOST_RANGES) : 1;
    return Array.from({ length: Math.ceil(rounds / width) }, (_, at) => {
      const [from, to] = [at * width + 1, (at + 1) * width];
      return { from, range: from === to ? `${from}` : `${from}–${to}`, share: sum(spread.slice(from, to + 1)) };
    });
  });
  const tallest = $derived(Math.max(...columns.map(({ share }) => share)));
  const inWords = $derived(columns.flatMap(({ range, share }) => (share > 0 ? `${range}: ${percent(share)}` : [])));
</script>

<div class="chart" role="img" aria-label="Rounds. {inWords.join(', ')}">
  {#each columns as { from, range, share } (from)}
    <div title="{range}: {percent(share)}">
      <span class="column">
        {#if share === tallest}<strong>{percent(share)}</strong>{/if}
        {#if share > 0}<i style:--share={share / tallest}></i>{/if}
      </span>
      <span class="help">{range}</span>
    </div>
  {/each}
</div>

<style>
  .chart {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    text-align: center;
  }
  .chart > div {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    white-space: nowrap;
  }
  .column {
    container-type: size;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    min-height: 4.4rem;
    border-bottom: 1px solid var(--line-strong);
    font-size: var(--small);
  }
  i {
    flex: none;
    width: calc(100% - 3px);
    height: calc((100cqh - 1.2rem) * var(--share));
    min-height: 1px;
    border-radius: 3px 3px 0 0;
    background: var(--accent);
  }
</style>
