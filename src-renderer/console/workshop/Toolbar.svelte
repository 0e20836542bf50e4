<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { navigation } from '../navigation.svelte';
  import { notices } from '../notices.svelte';
  import AdoptionDialog from '../rules/AdoptionDialog.svelte';
  import { session } from '../session.svelte';
  import { exportFile, openFile } from './files';
  import Mistakes from './Mistakes.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
    onstart: () => void;
  }
  const { workbench, onstart }: Props = $props();

  const TABS = [
    ['forms', 'Forms'],
    ['text', 'Text'],
  ] as const;

  const { draft } = $derived(workbench);
  const name = $derived(typeof draft.lastWritten.game === 'string' ? draft.lastWritten.game : '');
  const isApplied = $derived(draft.text === session.state.game?.text);

  async function show(tab: Workbench['tab']) {
    // A form's last edit must be in the text before that can be typed in.
    if (tab === 'text') await draft.settled();
    workbench.tab = tab;
  }

  async function apply() {
    await draft.settled();
    const offered = await notices.reporting(draft.thread.ask('preview', { state: session.state }));
    if (!offered) return;
    navigation.open(AdoptionDialog, { title: 'Apply the rules', game: { file: offered.file }, known: offered.preview });
  }
</script>

<div class="row bar">
  <h2 class="display clip" title={name}>{name || 'The workshop'}</h2>
  <div class="row tabs" role="group" aria-label="Edit with">
    {#each TABS as [tab, label] (tab)}
      <button class="button quiet small" aria-pressed={workbench.tab === tab} onclick={() => show(tab)}>{label}</button>
    {/each}
  </div>
  <Mistakes {workbench} />
  <span class="grow"></span>
  <div class="row tools">
    <button
      class="button quiet icon"
      aria-label="Take back a change"
      title="Take back a change to the draft"
      data-repeats
      disabled={draft.past.length === 0}
      onclick={() => draft.undo()}
    >
      <Undo />
    </button>
    <button
      class="button quiet icon"
      aria-label="Make the change again"
      title="Make the change again"
      data-repeats
      disabled={draft.future.length === 0}
      onclick={() => draft.redo()}
    >
      <Redo />
    </button>
    <button class="button quiet" title="Start from something else. This draft is kept." onclick={onstart}>
      <FilePlus /><span class="if-room">New</span>
    </button>
    <button class="button quiet" title="Open a game file" onclick={() => openFile(workbench)}>
      <FolderOpen /><span class="if-room">Open</span>
    </button>
    <button class="button quiet" title="Save a file to share" onclick={() => exportFile(workbench)}>
      <Download /><span class="if-room">Export</span>
    </button>
  </div>
  {#if isApplied}
    <span class="row applied" title="The campaign is played by these very rules."><Check />In play</span>
  {:else}
    <button
      class="button primary"
      title={draft.mistakes.length > 0 ? 'Mend the mistakes first' : 'See what would change, and play by these rules'}
      disabled={draft.mistakes.length > 0}
      onclick={apply}
    >
      Apply
    </button>
  {/if}
</div>

<style>
  .bar {
    flex: none;
    flex-wrap: wrap;
    gap: 0.3rem 0.6rem;
    padding: 0.45rem 0.55rem 0.45rem 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    min-width: calc(clamp(9.5rem, 11vw, 13rem) - 1.1rem);
    max-width: 15vw;
    color: var(--accent);
    font-size: 1.15rem;
  }
  .tabs {
    gap: 0;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
  }
  .tabs button {
    padding-inline: 0.8rem;
  }
  .tools {
    gap: 0;
  }
  .tools button:not(.icon) {
    padding-inline: 0.5rem;
  }
  .applied {
    gap: 0.2rem;
    padding-right: 0.3rem;
    color: var(--good);
    font-weight: 600;
  }
</style>
