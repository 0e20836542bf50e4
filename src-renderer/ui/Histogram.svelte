<script lang="ts">
  import { percent, fraction, toNumber } from '@shared/dice/fraction';
  import type { Tally } from '@shared/dice/tally';

  interface Props {
    totals: Tally<number>;
    /** Totals from here up are solid, and those below are hollow. */
    succeedsFrom?: number;
    height?: string;
  }
  const { totals, succeedsFrom = -Infinity, height = '2.6rem' }: Props = $props();

  const MOST_BARS = 40;
  const least = $derived(totals.outcomes[0]?.[0] ?? 0);
  const most = $derived(totals.outcomes.at(-1)?.[0] ?? 0);

  const bars = $derived.by(() => {
    const width = Math.ceil((most - least + 1) / MOST_BARS);
    const ways = new Array<bigint>(Math.floor((most - least) / width) + 1).fill(0n);
    for (const [total, count] of totals.outcomes) {
      const at = Math.floor((total - least) / width);
      ways[at] = (ways[at] ?? 0n) + count;
    }
    const tallest = ways.reduce((a, b) => (a > b ? a : b), 1n);
    return ways.map((count, at) => {
      const from = least + at * width;
      const range = width === 1 ? `${from}` : `${from} to ${from + width - 1}`;
      return {
        from,
        share: toNumber({ numerator: count, denominator: tallest }),
        tip: `${range}: ${percent(fraction(count, totals.ways))}`,
      };
    });
  });
</script>

<div role="img" aria-label="The chance of each total from {least} to {most}">
  <div class="bars" style:height>
    {#each bars as bar (bar.from)}
      <span title={bar.tip}>
        <i class={{ fails: bar.from < succeedsFrom, none: bar.share === 0 }} style:height="{bar.share * 100}%"></i>
      </span>
    {/each}
  </div>
  <div class="axis help"><span>{least}</span><span>{most}</span></div>
</div>

<style>
  .bars {
    display: flex;
    gap: 2px;
    border-bottom: 1px solid var(--line-strong);
  }
  .bars span {
    display: flex;
    flex: 1;
    align-items: end;
  }
  i {
    flex: 1;
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
  }
  .fails {
    border: 1px solid var(--line-strong);
    border-bottom: 0;
    background: none;
  }
  .none {
    display: none;
  }
  .axis {
    display: flex;
    justify-content: space-between;
    line-height: 1.2;
  }
</style>
