<!-- The page at the link: the shared view for whoever only watches, and a seat for whoever has one. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import type { Feed } from '../feeds.svelte';
  import PlayerPage from '../PlayerPage.svelte';
  import { isWall } from '../shape';
  import Joining from './Joining.svelte';
  import './seat.css';
  import { Seat } from './seat.svelte';
  import SeatPage from './SeatPage.svelte';

  interface Props {
    feed: Feed;
  }
  const { feed }: Props = $props();

  const ON_A_TV_MS = 12_000;

  const seat = new Seat();
  let width = $state(0);
  let height = $state(0);
  let isJoining = $state(false);
  let isWithdrawn = $state(false);

  const view = $derived(feed.contact === 'replaced' || feed.contact === 'off' ? null : seat.view);
  const isOffered = $derived(['live', 'lost'].includes(feed.contact) && typeof feed.message !== 'string');
  const isCovered = $derived(isJoining || view?.standing === 'asking');
  const isOnWall = $derived(isWall(width, height));

  $effect(() => {
    if (!isOffered) return;
    const timer = setTimeout(() => (isWithdrawn = true), ON_A_TV_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

<div inert={isCovered} aria-hidden={isCovered}>
  {#if view?.standing === 'seated'}
    <SeatPage {seat} {view} {feed} onjoin={() => (isJoining = true)} />
  {:else}
    <div class={['watching', { above: isOffered && !isOnWall }]}><PlayerPage {feed} isOnLink /></div>
    {#if isOffered}
      <div class={['seat', isOnWall ? 'aloft' : 'dock pile bar', { withdrawn: isWithdrawn }]}>
        <button class={['key', { main: !isOnWall }]} onclick={() => (isJoining = true)}>
          <Armchair /><span>Take a seat</span>
        </button>
      </div>
    {/if}
  {/if}
</div>
{#if isCovered}<Joining {seat} onclose={() => (isJoining = false)} />{/if}
{#if seat.notice}
  <div class="seat toast" role="alert"><button onclick={() => seat.tell(null)}>{seat.notice}</button></div>
{/if}

<style>
  /* The transform makes it the box that the shared view fills. */
  .watching {
    position: fixed;
    inset: 0;
    transform: translate(0);
  }
  .above {
    bottom: 72px;
  }
  .bar {
    position: fixed;
    right: 0;
    bottom: 0;
    left: 0;
    display: grid;
    align-items: center;
    height: 72px;
    padding: 0 12px;
    background: var(--panel);
  }
  /* Beside the time, where it covers nobody. */
  .aloft {
    position: fixed;
    top: 1vh;
    right: 22%;
    font-size: max(17px, 2.2vh);
    transition: opacity 600ms;
  }
  /* A TV has no use for it, so there it goes out of sight until it is pointed at. A tablet keeps it. */
  .aloft.withdrawn:not(:hover):not(:focus-within) {
    opacity: 0;
  }
  @media (pointer: coarse) {
    .aloft.withdrawn:not(:hover):not(:focus-within) {
      opacity: 1;
    }
  }
  .toast {
    position: fixed;
    top: 8px;
    right: 8px;
    left: 8px;
    z-index: 30;
    max-width: 520px;
    margin: auto;
  }
  .toast button {
    width: 100%;
    min-height: 56px;
    padding: 10px 14px;
    border: 2px solid var(--warn);
    border-radius: 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    font: inherit;
    font-weight: 600;
  }
</style>
