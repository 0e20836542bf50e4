<!-- One turn of the order: someone alone, or a group under a heading. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { PublicSlot } from '@shared/features/views/view';
  import type { TurnOrder } from '@shared/model/turn-order';
  import PlayingCard from '@ui/PlayingCard.svelte';
  import { isOut, MOST_GROUP_LINES } from './line-up';
  import Member from './Member.svelte';
  import { foldedAlike, nameOfAll } from './names';

  interface Props {
    slot: PublicSlot;
    kind: TurnOrder | null;
    /** A row that is held in the hand opens with a tap. */
    place: 'pinned' | 'queued' | 'held';
    /** Rows are drawn from the lowest. */
    rank: number;
    /** The side that begins here. */
    heading?: string;
    /** The party stands apart from the rest, so each is told how far off their turn is. */
    countsDown: boolean;
  }
  const { slot, kind, place, rank, heading, countsDown }: Props = $props();

  const MOST_UNFOLDED = 4;

  let isOpen = $state(false);
  // Every screenful is made of new objects. Going through text leaves a row alone when nothing in it has changed.
  const text = $derived(JSON.stringify(slot.members));
  const members = $derived(JSON.parse(text) as PublicSlot['members']);
  const isParty = $derived(members.some(({ side }) => side === 'party'));
  const isWhole = $derived(isOpen || isParty || members.length <= MOST_UNFOLDED);
  const isDefeated = ({ condition }: (typeof members)[number]) => Number(condition === 'defeated');
  const lines = $derived(isWhole ? members : foldedAlike(members).sort((a, b) => isDefeated(a) - isDefeated(b)));
  const shown = $derived(isWhole ? lines : lines.slice(0, MOST_GROUP_LINES));

  const turn = $derived(slot.turn);
  const tag = $derived.by(() => {
    if (turn === 'active') return 'Now';
    if (turn === 'next') return kind === 'none' ? 'Waited longest' : 'Next';
    if (turn === 'holding') return 'Holding';
    if (!isOut(slot) && members.every((one) => one.isHelpless || isDefeated(one))) return 'Cannot act';
    return countsDown && slot.turnsAway ? `In ${slot.turnsAway} turns` : '';
  });
</script>

<li
  class={[turn, place, { dealt: kind === 'cards' || slot.card, headed: heading, open: isOpen }]}
  style:order={rank}
  aria-current={turn === 'active' || undefined}
>
  {#if heading}<span class="caption heading">{heading}</span>{/if}
  {#if slot.card}<span class="card"><PlayingCard {...slot.card} /></span>{/if}
  {#if members.length > 1}<span class="display group">{nameOfAll(members)}</span>{/if}
  {#each shown as one, at (at)}
    <Member of={one} isOneOfMany={members.length > 1} detail={place !== 'held' ? 'timed' : isOpen ? 'full' : 'brief'} />
  {/each}
  {#if lines.length > shown.length}<span class="more">and {lines.length - shown.length} more</span>{/if}
  {#if tag}<span class="tag">{tag}</span>{/if}
  {#if place === 'held'}
    <button aria-label="More on {nameOfAll(members)}" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <ChevronDown />
    </button>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    margin-top: 0.42em;
    padding: 0.36em 0.6em 0.3em 0.45em;
    border: 0.08em solid transparent;
    border-radius: 0.6em;
    background: var(--glass);
  }
  .pinned {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10em), 1fr));
    column-gap: 0.9em;
  }
  .group,
  .more {
    grid-column: 1 / -1;
  }
  .held {
    margin-top: 0.6em;
    padding: 0.5em 1.9em 0.4em 0.45em;
  }
  li.headed {
    margin-top: 1.5em;
  }
  .heading {
    position: absolute;
    bottom: calc(100% + 0.25em);
    left: 0.5em;
  }
  li.dealt {
    padding-left: 2.5em;
  }
  .card {
    position: absolute;
    inset: 0 auto 0 0.5em;
    display: flex;
    align-items: center;
    font-size: max(var(--least), 0.85em);
  }
  .done .card {
    opacity: 0.55;
  }
  .next,
  .holding {
    border-color: color-mix(in srgb, var(--accent) 55%, transparent);
  }
  .active {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 20%, transparent);
  }
  .done {
    --name: var(--dim);
    border-color: var(--glass);
    background: oklch(1 0 0 / 0.02);
  }
  .group {
    color: var(--name, inherit);
    font-size: 1.12em;
  }
  .more {
    color: var(--dim);
    font-size: var(--fine);
  }
  .tag {
    position: absolute;
    top: -0.68em;
    right: 7em;
    padding: 0 0.55em;
    border: 0.08em solid var(--line-strong);
    border-radius: 1em;
    background: var(--page);
    color: var(--dim);
    font-size: max(var(--least), 0.6em);
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  /* A narrow row has no room for it between the name and the health. */
  .queued .tag {
    right: 0.8em;
  }
  .next .tag,
  .holding .tag {
    border-color: var(--accent);
    color: var(--accent);
  }
  .active .tag {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    color: var(--muted);
    font: inherit;
    cursor: pointer;
  }
  button :global(svg) {
    position: absolute;
    top: 1em;
    right: 0.3em;
    width: 1.1em;
    height: 1.1em;
  }
  .open button :global(svg) {
    transform: rotate(180deg);
  }
</style>
