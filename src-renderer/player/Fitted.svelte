<!-- Centres its content, and makes it smaller until all of it shows. Nobody can scroll a projector. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    children: Snippet;
  }
  const { children }: Props = $props();

  const SMALLEST = 0.3;
  const STEP = 0.95;

  function keepFitting(content: HTMLElement) {
    const frame = content.parentElement ?? content;
    const fit = () => {
      // Each try is a layout, and most turns only swap one name for another.
      const filled = content.offsetHeight / frame.clientHeight;
      if (filled <= 1 && filled > STEP ** 2) return;
      for (let scale = 1; scale >= SMALLEST; scale *= STEP) {
        content.style.fontSize = `${scale}em`;
        if (content.offsetHeight <= frame.clientHeight) break;
      }
    };
    const resizes = new ResizeObserver(fit);
    // Observing afresh calls back once the browser has laid out the next frame, so an edit forces no layout of its own.
    const fitAfterLayout = () => {
      resizes.disconnect();
      resizes.observe(frame);
    };
    const edits = new MutationObserver(fitAfterLayout);
    resizes.observe(frame);
    edits.observe(content, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      resizes.disconnect();
      edits.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  }
</script>

<div class="frame">
  <div class="content" {@attach keepFitting}>{@render children()}</div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
    min-height: 0;
  }
  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.55em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>
