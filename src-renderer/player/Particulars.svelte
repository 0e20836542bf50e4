<!-- Someone's public pools and effects. -->
<script lang="ts">
  import type { PublicCombatant } from '@shared/features/views/view';
  import Ring from '@ui/Ring.svelte';
  import Pool from './Pool.svelte';

  interface Props {
    of: PublicCombatant;
    /** How many of each kind. The rest are counted. */
    most: number;
  }
  const { of, most }: Props = $props();

  const { pools, effects } = $derived(of);
  const more = $derived(Math.max(0, pools.length - most) + Math.max(0, effects.length - most));
</script>

{#if pools.length + effects.length > 0}
  <span class="particulars">
    {#each pools.slice(0, most) as pool, at (at)}<Pool {pool} />{/each}
    {#each effects.slice(0, most) as { name, share, suppressed }, at (at)}
      <span class={['effect', { suppressed }]}><Ring {share} size="0.85em" /><span class="clip">{name}</span></span>
    {/each}
    {#if more > 0}<span class="muted">+{more}</span>{/if}
  </span>
{/if}

<style>
  .particulars {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, start);
    gap: 0.1em 0.75em;
    max-width: 100%;
    font-size: 0.72em;
  }
  .effect {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    max-width: min(100%, 14em);
    color: var(--accent);
    font-weight: 600;
  }
  .suppressed {
    color: var(--dim);
    text-decoration: line-through;
  }
</style>
