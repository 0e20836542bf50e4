<!-- Markdown whose dice can be clicked. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Id } from '@shared/base/schemas';
  import { piecesOf } from '@ui/pieces';
  import { session } from '../session.svelte';
  import { markdown } from './markdown';

  /** More than the longest of real stat blocks, which are drawn whole. */
  const SECTION = 2500;

  interface Props {
    text: string;
    /** Whose dice they are. */
    by?: Id;
  }
  const { text, by }: Props = $props();

  const sections = $derived(piecesOf(text, SECTION));

  /** Later sections are drawn as they come near, since making all of their buttons would hold up the keys. */
  const near = new SvelteSet([0]);

  function roll({ target }: Event) {
    if (target instanceof HTMLButtonElement) void session.act({ type: 'roll', dice: target.textContent, by });
  }
</script>

<div role="presentation" onclick={roll}>
  {#each sections as section, at (at)}
    <div
      class={{ piece: at > 0, waiting: !near.has(at) }}
      oncontentvisibilityautostatechange={({ skipped }) => skipped || near.add(at)}
    >
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- markdown-it escapes all of the GM's text -->
      {#if near.has(at)}{@html markdown.render(section)}{/if}
    </div>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .waiting {
    height: 100em;
  }
  div[role] {
    padding-left: 0.7rem;
    border-left: 2px solid var(--line-strong);
    overflow-wrap: anywhere;
  }
  div :global(:is(h1, h2, h3, h4)) {
    margin: 0;
    font: 600 1.05rem var(--display);
  }
  div :global(:is(ul, ol)) {
    padding-left: 1.3rem;
  }
  div :global(button) {
    padding: 0 0.25rem;
    border-radius: 0.25rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 700;
  }
</style>
