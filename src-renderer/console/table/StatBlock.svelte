<!-- Markdown whose dice can be clicked. -->
<script lang="ts">
  import type { Id } from '@shared/schemas';
  import { session } from '../session.svelte';
  import { markdown } from './markdown';

  interface Props {
    text: string;
    /** Whose dice they are. */
    by?: Id;
  }
  const { text, by }: Props = $props();

  function roll({ target }: Event) {
    if (target instanceof HTMLButtonElement) void session.act({ type: 'roll', dice: target.textContent, by });
  }
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- markdown-it escapes all of the GM's text -->
<div role="presentation" onclick={roll}>{@html markdown.render(text)}</div>

<style>
  div {
    display: grid;
    gap: 0.3rem;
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
