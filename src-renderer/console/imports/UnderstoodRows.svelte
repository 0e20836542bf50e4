<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { PreviewRow } from '@shared/imports/preview';
  import { capitalized } from '@shared/words';

  interface Props {
    rows: PreviewRow[];
    outcomeOf: (row: PreviewRow) => PreviewRow['change'] | 'kept';
    /** The most that it may take of the window, such as "27vh". */
    height: string;
  }
  const { rows, outcomeOf, height }: Props = $props();

  const OUTCOMES = { new: 'New', update: 'Update', same: 'Unchanged', kept: 'Kept as it is' };

  const lines = $derived(rows.length + rows.slice(0, 12).filter(({ remarks }) => remarks.length > 0).length);
</script>

<div class="list" style:height="min({lines * 2 + 0.3}rem, {height})">
  <VList data={rows} tabindex={0} role="group" aria-label="What was understood">
    {#snippet children(row)}
      {const outcome = $derived(outcomeOf(row))}
      <div class="line">
        <span class="muted clip">{capitalized(row.kind)}</span>
        <strong class="clip" title="{row.name} · {row.place}">{row.name}</strong>
        <span class="clip" title={row.details}>{row.details}</span>
        <span class={['badge', outcome]}>{OUTCOMES[outcome]}</span>
        {#each new Set(row.remarks) as remark (remark)}<p class="remark">{remark}</p>{/each}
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
