<!-- Who is up and who is next, on a phone. A tap finds their row. -->
<script lang="ts">
  import type { PublicSlot } from '@shared/features/views/view';
  import type { TurnOrder } from '@shared/model/turn-order';
  import { actorsIn, nameOfAll } from './names';

  interface Props {
    order: PublicSlot[];
    kind: TurnOrder;
    onFind: (turn: 'active' | 'next') => void;
  }
  const { order, kind, onFind }: Props = $props();

  const LONG_NAME = 24;
</script>

<div class="turns">
  {#each ['active', 'next'] as const as turn (turn)}
    {const slot = $derived(order.find((one) => one.turn === turn))}
    {#if slot}
      {const actors = $derived(actorsIn(slot))}
      {const name = $derived(nameOfAll(actors))}
      <button class={turn} onclick={() => onFind(turn)}>
        <span class="caption">{turn === 'active' ? 'Up now' : kind === 'none' ? 'Longest wait' : 'Then'}</span>
        <span class={['display', { long: name.length > LONG_NAME }]}>
          {name}
          {#if actors.every(({ condition }) => condition === 'down')}<b>Down</b>{/if}
        </span>
      </button>
    {/if}
  {/each}
</div>

<style>
  .turns {
    display: grid;
    flex: none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4em;
    padding: 0 0.6em 0.5em;
    border-bottom: 1px solid var(--edge);
  }
  button {
    padding: 0.35em 0.6em;
    border: 1px solid var(--edge);
    border-radius: 0.6em;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }
  span {
    display: block;
  }
  .active {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .turns .active span,
  .active b {
    color: inherit;
  }
  .display {
    font-size: 1.1em;
  }
  .long {
    font-size: var(--fine);
  }
  b {
    color: var(--bad);
    font: 700 var(--fine) var(--font);
  }
</style>
