<!-- Who is up, and who is next. -->
<script lang="ts">
  import type { PublicSlot } from '@shared/features/views/view';
  import type { TurnOrder } from '@shared/model/turn-order';
  import PlayingCard from '@ui/PlayingCard.svelte';
  import Face from './Face.svelte';
  import Fitted from './Fitted.svelte';
  import { actorsIn, nameOfAll } from './names';

  interface Props {
    order: PublicSlot[];
    kind: TurnOrder;
  }
  const { order, kind }: Props = $props();

  const MOST_FACES = 3;
  const MOST_TO_PICK = 8;

  const active = $derived(order.find(({ turn }) => turn === 'active'));
  const next = $derived(order.find(({ turn }) => turn === 'next'));
  const actors = $derived(active ? actorsIn(active) : []);
  const name = $derived(nameOfAll(actors));
  /** In ems, so that no word is broken and a long name does not fill the screen. */
  const nameSize = $derived(
    Math.max(1.1, Math.min(2.8, 70 / name.length, ...name.split(' ').map(({ length }) => 24 / length))),
  );
  const isDown = (slot: PublicSlot) => actorsIn(slot).every(({ condition }) => condition === 'down');
  const toAct = $derived(
    kind === 'picked'
      ? order.filter(
          ({ turn, members }) =>
            turn === 'waiting' && members.some(({ condition, isHelpless }) => condition !== 'defeated' && !isHelpless),
        )
      : [],
  );
</script>

<Fitted>
  {#if active}
    <div class="up">
      <div class={['faces', { several: actors.length > 1 }]}>
        {#each actors.slice(0, MOST_FACES) as one, at (at)}<Face of={one} size="var(--face)" />{/each}
        {#if active.card}<span class="card"><PlayingCard {...active.card} /></span>{/if}
      </div>
      <div class="who">
        <p class="caption">{kind === 'none' ? 'In the spotlight' : 'Up now'}</p>
        <h2 class="display" style:font-size="{nameSize}em">{name}</h2>
        {#if isDown(active)}<p class="down">Down</p>{/if}
      </div>
    </div>
  {:else if kind === 'picked' || kind === 'none'}
    <h2 class="display">Who will act?</h2>
  {/if}
  {#if next && (active || kind !== 'none')}
    <p class="next">
      <span class="caption">{kind === 'none' ? 'Waited longest' : 'Then'}</span>
      {#each actorsIn(next).slice(0, 1) as one, at (at)}<Face of={one} size="1.6em" />{/each}
      <span class="display">{nameOfAll(actorsIn(next))}</span>
      {#if isDown(next)}<span class="down">Down</span>{/if}
    </p>
  {/if}
  {#if toAct.length > 0}
    <p class="next several">
      <span class="caption">Still to act</span>
      {#each toAct.slice(0, MOST_TO_PICK) as slot, at (at)}
        {#each slot.members.slice(0, 1) as one, first (first)}<Face of={one} size="1.6em" />{/each}
        <span class="unseen">{nameOfAll(actorsIn(slot))}</span>
      {/each}
      {#if toAct.length > MOST_TO_PICK}<b>+{toAct.length - MOST_TO_PICK}</b>{/if}
    </p>
  {/if}
</Fitted>

<style>
  .up {
    --face: 6.4em;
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
  .faces.several > :global(*) {
    --face: 4.6em;
    margin-inline: -0.3em;
  }
  .faces > .card {
    position: absolute;
    right: -0.9em;
    bottom: -0.1em;
    display: flex;
    box-shadow: none;
    font-size: calc(var(--face) * 0.2);
    transform: rotate(10deg);
  }
  .who {
    min-width: 0;
    max-width: 100%;
  }
  .up .who .caption {
    color: var(--accent);
    font-size: 0.75em;
  }
  .down {
    flex: none;
    color: var(--bad);
    font-weight: 700;
  }
  h2 {
    font-size: 1.7em;
    line-height: 1.1;
  }
  .next {
    display: flex;
    align-items: center;
    gap: 0.45em;
    max-width: 100%;
    margin-top: 0.3em;
    padding: 0.25em 0.8em;
    border: 0.05em solid var(--edge);
    border-radius: 1.1em;
    font-size: 1.15em;
  }
  .next .caption {
    flex: none;
  }
  .next.several {
    flex-wrap: wrap;
    justify-content: center;
    border-radius: 1.1em;
  }
</style>
