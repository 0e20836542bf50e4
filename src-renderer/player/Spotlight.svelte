<!-- Who is up, and who is next. -->
<script lang="ts">
  import type { PublicSlot } from '@shared/features/views/view';
  import type { TurnOrder } from '@shared/model/turn-order';
  import PlayingCard from '@ui/PlayingCard.svelte';
  import Face from './Face.svelte';
  import Fitted from './Fitted.svelte';
  import { nameOfSlot } from './names';
  import Particulars from './Particulars.svelte';

  interface Props {
    order: PublicSlot[];
    kind: TurnOrder;
  }
  const { order, kind }: Props = $props();

  const MOST_FACES = 3;
  const MOST_TO_PICK = 8;

  const active = $derived(order.find(({ turn }) => turn === 'active'));
  const next = $derived(order.find(({ turn }) => turn === 'next'));
  const name = $derived(active && nameOfSlot(active));
  const toAct = $derived(
    kind === 'picked'
      ? order.filter(
          ({ turn, members }) => turn === 'waiting' && members.some(({ condition }) => condition !== 'defeated'),
        )
      : [],
  );
</script>

<Fitted>
  {#if active}
    {const [first, second] = $derived(active.members)}
    <div class="up">
      <div class={['faces', { several: second }]}>
        {#each active.members.slice(0, MOST_FACES) as one, at (at)}<Face of={one} size="var(--face)" />{/each}
        {#if active.card}<span class="card"><PlayingCard {...active.card} /></span>{/if}
      </div>
      <div class="who">
        <p class="caption">{kind === 'none' ? 'In the spotlight' : 'Up now'}</p>
        <h2 class={['display', { long: (name?.length ?? 0) > 20 }]}>{name}</h2>
        {#if first && !second}<div class="particulars"><Particulars of={first} most={6} /></div>{/if}
      </div>
    </div>
  {:else if kind === 'picked' || kind === 'none'}
    <h2 class="display long">Who will act?</h2>
  {/if}
  {#if next && (active || kind !== 'none')}
    <p class="next">
      <span class="caption">{kind === 'none' ? 'Waited longest' : 'Then'}</span>
      {#each next.members.slice(0, 1) as one, at (at)}<Face of={one} size="1.6em" />{/each}
      <span class="display clip">{nameOfSlot(next)}</span>
    </p>
  {/if}
  {#if toAct.length > 0}
    <p class="next">
      <span class="caption">Still to act</span>
      {#each toAct.slice(0, MOST_TO_PICK) as slot, at (at)}
        {#each slot.members.slice(0, 1) as one, first (first)}<Face of={one} size="1.6em" />{/each}
        <span class="unseen">{nameOfSlot(slot)}</span>
      {/each}
      {#if toAct.length > MOST_TO_PICK}<b>+{toAct.length - MOST_TO_PICK}</b>{/if}
    </p>
  {/if}
</Fitted>

<style>
  .up {
    --face: 7em;
    --justify: center;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.9em;
    width: 100%;
    padding-top: 0.4em;
  }
  .faces {
    position: relative;
    display: flex;
  }
  .faces > :global(*) {
    box-shadow:
      0 0 0 0.14em var(--page),
      0 0 0 0.28em var(--accent);
  }
  .several > :global(*) {
    --face: 5em;
    margin-inline: -0.3em;
  }
  .faces > .card {
    position: absolute;
    right: -0.9em;
    bottom: -0.1em;
    display: flex;
    box-shadow: none;
    font-size: calc(var(--face) * 0.2);
    rotate: 10deg;
  }
  .who {
    min-width: 0;
    max-width: 100%;
  }
  .caption {
    color: var(--accent);
    font-size: 0.75em;
    font-weight: 800;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }
  h2 {
    font-size: 2.9em;
    line-height: 1.1;
  }
  .long {
    font-size: 1.7em;
  }
  .particulars {
    margin-top: 0.2em;
    font-size: 1.25em;
  }
  .next {
    display: flex;
    align-items: center;
    gap: 0.45em;
    max-width: 100%;
    margin-top: 0.3em;
    padding: 0.25em 0.8em;
    border: 0.05em solid var(--edge);
    border-radius: 2em;
    font-size: 1.2em;
  }
  .next .caption {
    flex: none;
    color: var(--dim);
    font-size: 0.6em;
  }

  @container screen (aspect-ratio < 1) {
    .up {
      --face: 5em;
      --justify: start;
      display: flex;
      align-items: center;
      justify-content: center;
      padding: 0.4em;
      text-align: start;
    }
    .several > :global(*) {
      --face: 2.8em;
    }
    h2 {
      font-size: 2em;
    }
    .long {
      font-size: 1.2em;
    }
  }
</style>
