<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Component } from 'svelte';
  import type { Path } from '@shared/definition/faults';
  import { asFields } from '@shared/definition/written';
  import { faultsAt } from '../builder/editing';
  import type { Part } from './parts';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
    parts: Part[];
  }
  const { workbench, parts }: Props = $props();

  /** A part with more than these is listed only while it is open, and then only near what is open in it. */
  const [ALWAYS_LISTED, MOST_LISTED] = [4, 14];

  const { draft, page } = $derived(workbench);
  const hasFault = (path: Path) =>
    path.length > 0
      ? faultsAt(draft.mistakes, path, true).length > 0
      : draft.mistakes.some((one) => !parts.some(({ key }) => key === one.path[0]));

  function listedUnder({ key, hasPages }: Part): string[] {
    const names = hasPages ? Object.keys(asFields(draft.lastWritten[key])) : [];
    if (page[0] !== key) return names.length <= ALWAYS_LISTED ? names : [];
    const from = Math.floor(Math.max(0, names.indexOf(`${page[1]}`)) / MOST_LISTED) * MOST_LISTED;
    return names.slice(from, from + MOST_LISTED);
  }
</script>

{#snippet link(path: Path, title: string, Icon?: Component, count = 0)}
  <button
    class={['menu-item', { part: Icon, bare: Icon && count === 0 && path.length > 0 }]}
    aria-current={page.length === path.length && path.every((one, at) => one === page[at]) ? 'page' : undefined}
    onclick={() => workbench.open(path)}
  >
    {#if Icon}<Icon />{/if}
    <span class="clip grow">{title}</span>
    {#if hasFault(path)}
      <span class="row problem"><TriangleAlert aria-label="has a mistake" /></span>
    {:else if count > 0}
      <span class="help" aria-hidden="true">{count}</span>
    {/if}
  </button>
{/snippet}

<nav class="scroll" aria-label="The game’s parts">
  {@render link([], 'Basics', ScrollText)}
  {#each parts as part (part.key)}
    {@render link([part.key], part.title, part.icon, Object.keys(draft.lastWritten[part.key] ?? {}).length)}
    {#each listedUnder(part) as name, at (at)}{@render link([part.key, name], name)}{/each}
  {/each}
</nav>

<style>
  nav {
    padding: 0.45rem 0.35rem;
    border-right: 1px solid var(--line);
  }
  .menu-item {
    gap: 0.45rem;
    width: 100%;
    padding: 0.16rem 0.45rem 0.16rem 2.1rem;
    font-size: 0.93rem;
  }
  .part {
    padding: 0.27rem 0.45rem;
    font-size: 1rem;
    font-weight: 600;
  }
  .bare {
    color: var(--muted);
    font-weight: 400;
  }
  .part > :global(svg) {
    color: var(--muted);
  }
  .menu-item:focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  [aria-current],
  .part[aria-current] > :global(svg) {
    color: var(--accent);
  }
  [aria-current] {
    background: var(--accent-wash);
  }
</style>
