<!-- A derived number with its parts. Where the rules let it be overridden, typing over it does. -->
<script lang="ts">
  import { partsInWords } from '@shared/base/breakdown';
  import type { Field } from '@shared/kernel/form';

  interface Props {
    field: Extract<Field, { kind: 'total' }>;
    /** Null returns to the derived number. */
    onchange: (value: number | null) => void;
  }
  const { field, onchange }: Props = $props();

  const { breakdown } = $derived(field);
  const isOverridden = $derived(field.value !== breakdown.total);
  // “12 Defence = 12 base” explains nothing, and nor does “15 Save DC = 15 spell dc”.
  const lastWord = (text: string) => text.toLowerCase().split(' ').at(-1);
  const hasParts = $derived(
    breakdown.parts.length > 1 ||
      breakdown.parts.some(({ label }) => label && label !== 'base' && lastWord(label) !== lastWord(field.label)),
  );

  function typed({ valueAsNumber }: HTMLInputElement) {
    if (!Number.isNaN(valueAsNumber)) onchange(valueAsNumber === breakdown.total ? null : valueAsNumber);
  }
</script>

<div class="row total">
  {#if field.adjustable}
    <input
      type="number"
      aria-label={field.row ? `${field.row}: ${field.label}` : field.label}
      title="Type over it to overrule it"
      value={field.value}
      oninput={(event) => typed(event.currentTarget)}
      onfocus={(event) => event.currentTarget.select()}
    />
  {:else}
    <strong>{field.value}</strong>
  {/if}
  <span>
    <b>{field.label}</b>
    {#if isOverridden}
      <button type="button" class="button quiet small" onclick={() => onchange(null)}>
        Overruled: back to {breakdown.total}
      </button>
    {:else if hasParts}
      <span class="muted">= {partsInWords(breakdown)}</span>
    {/if}
    {#if breakdown.assumed}<span class="badge warn" title={breakdown.assumed}>Assumed</span>{/if}
  </span>
</div>

<style>
  .total {
    min-height: var(--control);
  }
  strong,
  .total input[type='number'] {
    flex: none;
    color: var(--accent);
    font-size: 1.15rem;
    font-weight: 700;
  }
  .total input[type='number'] {
    width: 2.9rem;
    padding: 0;
    text-align: center;
  }
</style>
