<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { present } from '@shared/model/people';
  import { poolsOf } from '@shared/table/pools';
  import { ACTIONS } from '../actions';
  import { session } from '../session.svelte';
  import { selection } from '../selection.svelte';
  import PoolGauge from './PoolGauge.svelte';

  const party = $derived(present(session.state).filter(({ side }) => side === 'party'));
  const shared = $derived(poolsOf(session, null));
</script>

<section class="panel" aria-label="Party">
  <header>
    <h2 class="eyebrow">Party</h2>
    <button class="button quiet small" title={ACTIONS.partyPool.label} onclick={ACTIONS.partyPool.run}>
      <Plus />Pool
    </button>
  </header>
  <div class="scroll">
    {#each party as { id, name } (id)}
      <div class="member">
        <button class="display clip" title={name} onclick={() => selection.set([id])}>{name}</button>
        <div class="pools">
          {#each poolsOf(session, id) as pool (pool.key)}<PoolGauge {pool} />{/each}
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
    max-height: 50%;
  }
  .scroll {
    padding: 0 0.8rem 0.5rem;
  }
  .member {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 0.35rem;
    line-height: 1.2;
  }
  .pools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.7rem;
    font-size: 0.85rem;
  }
  .pools > :global(*) {
    flex: 1 0 auto;
    width: auto;
    max-width: 7.7em;
  }
  .shared > :global(*) {
    max-width: 100%;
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
