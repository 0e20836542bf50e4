<!-- Things by name, such as a check's outcomes or a table's rows. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { JsonObject } from '@shared/base/schemas';
  import type { Path } from '@shared/definition/faults';
  import type { LayoutOf } from '@shared/definition/layout';
  import { asFields, valueAt } from '@shared/definition/written';
  import { nameKey } from '@shared/dice/formula';
  import { blankOf, freeName, nextRow } from '@shared/features/workshop/blanks';
  import type { Edit } from '@shared/features/workshop/edits';
  import { addingOutcome, pinningTones, TONES } from '@shared/features/workshop/outcomes';
  import type { Tone } from '@shared/kernel/odds';
  import { rangeIn } from '@shared/mechanics/steps/tables';
  import type { MenuItem } from '@ui/menu-item';
  import Menu from '@ui/Menu.svelte';
  import AddButton from './AddButton.svelte';
  import { focusPlace, getEditing } from './editing';
  import NameInput from './NameInput.svelte';
  import NamePicker from './NamePicker.svelte';
  import Paged from './Paged.svelte';
  import Value from './Value.svelte';
  import { nounOf, SENTENCES, TONE_NAMES, withArticle } from './wording';

  interface Props {
    layout: LayoutOf<'named'>;
    path: Path;
    entries: JsonObject;
    /** They are added somewhere else. */
    isClosed?: boolean;
    onremove?: (path: Path) => void;
  }
  const { layout, path, entries, isClosed = false, onremove }: Props = $props();

  const editing = getEditing();
  const { key, keysRefer, item } = $derived(layout);
  const noun = $derived(nounOf(key));
  const isLabelled = $derived(item.kind === 'fields' && !(item.id in SENTENCES));

  const lowOf = (row: string) => Math.max(rangeIn(row)?.[0] ?? Number.MAX_VALUE, -Number.MAX_VALUE);
  const names = $derived(
    key === 'rows' ? Object.keys(entries).sort((a, b) => lowOf(a) - lowOf(b)) : Object.keys(entries),
  );
  const unused = $derived.by(() => {
    const taken = new Set(names.map(nameKey));
    return keysRefer
      ? editing
          .names()
          .of(keysRefer)
          .filter((name) => !taken.has(nameKey(name)))
      : [];
  });

  /** Outcomes go on counting as they did, whatever happens to their list. */
  const edit = (...edits: Edit[]) =>
    editing.edit([...(key === 'outcomes' ? pinningTones(entries, path) : []), ...edits]);

  function add(tone?: Tone) {
    const name = key === 'rows' ? nextRow(entries) : (unused[0] ?? freeName(`New ${noun}`, entries));
    const place = [...path, name];
    if (tone) editing.edit(addingOutcome(asFields(valueAt(editing.root(), path.slice(0, -1))), place, tone));
    else edit({ does: 'set', path: place, value: blankOf(item, editing.names()) });
    void focusPlace(place);
  }

  function menuFor(name: string, at: number): MenuItem[][] {
    const place = [...path, name];
    const putBefore = (other: number) => edit({ does: 'order', path: place, before: names[other] ?? null });
    const remove = () => (onremove ? onremove(place) : edit({ does: 'remove', path: place }));
    const moves = [
      { label: 'Move up', icon: ArrowUp, disabled: at === 0, run: () => putBefore(at - 1) },
      { label: 'Move down', icon: ArrowDown, disabled: at === names.length - 1, run: () => putBefore(at + 2) },
    ];
    return [key === 'rows' ? [] : moves, [{ label: 'Remove', icon: Trash, run: remove }]];
  }
</script>

<Paged items={names}>
  {#snippet row(name, at)}
    {const place = $derived([...path, name])}
    <Value layout={item} path={place} value={entries[name]} label={name}>
      {#snippet head()}
        <div class={isLabelled ? 'field title' : ['key', key]}>
          {#if isLabelled}<span class="label">Name</span>{/if}
          {#if keysRefer}
            <NamePicker
              label="Which"
              kind={keysRefer}
              names={[name, ...unused]}
              value={name}
              onchange={(to) => to in entries || editing.edit([{ does: 'rename', path: place, to }])}
            />
          {:else}
            <NameInput label={key === 'rows' ? 'Rolls' : 'Name'} path={place} />
          {/if}
        </div>
      {/snippet}
      {#snippet tail()}<Menu small label="Move or remove {name}" items={() => menuFor(name, at)} />{/snippet}
    </Value>
  {/snippet}
</Paged>
{#if key === 'outcomes'}
  <div class="row wrap">
    {#each TONES as tone (tone)}<AddButton label="Add {TONE_NAMES[tone]}" onclick={() => add(tone)} />{/each}
  </div>
{:else if !isClosed}
  <AddButton label="Add {withArticle(noun)}" onclick={() => add()} />
{/if}

<style>
  .key {
    flex: none;
    width: 8.6rem;
  }
  .rows {
    width: 4.4rem;
  }
  .rows :global(input) {
    text-align: center;
  }
  div :global(input.name) {
    color: var(--accent);
    font-weight: 700;
  }
</style>
