<script lang="ts">
  import SessionOffer from '../chronicle/SessionOffer.svelte';
  import ImportDialog from '../imports/ImportDialog.svelte';
  import PartlyImported from '../imports/PartlyImported.svelte';
  import { navigation } from '../navigation.svelte';
  import PinnedPreview from '../screen/PinnedPreview.svelte';
  import { session } from '../session.svelte';
  import TableView from '../table/TableView.svelte';
  import CommandBar from './CommandBar.svelte';
  import OpenDialog from './OpenDialog.svelte';
  import TopBar from './TopBar.svelte';
  import WorkProgress from './WorkProgress.svelte';

  const LATER_VIEWS = {
    prep: () => import('../prep/PrepView.svelte'),
    chronicle: () => import('../chronicle/ChronicleView.svelte'),
    notebook: () => import('../notebook/NotebookView.svelte'),
  };
  const view = $derived(navigation.view);

  // Prompts are answered at the table, wherever they were raised.
  let promptCount = session.ownPrompts.length;
  $effect(() => {
    if (session.ownPrompts.length > promptCount) navigation.view = 'table';
    promptCount = session.ownPrompts.length;
  });
</script>

<div class="console">
  <TopBar />
  <div><SessionOffer /><PartlyImported /></div>
  <main>
    {#key view}
      <svelte:boundary onerror={(error) => reportError(error)}>
        {#if view === 'table'}
          <TableView />
        {:else}
          {#await LATER_VIEWS[view]() then { default: View }}<View />{/await}
        {/if}
        {#snippet failed(error, reset)}
          <div class="empty">
            <p role="alert">This view could not be drawn. Nothing is lost, and Undo and the command bar still work.</p>
            <p class="help">{error}</p>
            <button class="button" onclick={reset}>Draw it again</button>
          </div>
        {/snippet}
      </svelte:boundary>
    {/key}
  </main>
  <CommandBar />
</div>
<PinnedPreview />
<WorkProgress />
<ImportDialog />
<OpenDialog />

<style>
  .console {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100vh;
    padding: 0 var(--gap);
    overflow: hidden;
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
