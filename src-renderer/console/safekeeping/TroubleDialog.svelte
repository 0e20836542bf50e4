<script lang="ts">
  import type { Trouble } from '@shared/safekeeping/calls';
  import Modal from '@ui/Modal.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import BackupList from './BackupList.svelte';

  interface Props {
    trouble: Trouble;
    onclose: () => void;
  }
  const { trouble, onclose }: Props = $props();

  const TITLES = { unopened: 'will not open', unsaved: 'cannot be saved', changed: 'was changed elsewhere' };

  const isOpen = $derived(trouble.kind !== 'unopened');
  const reopen = () => notices.reporting(call('reopen'));
  const openAnother = () => notices.reporting(call('openCampaign', {}));
  const goOnInCopy = (asksWhere: boolean) => notices.reporting(call('goOnInCopy', { asksWhere }));
</script>

<Modal title="{trouble.fileName.replace(/\.spellwarden$/i, '')} {TITLES[trouble.kind]}" width="38rem" {onclose}>
  <p class="problem" role="alert">{trouble.reason}</p>
  {#if isOpen}
    <p>
      The table is just as you see it. You can go on in a copy, which leaves this file as it is, and then take that last
      step again.
    </p>
    {#if trouble.kind === 'changed'}
      <p class="muted">If you open the changed file instead, any steps of yours that it lacks are lost.</p>
    {/if}
  {:else}
    {#await notices.reporting(call('backups', 'trouble')) then backups}
      {#if backups?.length}
        <p>Nothing has been written to it. A backup opens as a new file beside it.</p>
        <BackupList of="trouble" {backups} />
      {:else}
        <p>Nothing has been written to it. This computer has no backups of it.</p>
      {/if}
    {/await}
  {/if}
  {#snippet footer()}
    {#if isOpen}
      <button type="button" class="button quiet" onclick={onclose}>Not now</button>
      {#if trouble.kind === 'changed'}
        <button type="button" class="button" onclick={reopen}>Open the changed file</button>
      {/if}
      <button type="button" class="button" onclick={() => goOnInCopy(true)}>Copy elsewhere…</button>
      <button type="button" class="button primary" onclick={() => goOnInCopy(false)}>Go on in a copy</button>
    {:else}
      <button type="button" class="button" onclick={reopen}>Try again</button>
      <button type="button" class="button" onclick={openAnother}>Open another file…</button>
    {/if}
  {/snippet}
</Modal>
