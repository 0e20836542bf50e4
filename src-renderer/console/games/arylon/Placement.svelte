<!-- The rolled dice in their three places. Picking two swaps them, and a plot point moves one more to the total. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { DICE_IN_TOTAL, moved, readPlacement, type Slot, type Tray } from '@shared/games/arylon/placement';
  import Die from '@ui/Die.svelte';
  import type { PanelProps } from '../registry';

  const { value, data, onchange }: PanelProps = $props();

  const PLACES = { total: 'Total', effect: 'Effect', bank: 'Bank' };

  let element = $state<HTMLElement>();
  let picked = $state<number | null>(null);

  const slots = $derived(value as Slot[]);
  const tray = $derived(data as Tray);
  const { total, effectDie, plotPoints } = $derived(readPlacement(tray, slots));
  const diceIn = (place: string) => tray.dice.flatMap((die, at) => (slots[at] === place ? { ...die, at } : []));

  /** The die that a plot point would add, and the one that would go back: the picked one, or else the obvious one. */
  function candidate(from: string, order: 1 | -1) {
    const dice = diceIn(from).toSorted((a, b) => order * (a.value - b.value));
    return dice.find(({ at }) => at === picked) ?? dice[0];
  }
  const toAdd = $derived(candidate('bank', -1) ?? candidate('effect', -1));
  const toReturn = $derived(diceIn('total').length > DICE_IN_TOTAL ? candidate('total', 1) : undefined);

  const verdict = $derived.by(() => {
    if (tray.isBotch) return { tone: 'bad', words: 'Botch', detail: 'three hitches' };
    if (tray.toBeat === null) return null;
    const margin = total - tray.toBeat;
    return margin > 0
      ? { tone: 'good', words: `Beats ${tray.toBeat}`, detail: `by ${margin}` }
      : { tone: 'bad', words: `Does not beat ${tray.toBeat}`, detail: `without ${1 - margin} more` };
  });

  // With none left it is still offered to a failing roll, since the GM may overrule.
  const offersPlotPoint = $derived(!tray.isBotch && (tray.plotPoints > plotPoints || verdict?.tone !== 'good'));

  // A die that changes place is drawn anew, and would take the focus with it.
  async function place(next: Slot[], focusOn: number) {
    picked = null;
    onchange(next);
    await tick();
    element?.querySelector<HTMLElement>(`[data-die="${focusOn}"]`)?.focus();
  }

  function pick(at: number) {
    const [from, to] = [slots[picked ?? -1], slots[at]];
    if (picked !== null && from && to && from !== to) void place(slots.with(picked, to).with(at, from), at);
    else picked = picked === at ? null : at;
  }
</script>

<div class="placement" bind:this={element}>
  <div class="places">
    {#each Object.entries(PLACES) as [key, name] (key)}
      <div class={['place', key]} role="group" aria-label={name}>
        <div class="row heading">
          <span class="eyebrow">{name}</span>
          {#if key !== 'bank'}<strong>{key === 'total' ? total : `d${effectDie}`}</strong>{/if}
        </div>
        <div class="row wrap dice">
          {#each diceIn(key) as { at, sides, face, label, isHitch } (at)}
            <button
              type="button"
              data-die={at}
              aria-label="{label} d{sides} showing {face}{isHitch ? ', a hitch' : ''}"
              aria-pressed={picked === at}
              onclick={() => pick(at)}
            >
              <Die {sides} {face} marked={key === 'total' && !isHitch} size="2.7rem" />
              <span class={['clip', { bad: isHitch }]}>{isHitch ? `d${sides} hitch` : `d${sides} ${label}`}</span>
            </button>
          {:else}
            <span class="help">Empty</span>
          {/each}
        </div>
      </div>
    {/each}
  </div>
  <div class="row wrap">
    {#if verdict}
      <p role="status"><strong class={['display', verdict.tone]}>{verdict.words}</strong> {verdict.detail}</p>
    {/if}
    <span class="help grow">
      {#if tray.dice.length > DICE_IN_TOTAL && !tray.isBotch}{picked === null
          ? 'Pick two dice to swap them.'
          : 'Now pick one in another place.'}{/if}
      {#if tray.spareEffectDie > 0}A potion offers a d{tray.spareEffectDie} for effect.{/if}
    </span>
    {#if toReturn}
      <button
        type="button"
        class="button quiet small"
        onclick={() => place(moved(tray.dice, slots, toReturn.at, 'bank'), toReturn.at)}
      >
        Take the {toReturn.face} back
      </button>
    {/if}
    {#if toAdd && offersPlotPoint}
      <button
        type="button"
        class="button small"
        onclick={() => place(moved(tray.dice, slots, toAdd.at, 'total'), toAdd.at)}
      >
        Plot point: add the {toAdd.face}
        <span class="muted">({Math.max(0, tray.plotPoints - plotPoints)} left)</span>
      </button>
    {/if}
  </div>
</div>

<style>
  .placement {
    display: grid;
    flex: 1;
    gap: 0.4rem;
    min-width: 0;
  }
  .places {
    display: flex;
    gap: 0.4rem;
  }
  .place {
    flex: 1 1 auto;
    min-width: 6rem;
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--sunken);
  }
  .total {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .effect {
    flex: none;
    border-color: var(--magic);
  }
  .bank {
    border-style: dashed;
  }
  .heading {
    justify-content: space-between;
    height: 1.6rem;
  }
  .heading strong {
    color: var(--accent);
    font-size: 1.4rem;
  }
  .effect strong {
    color: var(--magic);
  }
  .dice {
    justify-content: center;
    gap: 0.1rem;
    min-height: 4.2rem;
  }
  .dice button {
    display: grid;
    justify-items: center;
    padding: 0.25rem 0.3rem 0.1rem;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: var(--small);
  }
  .dice button span {
    max-width: 5.2rem;
  }
  .dice button:hover {
    background: var(--raised);
  }
  .dice button[aria-pressed='true'] {
    background: var(--raised);
    box-shadow: 0 0 0 2px var(--text);
  }
  p strong {
    font-size: 1.15rem;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
    font-weight: 700;
  }
</style>
