<script lang="ts">
  import { HAZARD_COUNT } from '@shared/model/turn-order';
  import CommandDialog from '../forms/CommandDialog.svelte';

  interface Props {
    onclose: () => void;
  }
  const { onclose }: Props = $props();

  let name = $state('');
  let initiative = $state(`${HAZARD_COUNT}`);
  let notes = $state('');
  let hidden = $state(false);
</script>

<CommandDialog
  title="Add a lair or hazard"
  submit="Add"
  command={() => ({ type: 'add', hazard: true, name, initiative, hidden, profile: { notes } })}
  {onclose}
>
  <div class="row">
    <label class="field grow">
      <span class="label">Name</span><input bind:value={name} placeholder="Rising water" />
    </label>
    <label class="field count">
      <span class="label">Acts on</span><input bind:value={initiative} inputmode="decimal" />
    </label>
  </div>
  <label class="field">
    <span class="label">What it does</span>
    <textarea bind:value={notes} placeholder="Only you see this, on its turn."></textarea>
  </label>
  <label class="row"><input type="checkbox" bind:checked={hidden} />Hidden from the players</label>
  {#snippet summary()}<p class="help">It has a turn in each round, and loses ties.</p>{/snippet}
</CommandDialog>

<style>
  .count {
    width: 5.5rem;
  }
</style>
