<!-- Text that may be as long as a note. All of it is on the page, but only what is in sight is laid out. -->
<script lang="ts">
  import { piecesOf } from './pieces';

  interface Props {
    text: string;
  }
  const { text }: Props = $props();

  const pieces = $derived(piecesOf(text));
</script>

{#if pieces.length > 1}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <span class="scroll" tabindex="0">
    {#each pieces as piece, at (at)}<span class="piece">{piece}</span>{/each}
  </span>
{:else}{text}{/if}

<style>
  .scroll {
    display: block;
    /* Pieces that are out of sight have no width of their own. */
    width: 100vw;
    max-width: 100%;
    max-height: 8.1em;
    overflow-wrap: anywhere;
  }
</style>
