<script lang="ts">
  import { capitalized } from '@shared/base/words';
  import type { PublicCombatant } from '@shared/features/views/view';
  import Meter from '@ui/Meter.svelte';

  interface Props {
    of: PublicCombatant;
  }
  const { of }: Props = $props();

  const { health, condition, defeatedAs = 'defeated' } = $derived(of);
  const share = $derived(health && health.as !== 'word' ? health.share : null);
</script>

{#if health || condition !== 'standing'}
  <span class="health">
    <span class="reading">
      {#if condition !== 'standing'}<b>{condition === 'down' ? 'Down' : capitalized(defeatedAs)}</b>{/if}
      {#if health?.as === 'number'}
        {health.text}{#if health.temporary > 0}<small>+{health.temporary}</small>{/if}
      {:else if health?.as === 'word' && condition === 'standing'}
        <span class="word">{health.word}</span>
      {/if}
    </span>
    {#if share !== null && condition === 'standing'}<Meter value={share} max={1} tone="health" />{/if}
  </span>
{/if}

<style>
  .health {
    display: grid;
    flex: none;
    gap: 0.1em;
    min-width: var(--health-width, 3.2em);
    text-align: var(--health-align, end);
  }
  .reading {
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  b,
  .word {
    font-size: max(var(--least), 0.8em);
  }
  b {
    color: var(--bad);
  }
  .word {
    color: var(--dim);
    font-weight: 600;
  }
  small {
    margin-left: 0.15em;
    color: var(--magic);
    font-size: var(--fine);
  }
</style>
