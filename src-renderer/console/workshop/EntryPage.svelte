<!-- One check, action, table or the like. One that the draft only inherits can be read, and copied in to be changed. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { valueAt } from '@shared/definition/written';
  import { asWritten, inheritedUnder } from '@shared/features/workshop/beginnings';
  import { adding } from '@shared/features/workshop/presets';
  import { focusPlace, placeOf } from '../builder/editing';
  import Fields from '../builder/Fields.svelte';
  import NameInput from '../builder/NameInput.svelte';
  import { nounOf } from '../builder/wording';
  import PartPage from './PartPage.svelte';
  import type { Part } from './parts';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
    part: Part;
    name: string;
  }
  const { workbench, part, name }: Props = $props();

  const { draft } = $derived(workbench);
  const { item } = $derived(part.layout);
  const path = $derived([part.key, name]);
  const own = $derived(valueAt(draft.lastWritten, path));
  const inherited = $derived(valueAt(inheritedUnder(draft.base, part.key), [name]));
  const value = $derived(own !== undefined ? own : inherited && asWritten(item, inherited));

  function duplicate() {
    const edit = adding(part.layout, draft.lastWritten, name, value ?? {});
    const taken = own === undefined ? { ...edit, path: [part.key, `${name} 2`] } : edit;
    draft.edit([taken]);
    workbench.open(taken.path);
    void focusPlace(taken.path);
  }
</script>

{#if value === undefined || item.kind !== 'fields'}
  <PartPage {workbench} {part} />
{:else}
  <div class="row head" data-place={placeOf(path)}>
    <span class="row kind" title={nounOf(part.key)}><part.icon /></span>
    {#if own === undefined}
      <h3 class="display grow clip">{name}</h3>
      <span class="help">From {draft.base.name}</span>
      <button class="button primary" onclick={() => draft.edit([{ does: 'set', path, value }])}>
        <Pencil />Change it
      </button>
    {:else}
      <NameInput label="Name of the {nounOf(part.key)}" {path} />
    {/if}
    <button class="button quiet icon" aria-label="Duplicate" title="Duplicate" onclick={duplicate}><Copy /></button>
    {#if own !== undefined}
      {const label = $derived(inherited ? `Go back to ${draft.base.name}’s own` : 'Remove')}
      <button class="button quiet icon" aria-label={label} title={label} onclick={() => workbench.remove(path)}>
        <Trash />
      </button>
    {/if}
  </div>
  <fieldset disabled={own === undefined} aria-label={name}><Fields layout={item} {path} {value} /></fieldset>
{/if}

<style>
  .kind {
    color: var(--accent);
    font-size: 1.3rem;
  }
  h3,
  div.head :global(input.name) {
    font: 600 1.55rem var(--display);
  }
  div.head :global(input.name:not(:hover, :focus)) {
    border-color: transparent;
    background: none;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset:disabled :global(:is(.button, .pieces, .chip button)) {
    display: none;
  }
  fieldset:disabled :global(:is(button, input, select, textarea)) {
    opacity: 1;
    pointer-events: none;
  }
  fieldset:disabled :global(:is(input, select, textarea):not([type='checkbox'])) {
    background: none;
    color: inherit;
  }
</style>
