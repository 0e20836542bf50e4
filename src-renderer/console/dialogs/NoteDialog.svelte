<script lang="ts">
  import { workspace } from '../../workspace/workspace';
  import CommandDialog from '../forms/CommandDialog.svelte';

  interface Props {
    onclose: () => void;
  }
  const { onclose }: Props = $props();

  const { noteDraft } = workspace;
  let isPublic = $state(false);

  function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<CommandDialog
  title="A note for the log"
  submit="Write it"
  command={() => ({ type: 'note', text: noteDraft.value, isPublic })}
  ondone={() => (noteDraft.value = '')}
  {onclose}
>
  <textarea aria-label="Note" bind:value={noteDraft.value} placeholder="The bridge is out" onkeydown={submitOnEnter}
  ></textarea>
  <label class="row"><input type="checkbox" bind:checked={isPublic} />The players may read it</label>
  {#snippet summary()}<p class="help">Shift+Enter starts a new line.</p>{/snippet}
</CommandDialog>
