<script lang="ts">
  import type { Screenful } from '@shared/player-view/view';
  import Backdrop from './Backdrop.svelte';
  import Ledger from './Ledger.svelte';
  import Order from './Order.svelte';
  import RewindVeil from './RewindVeil.svelte';
  import Spotlight from './Spotlight.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    screenful: Screenful;
  }
  const { screenful }: Props = $props();

  const MOST_CARDS = 6;
  const STAGE_SECONDS = 20;

  const { view, message, picture } = $derived(screenful);
  const isFight = $derived(view.round !== null);
  const asCards = $derived(!isFight && view.order.flatMap(({ members }) => members).length <= MOST_CARDS);
  const title = $derived(isFight ? `Round ${view.round}` : view.scene || view.campaign);
  const subtitle = $derived(isFight ? view.scene : view.scene && view.campaign);

  // Between fights no next turn comes to clear the stage, so it gives way by itself, and at once to a new backdrop.
  let hasGivenWay = $state(false);
  const staged = $derived(JSON.stringify(view.stage));
  const backdrop = $derived(`${picture ?? ''}${message}`);
  $effect(() => {
    hasGivenWay = staged === 'null';
    const timer = setTimeout(() => (hasGivenWay = true), STAGE_SECONDS * 1000);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (backdrop) hasGivenWay = true;
  });
  const stage = $derived(isFight || !hasGivenWay ? view.stage : null);
</script>

<div class={['scene', { cards: asCards, bare: asCards && !stage && !backdrop }]}>
  <header>
    <h1 class="display clip">{title}</h1>
    <p class="clip subtitle">{subtitle}</p>
    <p class="time">{view.time}</p>
  </header>
  <div class="order"><Order order={view.order} {asCards} isLarge={asCards && !stage && !backdrop} /></div>
  <div class={['centre', { busy: stage || backdrop }]}>
    {#if stage}
      {#key stage.serial}<Stage {stage} roll={view.roll} />{/key}
    {:else if isFight}
      <Spotlight order={view.order} />
    {:else if backdrop || !asCards}
      <Backdrop {picture} {message} campaign={view.campaign} />
    {/if}
  </div>
  <div class="ledger"><Ledger pools={view.pools} timers={view.timers} /></div>
  {#if stage?.rewind}{#key stage.serial}<RewindVeil />{/key}{/if}
</div>

<style>
  .scene {
    --glass: oklch(1 0 0 / 0.055);
    --edge: oklch(1 0 0 / 0.11);
    --dim: oklch(0.8 0.025 72);
    display: grid;
    grid-template:
      'header header' auto
      'order centre' minmax(0, 1fr)
      'order ledger' auto / minmax(0, 43fr) minmax(0, 57fr);
    gap: 0 1.2em;
    height: 100%;
    padding: 0.6em 1.1em 0.9em;
    font-size: calc(min(3.7cqh, 2.45cqw) * var(--text-size));
    line-height: 1.2;
  }
  .cards {
    grid-template: 'header' auto 'centre' minmax(0, 1fr) 'order' auto 'ledger' auto / minmax(0, 1fr);
  }
  .bare {
    grid-template-rows: auto 0 minmax(0, 1fr) auto;
  }
  header {
    display: flex;
    grid-area: header;
    align-items: baseline;
    gap: 0.8em;
    margin-bottom: 0.5em;
  }
  h1 {
    flex: 0 1 auto;
    color: var(--accent);
    font-size: 1.9em;
  }
  .subtitle {
    flex: 1 1 0;
    color: var(--dim);
    font-family: var(--display);
  }
  .time {
    flex: none;
    font-weight: 600;
  }
  .order,
  .centre {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .order {
    grid-area: order;
  }
  .centre {
    grid-area: centre;
  }
  .cards .busy {
    margin-bottom: 0.6em;
  }
  .ledger {
    grid-area: ledger;
  }

  /* A phone held upright. */
  @container screen (aspect-ratio < 1) {
    .scene {
      grid-template: 'header' auto 'centre' auto 'order' minmax(0, 1fr) 'ledger' auto / minmax(0, 1fr);
      padding: 0.6em 0.7em 0.7em;
      font-size: calc(min(4.6cqw, 2.6cqh) * var(--text-size));
    }
    h1 {
      font-size: 1.5em;
    }
    .subtitle {
      visibility: hidden;
    }
    header {
      gap: 0.3em;
    }
    .time {
      font-size: 0.85em;
    }
    .centre:has(:global(*)) {
      height: 25cqh;
      margin-bottom: 0.6em;
    }
    .centre.busy {
      height: 42cqh;
    }
  }
</style>
