<!-- A stat block whose dice roll in secret. -->
<script lang="ts">
  import StatBlock from '../table/StatBlock.svelte';
  import { rollInPrivate } from './entries';

  interface Props {
    text: string;
  }
  const { text }: Props = $props();

  function roll(event: Event) {
    if (!(event.target instanceof HTMLButtonElement)) return;
    event.stopPropagation();
    void rollInPrivate(event.target.textContent);
  }
</script>

<div role="presentation" onclickcapture={roll}><StatBlock {text} /></div>

<style>
  div :global(:is(td, th)) {
    padding: 0 0.6rem;
  }
  div :global(table) {
    justify-self: start;
  }
  div :global(h3) {
    padding-top: 0.4rem;
    color: var(--accent);
  }
</style>
