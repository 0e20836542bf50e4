<!-- Centres its content and makes it smaller until all of it shows. What would get too small to read turns its own pages. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { afterEachLayout, shrink } from './fitting';

  interface Props {
    children: Snippet;
  }
  const { children }: Props = $props();

  const SMALLEST = 0.65;
  /** Pages overlap, so that a line which is cut on one is whole on the next. */
  const STRIDE = 0.75;
  const [SHORTEST_PAGE_MS, MS_A_LETTER] = [6000, 45];

  let content = $state<HTMLElement>();
  let excess = $state(0);
  let pages = $state(1);
  let page = $state(0);

  function keepFitting(frame: HTMLElement) {
    let fitted = '';
    return afterEachLayout(frame, () => {
      const inner = content;
      const shape = () => [inner?.offsetHeight, frame.clientWidth, frame.clientHeight].join();
      // Each try is a layout, and most turns only swap one name for another.
      if (!inner || shape() === fitted) return;
      const fits = shrink(inner, SMALLEST, () => inner.offsetHeight <= frame.clientHeight);
      fitted = shape();
      excess = fits ? 0 : inner.offsetHeight - frame.clientHeight * 0.92;
      pages = 1 + Math.ceil(excess / Math.max(1, frame.clientHeight * STRIDE));
      page = 0;
    });
  }

  $effect(() => {
    if (pages === 1) return;
    const reading = ((content?.textContent.length ?? 0) / pages) * MS_A_LETTER;
    const timer = setInterval(() => (page = (page + 1) % pages), Math.max(SHORTEST_PAGE_MS, reading));
    return () => clearInterval(timer);
  });
</script>

<div class="fitted">
  <div class={['frame', { paged: pages > 1, later: page > 0 }]} {@attach keepFitting}>
    <div class="content" bind:this={content} style:top={pages > 1 ? `${(-excess * page) / (pages - 1)}px` : undefined}>
      {@render children()}
    </div>
  </div>
  {#if pages > 1}<p class="page">{page + 1} of {pages}</p>{/if}
</div>

<style>
  .fitted {
    position: relative;
    min-height: 0;
  }
  .frame {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
  }
  .paged {
    align-items: start;
    overflow: hidden;
    mask-image: linear-gradient(black 86%, transparent 95%);
  }
  .later {
    mask-image: linear-gradient(transparent, black 9%, black 92%, transparent 95%);
  }
  .content {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.55em;
    font-size: max(var(--least), var(--fit, 1) * 1em);
    text-align: center;
    transition: top 500ms ease-in-out;
  }
  .page {
    position: absolute;
    inset: auto 0 0;
    color: var(--dim);
    font-size: var(--fine);
    text-align: center;
  }
</style>
