<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import { session } from '../session.svelte';
  import LogLine from './LogLine.svelte';

  const LONG_ENOUGH_FOR_OLDER = 60;

  let scroller = $state<HTMLElement>();
  let isScrolledBack = false;
  $effect(() => {
    if (session.log.length > 0 && isScrolledBack) scroller?.scrollTo({ top: 0 });
  });
</script>

<section class="panel">
  <header>
    <h2 class="eyebrow clip">Log{session.state.scene ? ` · ${session.state.scene}` : ''}</h2>
    <button class="button quiet small" title={tooltip(ACTIONS.correct)} onclick={ACTIONS.correct.run}>
      <ACTIONS.correct.icon />Correct
    </button>
    <button class="button quiet small" title={tooltip(ACTIONS.note)} onclick={ACTIONS.note.run}>
      <NotebookPen />Note
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <div
    class="scroll grow"
    role="log"
    aria-label="Log"
    tabindex="0"
    bind:this={scroller}
    onscroll={() => (isScrolledBack = scroller?.scrollTop !== 0)}
  >
    <div class="lines">
      {#if session.log.length > LONG_ENOUGH_FOR_OLDER}
        <button class="button quiet small" onclick={ACTIONS.showChronicle.run}>
          Earlier lines are in the Chronicle
        </button>
      {/if}
      {#each session.log as entry (entry.id)}
        <LogLine {entry} />
      {:else}
        <p class="empty">Whatever happens at the table is written here.</p>
      {/each}
    </div>
  </div>
</section>

<style>
  /* Reversed, it counts from the newest line, and stays there by itself. */
  .scroll {
    display: flex;
    flex-direction: column-reverse;
    outline-offset: -2px;
    overflow-anchor: none;
  }
  .lines {
    /* It grows upwards, and its lines can then move without being painted again. */
    contain: paint;
    margin-bottom: auto;
    padding: 0.4rem 0.5rem 0.5rem 0.8rem;
  }
</style>
