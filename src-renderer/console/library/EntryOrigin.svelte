<!-- Where an entry comes from, and the way back to the game's version of one that the GM has made their own. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';

  interface Props {
    entry: LibraryEntry;
    onrestore: (original: LibraryEntry) => void;
  }
  const { entry, onrestore }: Props = $props();

  let original = $state.raw<LibraryEntry | null>();

  $effect(() => void notices.reporting(call('libraryOriginal', { id: entry.id })).then((found) => (original = found)));

  const words = $derived([entry.source, original && 'Your version'].filter(Boolean).join(' · '));
</script>

{#if words}
  <div class="row wrap origin">
    <span class="muted clip">{words}</span>
    {#if original}
      <button
        class="button quiet small"
        title="Your version gets none of the game’s fixes."
        onclick={() => original && onrestore(original)}
      >
        <RotateCcw />Use the game’s
      </button>
    {/if}
  </div>
{/if}

<style>
  .origin {
    min-height: 1.8rem;
    margin: -0.3rem 0 -0.1rem 0.1rem;
    font-size: var(--small);
  }
</style>
