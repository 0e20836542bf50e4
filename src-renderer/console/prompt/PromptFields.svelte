<!-- Lays a prompt's fields out: loose ones side by side, and those with a row in a grid. -->
<script lang="ts">
  import type { Field } from '@shared/prompts/form';
  import type { Json } from '@shared/schemas';
  import PromptField from './PromptField.svelte';

  interface Props {
    fields: Field[];
    /** The keys of the rolls whose faces are to be typed. */
    typed: string[];
    faces: Record<string, string>;
    onvalue: (key: string, value: Json) => void;
    onfaces: (key: string, text: string) => void;
  }
  const { fields, typed, faces, onvalue, onfaces }: Props = $props();

  const runs = $derived.by(() => {
    const all: { key: string; row?: string; fields: Field[] }[] = [];
    for (const field of fields) {
      const key = field.row === undefined ? '' : field.key.slice(0, field.key.indexOf('.'));
      const last = all.at(-1);
      if (last && last.row === field.row && last.key.split('/')[0] === key) last.fields.push(field);
      else
        all.push({
          key: `${key}/${all.filter((run) => run.key.startsWith(`${key}/`)).length}`,
          row: field.row,
          fields: [field],
        });
    }
    return all;
  });
</script>

{#each runs as run (run.key)}
  <div
    class={['run', { line: run.row !== undefined }]}
    role={run.row === undefined ? undefined : 'group'}
    aria-label={run.row}
  >
    {#if run.row !== undefined}<strong class="display clip" title={run.row}>{run.row}</strong>{/if}
    <div class="fields">
      {#each run.fields as field (field.key)}
        <PromptField
          {field}
          faces={typed.includes(field.key) ? (faces[field.key] ?? '') : null}
          onchange={(value) => onvalue(field.key, value)}
          onfaces={(text) => onfaces(field.key, text)}
        />
      {/each}
    </div>
  </div>
{/each}

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem 1.1rem;
  }
  .line {
    display: grid;
    grid-template-columns: 7.5rem minmax(0, 1fr);
    align-items: center;
    gap: var(--gap);
    margin-bottom: -0.25rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--line);
  }
  .line .fields {
    align-items: center;
    gap: 0.3rem 0.8rem;
  }
</style>
