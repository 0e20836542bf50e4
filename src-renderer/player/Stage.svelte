<!-- The dice land, and then the result. -->
<script lang="ts">
  import Rewind from '@lucide/svelte/icons/rewind';
  import type { PublicRoll, Stage } from '@shared/features/views/view';
  import { colourOf, handfulsOf } from '@ui/die-meanings';
  import Die from '@ui/Die.svelte';
  import Fitted from './Fitted.svelte';
  import MishapCard from './MishapCard.svelte';

  interface Props {
    stage: Stage;
    roll: PublicRoll | null;
  }
  const { stage, roll }: Props = $props();

  const headline = $derived(stage.headline ?? roll?.label);
  const kept = $derived(roll?.dice.reduce((total, { face, dropped }) => total + (dropped ? 0 : face), 0) ?? 0);
  /** Without it a 7 would seem to equal 8. */
  const bonus = $derived.by(() => {
    const written = Number(roll?.expression.match(/[+-]\d+$/)?.[0]);
    return roll?.dice.length && kept + written === roll.total ? written : 0;
  });
  const thrown = $derived(
    handfulsOf(roll?.dice ?? []).flatMap(({ name, tint, dice }) => dice.map((die) => ({ die, tint, name }))),
  );
  const isCrowded = $derived(stage.mishaps.length > 0 || (roll?.dice.length ?? 0) > 6);
</script>

<section aria-label="Stage" aria-live="polite" style:--landed={roll?.dice.length ? '650ms' : '0ms'}>
  <Fitted>
    {#if headline}<h2 class={['display', { long: headline.length > 70 }]}>{headline}</h2>{/if}
    {#if roll}
      <div class={['throw', { crowded: isCrowded, named: thrown.some(({ name }) => name) }]}>
        {#each thrown as { die, tint, name }, at (at)}
          <span class="die" style:--place={at / thrown.length} style:--spin={at % 2 ? 1 : -1}>
            <Die {...die} {tint} size="1em" />
            {#if name}<span class="meaning clip" style:color={colourOf(tint)} aria-hidden="true">{name}</span>{/if}
          </span>
        {/each}
        {#if roll.moreDice > 0}<small class="muted">and {roll.moreDice} more</small>{/if}
        {#if bonus !== 0}<span class="result bonus">{bonus > 0 ? `+${bonus}` : bonus}</span>{/if}
        <strong class="result"><span class="equals">=</span> {roll.total}</strong>
      </div>
      {#if roll.expression && (!stage.headline || kept + bonus !== roll.total)}<p class="expression">
          {roll.expression}
        </p>{/if}
    {/if}
    {#if stage.rewind}<p class="display rewind result"><Rewind />{stage.rewind}</p>{/if}
    {#each stage.mishaps as mishap, at (at)}<MishapCard {...mishap} />{/each}
    {#if stage.lines.length > 0}
      <div class="lines">
        {#each stage.lines as { text, total }, at (at)}
          <p class={['result', { aside: total !== null }]}>{text}{total === null ? '' : ` = ${total}`}</p>
        {/each}
        {#if stage.moreLines > 0}<p class="result aside">and {stage.moreLines} more</p>{/if}
      </div>
    {/if}
  </Fitted>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.7em 0.9em;
    border: 0.05em solid color-mix(in srgb, var(--accent) 45%, transparent);
    border-radius: 0.9em;
    background: radial-gradient(80% 70% at 50% 30%, color-mix(in srgb, var(--accent) 13%, transparent), transparent)
      oklch(0 0 0 / 0.3);
  }
  h2 {
    font-size: 1.55em;
    line-height: 1.12;
    white-space: pre-line;
  }
  .long {
    font-size: 1.15em;
  }
  .throw {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.14em;
    margin: 0.05em 0;
    font-size: 3.3em;
  }
  .crowded {
    font-size: 2.2em;
  }
  .die {
    --raised: oklch(0.34 0.025 var(--hue));
    --line-strong: var(--dim);
    position: relative;
    display: flex;
    animation: land 480ms calc(var(--place) * 220ms) cubic-bezier(0.2, 0.7, 0.3, 1) backwards;
  }
  .named {
    gap: 0.45em 0.3em;
    margin-bottom: 0.4em;
  }
  .meaning {
    position: absolute;
    inset: 108% -0.5em auto;
    font-size: 0.26em;
    font-weight: 700;
    text-align: center;
  }
  small {
    font-size: 0.35em;
  }
  strong {
    color: var(--accent);
    font-size: 0.9em;
    line-height: 1;
    white-space: nowrap;
  }
  .bonus {
    font-size: 0.6em;
    font-weight: 600;
  }
  .equals {
    color: var(--dim);
    font-weight: 300;
  }
  .expression,
  .aside {
    color: var(--dim);
    font-size: 0.8em;
  }
  .lines {
    display: grid;
    gap: 0.25em;
    font-size: 1.05em;
  }
  .rewind {
    color: var(--magic);
    font-size: 1.25em;
  }
  .rewind :global(svg) {
    margin-right: 0.35em;
    vertical-align: -0.25em;
    width: 1.2em;
    height: 1.2em;
    fill: currentColor;
  }
  .result {
    animation: appear 260ms var(--landed) ease-out backwards;
  }
  @keyframes land {
    from {
      opacity: 0;
      rotate: calc(var(--spin) * 300deg);
      scale: 1.5;
      translate: -0.9em -0.9em;
    }
    60% {
      opacity: 1;
      scale: 0.92;
      translate: 0 0.05em;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
      translate: 0 0.25em;
    }
  }
</style>
