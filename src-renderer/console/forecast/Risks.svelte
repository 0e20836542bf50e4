<!-- The chance of each thing that can go wrong, with its margin of error. -->
<script lang="ts">
  import type { Estimate, Figures } from '@shared/features/forecast/figures';
  import Bars, { type Bar } from './Bars.svelte';
  import { marginInWords, percent, type Tone } from './wording';

  interface Props {
    figures: Figures;
  }
  const { figures }: Props = $props();

  const barOf = (label: string, { chance, margin }: Estimate, tone: Tone): Bar => ({
    ...{ label, tone, margin },
    ...{ share: chance, figure: percent(chance), note: marginInWords(margin) },
  });

  const { anyDrops, anyDies, allDrop, flees, stalemate } = $derived(figures);
  const rarer = $derived([barOf('They flee', flees, 'muted'), barOf('Stalemate', stalemate, 'muted')]);
</script>

<Bars
  bars={[
    barOf('Anyone drops', anyDrops, 'warn'),
    barOf('Anyone dies', anyDies, 'bad'),
    barOf('All drop', allDrop, 'bad'),
    ...rarer.filter(({ share }) => share > 0),
  ]}
/>
