<!-- One part of the game: what is in it, what can be added, and what the extended game has there. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { entryFor } from '@shared/definition/sheet';
  import { asFields, asItems } from '@shared/definition/written';
  import { nameKey } from '@shared/dice/formula';
  import { asWritten, inheritedUnder } from '@shared/features/workshop/beginnings';
  import { adding, presetsFor, type Preset } from '@shared/features/workshop/presets';
  import { faultsAt, focusPlace } from '../builder/editing';
  import Entries from '../builder/Entries.svelte';
  import Faults from '../builder/Faults.svelte';
  import Items from '../builder/Items.svelte';
  import { nounOf, withArticle } from '../builder/wording';
  import NameChips from './NameChips.svelte';
  import PageHead from './PageHead.svelte';
  import type { Part } from './parts';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
    part: Part;
  }
  const { workbench, part }: Props = $props();

  const { draft } = $derived(workbench);
  const { key, layout, hasPages } = $derived(part);
  const noun = $derived(nounOf(key));
  const written = $derived(draft.lastWritten[key]);
  const entries = $derived(asFields(written));
  const inherited = $derived(inheritedUnder(draft.base, key));
  const untouched = $derived(Object.keys(inherited).filter((name) => entryFor(entries, nameKey(name)) === undefined));

  function add({ name = `New ${noun}`, value, also = [] }: Preset) {
    const edit = adding(layout, draft.lastWritten, name, value);
    draft.edit([...also, edit]);
    if (hasPages) workbench.open(edit.path);
    void focusPlace(edit.path);
  }

  function openInherited(name: string) {
    if (hasPages) return workbench.open([key, name]);
    draft.edit([{ does: 'set', path: [key, name], value: asWritten(layout.item, inherited[name] ?? {}) }]);
    void focusPlace([key, name]);
  }
</script>

<PageHead title={part.title} about={part.about} />
<Faults faults={faultsAt(draft.mistakes, [key])} />

{#if hasPages}
  <NameChips label={part.title} names={Object.keys(entries)} onpick={(name) => workbench.open([key, name])} />
{:else if Object.keys(written ?? {}).length > 0}
  <div class="stack all">
    {#if layout.kind === 'named'}
      <Entries {layout} path={[key]} {entries} isClosed onremove={(path) => workbench.remove(path)} />
    {:else if layout.kind === 'list'}
      <Items {layout} path={[key]} items={asItems(written)} isClosed />
    {/if}
  </div>
{/if}

<div class="field" role="group" aria-label="Add {withArticle(noun)}">
  <span class="eyebrow">Add {withArticle(noun)}</span>
  <div class="presets">
    {#each presetsFor(layout, noun, draft.names) as preset (preset.title)}
      <button onclick={() => add(preset)}>
        <Plus /><strong>{preset.title}</strong><span class="help">{preset.about}</span>
      </button>
    {/each}
  </div>
</div>

{#if untouched.length > 0}
  <div class="field">
    <p>
      <span class="eyebrow">From {draft.base.name}</span>
      <span class="help">{hasPages ? 'Open one to read it, try it or change it.' : 'Click one to change it.'}</span>
    </p>
    <NameChips label="From {draft.base.name}" names={untouched} onpick={openInherited} />
  </div>
{/if}

<style>
  .all {
    gap: 0.4rem;
  }
  .field {
    gap: 0.4rem;
    margin-top: 0.3rem;
  }
  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: 0.4rem;
  }
  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0 0.45rem;
    padding: 0.55rem 0.7rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-large);
  }
  button:hover {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  button :global(svg) {
    color: var(--accent);
  }
  button .help {
    grid-column: 2;
  }
</style>
