<!-- A rule in plain words. -->
<script lang="ts">
  import type { Passage } from '@shared/mechanics/describing/passages';
  import LongText from '@ui/LongText.svelte';

  interface Props {
    passages: Passage[];
  }
  const { passages }: Props = $props();

  /** A few words before a colon are a heading: an outcome, a row or a moment. */
  const HEADING = /^[^:(]{1,40}:(?=\s|$)/;
</script>

{#snippet list(some: Passage[])}
  <ul>
    {#each some as { text, under }, at (at)}
      {const heading = $derived(HEADING.exec(text)?.[0] ?? '')}
      <li>
        <strong>{heading}</strong><LongText text={text.slice(heading.length)} />
        {#if under}{@render list(under)}{/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if passages.length > 0}{@render list(passages)}{/if}

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    list-style: none;
    overflow-wrap: anywhere;
  }
  li > ul {
    gap: 0.25rem;
    margin: 0.25rem 0 0 0.15rem;
    padding-left: 0.6rem;
    border-left: 2px solid var(--line);
  }
</style>
