<script lang="ts">
  import type { Json } from '@shared/base/schemas';
  import { plural, shortened } from '@shared/base/words';
  import { costOf, pointsSpent, type Menu, type Offer, type Picks } from '@shared/games/thedastria/stunts';
  import { chordOf } from '../../chords';
  import { isTyping } from '../../keys';

  interface Props {
    value: Json;
    data: Json;
    onchange: (value: Json) => void;
  }
  const { value, data, onchange }: Props = $props();

  const MOST_PIPS = 12;

  let list = $state<HTMLElement>();

  const picks = $derived(value as Picks);
  const { points, offers } = $derived(data as Menu);
  const left = $derived(points - pointsSpent(offers, picks));

  const stepsOf = ({ key }: Offer) => picks[key] ?? 0;
  const canAfford = (offer: Offer, steps: number) =>
    steps <= stepsOf(offer) || (offer.costs[steps - 1] ?? Infinity) <= left + costOf(offer, picks);

  /** Buys the next step of a stunt, or gives it all back when there is no next that the points can buy. */
  function advance(offer: Offer) {
    const next = stepsOf(offer) + 1;
    const others = Object.entries(picks).filter(([key]) => key !== offer.key);
    onchange(canAfford(offer, next) ? { ...picks, [offer.key]: next } : Object.fromEntries(others));
  }

  function press(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    const offer = offers[Number(chordOf(event)) - 1];
    if (!offer || isTyping(target) || !list?.closest('form')?.contains(target)) return;
    event.preventDefault();
    advance(offer);
  }
</script>

<svelte:window onkeydown={press} />

<p class="row" role="status">
  {#each { length: Math.min(points, MOST_PIPS) }, at}<span class={['pip', { spent: at >= left }]}></span>{/each}
  <strong class={{ problem: left < 0 }}>
    {left < 0 ? `${plural(-left, 'point')} too many` : `${left} of ${plural(points, 'point')} left`}
  </strong>
</p>

<div class="offers" role="group" aria-label="Stunts" bind:this={list}>
  {#each offers as offer, at (offer.key)}
    {const steps = $derived(stepsOf(offer))}
    {const isStepped = $derived(offer.costs.length > 1)}
    <button
      type="button"
      tabindex={at < 9 ? -1 : 0}
      class={{ unavailable: offer.unavailable }}
      data-repeats={isStepped || undefined}
      aria-pressed={steps > 0}
      aria-keyshortcuts={at < 9 ? `${at + 1}` : undefined}
      disabled={steps === 0 && !canAfford(offer, 1)}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => advance(offer)}
    >
      <span class="cost">
        {steps > 0 || !isStepped ? offer.costs[Math.max(0, steps - 1)] : `${offer.costs[0]}–${offer.costs.at(-1)}`}
        <small>SP</small>
      </span>
      <span class="grow">
        <strong>{offer.name}{isStepped && steps > 0 ? ` +${steps}` : ''}</strong>
        <span class="help">{shortened(offer.unavailable ?? offer.text, 400)}</span>
      </span>
      {#if at < 9}<kbd class="muted" aria-hidden="true">{at + 1}</kbd>{/if}
    </button>
  {/each}
</div>

<style>
  p {
    gap: 0.45rem;
    margin: 0 0 0.3rem 0.15rem;
  }
  .pip {
    width: 0.75rem;
    height: 0.75rem;
    border: 2px solid var(--accent);
    background: var(--accent);
    rotate: 45deg;
    transition: background var(--quick);
  }
  .pip.spent {
    border-color: var(--line-strong);
    background: none;
  }
  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.35rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    padding: 0.35rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  button:hover:enabled {
    border-color: var(--line-strong);
  }
  button.unavailable {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  button[aria-pressed='true']:enabled {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .help {
    display: block;
  }
  .cost {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.5rem;
    height: 2.4rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 1.1rem;
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  small {
    font-size: 0.65rem;
  }
  [aria-pressed='true'] .cost {
    background: var(--accent);
    color: var(--on-accent);
  }
  /* All six stay in view in a low window. */
  @media (height < 600px) {
    .offers {
      gap: 0.2rem;
    }
    button {
      padding-block: 0.05rem;
      line-height: 1.1;
    }
    .cost {
      height: 1.9rem;
      font-size: 1rem;
    }
  }
</style>
