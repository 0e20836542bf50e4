<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { PublicSlot } from '@shared/player-view/view';
  import Slot from './Slot.svelte';

  interface Props {
    order: PublicSlot[];
  }
  const { order }: Props = $props();

  /** A longer order shows only a stretch around the active row, which moves on by a stride at a time. */
  const [LONGEST_WHOLE_ORDER, STRETCH, STRIDE] = [60, 24, 6];

  let list = $state<HTMLElement>();
  let height = $state(0);
  const activeAt = $derived(order.findIndex(({ turn }) => turn === 'active'));
  const length = $derived(order.length);
  const isWhole = $derived(length <= LONGEST_WHOLE_ORDER);
  const first = $derived(isWhole ? 0 : Math.max(0, Math.floor(activeAt / STRIDE) - 1) * STRIDE);
  const rows = $derived(isWhole ? order : order.slice(first, first + STRETCH));

  // Rows keep still for as long as the active one and the next are both in sight. Then the active one goes to the top.
  $effect(() => {
    const row = length > 0 && list?.children[activeAt - first];
    if (!list || !(row instanceof HTMLElement)) return;
    const next = (row.nextElementSibling as HTMLElement | null) ?? row;
    if (row.offsetTop >= list.scrollTop && next.offsetTop + next.offsetHeight <= list.scrollTop + height) return;
    const top = row.offsetTop - Math.max(0, height - row.offsetHeight) / 12;
    const isNear = isWhole && Math.abs(top - list.scrollTop) < height;
    list.scrollTo({ top, behavior: isNear && !prefersReducedMotion.current ? 'smooth' : 'instant' });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
<ol class="rows" aria-label="Turn order" tabindex="0" bind:this={list} bind:clientHeight={height}>
  {#each rows as slot, at (first + at)}<Slot {slot} />{/each}
  {#if first + rows.length < length}<li role="presentation" class="muted">
      and {length - first - rows.length} more
    </li>{/if}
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
  li {
    text-align: center;
  }
  @container screen (aspect-ratio < 1) {
    .rows {
      margin-bottom: -0.3em;
    }
  }
</style>
