<!-- Draws any schema's fields, by their `meta`. It holds no state: each edit gives a new value to `onchange`. -->
<script lang="ts">
  import type { z } from 'zod';
  import { fieldsOf, isShown, ruleKeysOf, valueIn, type FieldSpec } from '@shared/base/schema-fields';
  import type { JsonObject } from '@shared/base/schemas';
  import RuleFields from './RuleFields.svelte';
  import SchemaField from './SchemaField.svelte';

  interface Props {
    schema: z.ZodType | FieldSpec[];
    value: JsonObject;
    onchange: (value: JsonObject) => void;
    /** The keys to draw, in this order. */
    only?: readonly string[];
    except?: readonly string[];
    /** For the `knownSpells` widget. */
    knownSpells?: readonly string[];
    /** The keys that hold rules, where the schema is only a list of fields. */
    rules?: readonly string[];
  }
  const { schema, value, onchange, only, except = [], knownSpells = [], rules = [] }: Props = $props();

  const all = $derived(Array.isArray(schema) ? schema : fieldsOf(schema));
  const ruleKeys = $derived(Array.isArray(schema) || only ? rules : ruleKeysOf(schema));
  const sections = $derived.by(() => {
    const wanted = only?.flatMap((key) => all.filter((field) => field.key === key)) ?? all;
    const shown = wanted.filter((field) => !except.includes(field.key) && isShown(field, all, value));
    return [...Map.groupBy(shown, ({ section }) => section ?? '')];
  });
</script>

{#each sections as [section, fields] (section)}
  {#if section}<h3 class="eyebrow">{section}</h3>{/if}
  <div class="fields">
    {#each fields as spec (spec.key)}
      <SchemaField
        {spec}
        {knownSpells}
        value={valueIn(value, spec)}
        onchange={(next) => onchange({ ...value, [spec.key]: next })}
      />
    {/each}
  </div>
{/each}
{#if ruleKeys.length > 0}<RuleFields keys={ruleKeys} {value} {onchange} />{/if}

<style>
  h3 {
    margin: 0.3rem 0 -0.3rem;
    color: var(--accent);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.6rem, 1fr));
    gap: 0.7rem 0.8rem;
  }
</style>
