<!-- A number that opens into its parts. -->
<script lang="ts">
  import { partsInWords, type Breakdown } from '@shared/base/breakdown';
  import { signed } from '@shared/base/words';
  import Popover from '@ui/Popover.svelte';

  interface Props {
    breakdown: Breakdown;
  }
  const { breakdown }: Props = $props();

  const total = $derived(breakdown.isSigned ? signed(breakdown.total) : breakdown.total);
</script>

<Popover label="How {breakdown.label} comes about" class="button small">
  {#snippet trigger()}<span class="muted">{breakdown.label}</span>{total}{/snippet}
  <p><strong>{total} {breakdown.label}</strong> = {partsInWords(breakdown) || '0'}</p>
  {#if breakdown.assumed}<p class="help"><span class="badge warn">Assumed</span> {breakdown.assumed}</p>{/if}
</Popover>
