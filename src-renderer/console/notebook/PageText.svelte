<!-- A page as it is read. Its dice roll in secret, its links open, and each passage can be shown to the players. -->
<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import { untrack } from 'svelte';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { bodyOf, isOnlyTags, pageData } from '@shared/library/page';
  import PrepText from '../library/PrepText.svelte';
  import { addressOf } from '../screen/pictures.svelte';
  import { session } from '../session.svelte';
  import { unwrittenIn } from './links';
  import { notebook } from './notebook.svelte';
  import { pageAsHtml, type Pictures } from './page-markdown';
  import { showPassage } from './showing';

  interface Props {
    page: LibraryEntry;
  }
  const { page }: Props = $props();

  let pointedAt = $state.raw<HTMLElement>();
  let unwritten = $state.raw<string[]>([]);

  const text = $derived(bodyOf(page.description).replace(/^#.*$/gm, (line) => (isOnlyTags(line) ? '' : line)));

  $effect(() => {
    void session.libraryVersion;
    let isStale = false;
    const written = text;
    void untrack(() => unwrittenIn(written)).then((found) => isStale || (unwritten = found));
    return () => (isStale = true);
  });

  const pictures: Pictures = (target) => {
    const hash = pageData.safeParse(page.data).data?.pictures[target];
    const address = hash && addressOf(hash);
    return hash && address ? { hash, address } : undefined;
  };

  const closest = ({ target }: Event, selector: string) =>
    (target instanceof Element && target.closest<HTMLElement>(selector)) || undefined;

  function follow(event: Event) {
    const target = closest(event, '.link')?.dataset.target;
    if (target) void notebook.follow(target);
  }

  const point = (event: Event) => (pointedAt = closest(event, '.passage') ?? pointedAt);
</script>

<div
  class="page"
  role="presentation"
  onclick={follow}
  onpointerover={point}
  onfocusin={point}
  onpointerleave={() => (pointedAt = undefined)}
>
  <PrepText {text} draw={(section) => pageAsHtml(section, pictures, unwritten)} />
  {#if pointedAt?.isConnected}
    <button
      class="button icon small show"
      style:top="{pointedAt.offsetTop}px"
      aria-label="Show this passage to the players"
      title="Show this to the players (Z)"
      onclick={() => pointedAt && showPassage(pointedAt)}
    >
      <Presentation />
    </button>
  {/if}
</div>

<style>
  .page {
    position: relative;
    max-width: 46rem;
    padding-right: 2.2rem;
    line-height: 1.5;
  }
  .show {
    position: absolute;
    right: 0;
  }
  .page :global(.passage) {
    margin: 0;
    border-radius: var(--radius);
  }
  .page :global(.passage:hover) {
    background: var(--raised);
    box-shadow: 0 0 0 0.2rem var(--raised);
  }
  .page :global(blockquote.passage) {
    padding: 0.5rem 0.9rem;
    border-left: 3px solid var(--accent);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--accent-wash);
    box-shadow: none;
    font-family: var(--display);
  }
  .page :global(table.passage) {
    table-layout: auto;
    width: auto;
    text-align: start;
  }
  .page :global(.passage :is(th, td)) {
    padding: 0.1rem 0.5rem;
    text-align: start;
  }
  .page :global(th:empty) {
    padding-block: 0;
  }
  .page :global(.link) {
    color: var(--accent);
    text-decoration: underline color-mix(in srgb, currentColor 45%, transparent);
    text-underline-offset: 0.2em;
  }
  .page :global(.unwritten) {
    color: var(--muted);
    text-decoration-style: dashed;
  }
  .page :global(img) {
    display: block;
    max-width: 100%;
    max-height: 24rem;
    border-radius: var(--radius);
  }
</style>
