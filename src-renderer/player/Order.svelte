<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { PublicSlot } from '@shared/player-view/view';
  import Slot from './Slot.svelte';

  interface Props {
    order: PublicSlot[];
  }
  const { order }: Props = $props();

  const LONG_ORDER = 60;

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

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
<ol
  class={['rows', { long: length > LONG_ORDER }]}
  aria-label="Turn order"
  tabindex="0"
  bind:this={list}
  bind:clientHeight={height}
>
  {#each order as slot, at (at)}<Slot {slot} />{/each}
</ol>

<style>
  .rows {
    display: flex;
    list-style: none;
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
  /* Rows out of view are not drawn. A row with a tag is left out of this, which would clip it. */
  .long > :global(:not(.tagged)) {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 2em;
  }
  @container screen (aspect-ratio < 1) {
    .rows {
      margin-bottom: -0.3em;
    }
  }
</style>
