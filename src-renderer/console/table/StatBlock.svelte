<!-- Markdown whose rolls can be clicked, as can the names of its owner's actions. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Cue } from '@shared/mechanics/cues';
  import type { Character } from '@shared/model/character';
  import { piecesOf } from '@ui/pieces';
  import { steady } from '@ui/reusing';
  import { cueAt, follow } from './cues';
  import { featureKey, featureNamed, markdown } from './markdown';
  import { make, movesFor } from './moves';

  /** More than most real stat blocks, which are drawn whole. */
  const SECTION = 2500;

  interface Props {
    text: string;
    owner?: Character;
    /** In place of acting on a roll at the table. */
    oncue?: (cue: Cue) => void;
    /** Gives HTML in which all of the text is escaped, for Markdown that has more to it than a stat block's. */
    draw?: (text: string) => string;
    /** Parts the text into sections, for Markdown that cannot be cut just anywhere. */
    cut?: (text: string, size: number) => string[];
  }
  const { text, owner, oncue, draw, cut = piecesOf }: Props = $props();

  const sections = $derived(cut(text, SECTION));
  const names = $derived.by(
    steady(() => (owner ? untrack(() => movesFor(owner)) : []).map(({ name }) => featureKey(name))),
  );

  /** Later sections are drawn as they come near, since making all of their buttons would hold up the keys. */
  const near = new SvelteSet([0]);

  function press({ target }: Event) {
    if (!(target instanceof HTMLButtonElement)) return;
    const heading =
      (target.matches('.move') ? target : target.closest('p')?.querySelector('strong'))?.textContent ?? '';
    const move = owner && movesFor(owner).find(({ name }) => featureKey(name) === featureKey(heading));
    const cue = target.matches('.cue') ? cueAt(target) : undefined;
    // A saved attack has its riders, which the text's bonus alone would lose.
    if (owner && move && (!cue || (cue.kind === 'attack' && move.kind === 'attack'))) void make(owner, move);
    else if (cue && oncue) oncue(cue);
    else if (cue) follow(cue, owner?.id, featureNamed(heading) || undefined);
  }
</script>

<div role="presentation" onclick={press}>
  {#each sections as section, at (at)}
    <div
      class={{ piece: at > 0, waiting: !near.has(at) }}
      oncontentvisibilityautostatechange={({ skipped }) => skipped || near.add(at)}
    >
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- markdown-it escapes all of the GM's text -->
      {#if near.has(at)}{@html draw?.(section) ?? markdown.render(section, { moves: names })}{/if}
    </div>
  {/each}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
  /* Margins and not a grid, which would lay each paragraph out twice. */
  div > :global(:not(:first-child)) {
    margin-top: 0.4rem;
  }
  .waiting {
    height: 100em;
  }
  div :global(:is(h1, h2, h3, h4)) {
    margin: 0;
    padding-top: 0.3rem;
    border-bottom: 1px solid color-mix(in srgb, var(--accent) 50%, transparent);
    color: var(--accent);
    font: 600 1.12em var(--display);
  }
  div :global(:is(ul, ol)) {
    padding-left: 1.3rem;
  }
  div :global(:is(em strong, .move)) {
    font-family: var(--display);
    font-style: normal;
    font-weight: 600;
  }
  div :global(.move) {
    text-decoration: underline dotted var(--accent);
    text-decoration-skip-ink: none;
    text-underline-offset: 0.2em;
  }
  div :global(.move:hover) {
    color: var(--accent);
  }
  div :global(table) {
    width: 100%;
    max-width: 34rem;
    padding: 0.25rem 0;
    border-block: 1px solid color-mix(in srgb, var(--accent) 50%, transparent);
    border-spacing: 0;
    table-layout: fixed;
    text-align: center;
  }
  div :global(th) {
    color: var(--accent);
    font-size: 0.8em;
    letter-spacing: 0.06em;
  }
  div :global(td) {
    font-size: 0.95em;
  }
</style>
