<script lang="ts">
  import { fractionInWords, percent, toNumber } from '@shared/dice/fraction';
  import type { Odds } from '@shared/kernel/odds';
  import Histogram from '@ui/Histogram.svelte';
  import { headlineOf, toneOf } from './headline';
  import { oddsByTarget } from './odds-by-target';

  interface Props {
    odds: Odds;
    /** The name of the one who acts. */
    actor?: string;
  }
  const { odds, actor }: Props = $props();

  const table = $derived(oddsByTarget(odds));
  const isListed = ({ target }: { target?: string }) => !table || !target;
  const listed = $derived(odds.chances.filter(isListed));
  const headline = $derived(headlineOf(listed, actor));
  /** The headline is listed too if it has parts, so that they stand under it. */
  const others = $derived(listed.filter((one, at) => one !== headline || listed[at + 1]?.depth));
  const averages = $derived(odds.averages?.filter(isListed) ?? []);
  const isLong = $derived(others.length + averages.length > 4);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
<section aria-label="Exact odds" tabindex="0" class={{ long: isLong }}>
  {#if headline}
    <div class="headline" title="Exactly {fractionInWords(headline.chance)}">
      <strong class={toneOf(headline)}>{percent(headline.chance)}</strong>
      <span class="help">{headline.label}</span>
    </div>
  {/if}
  <!-- It is of the first roll, so above a table of several rollers it would be nobody's. -->
  {#if odds.chart && (headline || !table)}<div class="chart"><Histogram {...odds.chart} /></div>{/if}
  <dl hidden={others.length + averages.length === 0}>
    {#each others as { label, chance, tone, depth }, at (at)}
      <div title="{label}: exactly {fractionInWords(chance)}">
        <dt style:padding-left={depth && `${depth * 0.7}rem`}>{depth ? `of which ${label}` : label}</dt>
        <dd class={toneOf({ label, chance, tone })}>{percent(chance)}</dd>
      </div>
    {/each}
    {#each averages as { label, mean }, at (at)}
      <div title="{label}: exactly {fractionInWords(mean)}">
        <dt>{label}</dt>
        <dd>{toNumber(mean).toFixed(1)}</dd>
      </div>
    {/each}
  </dl>
  {#if table}
    <table>
      <thead>
        <tr>
          <td></td>{#each table.columns as column (column)}<th>{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as { name, cells }, at (at)}
          <tr>
            <th scope="row" class="clip" title={name}>{name}</th>
            {#each cells as cell, column (column)}
              <td class={cell?.tone} title={cell && `Exactly ${cell.exactly}`}>{cell?.shown}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if odds.lacking}<p class="help">{odds.lacking}</p>{/if}
  {#if odds.assumed}<p class="help"><span class="badge warn">Assumed</span> {odds.assumed}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 8rem) minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 0.3rem 1rem;
    max-height: 11rem;
    overflow-y: auto;
    padding: 0.5rem 0.8rem;
    border-radius: var(--radius-large);
    background: var(--sunken);
    outline-offset: -2px;
  }
  /* A long list takes two columns, and leaves the height to the fields. */
  .long {
    grid-template-columns: minmax(0, 6rem) minmax(0, 1fr) minmax(0, 3fr);
  }
  .long dl {
    columns: 11rem 2;
    column-gap: 1.2rem;
  }
  /* With no chart, the list has its room too. */
  .long .headline + dl {
    grid-column-start: 2;
    grid-column-end: -1;
  }
  .headline,
  .chart {
    align-self: start;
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
    grid-column: -2;
    margin: 0;
    font-size: 0.87rem;
    line-height: 1.3;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    align-items: end;
    break-inside: avoid;
    gap: 0.5rem;
  }
  dt {
    overflow-wrap: anywhere;
    color: var(--muted);
    /* Or the rest of a long label would look like a row of its own. */
    text-indent: 0.7rem hanging;
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
  p,
  table {
    grid-column: 1 / -1;
  }
  table {
    width: 100%;
    border-spacing: 0;
    text-align: end;
  }
  thead th {
    padding-left: 1.4rem;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 400;
    white-space: nowrap;
  }
  tbody th {
    width: 100%;
    max-width: 0;
    font-weight: 600;
    text-align: start;
  }
  td {
    padding-left: 1.4rem;
    font-weight: 700;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  /* A strip under the fields, which need the room more. */
  @media (height < 600px) {
    section,
    .long {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      max-height: 4.4rem;
      padding: 0.25rem 0.9rem;
      border-radius: 0;
    }
    strong {
      font-size: 1.3rem;
    }
    .chart {
      display: none;
    }
  }
</style>
