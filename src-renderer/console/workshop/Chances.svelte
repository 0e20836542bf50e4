<!-- The bench's odds, which are also the key to its chart. -->
<script lang="ts">
  import { fractionInWords, percent, toNumber } from '@shared/dice/fraction';
  import type { Odds } from '@shared/kernel/odds';
  import { seriesOf } from './series';

  interface Props {
    odds: Odds;
  }
  const { odds }: Props = $props();

  const MOST_LISTED = 30;
  const series = $derived(seriesOf(odds));
  /** There is only ever one target here. */
  const shortly = ({ label, target }: Odds['chances'][number]) => (target ? label.replace(`: ${target}`, '') : label);
</script>

<ul aria-label="Exact odds">
  {#each odds.chances.slice(0, MOST_LISTED) as one, at (at)}
    <li
      class="chance"
      style:--colour={series[at]?.colour ?? 'var(--muted)'}
      title="Exactly {fractionInWords(one.chance)}"
    >
      <i style:width="{toNumber(one.chance) * 100}%"></i>
      <svg viewBox="-6 -6 12 12" aria-hidden="true"><path d={series[at]?.mark} /></svg>
      <span class="grow" style:padding-left={one.depth && `${one.depth * 0.7}rem`}>
        {one.depth ? 'of which ' : ''}{shortly(one)}
      </span>
      {#if one.chance.denominator > 1 && one.chance.denominator < 10_000}
        <span class="help">{fractionInWords(one.chance)}</span>
      {/if}
      <strong>{percent(one.chance)}</strong>
    </li>
  {/each}
  {#each odds.averages ?? [] as { label, mean }, at (at)}
    <li class="mean" title="Exactly {fractionInWords(mean)}">
      <span class="grow muted">{label}{mean.denominator > 1 ? ', on average' : ''}</span>
      <strong>{Number(toNumber(mean).toFixed(1))}</strong>
    </li>
  {/each}
</ul>
{#if odds.lacking}<p class="help">{odds.lacking}</p>{/if}
{#if odds.assumed}<p class="help"><span class="badge warn">Assumed</span> {odds.assumed}</p>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0 0.5rem;
  }
  .chance {
    isolation: isolate;
    min-height: 1.65rem;
    overflow: clip;
    border-radius: 0.3rem;
    background: var(--sunken);
  }
  .grow {
    padding-block: 0.15rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .mean {
    font-size: 0.87rem;
  }
  i {
    position: absolute;
    inset: 0 auto 0 0;
    z-index: -1;
    background: color-mix(in srgb, var(--colour) 22%, transparent);
    transition: width var(--quick);
  }
  svg {
    flex: none;
    width: 0.85rem;
    fill: var(--colour);
  }
  strong {
    min-width: 2.3rem;
    text-align: end;
  }
</style>
