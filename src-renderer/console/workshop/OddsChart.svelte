<!-- Each chance as a stat goes up. A click on a column gives the stat that value. -->
<script lang="ts">
  import { percent, toNumber } from '@shared/dice/fraction';
  import type { BenchRun } from '@shared/features/workshop/bench';
  import type { Odds } from '@shared/kernel/odds';
  import { seriesOf } from './series';

  interface Props {
    odds: Odds;
    chart: NonNullable<BenchRun['chart']>;
    stat: string;
    now: unknown;
    onpick: (value: number) => void;
  }
  const { odds, chart, stat, now, onpick }: Props = $props();

  let [width, height] = $state([0, 0]);

  const { points, isDie } = $derived(chart);
  const series = $derived(seriesOf(odds));
  const x = (at: number) => ((at + 0.5) / points.length) * width;
  const y = (chance: number) => (1 - chance) * height;
  const nameOf = (value: number) => (isDie ? `d${value}` : `${value}`);
  const chanceIn = (some: Odds | null, label: string) => some?.chances.find((one) => one.label === label)?.chance;

  /** A point at which there are no odds is left out. */
  const spotsOf = (label: string) =>
    points.flatMap((point, at) => {
      const chance = chanceIn(point.odds, label);
      return point.odds && !point.odds.lacking ? [[x(at), y(chance ? toNumber(chance) : 0)] as const] : [];
    });

  const [average] = $derived(odds.averages?.filter(({ target }) => target) ?? []);
  const meanIn = (some: Odds | null) => some?.averages?.find(({ label }) => label === average?.label)?.mean;

  function inWords({ at, odds: some }: (typeof points)[number]): string {
    const chances = series.flatMap(({ label }) => {
      const chance = chanceIn(some, label);
      return chance ? `${label} ${percent(chance)}` : [];
    });
    return [`${stat} ${nameOf(at)}`, ...chances].join('\n');
  }
</script>

<div class="chart" role="group" aria-label="The odds as {stat} goes up" data-repeats>
  <div class="scale help" aria-hidden="true"><span>100%</span><span>50%</span><span>0</span></div>
  <div class="columns">
    {#each points as point (point.at)}
      {const mean = $derived(meanIn(point.odds))}
      <button
        aria-pressed={point.at === now}
        aria-label={inWords(point)}
        title={inWords(point)}
        onclick={() => onpick(point.at)}
      >
        <strong>{nameOf(point.at)}</strong>
        {#if average}<span class="help">{mean ? toNumber(mean).toFixed(1) : '–'}</span>{/if}
      </button>
    {/each}
  </div>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <svg aria-hidden="true">
      {#each [0, 0.25, 0.5, 0.75, 1] as level (level)}<line x2={width} y1={y(level)} y2={y(level)} />{/each}
      {#each series as { label, colour, mark } (label)}
        {const spots = $derived(spotsOf(label))}
        <g style:color={colour}>
          <polyline points={spots.join(' ')} />
          {#each spots as [across, down], at (at)}<path d={mark} transform="translate({across} {down})" />{/each}
        </g>
      {/each}
    </svg>
  </div>
  {#if average}<span class="help mean" title={average.label} aria-hidden="true">
      {average.label.startsWith('Heal') ? 'Heals' : 'Deals'}
    </span>{/if}
</div>

<style>
  .chart {
    display: grid;
    grid-template: 0.5rem clamp(6.5rem, 26vh - 5rem, 14rem) 1.6rem auto / auto minmax(0, 1fr);
    column-gap: 0.3rem;
  }
  .scale {
    display: grid;
    grid-area: 2 / 1;
    align-content: space-between;
    margin-block: -0.55em;
    line-height: 1.1;
    text-align: end;
  }
  .mean {
    grid-area: 4 / 1;
  }
  .columns {
    display: flex;
    grid-area: 1 / 2 / -1;
  }
  button {
    display: grid;
    flex: 1;
    align-content: end;
    justify-items: center;
    min-width: 0;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--raised);
  }
  button[aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .plot {
    position: relative;
    grid-area: 2 / 2;
    pointer-events: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  line {
    stroke: var(--line);
    shape-rendering: crispEdges;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  path {
    fill: currentColor;
    stroke: var(--panel);
  }
</style>
