<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { HEALTH, poolInWords, type Pool } from '@shared/table/pools';
  import Meter from '@ui/Meter.svelte';
  import { session } from '../session.svelte';
  import PoolButton from './PoolButton.svelte';

  interface Props {
    pool: Pool;
  }
  const { pool }: Props = $props();

  const isCounter = $derived(pool.key in session.live.state.counters);
  const tone = $derived(pool.key === HEALTH ? 'health' : isCounter || pool.style !== 'bar' ? 'accent' : 'magic');

  const onpick = (value: number) =>
    session.act({ type: 'adjustPool', owner: pool.owner, pool: pool.key, how: 'set', amount: `${value}` });
</script>

<PoolButton {pool}>
  <span class="row">
    {#if pool.style === 'clock'}<Meter {...pool} {tone} />{/if}
    {#if pool.key !== HEALTH && pool.secret}<EyeOff aria-label="Secret" />{/if}
    <span class="label clip">{pool.name}</span>
    <strong>{poolInWords(pool)}</strong>
  </span>
  {#if pool.style !== 'clock'}<span class="row meter"><Meter {...pool} {tone} {onpick} /></span>{/if}
</PoolButton>

<style>
  .row {
    --clock-size: 2em;
    gap: 0.25em;
    white-space: nowrap;
  }
  .label {
    font-size: 0.87em;
  }
  .meter {
    height: 0.7em;
  }
</style>
