<script lang="ts">
  import type { ChronicleEvents } from '@shared/chronicle/calls';
  import Banner from '@ui/Banner.svelte';
  import Meter from '@ui/Meter.svelte';
  import { on } from '../bridge';

  let progress = $state.raw<ChronicleEvents['progress']>(null);

  $effect(() => on('progress', (reported) => (progress = reported)));
</script>

{#if progress}
  <div role="progressbar" aria-label={progress.label} aria-valuenow={Math.round(progress.share * 100)}>
    <Banner>
      <span class="clip">{progress.label}…</span>
      <span class="row grow"><Meter value={progress.share} max={1} tone="accent" /></span>
    </Banner>
  </div>
{/if}

<style>
  /* Work that is over in a blink shows nothing. */
  div {
    position: fixed;
    right: 0.6rem;
    bottom: 3.6rem;
    z-index: 10;
    width: 26rem;
    animation: appear var(--quick) 300ms backwards;
  }
  .grow {
    min-width: 8rem;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
