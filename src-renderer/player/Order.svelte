<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { PublicSlot } from '@shared/features/views/view';
  import type { TurnOrder } from '@shared/model/turn-order';
  import { sideOfSlot } from './names';
  import Slot from './Slot.svelte';

  interface Props {
    order: PublicSlot[];
    kind: TurnOrder;
  }
  const { order, kind }: Props = $props();

  /** A longer order shows only a stretch around the active row, which moves on by a stride at a time. */
  const [LONGEST_WHOLE_ORDER, STRETCH, STRIDE] = [60, 24, 6];

  let list = $state<HTMLElement>();
  let height = $state(0);
  const activeAt = $derived(order.findIndex(({ turn }) => turn === 'active'));
  const nextAt = $derived(order.findIndex(({ turn }) => turn === 'next'));
  // Nobody is up when the active one holds, leaves or hides. Between fights nobody is next either.
  const currentAt = $derived(activeAt >= 0 ? activeAt : Math.max(0, nextAt));
  const isWhole = $derived(order.length <= LONGEST_WHOLE_ORDER);
  const strideBefore = $derived(Math.max(0, Math.floor(currentAt / STRIDE) - 1) * STRIDE);
  const first = $derived(isWhole ? 0 : Math.min(strideBefore, order.length - STRETCH));
  const rows = $derived(isWhole ? order : order.slice(first, first + STRETCH));

  function headingAt(at: number) {
    const [before, side] = [rows[at - 1], rows[at]].map((slot) => slot && sideOfSlot(slot));
    return kind === 'sides' && side !== before ? side : undefined;
  }

  let lastPlace = '';

  // Rows keep still for as long as the current one and the next are both in sight. Then the current one goes to the top.
  $effect(() => {
    const row = rows.length > 0 && list?.children[currentAt - first];
    if (!list || !(row instanceof HTMLElement)) return;
    const next = (row.nextElementSibling as HTMLElement | null) ?? row;
    const [rowTop, nextBottom] = [row.offsetTop, next.offsetTop + next.offsetHeight];
    // Whoever has scrolled a phone is left there until the current row moves.
    const place = [currentAt, rowTop, nextBottom, height].join();
    if (place === lastPlace) return;
    lastPlace = place;

    if (rowTop >= list.scrollTop && nextBottom <= list.scrollTop + height) return;
    const top = rowTop - Math.max(0, height - row.offsetHeight) / 12;
    const isNear = isWhole && Math.abs(top - list.scrollTop) < height;
    list.scrollTo({ top, behavior: isNear && !prefersReducedMotion.current ? 'smooth' : 'instant' });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
<ol class="rows" aria-label="Turn order" tabindex="0" bind:this={list} bind:clientHeight={height}>
  {#each rows as slot, at (first + at)}<Slot
      {slot}
      isDealt={kind === 'cards'}
      heading={headingAt(at)}
      next={kind === 'none' ? 'Waited longest' : 'Next'}
    />{/each}
</ol>
{#if !isWhole}
  <p>{activeAt >= 0 ? `Turn ${activeAt + 1} of ${order.length}` : `${order.length} in all`}</p>
{/if}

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
  p {
    margin-top: 1em;
    color: var(--dim);
    font-size: 0.75em;
    text-align: center;
  }
  @container screen (aspect-ratio < 1) {
    .rows {
      margin-bottom: -0.3em;
    }
  }
</style>
