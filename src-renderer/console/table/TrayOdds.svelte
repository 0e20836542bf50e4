<script lang="ts">
  import { distributionOf } from '@shared/dice/distribution';
  import { fractionInWords, percent, toNumber } from '@shared/dice/fraction';
  import Histogram from '@ui/Histogram.svelte';

  interface Props {
    dice: string;
  }
  const { dice }: Props = $props();

  const odds = $derived(distributionOf(dice));
</script>

{#if !odds.ok}
  <p class="help">{odds.reason}</p>
{:else}
  {const { totals, mean, beyond } = $derived(odds.value)}
  <div class="row">
    {#if totals.outcomes.length > 1}<div class="grow"><Histogram {totals} /></div>{/if}
    <div class="help figures">
      {#if mean}<span title="Exactly {fractionInWords(mean)}">
          Mean <strong>{Number(toNumber(mean).toFixed(2))}</strong>
        </span>{/if}
      {#if beyond.numerator > 0n}<span>Beyond {percent(beyond)}</span>{/if}
    </div>
  </div>
{/if}

<style>
  .figures {
    display: grid;
  }
  strong {
    color: var(--text);
    font-size: 1.05rem;
  }
</style>
