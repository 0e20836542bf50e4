<!-- Lays a prompt's fields out: loose ones side by side, and those with a row in a grid. -->
<script lang="ts">
  import type { Field } from '@shared/kernel/form';
  import Dice from '@ui/Dice.svelte';
  import PromptField from './PromptField.svelte';
  import type { Reply } from './reply.svelte';

  interface Props {
    reply: Reply;
    title: string;
  }
  const { reply, title }: Props = $props();

  // Two rows may bear one name, so they are told apart by what their fields' keys begin with.
  const rowKeyOf = ({ row, key }: Field) => (row === undefined ? '' : key.slice(0, key.indexOf('.')));

  /** Neighbours that share a row, or have none. A run keeps its key as others come and go, and so keeps the focus. */
  const runs = $derived.by(() => {
    const all: { key: string; rowKey: string; row?: string; fields: Field[] }[] = [];
    for (const field of reply.page.fields) {
      const rowKey = rowKeyOf(field);
      const last = all.at(-1);
      const earlier = all.filter((run) => run.rowKey === rowKey).length;
      if (last?.rowKey === rowKey) last.fields.push(field);
      else all.push({ key: `${rowKey}/${earlier}`, rowKey, row: field.row, fields: [field] });
    }
    return all;
  });
  const longestName = $derived(Math.max(...runs.map(({ row = '' }) => row.length)));
</script>

{#each runs as { key, row, fields } (key)}
  <div
    class={{ line: row !== undefined, stacked: fields.some(({ kind }) => kind === 'panel') }}
    style:--names={row === undefined ? undefined : `${1 + longestName * 0.56}rem`}
    role={row === undefined ? undefined : 'group'}
    aria-label={row}
  >
    {#if row !== undefined}<strong class="display name" title={row}>{row}</strong>{/if}
    <div class="fields">
      {#each fields as field (field.key)}
        {const thrown = $derived(field.key in reply.faces ? undefined : reply.thrown[field.key])}
        {#if thrown}
          <span class="row wrap thrown">
            {#if row === undefined}<span class="label">{field.label}</span>{/if}
            <Dice dice={thrown.dice} size="1.9rem" most={12} /><strong>= {thrown.total}</strong>
          </span>
        {:else}
          <PromptField
            {field}
            {title}
            faces={reply.faces[field.key] ?? null}
            onchange={(value) => reply.setValue(field.key, value)}
            onfaces={(text) => reply.setFaces(field.key, text)}
          />
        {/if}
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
  /* A line of text needs little width, so the list after it takes the rest and saves a row. */
  .fields > :global(.text + .list.full) {
    flex: 100 1 20rem;
  }
  .fields > :global(.text:has(+ .list)) {
    align-self: start;
  }
  /* One that has a line to itself has its label beside it. */
  .fields
    > :global(.field.text:not(:has(.hint)):is(:first-child, .full + *):is(:last-child, :has(+ .full:not(.list)))) {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--gap);
  }
  .thrown {
    flex-basis: 100%;
    gap: 0.3rem var(--gap);
  }
  .line {
    display: grid;
    grid-template-columns: min(var(--names), 28%) minmax(0, 1fr);
    align-items: center;
    gap: var(--gap);
    margin-bottom: -0.25rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--line);
  }
  .name {
    max-height: 3lh;
    overflow: clip;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .line .fields {
    align-items: center;
    gap: 0.3rem 0.8rem;
  }
  /* A system's panel needs all the width that a narrow prompt has. */
  @media (width < 1100px) {
    .line.stacked {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media (height < 600px) {
    .fields {
      gap: 0.3rem 0.8rem;
      font-size: 0.9rem;
    }
  }
</style>
