<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import { live } from '../live-game.svelte';
  import { afterTheOrder } from '../order-first.svelte';
  import { session } from '../session.svelte';
  import LogLine from './LogLine.svelte';

  const LONG_ENOUGH_FOR_OLDER = 60;
  const BUNDLE = 8;
  const NEWEST_BUNDLES = 3;

  const log = afterTheOrder(() => session.log);
  // A new line then lays out and paints its own bundle, and only moves the rest.
  const bundles = $derived([...Map.groupBy(log.current, ({ id }) => Math.floor(id / BUNDLE))]);

  // The newest lines are drawn at once, and the rest when there is nothing else to do.
  let isWhole = $state(false);
  const isEmpty = $derived(log.current.length === 0);
  $effect(() => {
    if (isEmpty) return;
    const request = requestIdleCallback(() => (isWhole = true), { timeout: 500 });
    return () => cancelIdleCallback(request);
  });
  const drawn = $derived(isWhole ? bundles : bundles.slice(-NEWEST_BUNDLES));

  let scroller = $state<HTMLElement>();
  let isScrolledBack = false;
  $effect(() => {
    if (log.current.length > 0 && isScrolledBack) scroller?.scrollTo({ top: 0 });
  });
</script>

<section class="panel">
  <header>
    <h2 class="eyebrow clip">Log{live.state.scene ? ` · ${live.state.scene}` : ''}</h2>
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
      {#if log.current.length > LONG_ENOUGH_FOR_OLDER}
        <button class="button quiet small" onclick={ACTIONS.showChronicle.run}>
          Earlier lines are in the Chronicle
        </button>
      {/if}
      {#each drawn as [key, entries], at (key)}
        <!-- Old lines that are drawn late are no news to a screen reader. -->
        <div class="bundle" aria-live={at < drawn.length - NEWEST_BUNDLES ? 'off' : undefined}>
          {#each entries as entry (entry.id)}<LogLine {entry} />{/each}
        </div>
      {:else}
        <p class="empty">Whatever happens at the table is written here.</p>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    flex: 1 1 0;
    min-height: 6.5rem;
  }
  /* Reversed, it counts from the newest line, and stays there by itself. */
  .scroll {
    display: flex;
    flex-direction: column-reverse;
    outline-offset: -2px;
    overflow-anchor: none;
  }
  .bundle {
    contain: content;
  }
  .lines {
    margin-bottom: auto;
    padding: 0.4rem 0.5rem 0.5rem 0.8rem;
  }
</style>
