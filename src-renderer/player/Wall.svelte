<!-- The view for a projector or TV: all of it at once, with nothing to scroll. -->
<script lang="ts">
  import type { Screenful } from '@shared/features/views/view';
  import Backdrop from './Backdrop.svelte';
  import Fitted from './Fitted.svelte';
  import Ledger from './Ledger.svelte';
  import { lineUp, slotsIn } from './line-up';
  import Order from './Order.svelte';
  import PartyCards from './PartyCards.svelte';
  import Spotlight from './Spotlight.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    screenful: Screenful;
  }
  const { screenful }: Props = $props();

  const MOST_CARDS = 6;

  const { view, message, picture, textSize } = $derived(screenful);
  const { stage } = $derived(view);
  const isFight = $derived(view.round !== null);
  const order = $derived(slotsIn(view));
  // What the GM has put up needs the room more than a crowd of bystanders does.
  const places = $derived(lineUp(order, textSize / 100).filter(({ isPinned }) => isPinned || !(message || picture)));

  const present = $derived(order.flatMap(({ members }) => members));
  const isBare = $derived(!isFight && !stage && !message && !picture);
  const asCards = $derived(isBare && present.length > 0 && present.length <= MOST_CARDS);
  const hasOrder = $derived(!asCards && places.length > 0);
  const hasPinned = $derived(hasOrder && places.some(({ isPinned }) => isPinned));
  const hasQueue = $derived(hasOrder && places.some(({ isPinned }) => !isPinned));
  /** In percent of the width. */
  const left = $derived(!hasPinned ? 0 : hasQueue ? 33 : isFight && !message ? 44 : 33);
  const right = $derived(!hasQueue ? 0 : hasPinned ? 26 : 38);
</script>

<div class="wall" style:--left="{left}%" style:--right="{right}%" style:--enlarged={Math.max(1, textSize / 100)}>
  <header>
    <h1 class={['display', { fight: isFight }]}>{isFight ? `Round ${view.round}` : view.scene || view.campaign}</h1>
    <p class="scene">{isFight ? view.scene : ''}</p>
    <p class="time">{view.time}</p>
  </header>
  {#if hasOrder}<Order {places} kind={isFight ? view.turnOrder : null} />{/if}
  <div class={['centre', { 'after-party': hasPinned, 'before-queue': hasQueue }]}>
    {#if stage}
      {#key stage.serial}
        <div class="boards"><Fitted><Stage {stage} roll={view.roll} /></Fitted></div>
      {/key}
    {:else if isFight && !message}
      <Spotlight order={view.order} kind={view.turnOrder} />
    {:else if asCards}
      <PartyCards {present} />
    {:else}
      <Backdrop {picture} {message} standIn={view.scene || !hasOrder ? view.campaign : 'Between fights'} />
    {/if}
    <Ledger pools={view.pools} timers={view.timers.filter(({ isBorne }) => !isBorne)} />
  </div>
</div>

<style>
  .wall {
    display: grid;
    grid-template: auto minmax(0, 1fr) / var(--left) minmax(0, 1fr) var(--right);
    height: 100%;
    padding: 0.45em 0.9em 0.7em;
  }
  header {
    display: grid;
    grid-area: 1 / 1 / 2 / 4;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.8em;
    margin-bottom: 0.15em;
  }
  h1 {
    color: var(--accent);
    font-size: 1.7em;
  }
  .fight,
  .time {
    white-space: nowrap;
  }
  .scene {
    color: var(--dim);
    font-family: var(--display);
  }
  .time {
    font-weight: 600;
  }
  .centre {
    display: grid;
    grid-area: 2 / 2;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    margin-top: 0.5em;
  }
  .after-party {
    margin-left: 0.7em;
  }
  .before-queue {
    margin-right: 0.7em;
  }
  .boards {
    display: grid;
    padding: 0.6em 0.7em;
    border: 0.05em solid color-mix(in srgb, var(--accent) 45%, transparent);
    border-radius: 0.8em;
    background: radial-gradient(80% 70% at 50% 30%, color-mix(in srgb, var(--accent) 13%, transparent), transparent)
      oklch(0 0 0 / 0.3);
  }
</style>
