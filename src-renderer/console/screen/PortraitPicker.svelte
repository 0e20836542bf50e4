<script lang="ts">
  import type { Id } from '@shared/schemas';
  import { session } from '../session.svelte';
  import PictureDrop from './PictureDrop.svelte';
  import Portrait from './Portrait.svelte';

  interface Props {
    id: Id;
  }
  const { id }: Props = $props();

  const character = $derived(session.state.characters[id]);
  const set = (portrait: string | null) => session.act({ type: 'editCharacter', id, changes: { portrait } });
</script>

{#if character}
  <div class="row">
    <PictureDrop label="Portrait" use="portrait" onadded={set}>
      <Portrait {character} size="3rem" />
      <span class="field">
        <strong>{character.portrait ? 'Change the portrait' : 'Add a portrait'}</strong>
        <span class="help">
          {character.alias
            ? 'The players do not see it while the alias is in use.'
            : 'Pick a picture, or drop one here.'}
        </span>
      </span>
    </PictureDrop>
    {#if character.portrait}
      <button type="button" class="button quiet" onclick={() => set(null)}>Remove the portrait</button>
    {/if}
  </div>
{/if}
