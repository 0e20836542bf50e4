<!--
  The order on a wall, as one list that wraps into columns. The pinned rows shrink until they fit in the first. A spacer
  leaves the middle to the stage. The queue fills the last with whole rows, and those that are left wrap out of sight.
-->
<script lang="ts">
  import type { TurnOrder } from '@shared/model/turn-order';
  import { afterEachLayout, shrink } from './fitting';
  import { isOut, type Place } from './line-up';
  import { sideOfSlot } from './names';
  import Slot from './Slot.svelte';

  interface Props {
    places: Place[];
    /** Null between fights. */
    kind: TurnOrder | null;
  }
  const { places, kind }: Props = $props();

  /** Of a longer order, only the front of the queue is drawn. */
  const [LONGEST_WHOLE_ORDER, FRONT] = [60, 24];
  const [LARGEST, SMALLEST_IN_FULL, SMALLEST] = [1.15, 0.65, 0.2];

  const queue = $derived(places.filter(({ isPinned }) => !isPinned).sort((a, b) => a.rank - b.rank));
  const front = $derived(new Set(places.length > LONGEST_WHOLE_ORDER ? queue.slice(0, FRONT) : queue));
  const drawn = $derived(places.filter((place) => place.isPinned || front.has(place)));

  let inSight = $state(Infinity);
  const leftOut = $derived.by(() => {
    const unseen = queue.slice(inSight);
    const words = unseen.flatMap(({ slot }) =>
      slot.members.map(({ defeatedAs = 'defeated' }) => (isOut(slot) ? defeatedAs : 'more')),
    );
    return [...new Set(['more', ...words])]
      .filter((word) => words.includes(word))
      .map((word) => `${words.filter((one) => one === word).length} ${word}`)
      .join(' · ');
  });

  function headingAt(at: number) {
    const [before, side] = [drawn[at - 1], drawn[at]].map((place) => place && sideOfSlot(place.slot));
    return kind === 'sides' && queue.length === 0 && side !== before ? side : undefined;
  }

  function keepFitting(list: HTMLElement) {
    let fitted = '';
    return afterEachLayout(list, () => {
      const pinned = [...list.querySelectorAll<HTMLElement>('li.pinned')];
      const shape = () => [list.clientWidth, list.clientHeight, ...pinned.map((row) => row.offsetHeight)].join();
      const names = [...list.querySelectorAll('li.pinned .name')];
      const fits = () =>
        pinned.every((row) => row.offsetLeft === 0) && names.every((name) => name.scrollWidth <= name.clientWidth + 1);
      if (shape() !== fitted || !fits()) {
        list.removeAttribute('data-terse');
        if (!shrink(list, SMALLEST_IN_FULL, fits, kind && queue.length === 0 ? LARGEST : 1)) {
          list.setAttribute('data-terse', '');
          shrink(list, SMALLEST, fits);
        }
        fitted = shape();
      }
      const queued = [...list.querySelectorAll<HTMLElement>('li.queued')];
      inSight = queued.filter((row) => row.offsetLeft < list.clientWidth - 2).length;
    });
  }
</script>

<ol class={{ crowded: queue.length > 0 }} aria-label="Turn order" {@attach keepFitting}>
  {#each drawn as { slot, key, isPinned, rank }, at (key)}
    <Slot
      {slot}
      {kind}
      place={isPinned ? 'pinned' : 'queued'}
      rank={isPinned ? 0 : 2 + rank}
      heading={headingAt(at)}
      countsDown={queue.length > 0}
    />
  {/each}
</ol>
{#if leftOut}<p class="left-out">{leftOut}</p>{/if}

<style>
  ol {
    position: relative;
    display: flex;
    flex-flow: column wrap;
    grid-area: 2 / 1 / 3 / 4;
    align-content: flex-start;
    min-height: 0;
    padding-top: 0.1em;
    overflow: hidden;
    list-style: none;
  }
  .crowded {
    --longer-name: 0.9em;
    margin-bottom: 0.5em;
  }
  ol::before {
    content: '';
    order: 1;
    width: calc(100% - var(--left) - var(--right));
    height: 100%;
  }
  ol > :global(.pinned) {
    width: var(--left);
    font-size: max(var(--least), var(--fit, 1) * 1em);
  }
  /* A word that is too wide makes the column shrink, and is not broken. */
  ol > :global(.pinned .name:not(.long)) {
    overflow-wrap: normal;
    word-break: normal;
  }
  ol > :global(.queued) {
    width: var(--right);
    /* It grows less than other text, or a name would have no room. */
    font-size: calc(0.8em / (0.4 + 0.6 * var(--enlarged)));
  }
  /* A very large party keeps its names, health and effects. */
  ol:global([data-terse]) > :global(.pinned) {
    --least: 0px;
    --fine: 0.8em;
    --asides: none;
  }
  .left-out {
    grid-area: 2 / 3;
    align-self: end;
    margin-bottom: -0.6em;
    color: var(--dim);
    font-size: var(--fine);
    text-align: center;
  }
</style>
