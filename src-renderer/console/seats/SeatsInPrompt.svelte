<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { listed } from '@shared/base/words';
  import { seats } from './seats.svelte';

  interface Props {
    prompt: string;
  }
  const { prompt }: Props = $props();

  const { answered = [], awaited = [], asking = [] } = $derived({ ...seats.status.prompts[prompt] });
  const { standstill } = $derived(seats.status);

  const UNTIL = {
    held: 'show the held result (R)',
    frozen: 'unfreeze the players’ screen',
    blank: 'bring the players’ screen back',
  };
</script>

{#if answered.length + awaited.length + asking.length > 0}
  <p role="status">
    <Smartphone />
    {#if answered.length > 0}{listed(answered)} {answered.length > 1 ? 'have' : 'has'} answered.{/if}
    {#if asking.length > 0}<strong>{listed(asking)} {asking.length > 1 ? 'ask' : 'asks'} for this.</strong> Enter accepts
      it.{/if}
    {#if awaited.length > 0 && standstill}
      <strong>{listed(awaited)} cannot answer until you {UNTIL[standstill]}.</strong> Enter answers in their place.
    {:else if awaited.length > 0}<strong>Waiting for {listed(awaited)}.</strong> Enter answers in their place.{/if}
  </p>
{/if}

<style>
  p {
    flex: none;
    margin: 0 0.9rem 0.3rem;
    color: var(--muted);
    font-size: 0.9rem;
  }
  strong,
  p :global(svg) {
    color: var(--accent);
  }
  p :global(svg) {
    vertical-align: -0.15em;
  }
</style>
