<script lang="ts">
  import { untrack } from 'svelte';
  import type { LoggedEntry } from '@shared/model/entry';
  import CommandDialog from '../forms/CommandDialog.svelte';

  interface Props {
    entry: LoggedEntry;
    onclose: () => void;
  }
  const { entry, onclose }: Props = $props();

  let text = $state(untrack(() => entry.text));
  let isPublic = $state(untrack(() => entry.public !== undefined));
</script>

<CommandDialog
  title="Edit a note"
  submit="Done"
  command={() => ({ type: 'editNote', entry: entry.id, text, isPublic })}
  otherwise={{ label: 'Delete it', command: { type: 'deleteNote', entry: entry.id } }}
  {onclose}
>
  <textarea aria-label="Note" bind:value={text}></textarea>
  <label class="row"><input type="checkbox" bind:checked={isPublic} />The players may read it</label>
  <p class="help">It keeps its place in the log.</p>
</CommandDialog>
