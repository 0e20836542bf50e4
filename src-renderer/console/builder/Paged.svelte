<!-- Draws the start of a list, and more of it on request, so that a table of ten thousand rows opens at once. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { grouped } from '@shared/base/words';

  interface Props {
    items: readonly Item[];
    /** What tells one from another. Its place, if not given. */
    keyOf?: (item: Item, at: number) => unknown;
    row: Snippet<[item: Item, at: number]>;
  }
  const { items, keyOf = (_, at) => at, row }: Props = $props();

  const PAGE = 25;
  let count = $state(PAGE);
  // The last is always drawn, since that is where a new one goes.
  const left = $derived(Math.max(0, items.length - count - 1));
  const shown = $derived([...items.entries()].toSpliced(count, left));
</script>

{#each shown as [at, item] (keyOf(item, at))}
  {#if left > 0 && at === items.length - 1}
    <button type="button" class="button small" onclick={() => (count += PAGE)}>Show more of {grouped(left)}</button>
  {/if}
  {@render row(item, at)}
{/each}
