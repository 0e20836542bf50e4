<!-- A page as it is read. Its dice roll in secret, its links open, and each passage can be shown to the players. -->
<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import { untrack } from 'svelte';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { bodyOf, folderOfPage, isOnlyTags, pageData } from '@shared/library/page';
  import PrepText from '../library/PrepText.svelte';
  import { addressOf } from '../screen/pictures.svelte';
  import { session } from '../session.svelte';
  import type { Pictures } from './link-rules';
  import { unwrittenIn } from './links';
  import { notebook } from './notebook.svelte';
  import { pageAsHtml, sectionsOf } from './page-markdown';
  import { showPassage } from './showing';

  interface Props {
    page: LibraryEntry;
  }
  const { page }: Props = $props();

  let pointedAt = $state.raw<HTMLElement>();
  let unwritten = $state.raw<string[]>([]);

  const folder = $derived(folderOfPage(page));
  const text = $derived(bodyOf(page.description).replace(/^#.*$/gm, (line) => (isOnlyTags(line) ? '' : line)));

  $effect(() => {
    void session.libraryVersion;
    let isStale = false;
    const [written, within] = [text, folder];
    void untrack(() => unwrittenIn(written, within)).then((found) => isStale || (unwritten = found));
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
  <PrepText {text} cut={sectionsOf} draw={(section) => pageAsHtml(section, pictures, unwritten, folder)} />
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
  .page :global(:is(.passage, blockquote > *):not(:first-child)) {
    margin-top: 0.7rem;
  }
  .page :global(.passage blockquote) {
    margin: 0;
    padding-left: 0.8rem;
    border-left: 3px solid var(--line-strong);
  }
  .page :global(.passage blockquote:not(:first-child)) {
    margin-top: 0.5rem;
  }
  .page :global(.passage blockquote.kept-back) {
    border-left-style: dashed;
  }
  .page :global(.passage blockquote.kept-back::before) {
    content: 'Kept from the players';
    color: var(--muted);
    font-size: 0.8em;
  }
  .page :global(.footnote) {
    color: var(--muted);
    font-size: 0.85em;
  }
  .page :global(small.footnote) {
    margin-left: 0.25em;
    padding-inline: 0.3em;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
  }
  .page :global(div.footnote) {
    margin-top: 0.5rem;
    padding-left: 0.8rem;
    border-left: 3px dashed var(--line-strong);
  }
  .page :global(div.footnote > sup + p) {
    display: inline;
    margin-left: 0.3em;
  }
  .page :global(mark) {
    border-radius: 0.2rem;
    background: color-mix(in srgb, var(--accent) 28%, transparent);
    color: inherit;
  }
  .page :global(.task) {
    list-style: none;
  }
  .page :global(.tick) {
    display: inline-block;
    width: 0.9rem;
    height: 0.9rem;
    margin: 0 0.4rem 0 -1.3rem;
    border: 1px solid var(--muted);
    border-radius: 0.2rem;
    color: var(--accent);
    font-size: 0.8rem;
    line-height: 1;
    text-align: center;
    vertical-align: middle;
  }
  .page :global(.tick[aria-label='Done']::before) {
    content: '✓';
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
  .page :global(blockquote.passage.kept-back) {
    border-left: 3px dashed var(--line-strong);
    background: none;
  }
  .page :global(blockquote.passage.kept-back::before) {
    content: 'Secret until you show it';
    color: var(--muted);
    font-size: 0.8em;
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
