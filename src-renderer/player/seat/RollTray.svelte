<!-- Where a player's dice land. They tumble only when they are new: not after a reload, and not when undo brings old ones back. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { listed } from '@shared/base/words';
  import type { SeatDie, SeatRoll } from '@shared/features/seats/view';
  import { bonusOf } from '../bonus';
  import { buzz } from './buzz';
  import Handful, { canMove, landingMs } from './Handful.svelte';

  interface Props {
    roll: SeatRoll | null;
    /** It leaves room for a prompt. */
    isCompact: boolean;
    /** The dice that a prompt gives the player to place. They have fallen there, and do not fall again here. */
    toPlace: SeatDie[];
    isAhead: boolean;
    awaited: string[];
    /** The player has gone on to something else. */
    isBusy: boolean;
  }
  const { roll, isCompact, toPlace, isAhead, awaited, isBusy }: Props = $props();

  const MOST_LINES = 4;

  let isInTheAir = $state(false);
  /** The roll that this page saw land. */
  let landed = $state<string>();
  let putAway = $state<string>();

  const serial = $derived(roll?.serial);
  const count = $derived(roll?.dice.length ?? 0);
  const faces = $derived(roll ? `${roll.label} ${roll.dice.map(({ face }) => face).join()} ${roll.total}` : '');
  const shown = $derived(`${serial} ${faces}`);

  const lines = $derived.by(() => {
    const all = roll?.lines ?? [];
    if (isCompact) return all.slice(-1);
    return all.length > MOST_LINES ? [...all.slice(0, MOST_LINES - 1), 'The rest is under Table.'] : all;
  });
  const bonus = $derived(roll ? bonusOf(roll, roll.notation) : '');
  const waiting = $derived(`Waiting for ${listed(awaited) || 'the GM'}…`);
  const isReal = $derived(roll?.isReal);
  /** All that this page has shown. */
  const seen: string[] = [];

  $effect(() => {
    if (isBusy) putAway = untrack(() => shown);
  });

  const inShort = (dice: SeatDie[]) =>
    dice
      .map(({ face }) => face)
      .sort()
      .join();
  const thrown = $derived(inShort(roll?.dice ?? []));
  let placed = '';
  $effect.pre(() => {
    if (toPlace.length > 0) placed = inShort(toPlace);
  });

  $effect.pre(() => {
    // One that was thrown ahead of the others comes again when it gets into the log.
    const isOld = seen.includes(`${serial ?? 'later'} ${faces}`) || seen.at(-1) === `null ${faces}`;
    const isFirst = seen.push(shown) === 1;
    if (!faces || isOld || isFirst || isReal || thrown === placed || !canMove()) return;
    isInTheAir = true;
    const timer = setTimeout(() => {
      isInTheAir = false;
      landed = faces;
      buzz('landing');
    }, landingMs(count));
    return () => {
      clearTimeout(timer);
      isInTheAir = false;
    };
  });
</script>

{#if roll && putAway !== shown}
  <section class={{ compact: isCompact, flying: isInTheAir }} aria-label="Your roll" aria-busy={isInTheAir}>
    <button aria-label="Put the dice away" onclick={() => (putAway = shown)}></button>
    <p class="fine">{roll.label}{roll.notation ? ` · ${roll.notation}` : ''}</p>
    <div class="throw">
      {#key shown}<Handful
          dice={roll.dice}
          motion={isInTheAir ? 'tumbling' : landed === faces ? 'landed' : 'still'}
          size={isCompact ? 52 : 72}
          width={bonus ? 160 : 176}
        />{/key}
      <b class="total display"><span>{bonus} =</span> {roll.total}</b>
    </div>
    <div class="lines" role="status">
      {#each lines as line, at (at)}<p>{line}</p>{/each}
      {#if isAhead}<p class="muted">{waiting}</p>{/if}
    </div>
  </section>
{:else if isAhead && !isBusy}
  <section role="status"><p class="muted">Your part is done for now. {waiting}</p></section>
{/if}

<style>
  section {
    position: relative;
    z-index: 1;
    flex: none;
    margin: 10px 12px 0;
    padding: 8px 12px;
    border: 1px solid var(--line-strong);
    border-radius: 18px;
    background: radial-gradient(
      80% 100% at 50% 45%,
      color-mix(in srgb, var(--accent) 24%, var(--sunken)),
      var(--sunken)
    );
    box-shadow: inset 0 2px 12px rgba(0, 0, 0, 0.6);
    text-align: center;
  }
  button {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    border: 0;
    background: none;
  }
  .throw {
    display: flex;
    align-items: center;
    justify-content: center;
    margin: 4px 0;
  }
  .total {
    flex: none;
    margin-left: 4px;
    font-size: 54px;
    line-height: 1;
    transition: transform 260ms cubic-bezier(0.2, 2.2, 0.5, 1);
  }
  .total span {
    color: var(--muted);
    font-size: 24px;
    vertical-align: 0.4em;
  }
  .compact .total {
    font-size: 40px;
  }
  .lines {
    position: relative;
    z-index: 2;
    max-height: 140px;
    overflow-y: auto;
    font-size: 15px;
    font-weight: 600;
    transition: opacity 300ms;
  }
  section ~ :global(form) {
    transition: opacity 300ms;
  }
  /* A prompt for damage would give away that the dice will hit. */
  .flying .total,
  .flying .lines,
  .flying ~ :global(form) {
    opacity: 0;
    pointer-events: none;
    transition: none;
  }
  .flying .total {
    transform: scale(0.4);
  }
</style>
