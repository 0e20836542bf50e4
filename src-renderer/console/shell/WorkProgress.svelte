<script lang="ts">
  import Banner from '@ui/Banner.svelte';
  import Meter from '@ui/Meter.svelte';
  import { call } from '../bridge';
  import { work } from '../work.svelte';

  const progress = $derived(work.progress);
  const stop = () => void call('stopWork');

  /** Before all else that Escape could mean. */
  function stopOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !progress?.canStop) return;
    event.stopImmediatePropagation();
    stop();
  }
</script>

<svelte:window onkeydowncapture={stopOnEscape} />

{#if progress}
  <div class="work">
    <Banner>
      <div
        class="row grow"
        role="progressbar"
        aria-label={progress.label}
        aria-valuenow={Math.round(progress.share * 100)}
      >
        <span class="clip">{progress.label}…</span>
        <span class="row grow meter"><Meter value={progress.share} max={1} tone="accent" /></span>
      </div>
      {#if progress.canStop}<button class="button small" onclick={stop}>Stop <kbd>Esc</kbd></button>{/if}
    </Banner>
  </div>
{/if}

<style>
  /* Above a dialog. Work that is over in a blink shows nothing. */
  .work {
    position: fixed;
    right: 0.6rem;
    bottom: 0.6rem;
    z-index: 22;
    width: 28rem;
    animation: appear var(--quick) 200ms backwards;
  }
  .meter {
    min-width: 8rem;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
