<script lang="ts">
  import type { Id, JsonObject } from '@shared/base/schemas';
  import { session } from '../session.svelte';
  import PictureDrop from './PictureDrop.svelte';
  import Portrait from './Portrait.svelte';

  interface Props {
    id: Id;
  }
  const { id }: Props = $props();

  const character = $derived(session.state.characters[id]);
  const edit = (changes: JsonObject) => session.act({ type: 'editCharacter', id, changes });
  const add = (portrait: string) => edit({ portrait, isPortraitSecret: true });
</script>

{#if character}
  <div class="row">
    <PictureDrop label="Portrait" use="portrait" onadded={add}>
      <Portrait {character} size="3rem" />
      <span class="field">
        <strong>{character.portrait ? 'Change the portrait' : 'Add a portrait'}</strong>
        <span class="help">
          {character.alias
            ? 'The players do not see it while the alias is in use.'
            : 'Pick a picture, or drop one here. It is yours alone until you show it.'}
        </span>
      </span>
    </PictureDrop>
    {#if character.portrait}
      <label class="row">
        <input
          type="checkbox"
          checked={!character.isPortraitSecret}
          onchange={({ currentTarget }) => edit({ isPortraitSecret: !currentTarget.checked })}
        />Show it to the players
      </label>
      <button type="button" class="button quiet" onclick={() => edit({ portrait: null })}>Remove the portrait</button>
    {/if}
  </div>
{/if}
