<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { blankRow, type FieldSpec } from '@shared/base/schema-fields';
  import type { Json, JsonObject } from '@shared/base/schemas';
  import SchemaControl from './SchemaControl.svelte';
  import SchemaForm from './SchemaForm.svelte';

  interface Props {
    spec: FieldSpec;
    value: Json | undefined;
    knownSpells: readonly string[];
    onchange: (value: Json | undefined) => void;
  }
  const { spec, value, knownSpells, onchange }: Props = $props();

  const isNested = $derived(spec.fields.length > 0);
  const items = $derived(Array.isArray(value) ? (value as JsonObject[]) : []);
  const isFull = $derived(spec.full || isNested || spec.type === 'list' || spec.widget === 'lines');
  const isWordy = $derived(
    (spec.description?.length ?? 0) > (spec.type === 'boolean' ? 22 : 40) ||
      spec.options.some(({ label }) => label.length > 17),
  );
  const isWide = $derived(spec.wide || isWordy || spec.widget === 'die' || spec.title.length > 20);

  const rows: HTMLElement[] = $state([]);

  async function addRow() {
    const at = items.length;
    onchange([...items, blankRow(spec)]);
    await tick();
    rows[at]?.scrollIntoView({ block: 'nearest' });
    rows[at]?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }
</script>

<div
  class={['field', { full: isFull, wide: isWide, tile: spec.widget === 'modifier' }]}
  role={isNested ? 'group' : undefined}
  aria-label={isNested ? spec.title : undefined}
>
  <span class="label row">
    {spec.title}
    {#if spec.isNeeded && value === ''}<span class="needed">needed</span>{/if}
    {#if spec.assumed}<span class="badge warn" title="No rulebook gives this.">Assumed</span>{/if}
    {#if spec.type === 'object' && spec.isOptional}
      <input
        type="checkbox"
        aria-label={spec.title}
        checked={!!value}
        onchange={() => onchange(value ? (spec.isNullable ? null : undefined) : {})}
      />
    {/if}
    {#if spec.type === 'list' && isNested}
      <button type="button" class="button quiet small" onclick={addRow}>
        <Plus />{spec.add ?? 'Add'}
      </button>
    {/if}
  </span>

  {#if !isNested}
    <SchemaControl {spec} {value} {knownSpells} {onchange} />
  {:else if spec.type === 'list'}
    {#each items as item, at (at)}
      <div class="nest row" bind:this={rows[at]}>
        <div class="stack grow">
          <SchemaForm
            schema={spec.fields}
            rules={spec.rules}
            {knownSpells}
            value={item}
            onchange={(next) => onchange(items.with(at, next))}
          />
        </div>
        <button
          type="button"
          class="button quiet icon small"
          aria-label="Remove from {spec.title}"
          onclick={() => onchange(items.toSpliced(at, 1))}
        >
          <X />
        </button>
      </div>
    {/each}
  {:else if value || !spec.isOptional}
    <div class="nest stack">
      <SchemaForm
        schema={spec.fields}
        rules={spec.rules}
        {knownSpells}
        value={(value ?? {}) as JsonObject}
        {onchange}
      />
    </div>
  {/if}
  {#if spec.description}<p class="help">{spec.description}</p>{/if}
</div>

<style>
  .wide {
    grid-column: span 2;
  }
  .full {
    grid-column: 1 / -1;
  }
  .needed {
    color: var(--warn);
    font-weight: 400;
  }
  .nest {
    align-items: start;
    padding: 0.6rem 0.7rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--raised) 45%, transparent);
  }
  .tile {
    justify-items: center;
    padding: 0.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--accent-wash);
  }
</style>
