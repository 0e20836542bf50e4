<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { PublicSlot } from '@shared/player-view/view';
  import Face from './Face.svelte';
  import Fitted from './Fitted.svelte';
  import Health from './Health.svelte';
  import Particulars from './Particulars.svelte';
  import Slot from './Slot.svelte';

  interface Props {
    order: PublicSlot[];
    /** Side by side, for a party between fights. */
    asCards: boolean;
    isLarge: boolean;
  }
  const { order, asCards, isLarge }: Props = $props();

  let list = $state<HTMLElement>();
  let height = $state(0);
  const activeAt = $derived(order.findIndex(({ turn }) => turn === 'active'));
  const length = $derived(order.length);

  // The active row stays near the top, with those who come next below it.
  $effect(() => {
    const row = length > 0 && list?.children[activeAt];
    if (!list || !(row instanceof HTMLElement)) return;
    const top = row.offsetTop - Math.max(0, height - row.offsetHeight) / 4;
    const isNear = Math.abs(top - list.scrollTop) < height / 2;
    list.scrollTo({ top, behavior: isNear && !prefersReducedMotion.current ? 'smooth' : 'instant' });
  });
</script>

{#if asCards}
  <Fitted>
    <ol class={['cards', { large: isLarge }]} aria-label="Turn order">
      {#each order.flatMap(({ members }) => members) as one, at (at)}
        <li>
          <Face of={one} size="var(--face)" />
          <div>
            <span class="display name">{one.name}</span>
            <Health of={one} />
            <Particulars of={one} most={3} />
          </div>
        </li>
      {/each}
    </ol>
  </Fitted>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <ol class="rows" aria-label="Turn order" tabindex="0" bind:this={list} bind:clientHeight={height}>
    {#each order as slot, at (at)}<Slot {slot} />{/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    list-style: none;
  }
  .rows {
    position: relative;
    flex-direction: column;
    gap: 0.25em;
    margin: -0.5em 0 -0.7em;
    padding: 0.5em 0 0.7em;
    overflow: hidden auto;
    outline: none;
    mask: linear-gradient(transparent, black 0.5em calc(100% - 0.7em), transparent);
    scrollbar-width: none;
  }
  .cards {
    --face: 2.6em;
    --pool-meters: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    width: 100%;
    font-size: 0.85em;
    text-align: start;
  }
  .cards li {
    display: flex;
    flex: 1 1 12em;
    align-items: center;
    gap: 0.6em;
    min-width: 0;
    max-width: 22em;
    padding: 0.5em 0.7em;
    border-radius: 0.7em;
    background: var(--glass);
  }
  .cards div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1em 0.5em;
    min-width: 0;
  }
  .cards div > :global(.particulars) {
    width: 100%;
    font-size: 0.8em;
  }
  .name {
    flex: 1 1 3em;
    min-width: 0;
    overflow: hidden;
    font-size: 1.2em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container screen (aspect-ratio >= 1) {
    .large {
      --face: 6.5em;
      --justify: center;
      --pool-meters: flex;
      --health-width: 6em;
      gap: 0.7em;
      font-size: 1em;
      text-align: center;
    }
    .large li {
      flex: 1 1 8.6em;
      flex-direction: column;
      max-width: 12em;
      padding: 1em 0.7em;
    }
    .large div {
      flex-flow: column;
      gap: 0.45em;
      width: 100%;
    }
    .large .name {
      display: -webkit-box;
      flex: none;
      font-size: 1.4em;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
  @container screen (aspect-ratio < 1) {
    .cards {
      align-self: start;
      font-size: 1em;
    }
    .cards li {
      flex-basis: 100%;
    }
  }
</style>
