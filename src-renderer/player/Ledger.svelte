<!-- What the party shares, and the timers that run out soonest. -->
<script lang="ts">
  import { plural } from '@shared/base/words';
  import type { PublicPool, PublicTimer } from '@shared/features/views/view';
  import Ring from '@ui/Ring.svelte';
  import Pool from './Pool.svelte';

  interface Props {
    pools: PublicPool[];
    timers: PublicTimer[];
    moreTimers: number;
  }
  const { pools, timers, moreTimers }: Props = $props();

  const MOST_POOLS = 6;

  const counted = (count: number, kind: string) => (count > 0 ? plural(count, `more ${kind}`) : []);
  const more = $derived([counted(pools.length - MOST_POOLS, 'pool'), counted(moreTimers, 'timer')].flat().join(', '));
</script>

{#if timers.length > 0}
  <section class="timers" aria-label="Timers">
    {#each timers as { name, on, left, share, suppressed }, at (at)}
      <div class={['timer', { suppressed }]}>
        <Ring {share} size="1.75em" />
        <div>
          <p class="clip"><b>{name}</b></p>
          <p class="details">
            <span class="clip left">{suppressed ? 'Suppressed' : left || 'Until removed'}</span>
            <span class="clip on">{on}</span>
          </p>
        </div>
      </div>
    {/each}
  </section>
{/if}
{#if pools.length > 0 || more}
  <section class="pools" aria-label="Party pools">
    {#each pools.slice(0, MOST_POOLS) as pool, at (at)}<Pool {pool} />{/each}
    {#if more}<small class="muted">{more}</small>{/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 0.5em;
  }
  .timers {
    gap: 0.3em;
    font-size: 0.85em;
  }
  .timer {
    display: flex;
    flex: 1 1 10em;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    max-width: 32em;
    padding: 0.3em 0.6em;
    border-radius: 0.7em;
    background: var(--glass);
  }
  .timer div {
    flex: 1;
    min-width: 0;
  }
  .details {
    display: flex;
    align-items: baseline;
    gap: 0.4em;
  }
  .on {
    flex: 1 1 0;
    color: var(--dim);
    font-size: 0.8em;
  }
  .left {
    color: var(--accent);
    font-size: 0.9em;
    font-weight: 600;
  }
  .suppressed b {
    text-decoration: line-through;
  }
  .pools {
    --magic: var(--accent);
    align-items: baseline;
    gap: 0.1em 1.2em;
    font-size: 0.95em;
  }
  .pools > :global(.pool) {
    max-width: min(100%, 14em);
  }
  @container screen (aspect-ratio < 1) {
    .timers {
      font-size: 0.75em;
    }
  }
</style>
