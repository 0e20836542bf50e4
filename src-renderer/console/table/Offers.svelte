<script lang="ts">
  import { offersOf } from '@shared/mechanics/offers';
  import { session } from '../session.svelte';

  const offers = $derived(offersOf(session));
</script>

{#each offers as { character, actions } (character.id)}
  <div class="row wrap offer" role="group" aria-label="{character.name} can act as this turn ends">
    <span><strong>{character.name}</strong> <span class="muted">can act as this turn ends</span></span>
    {#each actions as { label, command, hint } (label)}
      <button class="button small" title={hint} onclick={() => session.act(command)}>{label}</button>
    {/each}
  </div>
{/each}

<style>
  .offer {
    flex: none;
    padding: 0.25rem 0.75rem;
    border-left: 3px solid var(--accent);
  }
</style>
