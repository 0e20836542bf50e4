<script lang="ts">
  import { splitNumber } from '@shared/base/words';
  import type { Effect } from '@shared/model/effect';
  import { distinguishingSource } from '@shared/table/namesakes';
  import { session } from '../session.svelte';

  interface Props {
    effect: Effect;
  }
  const { effect }: Props = $props();

  const name = $derived(distinguishingSource(session.live.state, effect));
</script>

{#if name}
  {const { kind, number } = $derived(splitNumber(name))}
  <!-- The number is often all that tells two apart, so it is never clipped. -->
  <span class="row source"><span class="clip">by {kind}</span> {number ?? ''}</span>
{/if}

<style>
  .source {
    flex-shrink: 1000;
    gap: 0.25em;
  }
</style>
