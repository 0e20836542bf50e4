<!-- A line of news that floats over the page. Whoever shows it gives it its place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    isProblem?: boolean;
    children: Snippet;
  }
  const { isProblem = false, children }: Props = $props();
</script>

<div class={['floating row', { problem: isProblem }]} role={isProblem ? 'alert' : undefined}>{@render children()}</div>

<style>
  div.floating {
    gap: var(--gap);
    padding: 0.45rem 0.4rem 0.45rem 0.8rem;
    border-color: var(--accent);
    overflow-wrap: anywhere;
  }
  div.problem {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
