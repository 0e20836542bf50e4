<script lang="ts">
  import type { Result } from '@shared/base/refusal';
  import type { Fault, Trouble } from '@shared/contract/safekeeping';
  import Modal from '@ui/Modal.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import BackupList from './BackupList.svelte';

  interface Props {
    trouble: Trouble;
    onclose: () => void;
  }
  const { trouble, onclose }: Props = $props();

  const TITLES = {
    unopened: 'will not open',
    unsaved: 'cannot be saved',
    changed: 'was changed elsewhere',
    kept: 'was kept in a copy',
  };

  /** For the faults that a GM can put right, and so go on in the same file. */
  const REMEDIES: Partial<Record<Fault, string>> = {
    full: 'Free some space and try again, or go on in a copy on another disk.',
    locked: 'Close the other program, often a sync or backup tool, and try again. Or go on in a copy.',
    readOnly: 'Allow the file to be changed and try again, or go on in a copy.',
    unreachable: 'Connect its drive and try again, or go on in a copy on another disk.',
    failing: 'Check its drive and try again, or go on in a copy on another disk.',
    moved: 'Put the file back and try again, or go on in a copy.',
  };

  const remedy = $derived(trouble.fault && REMEDIES[trouble.fault]);
  // A copy beside the file would meet the same disk.
  const isDiskAtFault = $derived(trouble.fault === 'full' || trouble.fault === 'failing');
  const isPassing = $derived(trouble.fault === 'locked');

  /** What came of the last button, if the trouble is still there after it. */
  let setback = $state('');

  async function choose(way: Promise<Result<void>>) {
    setback = '';
    const result = await way;
    if (!result.ok) setback = result.reason;
  }

  const goOnInCopy = (asksWhere: boolean) => choose(call('goOnInCopy', { asksWhere }));

  /** If it works, this dialog is gone before it can say otherwise. */
  async function tryAgain(way: 'trySaving' | 'reopen') {
    await call(way);
    await call('trouble');
    setback = `Tried again at ${new Date().toLocaleTimeString()}, with no luck.`;
  }

  const bare = (fileName = '') => fileName.replace(/\.spellwarden$/i, '');
</script>

<Modal title="{bare(trouble.fileName)} {TITLES[trouble.kind]}" width="44rem" {onclose}>
  <p class="problem" role="alert">{trouble.reason}</p>
  {#if trouble.kind === 'unopened'}
    {#await notices.reporting(call('backups', 'trouble')) then backups}
      {#if backups?.length}
        <p>Nothing has been written to it. A backup opens as a new file beside it.</p>
        <BackupList of="trouble" {backups} />
      {:else}
        <p>Nothing has been written to it. This computer has no backups of it.</p>
      {/if}
    {/await}
  {:else if trouble.kind === 'kept'}
    <p>
      Nothing is lost. Your table, with every step and its history, is in <strong>{bare(trouble.copyName)}</strong>.
    </p>
  {:else}
    <p>Every step is safe on this computer. {remedy || 'Go on in a copy, which leaves this file as it is.'}</p>
    <p class="muted">
      {trouble.kind === 'changed'
        ? 'Whatever you choose'
        : 'You can also play on: saving is tried again by itself, and if it still fails'}, your table is kept in a copy
      when it closes.
    </p>
  {/if}
  {#if setback}<p class="problem" role="status">{setback}</p>{/if}
  {#snippet footer()}
    {#if trouble.kind === 'unopened'}
      <button type="button" class="button" onclick={() => tryAgain('reopen')}>Try again</button>
      {#if trouble.fault === 'damaged'}
        <button type="button" class="button" onclick={() => choose(call('salvage'))}>Open what can be read</button>
      {/if}
      <button type="button" class="button" onclick={() => choose(call('openCampaign', {}))}>Open another file…</button>
    {:else if trouble.kind === 'kept'}
      <button type="button" class="button quiet" onclick={onclose}>Not now</button>
      <button type="button" class="button primary" data-focus-first onclick={() => choose(call('reopen'))}>
        Open my table
      </button>
    {:else}
      <button type="button" class="button quiet" onclick={onclose}>Not now</button>
      {#if trouble.kind === 'changed'}
        <button type="button" class="button" onclick={() => choose(call('reopen'))}>Open the changed file</button>
      {:else if remedy}
        <button type="button" class={['button', isPassing && 'primary']} onclick={() => tryAgain('trySaving')}>
          Try again
        </button>
      {/if}
      <button type="button" class={['button', isDiskAtFault && 'primary']} onclick={() => goOnInCopy(true)}>
        Copy elsewhere…
      </button>
      {#if !isDiskAtFault}
        <button type="button" class={['button', !isPassing && 'primary']} onclick={() => goOnInCopy(false)}>
          Go on in a copy
        </button>
      {/if}
    {/if}
  {/snippet}
</Modal>
