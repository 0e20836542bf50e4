<!-- What a spreadsheet's rows are, and which column is which. -->
<script lang="ts">
  import { AS_TEXT, SKIPPED, type Corrections, type GridPreview } from '@shared/features/imports/preview';
  import Choice from '@ui/Choice.svelte';

  interface Props {
    grid: GridPreview;
    canBeSkipped: boolean;
    oncorrect: (corrections: Partial<Corrections>) => void;
  }
  const { grid, canBeSkipped, oncorrect }: Props = $props();

  const KINDS = [
    { value: 'character', label: 'Characters' },
    { value: 'creature', label: 'Creatures' },
    { value: 'spell', label: 'Spells' },
    { value: 'condition', label: 'Conditions' },
    { value: 'encounter', label: 'Encounters' },
  ] as const;
  const kinds = $derived(canBeSkipped ? [...KINDS, { value: 'skipped', label: 'Leave out' } as const] : KINDS);
</script>

<div class="row">
  <span class="label">The rows are</span>
  <div class="grow">
    <Choice
      label="The rows are"
      options={kinds}
      mostChips={6}
      value={grid.kind}
      onchange={(kind) => oncorrect({ kind })}
    />
  </div>
  <label class="row label">
    <input type="checkbox" checked={grid.hasHeadings} onchange={() => oncorrect({ hasHeadings: !grid.hasHeadings })} />
    Has headings
  </label>
</div>
{#if grid.kind !== 'skipped'}
  <div role="group" aria-label="Columns">
    <div class="columns">
      {#each grid.columns as { at, heading, example, use } (at)}
        {const title = $derived(heading || `Column ${at + 1}`)}
        <div class={['column', { unmatched: use === SKIPPED || use === AS_TEXT }]}>
          <p class="clip" title={example}><strong>{title}</strong> <span class="muted">{example}</span></p>
          <Choice
            label="Column {heading || at + 1}"
            options={grid.uses}
            value={use}
            onchange={(next) => oncorrect({ columns: { [at]: next } })}
          />
        </div>
      {/each}
    </div>
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
    gap: 0.4rem;
    max-height: 10.2rem;
    overflow-y: auto;
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.35rem 0.45rem 0.45rem;
    border: 1px solid transparent;
    border-radius: var(--radius-large);
    background: var(--accent-wash);
  }
  .unmatched {
    border: 1px dashed var(--line-strong);
    background: none;
  }
</style>
