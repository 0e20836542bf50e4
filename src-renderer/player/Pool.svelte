<script lang="ts">
  import type { PublicPool } from '@shared/features/views/view';
  import Meter from '@ui/Meter.svelte';

  interface Props {
    pool: PublicPool;
  }
  const { pool }: Props = $props();
</script>

<span class="pool">
  <span class="called">{pool.name}</span>
  <b>{pool.value}{pool.max === null ? '' : `/${pool.max}`}</b>
  <span class={['meter', { clock: pool.style === 'clock' }]}>
    <Meter value={pool.value} max={pool.max} style={pool.style} />
  </span>
</span>

<style>
  .pool {
    display: flex;
    flex: var(--pool-grow, 0) 1 auto;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
    color: var(--dim);
  }
  .called {
    flex: var(--pool-grow, 0) 1 auto;
  }
  b {
    flex: none;
    color: var(--text);
  }
  .meter {
    display: var(--pool-meters, flex);
    flex: none;
  }
  /* It takes so little width that it is drawn even where bars and pips are not. */
  .meter.clock {
    display: flex;
  }
  .meter :global(.bar) {
    min-width: 2.6em;
  }
</style>
