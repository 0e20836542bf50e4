<!-- The view for a phone. Only its reader scrolls it: whose turn it is stays above the list, and a result comes up below. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Screenful } from '@shared/features/views/view';
  import Ledger from './Ledger.svelte';
  import { lineUp, slotsIn } from './line-up';
  import { sideOfSlot } from './names';
  import Picture from './Picture.svelte';
  import Slot from './Slot.svelte';
  import Stage from './Stage.svelte';
  import Timer from './Timer.svelte';
  import TurnBar from './TurnBar.svelte';

  interface Props {
    screenful: Screenful;
    isSideways: boolean;
  }
  const { screenful, isSideways }: Props = $props();

  const { view, message, picture } = $derived(screenful);
  const { stage, timers } = $derived(view);
  const kind = $derived(view.round === null ? null : view.turnOrder);
  const places = $derived(lineUp(slotsIn(view)));
  const isCrowded = $derived(places.some(({ isPinned }) => !isPinned));

  let list = $state<HTMLElement>();
  let showsTimers = $state(false);
  /** The stage that the reader has put away. */
  let foldedAt = $state<number>();
  const isFolded = $derived(foldedAt === stage?.serial);

  function headingAt(at: number) {
    if (isCrowded)
      return kind && places.findIndex(({ isPinned }) => !isPinned) === at ? 'The rest, in order' : undefined;
    const [before, side] = [places[at - 1], places[at]].map((place) => place && sideOfSlot(place.slot));
    return kind === 'sides' && side !== before ? side : undefined;
  }

  const findRow = (turn: string) => list?.querySelector(`li.${turn}`)?.scrollIntoView({ block: 'center' });
</script>

<div class={['handheld', { beside: isSideways && stage && !isFolded }]}>
  <header>
    <div>
      <h1 class="display">{kind ? `Round ${view.round}` : view.scene || view.campaign}</h1>
      <p class="time">{view.time}</p>
    </div>
    {#if timers.length > 0}
      <button class="timers" aria-expanded={showsTimers} onclick={() => (showsTimers = !showsTimers)}>
        <Hourglass />Timers <b>{timers.length}</b>
      </button>
    {/if}
  </header>
  {#if kind}<TurnBar order={view.order} {kind} onFind={findRow} />{/if}
  <div class="middle">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
    <div class="scroller" tabindex="0">
      {#if picture}<Picture hash={picture} label="What the GM is showing" />{/if}
      {#if message}<p class="message">{message}</p>{/if}
      <ol aria-label="Turn order" bind:this={list}>
        {#each places as { slot, key, isPinned }, at (key)}
          <Slot {slot} {kind} place="held" rank={Number(!isPinned)} heading={headingAt(at)} countsDown={isCrowded} />
        {/each}
      </ol>
      <Ledger pools={view.pools} timers={[]} most={{ pools: Infinity, timers: 0 }} />
    </div>
    {#if showsTimers && timers.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (as above) -->
      <section class="scroller over" aria-label="Timers" tabindex="0">
        {#each timers as timer, at (at)}<Timer {timer} />{/each}
      </section>
    {/if}
  </div>
  {#if stage}
    {#key stage.serial}
      <div class={['latest', { folded: isFolded }]}>
        <button
          class="fold"
          aria-label="What just happened"
          aria-expanded={!isFolded}
          onclick={() => (foldedAt = isFolded ? undefined : stage.serial)}
        >
          {#if isFolded}What just happened{/if}<ChevronDown />
        </button>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (as above) -->
        <div class="boards" tabindex="0"><Stage {stage} roll={view.roll} /></div>
      </div>
    {/key}
  {/if}
</div>

<style>
  .handheld {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5em;
    padding: 0.45em 0.7em;
  }
  h1 {
    color: var(--accent);
    font-size: 1.35em;
    line-height: 1.1;
  }
  .time {
    color: var(--dim);
    font-size: var(--fine);
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 44px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  button :global(svg) {
    width: 1.1em;
    height: 1.1em;
  }
  .timers {
    padding: 0 0.8em;
    border: 1px solid var(--edge);
    border-radius: 2em;
    font-size: 0.9em;
  }
  .timers[aria-expanded='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .middle {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .scroller {
    position: absolute;
    inset: 0;
    padding: 0 0.6em 0.8em;
    overflow: hidden auto;
    outline: none;
    overscroll-behavior: contain;
  }
  /* For a browser that knows no `scrollbar-color`, whose own bar is white. */
  .handheld ::-webkit-scrollbar {
    width: 6px;
  }
  .handheld ::-webkit-scrollbar-thumb {
    border-radius: 3px;
    background: var(--line-strong);
  }
  .over {
    z-index: 2;
    display: grid;
    align-content: start;
    gap: 0.35em;
    padding-top: 0.6em;
    background: oklch(0.17 0.02 var(--hue));
  }
  ol {
    display: flex;
    flex-direction: column;
    list-style: none;
  }
  .message {
    padding: 0.4em 0.3em;
    font-size: 1.05em;
    line-height: 1.4;
    white-space: pre-line;
  }
  .latest {
    --dice: 2.6em;
    --headline: 1.15em;
    --outcome: 0.88em;
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 47%;
    border-top: 1px solid var(--accent);
    border-radius: 1em 1em 0 0;
    background: oklch(0.2 0.035 var(--hue));
    box-shadow: 0 -0.4em 1.2em oklch(0 0 0 / 0.5);
  }
  .beside {
    padding-right: 48%;
  }
  .beside .latest {
    position: absolute;
    inset: 0 0 0 52%;
    max-height: none;
    border-top: 0;
    border-left: 1px solid var(--accent);
    border-radius: 1em 0 0 1em;
  }
  .boards {
    min-height: 0;
    padding: 0.7em 0.7em 1.2em;
    mask-image: linear-gradient(to top, transparent, black 1.2em);
    overflow: hidden auto;
    outline: none;
  }
  .boards :global(h2) {
    padding: 0 1.4em;
  }
  .fold {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 1;
    justify-content: center;
    min-width: 44px;
    color: var(--dim);
  }
  .folded .fold {
    position: static;
  }
  .folded .fold :global(svg) {
    transform: rotate(180deg);
  }
  .folded .boards {
    display: none;
  }
</style>
