<!-- Where a GM writes a game: forms or text on the left, and the bench on the right. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { isAnyOverlayOpen } from '@ui/overlays';
  import { setEditing } from '../builder/editing';
  import { chordOf } from '../chords';
  import { isTyping } from '../keys';
  import { session } from '../session.svelte';
  import Bench from './Bench.svelte';
  import Forms from './Forms.svelte';
  import Start from './Start.svelte';
  import Toolbar from './Toolbar.svelte';
  import { workbenchOf } from './workbench.svelte';

  const workbench = workbenchOf(session.snapshot?.fileName ?? '');
  const { draft } = workbench;
  setEditing(workbench.editing);

  let isOpen = $state(false);
  let isStarting = $state(false);

  void draft.open().then(async () => {
    const own = session.state.game?.text;
    if (draft.text === undefined && own !== undefined) await workbench.begin(own);
    isOpen = true;
  });
  onDestroy(() => void draft.close());

  /** Undo takes back whatever was done last: a change to the draft, or a step of the campaign's. */
  function press(event: KeyboardEvent) {
    const chord = chordOf(event);
    const isText = isTyping(event.target) && event.target.value !== '';
    if (!/^\$mod\+(Shift\+)?[ZY]$/.test(chord) || isText || isAnyOverlayOpen()) return;
    if (draft.changedAt < session.lastCommandAt || draft.past.length + draft.future.length === 0) return;
    event.preventDefault();
    void (chord === '$mod+Z' ? draft.undo() : draft.redo());
  }
</script>

<svelte:window onkeydowncapture={press} />

{#if isOpen && (isStarting || draft.text === undefined)}
  <Start {workbench} onclose={() => (isStarting = false)} />
{:else if draft.text !== undefined}
  <div class="workshop">
    <section class="panel" aria-label="Workshop" aria-busy={draft.isBehind}>
      <Toolbar {workbench} onstart={() => (isStarting = true)} />
      {#if workbench.tab === 'forms'}
        <Forms {workbench} />
      {:else}
        {#await import('./TextTab.svelte') then { default: TextTab }}<TextTab {workbench} />{/await}
      {/if}
    </section>
    <Bench {workbench} />
  </div>
{/if}

<style>
  .workshop {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(17rem, 23vw, 28rem);
    gap: var(--gap);
  }
</style>
