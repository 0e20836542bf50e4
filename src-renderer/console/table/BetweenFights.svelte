<!-- In place of a card while nobody is selected. -->
<script lang="ts">
  import { atTheTable } from '@shared/model/people';
  import { ACTIONS } from '../actions';
  import OneField from '../forms/OneField.svelte';
  import { session } from '../session.svelte';

  const here = $derived(atTheTable(session.state));
</script>

<div class="stack scroll">
  <div>
    <h2 class="display clip">{session.state.scene || 'Between fights'}</h2>
    {#if here.length > 0}
      <p class="muted">Select someone, by a click or with <kbd>↑</kbd> <kbd>↓</kbd>, to act as them or on them.</p>
    {/if}
  </div>
  <div class="row wrap">
    {#key session.state.scene}
      <OneField
        label="Where are they now?"
        placeholder="The crypt"
        submit="Begin the scene"
        onsubmit={(name) => session.run({ type: 'scene', name })}
      />
    {/key}
    {#if here.some(({ side }) => side === 'foe')}
      <button class="button" onclick={ACTIONS.removeFoes.run}>{ACTIONS.removeFoes.label}</button>
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 0.55rem;
    padding: 0.7rem 0.9rem 0.8rem;
  }
  h2 {
    font-size: 1.4rem;
  }
  .row {
    align-items: end;
    justify-content: space-between;
  }
</style>
