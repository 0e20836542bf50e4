<!-- A key that takes lines of its own: steps, a list, things by name, or a rule within a rule. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { isFields, type Json, type JsonObject } from '@shared/base/schemas';
  import type { Path } from '@shared/definition/faults';
  import { fitting, type Layout } from '@shared/definition/layout';
  import { asFields, asItems } from '@shared/definition/written';
  import { blankOf } from '@shared/features/workshop/blanks';
  import AddButton from './AddButton.svelte';
  import Branch from './Branch.svelte';
  import Branches from './Branches.svelte';
  import { faultsAt, focusPlace, getEditing, placeOf } from './editing';
  import Entries from './Entries.svelte';
  import Faults from './Faults.svelte';
  import Fields from './Fields.svelte';
  import Items from './Items.svelte';
  import StepList from './StepList.svelte';
  import { plainHelp, SENTENCES, titleOf } from './wording';

  interface Props {
    layout: Layout;
    path: Path;
    value: Json | undefined;
    /** The rule whose key it is. */
    owner?: JsonObject;
    title?: string;
  }
  const { layout: outer, path, value, owner = {}, title = titleOf(outer) }: Props = $props();

  const editing = getEditing();
  const layout = $derived(fitting(outer, value));
  const isInSentence = $derived(layout.holder in SENTENCES);

  function add() {
    editing.edit([{ does: 'set', path, value: blankOf(layout, editing.names()) }]);
    void focusPlace(path);
  }

  /** What can be written in two ways goes back to the plain one. */
  const remove = () =>
    editing.edit([
      outer.isNeeded ? { does: 'set', path, value: blankOf(outer, editing.names()) } : { does: 'remove', path },
    ]);
</script>

{#snippet removal()}
  {#if !outer.isNeeded || outer.kind === 'either'}
    <button type="button" class="button quiet icon small" aria-label="Remove {title}" onclick={remove}><X /></button>
  {/if}
{/snippet}

{#if layout.kind === 'named' && layout.item.kind === 'steps'}
  <Branches {path} branches={asFields(value)} step={owner} />
{:else if layout.kind === 'steps' && isInSentence}
  <Branch label={title} isLabelled={!['Steps', 'Try'].includes(title)} {path} steps={asItems(value)} />
{:else}
  <div class="block" role="group" aria-label={title} data-place={placeOf(path)}>
    {#if layout.kind !== 'fields' || outer.kind !== 'either'}
      <p><span class="eyebrow">{title}</span> <span class="help">{plainHelp(layout.description)}</span></p>
    {/if}
    {#if layout.kind !== 'fields'}<Faults faults={faultsAt(editing.faults(), path)} />{/if}
    {#if layout.kind === 'steps'}
      <StepList {path} steps={asItems(value)} />
    {:else if layout.kind === 'list'}
      <Items {layout} {path} items={asItems(value)} />
    {:else if layout.kind === 'named'}
      <Entries {layout} {path} entries={asFields(value)} />
    {:else if layout.kind === 'fields' && (isFields(value) || outer.isNeeded)}
      <div class="rule-card"><Fields {layout} {path} {value} tail={removal} /></div>
    {:else}
      <AddButton label="Add" onclick={add} />
    {/if}
  </div>
{/if}

<style>
  .block {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  .eyebrow {
    margin-right: 0.3rem;
    color: var(--accent);
  }
</style>
