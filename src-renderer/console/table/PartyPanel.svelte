<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Plus from '@lucide/svelte/icons/plus';
  import { present } from '@shared/model/people';
  import { HEALTH, poolsOf, type Pool } from '@shared/table/pools';
  import { ACTIONS } from '../actions';
  import { session } from '../session.svelte';
  import { selection } from '../selection.svelte';
  import PoolGauge from './PoolGauge.svelte';

  interface Props {
    /** A stat block needs the room more, so it is folded until it is asked for. */
    givesWay: boolean;
  }
  const { givesWay }: Props = $props();

  let isOpen = $derived(!givesWay);

  const party = $derived(present(session.live.state).filter(({ side }) => side === 'party'));
  const shared = $derived(poolsOf(session.live, null));

  /** Health, and a plain tally such as experience, which needs no room for a gauge. */
  const isBesideName = ({ key, max }: Pool) =>
    key === HEALTH || (max === null && !(key in session.live.state.counters));
</script>

<section class="panel" aria-label="Party">
  <header>
    <h2 class="eyebrow">Party</h2>
    <button class="button quiet small" title={ACTIONS.partyPool.label} onclick={ACTIONS.partyPool.run}>
      <Plus />Pool
    </button>
    {#if givesWay}
      <button class="button quiet small" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
        {#if isOpen}<ChevronUp />Fold{:else}<ChevronDown />Show{/if}
      </button>
    {/if}
  </header>
  <div class="scroll" hidden={!isOpen}>
    {#each party as { id, name } (id)}
      {const pools = $derived(poolsOf(session.live, id))}
      <div class="member">
        <button class="display clip" title={name} onclick={() => selection.set([id])}>{name}</button>
        <div class="pools beside">
          {#each pools.filter(isBesideName).reverse() as pool (pool.key)}<PoolGauge {pool} />{/each}
        </div>
        <div class="pools">
          {#each pools.filter((pool) => !isBesideName(pool)) as pool (pool.key)}<PoolGauge {pool} />{/each}
        </div>
      </div>
    {:else}
      <p class="empty">
        <span>No party yet. <button class="link" onclick={ACTIONS.showPrep.run}>Enter it in Prep</button>.</span>
      </p>
    {/each}
    {#if shared.length > 0}
      <div class="pools shared">
        {#each shared as pool (pool.key)}<PoolGauge {pool} />{/each}
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    flex: 0 1 auto;
  }
  /* With no timer running, nothing else has a use for the room. */
  section:has(~ :global(.idle)) {
    flex-grow: 1;
  }
  .scroll {
    padding: 0 0.8rem 0.5rem;
  }
  .member {
    display: grid;
    grid-template-columns: minmax(30%, 1fr) auto;
    align-items: center;
    gap: 0.1rem 0.7rem;
    padding-bottom: 0.3rem;
    line-height: 1.2;
  }
  .member + .member {
    padding-top: 0.35rem;
    border-top: 1px solid var(--line);
  }
  .member > button {
    font-size: 1.08rem;
    line-height: 1.35;
  }
  .pools {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.9rem;
    font-size: 0.85rem;
  }
  .pools > :global(*) {
    flex: 0 1 auto;
    width: auto;
    min-width: 4.5em;
  }
  .beside {
    grid-column: 2;
    align-items: start;
    justify-content: end;
  }
  .beside > :global(:not(:last-child)) {
    min-width: 0;
  }
  .shared > :global(*) {
    flex-grow: 1;
  }
  .shared {
    gap: 0.2rem 1rem;
    margin-top: 0.3rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }
  .link {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
