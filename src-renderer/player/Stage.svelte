<!-- The dice land, and then the result. -->
<script lang="ts">
  import Rewind from '@lucide/svelte/icons/rewind';
  import { listed } from '@shared/base/words';
  import type { PublicRoll, StageView } from '@shared/features/views/view';
  import { colourOf, handfulsOf } from '@ui/die-meanings';
  import Die from '@ui/Die.svelte';
  import { bonusOf, sumOfKept } from './bonus';
  import Choice from './Choice.svelte';
  import MishapCard from './MishapCard.svelte';
  import Outcomes from './Outcomes.svelte';

  interface Props {
    stage: StageView;
    roll: PublicRoll | null;
  }
  const { stage, roll }: Props = $props();

  /** Anything longer reads as a page, not as a headline. */
  const [LONG_HEADLINE, PAGE] = [50, 160];

  const targets = $derived(stage.outcomes.map(({ name }) => name));
  const said = $derived(stage.headline ?? roll?.label);
  // Each of them has a line below.
  const headline = $derived(targets.length > 2 ? said?.replace(listed(targets), `${targets.length} targets`) : said);
  const bonus = $derived(roll ? bonusOf(roll, roll.expression) : '');
  const thrown = $derived(
    handfulsOf(roll?.dice ?? []).flatMap(({ name, tint, dice }) => dice.map((die) => ({ die, tint, name }))),
  );
  const isCrowded = $derived(
    !!stage.choice || stage.mishaps.length > 0 || stage.outcomes.length > 2 || (roll?.dice.length ?? 0) > 4,
  );
</script>

<section class="staged" aria-label="Stage" aria-live="polite" style:--landed={roll?.dice.length ? '650ms' : '0ms'}>
  {#if headline}<h2 class={headline.length > PAGE ? 'page' : ['display', { long: headline.length > LONG_HEADLINE }]}>
      {headline}
    </h2>{/if}
  {#if roll}
    <div class={['throw', { crowded: isCrowded, named: thrown.some(({ name }) => name) }]}>
      {#each thrown as { die, tint, name }, at (at)}
        <span class="die" style:--place={at / thrown.length} style:--spin={at % 2 ? 1 : -1}>
          <Die {...die} {tint} size="1em" />
          {#if name}<span class="meaning" style:color={colourOf(tint)} aria-hidden="true">{name}</span>{/if}
        </span>
      {/each}
      {#if roll.moreDice > 0}<small class="muted">and {roll.moreDice} more</small>{/if}
      {#if bonus}<span class="result bonus">{bonus}</span>{/if}
      <strong class="result"><span class="equals">=</span> {roll.total}</strong>
    </div>
    {#if roll.expression && (!stage.headline || (!bonus && sumOfKept(roll) !== roll.total))}<p class="expression">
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
  {#if stage.outcomes.length > 0}<div class="result outcomes"><Outcomes outcomes={stage.outcomes} /></div>{/if}
  {#if stage.choice}<div class="result outcomes"><Choice choice={stage.choice} /></div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.5em;
    width: 100%;
    text-align: center;
  }
  h2 {
    font-size: var(--headline, 1.45em);
    line-height: 1.12;
    text-wrap: balance;
    white-space: pre-line;
  }
  .long {
    font-size: 1.1em;
  }
  .page {
    font-size: 1.05em;
    font-weight: 400;
    line-height: 1.35;
    text-align: start;
    text-wrap: wrap;
  }
  .outcomes {
    display: flex;
    justify-content: center;
    width: 100%;
  }
  .throw {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.14em;
    margin: 0.05em 0;
    font-size: var(--dice, 3em);
  }
  .crowded {
    font-size: max(var(--least) * 2.4, var(--dice, 2.1em));
  }
  .die {
    --raised: oklch(0.34 0.025 var(--hue));
    --line-strong: var(--dim);
    display: grid;
    justify-items: center;
    animation: land 480ms calc(var(--place) * 220ms) cubic-bezier(0.2, 0.7, 0.3, 1) backwards;
  }
  .named {
    align-items: flex-start;
    gap: 0.15em 0.22em;
  }
  .meaning {
    max-width: 7em;
    margin-top: 0.4em;
    font-size: max(var(--least), 0.26em);
    font-weight: 700;
    text-align: center;
  }
  small {
    font-size: max(var(--least), 0.35em);
  }
  strong {
    color: var(--accent);
    font-size: 0.9em;
    line-height: 1.1;
    white-space: nowrap;
  }
  .bonus {
    font-size: 0.6em;
    line-height: 1.67;
    font-weight: 600;
  }
  .equals {
    color: var(--dim);
    font-weight: 300;
  }
  .expression,
  .aside {
    color: var(--dim);
    font-size: max(var(--least), 0.8em);
  }
  .lines {
    display: grid;
    gap: 0.2em;
    font-size: max(var(--least), 1em);
    text-wrap: balance;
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
      transform: translate(-0.9em, -0.9em) rotate(calc(var(--spin) * 300deg)) scale(1.5);
    }
    60% {
      opacity: 1;
      transform: translate(0, 0.05em) rotate(0deg) scale(0.92);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(0.25em);
    }
  }
</style>
