<script lang="ts">
  import type { PublicSlot } from '@shared/features/views/view';
  import PlayingCard from '@ui/PlayingCard.svelte';
  import Face from './Face.svelte';
  import Health from './Health.svelte';
  import { nameOfSlot } from './names';
  import Particulars from './Particulars.svelte';

  interface Props {
    slot: PublicSlot;
    /** It keeps room for a card, even if it has none. */
    isDealt: boolean;
    /** The side that begins here. */
    heading: string | undefined;
    /** What being next is called. */
    next: string;
  }
  const { slot, isDealt, heading, next }: Props = $props();

  const MOST_ROWS = 3;
  const MOST_FACES = 24;
  const LONG_NAME = 16;

  // Every screenful is made of new objects. Going through text leaves a row alone when nothing in it has changed.
  const text = $derived(JSON.stringify(slot.members));
  const members = $derived(JSON.parse(text) as PublicSlot['members']);
  const turn = $derived(slot.turn);
  const tag = $derived({ active: 'Now', next, holding: 'Holding', waiting: '', done: '' }[turn]);
</script>

<li
  class={[turn, { tagged: tag, dealt: isDealt || slot.card, headed: heading }]}
  aria-current={turn === 'active' || undefined}
>
  {#if heading}<span class="heading">{heading}</span>{/if}
  {#if slot.card}<span class="card"><PlayingCard {...slot.card} /></span>{/if}
  {#if members.length > MOST_ROWS}
    <span class="display name">{nameOfSlot(slot)}</span>
    <div class="crowd">
      {#each members.slice(0, MOST_FACES) as one, at (at)}
        <div class={one.condition}>
          <Face of={one} size="2.6em" />
          <span class="unseen">{one.name} {one.effects.map(({ name }) => name).join(', ')}</span>
          <Health of={one} />
        </div>
      {/each}
      {#if members.length > MOST_FACES}<b class="muted">+{members.length - MOST_FACES}</b>{/if}
    </div>
  {:else}
    {#each members as one, at (at)}
      <div class={['one', one.condition]}>
        <Face of={one} size={members.length > 1 ? '1.4em' : '2em'} />
        <div class="about">
          <span class={['display name', { long: one.name.length > LONG_NAME }]}>{one.name}</span>
          <Particulars of={one} most={3} />
        </div>
        <Health of={one} />
      </div>
    {/each}
  {/if}
  {#if tag}<span class="tag">{tag}</span>{/if}
</li>

<style>
  li {
    --pool-meters: none;
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    padding: 0.3em 0.6em 0.3em 0.45em;
    border: 0.08em solid transparent;
    border-radius: 0.6em;
    background: var(--glass);
  }
  .tagged {
    margin-top: 0.25em;
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  .headed {
    margin-top: 1.15em;
  }
  .heading {
    position: absolute;
    bottom: calc(100% + 0.3em);
    left: 0.7em;
    color: var(--dim);
    font-size: 0.58em;
    font-weight: 800;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .dealt {
    padding-left: 2.3em;
  }
  .card {
    position: absolute;
    inset: 0 auto 0 0.5em;
    display: flex;
    align-items: center;
    font-size: 0.85em;
  }
  .done .card {
    opacity: 0.55;
  }
  .active {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 20%, transparent);
  }
  .done {
    background: none;
    border-color: var(--glass);
  }
  .done .name {
    color: var(--dim);
  }
  .one {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .about {
    flex: 1;
    min-width: 0;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1.12em;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .long {
    font-size: 0.88em;
  }
  .defeated {
    opacity: 0.6;
  }
  .defeated .name {
    text-decoration: line-through;
  }
  .tag {
    position: absolute;
    top: -0.75em;
    right: 8em;
    z-index: 1;
    padding: 0 0.55em;
    background: var(--page);
    border: 0.1em solid;
    border-radius: 1em;
    color: var(--accent);
    font-size: 0.54em;
    font-weight: 800;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .active .tag {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .crowd {
    --health-width: 2.6em;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.35em;
    padding-bottom: 0.2em;
    font-size: 0.72em;
  }
  .crowd div {
    display: grid;
    justify-items: center;
    gap: 0.2em;
  }
</style>
