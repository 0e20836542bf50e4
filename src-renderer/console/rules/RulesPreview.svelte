<!-- What a change of rules would do to the table, before it is made. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { listed, plural } from '@shared/base/words';
  import type { Difference, RulePreview } from '@shared/engine/rule-preview';

  interface Props {
    preview: RulePreview;
  }
  const { preview }: Props = $props();

  const MOST_SHOWN = 40;

  const { rules, table, characters, cancelled } = $derived(preview);
  const rows = $derived([
    ...(rules.length > 0 ? [{ name: 'The rules', differences: rules, kept: [] }] : []),
    ...(table.length > 0 ? [{ name: 'The table', differences: table, kept: [] }] : []),
    ...characters.slice(0, MOST_SHOWN),
  ]);
</script>

{#snippet difference({ name, before, after }: Difference)}
  <li>
    <span class="muted">{name}</span>
    {#if before !== null}<del>{before}</del>{/if}
    {#if before !== null && after !== null}→{/if}
    {#if after !== null}<ins>{after}</ins>{/if}
  </li>
{/snippet}

<section class="field" aria-label="What changes">
  <h3 class="eyebrow">What changes</h3>
  {#if rows.length > 0}
    <dl>
      {#each rows as { name, differences, kept }, at (at)}
        <dt class="display clip" title={name}>{name}</dt>
        <dd>
          <ul class="row wrap">
            {#each differences as one, place (place)}{@render difference(one)}{/each}
          </ul>
          {#if kept.length > 0}<p class="help">Kept, though these rules have no place for it: {listed(kept)}.</p>{/if}
        </dd>
      {/each}
    </dl>
    {#if characters.length > MOST_SHOWN}<p class="help">And {plural(characters.length - MOST_SHOWN, 'other')}.</p>{/if}
  {:else}
    <p class="muted">No sheet, pool or setting changes.</p>
  {/if}
  {#if cancelled.length > 0}
    <p class="row warning">
      <TriangleAlert />{cancelled.length > 1 ? 'These prompts' : 'This prompt'} cannot go on, and will be cancelled: {listed(
        cancelled,
      )}.
    </p>
  {/if}
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(11rem) minmax(0, 1fr);
    gap: 0.55rem 1rem;
    align-items: baseline;
    margin: 0;
    padding: 0.7rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  dd {
    margin: 0;
  }
  ul {
    gap: 0.15rem 1.1rem;
    list-style: none;
  }
  del {
    color: var(--muted);
  }
  ins {
    font-weight: 600;
    text-decoration: none;
  }
  .warning {
    color: var(--warn);
  }
</style>
