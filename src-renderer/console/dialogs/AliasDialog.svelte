<script lang="ts">
  import { untrack } from 'svelte';
  import type { Character } from '@shared/model/character';
  import CommandDialog from '../forms/CommandDialog.svelte';

  interface Props {
    character: Character;
    onclose: () => void;
  }
  const { character, onclose }: Props = $props();

  let alias = $state(untrack(() => character.alias));
</script>

<CommandDialog
  title="An alias for {character.name}"
  submit="Done"
  command={() => ({ type: 'setAlias', id: character.id, alias })}
  {onclose}
>
  <label class="field">
    <span class="label">What the players see</span>
    <input bind:value={alias} placeholder="A hooded figure" />
    <span class="help">Leave it empty to show the real name.</span>
  </label>
</CommandDialog>
