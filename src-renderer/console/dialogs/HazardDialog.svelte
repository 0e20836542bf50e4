<script lang="ts">
  import { untrack } from 'svelte';
  import type { Command } from '@shared/commands/catalogue';
  import type { Character } from '@shared/model/character';
  import { HAZARD_COUNT } from '@shared/model/turn-order';
  import CommandDialog from '../forms/CommandDialog.svelte';

  interface Props {
    /** The one to edit. With none, it adds one. */
    hazard?: Character;
    onclose: () => void;
  }
  const { hazard, onclose }: Props = $props();

  let name = $state(untrack(() => hazard?.name ?? ''));
  let notes = $state(untrack(() => hazard?.notes ?? ''));
  let initiative = $state(`${HAZARD_COUNT}`);
  let hidden = $state(false);

  const command = (): Command =>
    hazard
      ? { type: 'editCharacter', id: hazard.id, changes: { name, notes } }
      : { type: 'add', hazard: true, name, initiative, hidden, profile: { notes } };
</script>

<CommandDialog title={hazard?.name ?? 'Add a lair or hazard'} submit={hazard ? 'Done' : 'Add'} {command} {onclose}>
  <div class="row">
    <label class="field grow">
      <span class="label">Name</span><input bind:value={name} placeholder="Rising water" />
    </label>
    {#if !hazard}<label class="field count">
        <span class="label">Acts on</span><input bind:value={initiative} inputmode="decimal" />
      </label>
    {/if}
  </div>
  <label class="field">
    <span class="label">What it does</span>
    <textarea bind:value={notes} placeholder="Only you see this, on its turn."></textarea>
  </label>
  {#if !hazard}<label class="row"><input type="checkbox" bind:checked={hidden} />Hidden from the players</label>{/if}
  {#snippet summary()}<p class="help">It has a turn in each round, and loses ties.</p>{/snippet}
</CommandDialog>

<style>
  .count {
    width: 5.5rem;
  }
</style>
