<script lang="ts">
  import { onMount } from 'svelte';
  import { MOST_BACKUPS, type Backup } from '@shared/contract/safekeeping';
  import Modal from '@ui/Modal.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import BackupList from './BackupList.svelte';
  import { saveCleanCopy, saveCopy } from './save-copy';

  interface Props {
    onclose: () => void;
  }
  const { onclose }: Props = $props();

  let backups = $state.raw<Backup[]>();

  async function read() {
    backups = await notices.reporting(call('backups', 'campaign'));
  }

  async function backUp() {
    await notices.reporting(call('backUp'));
    await read();
  }

  onMount(() => void read());
</script>

<Modal title="Backups" width="44rem" {onclose}>
  <p class="muted">
    One is made as each session begins, and the latest {MOST_BACKUPS} are kept on this computer. Restoring one opens it as
    a new file beside the campaign, so nothing is overwritten.
  </p>
  {#if backups?.length}
    <BackupList of="campaign" {backups} onrestored={onclose} />
  {:else if backups}
    <p class="empty">This campaign has no backups yet.</p>
  {/if}
  {#snippet footer()}
    <button type="button" class="button" onclick={saveCleanCopy}>Save a clean copy to share…</button>
    <button type="button" class="button" onclick={saveCopy}>Save a copy…</button>
    <button type="button" class="button primary" onclick={backUp}>Back up now</button>
  {/snippet}
</Modal>
