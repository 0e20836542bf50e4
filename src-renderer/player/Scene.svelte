<script lang="ts">
  import type { PublicSlot, Screenful } from '@shared/features/views/view';
  import Backdrop from './Backdrop.svelte';
  import Ledger from './Ledger.svelte';
  import Order from './Order.svelte';
  import PartyCards from './PartyCards.svelte';
  import RewindVeil from './RewindVeil.svelte';
  import Spotlight from './Spotlight.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    screenful: Screenful;
  }
  const { screenful }: Props = $props();

  const MOST_CARDS = 6;
  const STAGE_SECONDS = 20;

  const { view, moreTimers, message, picture } = $derived(screenful);
  const isFight = $derived(view.round !== null);
  const title = $derived(isFight ? `Round ${view.round}` : view.scene || view.campaign);
  const isFoe = ({ members }: PublicSlot) => Number(members.every(({ side }) => side === 'foe'));
  const order = $derived(isFight ? view.order : view.order.toSorted((a, b) => isFoe(a) - isFoe(b)));

  // Between fights no next turn comes to clear the stage, so it gives way by itself, and at once to a new backdrop.
  let hasGivenWay = $state(false);
  const staged = $derived(JSON.stringify(view.stage));
  const backdrop = $derived(`${picture ?? ''}${message}`);
  $effect(() => {
    hasGivenWay = staged === 'null';
    const timer = setTimeout(() => (hasGivenWay = true), STAGE_SECONDS * 1000);
    return () => clearTimeout(timer);
  });
  // A result that is told as the fight ends arrives together with the backdrop, and comes first.
  let stagedBefore: string | undefined;
  $effect(() => {
    if (backdrop && (stagedBefore ?? staged) === staged) hasGivenWay = true;
    stagedBefore = staged;
  });
  const stage = $derived(isFight || !hasGivenWay ? view.stage : null);

  const present = $derived(order.flatMap(({ members }) => members));
  const asCards = $derived(!isFight && !stage && !backdrop && present.length > 0 && present.length <= MOST_CARDS);
</script>

<div class={['scene', { between: !isFight, wide: asCards || present.length === 0 }]}>
  <header>
    <h1 class="display clip">{title}</h1>
    <p class="clip subtitle">{isFight ? view.scene : ''}</p>
    <p class="time">{view.time}</p>
  </header>
  {#if !asCards}<div class="order"><Order {order} kind={isFight ? view.turnOrder : 'rolled'} /></div>{/if}
  <div class={['centre', { busy: stage || backdrop }]}>
    {#if stage}
      {#key stage.serial}<Stage {stage} roll={view.roll} />{/key}
    {:else if isFight}
      <Spotlight order={view.order} kind={view.turnOrder} />
    {:else if asCards}
      <PartyCards {present} />
    {:else}
      <Backdrop {picture} {message} campaign={view.campaign} />
    {/if}
  </div>
  <div class="ledger"><Ledger pools={view.pools} timers={view.timers} {moreTimers} /></div>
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
      'order ledger' auto / minmax(0, 44fr) minmax(0, 56fr);
    gap: 0 1.2em;
    height: 100%;
    padding: 0.6em 1.1em 0.9em;
    font-size: calc(min(3.7cqh, 2.45cqw) * var(--text-size));
    line-height: 1.2;
  }
  .between {
    grid-template-columns: minmax(0, 36fr) minmax(0, 64fr);
  }
  .wide {
    grid-template-columns: 0 minmax(0, 1fr);
    column-gap: 0;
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
    /* Larger text would leave a name no room. */
    font-size: min(1em, 2.6cqw);
  }
  .between .order {
    font-size: min(0.9em, 2.05cqw);
  }
  .centre {
    grid-area: centre;
  }
  .ledger {
    grid-area: ledger;
    /* Larger text would leave the stage no room. */
    font-size: calc(1em / max(1, var(--text-size)));
  }

  /* A phone held upright. */
  @container screen (aspect-ratio < 1) {
    .wide {
      --centre: 0;
    }
    .scene {
      grid-template: 'header' auto 'centre' var(--centre, auto) 'order' minmax(0, 1fr) 'ledger' auto / minmax(0, 1fr);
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
    .scene .order {
      font-size: 1em;
    }
    .centre {
      height: 25cqh;
      margin-bottom: 0.6em;
    }
    .centre.busy {
      height: 42cqh;
    }
    .wide .centre {
      grid-row: centre / order;
      height: auto;
    }
  }
</style>
