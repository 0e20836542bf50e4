<!-- What belongs to nobody in the order: the party's pools, and timers on places and things. -->
<script lang="ts">
  import { plural } from '@shared/base/words';
  import type { PublicPool, PublicTimer } from '@shared/features/views/view';
  import Pool from './Pool.svelte';
  import Timer from './Timer.svelte';

  interface Props {
    pools: PublicPool[];
    timers: PublicTimer[];
    /** How many of each. The rest are counted. */
    most?: { pools: number; timers: number };
  }
  const { pools, timers, most = { pools: 10, timers: 5 } }: Props = $props();

  const counted = (count: number, kind: string) => (count > 0 ? plural(count, `more ${kind}`) : []);
  const more = $derived(
    [counted(pools.length - most.pools, 'pool'), counted(timers.length - most.timers, 'timer')].flat().join(', '),
  );
</script>

<div class="ledger">
  {#if timers.length > 0}
    <section class="timers" aria-label="Timers">
      {#each timers.slice(0, most.timers) as timer, at (at)}<Timer {timer} />{/each}
    </section>
  {/if}
  {#if pools.length > 0 || more}
    <section class="pools" aria-label="Party pools">
      {#each pools.slice(0, most.pools) as pool, at (at)}<Pool {pool} />{/each}
      {#if more}<span class="muted">{more}</span>{/if}
    </section>
  {/if}
</div>

<style>
  .ledger {
    /* Larger text would leave the stage no room. */
    font-size: max(var(--least), calc(0.8em / var(--enlarged, 1)));
  }
  section {
    justify-content: center;
    margin-top: 0.5em;
  }
  .timers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .pools {
    --magic: var(--accent);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 1.2em;
  }
</style>
