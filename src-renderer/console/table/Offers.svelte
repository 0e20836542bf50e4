<script lang="ts">
  import { tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import { make, movesOnOffer } from './moves';

  const offers = $derived(movesOnOffer());
</script>

{#each offers as { character, moves } (character.id)}
  <div class="row wrap offer" role="group" aria-label="{character.name} can act as this turn ends">
    <span><strong>{character.name}</strong> <span class="muted">can act as this turn ends</span></span>
    {#each moves as move (move.name)}
      <button class="button small" title={move.hint} onclick={() => make(character, move)}>{move.label}</button>
    {/each}
    <kbd class="muted" title={tooltip(ACTIONS.offers)} aria-hidden="true">{ACTIONS.offers.keys}</kbd>
  </div>
{/each}

<style>
  .offer {
    flex: none;
    padding: 0.25rem 0.75rem;
    border-left: 3px solid var(--accent);
  }
</style>
