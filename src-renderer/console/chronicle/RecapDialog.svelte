<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import Modal from '@ui/Modal.svelte';
  import { copyRecap } from './export-log';
  import RecapEditor from './RecapEditor.svelte';

  interface Props {
    number?: number;
    onclose: () => void;
  }
  const { number, onclose }: Props = $props();

  let editor = $state<RecapEditor>();

  async function copy() {
    await editor?.keep();
    await copyRecap('players', number);
  }
</script>

<Modal title={number ? `Recap of session ${number}` : 'Recap'} width="44rem" {onclose} onsubmit={onclose}>
  <RecapEditor bind:this={editor} {number} rows={16} />
  {#snippet footer()}
    <p class="help grow">Exports open with it, and “Previously” projects it.</p>
    <button type="button" class="button" onclick={copy}><MessageSquare />Copy for the chat</button>
    <button class="button primary">Done</button>
  {/snippet}
</Modal>
