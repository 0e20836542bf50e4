<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import { capitalized } from '@shared/base/words';
  import { ROWS_PER_PAGE, type PreviewRow } from '@shared/features/imports/preview';
  import { call } from '../bridge';

  interface Props {
    firstPage: PreviewRow[];
    count: number;
    outcomeOf: (row: PreviewRow) => PreviewRow['change'] | 'kept';
    /** The most that it may take of the window, such as "27vh". */
    height: string;
    /** The stat block that is shown below. */
    picked: PreviewRow | undefined;
    onpick: (row: PreviewRow) => void;
  }
  const { firstPage, count, outcomeOf, height, picked, onpick }: Props = $props();

  const OUTCOMES = { new: 'New', update: 'Update', same: 'Unchanged', kept: 'Kept as it is' };

  const lines = $derived(count + firstPage.slice(0, 12).filter(({ remarks }) => remarks.length > 0).length);
  const places = $derived(Array.from({ length: count }, (_, at) => at));
  /** Another reading of the file starts afresh. A page is empty while it is on its way. */
  const pages = $derived(new SvelteMap([[0, firstPage]]));

  async function fetchPage(into: typeof pages, page: number) {
    if (into.has(page)) return;
    into.set(page, []);
    const rows = await call('importRows', { page });
    if (rows.ok) into.set(page, rows.value);
  }
</script>

<div class="list" style:height="min({lines * 2 + 0.3}rem, {height})">
  <VList data={places} tabindex={0} role="group" aria-label="What was understood">
    {#snippet children(at)}
      {const page = $derived(Math.floor(at / ROWS_PER_PAGE))}
      {const row = $derived(pages.get(page)?.[at % ROWS_PER_PAGE])}
      <div class="line" {@attach () => void fetchPage(pages, page)}>
        {#if row}
          {const outcome = $derived(outcomeOf(row))}
          <span class="muted clip">{capitalized(row.kind)}</span>
          {#if row.block && count > 1}
            <button
              type="button"
              class="clip pick"
              aria-pressed={row === picked}
              title="{row.name} · {row.place}"
              onclick={() => onpick(row)}
            >
              {row.name}
            </button>
          {:else}
            <strong class="clip" title="{row.name} · {row.place}">{row.name}</strong>
          {/if}
          <span class="clip" title={row.details}>{row.details}</span>
          <span class={['badge', outcome]}>{OUTCOMES[outcome]}</span>
          {#each new Set(row.remarks) as remark (remark)}<p class="remark">{remark}</p>{/each}
        {/if}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .list {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .line {
    display: grid;
    grid-template-columns: 5.5rem 12rem minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.7rem;
    min-height: 2rem;
    padding: 0.2rem 0.7rem;
  }
  .pick {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    text-align: start;
    cursor: pointer;
  }
  .pick:hover,
  .pick[aria-pressed='true'] {
    color: var(--accent);
    text-decoration: underline;
  }
  .remark {
    grid-column: 3 / -1;
    font-size: 0.87rem;
  }
  .remark,
  .update {
    color: var(--warn);
  }
  .new {
    color: var(--good);
  }
</style>
