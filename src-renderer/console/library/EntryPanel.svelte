<!-- The chosen entry, to read, use and edit. There is no Save: an edit is stored when the GM pauses or moves on. -->
<script lang="ts" module>
  import type { LibraryEntry } from '@shared/kernel/library';

  /** Edits that the rules refused, kept for when the GM comes back to the entry. */
  const refusedDrafts: Record<string, { draft: LibraryEntry; reason: string } | undefined> = {};
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onDestroy, untrack } from 'svelte';
  import Avatar from '@ui/Avatar.svelte';
  import { call } from '../bridge';
  import { isTyping } from '../keys';
  import PageEditor from '../notebook/PageEditor.svelte';
  import PageReading from '../notebook/PageReading.svelte';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';
  import AddToTable from './AddToTable.svelte';
  import EncounterBuilder from './EncounterBuilder.svelte';
  import { sideOf } from './entries';
  import EntryForm from './EntryForm.svelte';
  import EntryOrigin from './EntryOrigin.svelte';
  import EntryReading from './EntryReading.svelte';
  import TagEditor from './TagEditor.svelte';

  interface Props {
    entry: LibraryEntry;
    isFresh: boolean;
    onduplicate: (id: string) => void;
  }
  const { entry, isFresh, onduplicate }: Props = $props();

  const PAUSE_MS = 1500;

  const { id, kind } = untrack(() => entry);
  const file = session.snapshot?.fileName;
  const key = `${file} ${id}`;

  let draft = $state.raw(refusedDrafts[key]?.draft);
  let problem = $state(refusedDrafts[key]?.reason ?? '');
  let isEditing = $state(untrack(() => isFresh || kind === 'encounter' || !!draft));
  let unsaved = untrack(() => draft);
  let saving = Promise.resolve(true);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const shown = $derived(draft ?? entry);

  function edit(changes: Partial<LibraryEntry>) {
    unsaved = draft = { ...shown, ...changes };
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  }

  /** Says whether all that was typed is now stored. */
  function save(): Promise<boolean> {
    clearTimeout(timer);
    const sent = unsaved;
    if (!sent || session.snapshot?.fileName !== file) return saving;
    unsaved = undefined;
    return (saving = session.run({ type: 'saveEntry', ...sent }).then((result) => {
      problem = result.ok ? '' : result.reason;
      refusedDrafts[key] = result.ok ? undefined : { draft: sent, reason: result.reason };
      return result.ok;
    }));
  }

  function discard() {
    unsaved = draft = refusedDrafts[key] = undefined;
    problem = '';
    saving = Promise.resolve(true);
  }

  // The stored entry takes over whenever it changes, as by an undo, unless that would pull text from under the cursor.
  $effect(() => {
    void entry;
    const field = document.activeElement;
    if (!unsaved && !refusedDrafts[key] && !(isTyping(field) && field.value !== '')) draft = undefined;
  });

  onDestroy(async () => {
    if (!(await save()))
      notices.show({ tone: 'problem', text: `An edit is waiting, unsaved. ${refusedDrafts[key]?.reason}` });
  });

  async function remove() {
    const { name } = entry;
    discard();
    if (await session.act({ type: 'deleteEntry', id }))
      notices.show({
        tone: 'info',
        text: `Deleted ${name}.`,
        offer: { label: 'Undo', run: () => notices.reporting(call('undo')) },
      });
  }

  async function restore(original: LibraryEntry) {
    discard();
    await session.act({ type: 'saveEntry', ...original });
  }

  const toggleEditing = async () => (isEditing = !isEditing || !(await save()));
  const duplicate = async () => (await save()) && onduplicate(id);
</script>

<section class="panel" aria-label={entry.name} onfocusout={save}>
  <div class="head">
    <div class="row">
      {#if kind === 'creature'}<Avatar name={shown.name} side={sideOf(shown)} size="2.6rem" />{/if}
      {#if isEditing}
        <input
          class="display name"
          aria-label="Name"
          value={shown.name}
          autocomplete="off"
          oninput={(event) => edit({ name: event.currentTarget.value })}
          onchange={save}
          {@attach (input) => void untrack(() => isFresh && (input.focus(), input.select()))}
        />
      {:else}
        <h2 class="display name grow clip">{shown.name}</h2>
      {/if}
    </div>
    <EntryOrigin {entry} onrestore={restore} />
    <div class="row wrap">
      <div class="tags">
        {#if kind === 'page'}
          <p class="help">{entry.tags.map((tag) => `#${tag}`).join(' ')}</p>
        {:else}
          <TagEditor
            tags={shown.tags}
            onchange={(tags) => {
              edit({ tags });
              void save();
            }}
          />
        {/if}
      </div>
      <div class="row wrap">
        {#if kind === 'creature'}<AddToTable name={shown.name} {save} />{/if}
        {#if kind !== 'encounter'}
          <button class="button" onclick={toggleEditing}>
            {#if isEditing}<Check />Done{:else}<Pencil />Edit{/if}
          </button>
        {/if}
        <button class="button quiet icon" aria-label="Duplicate" title="Duplicate" onclick={duplicate}><Copy /></button>
        <button class="button quiet icon" aria-label="Delete" title="Delete" onclick={remove}><Trash /></button>
      </div>
    </div>
    {#if problem}
      <div class="row">
        <p class="problem grow" role="alert">Not saved yet. {problem}</p>
        <button class="button small" onclick={discard}>Discard the edit</button>
      </div>
    {/if}
  </div>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <div class="body stack scroll" tabindex={isEditing ? -1 : 0} onchange={save}>
    {#if kind === 'encounter'}
      <EncounterBuilder entry={shown} onchange={edit} {save} />
    {:else if kind === 'page'}
      {#if isEditing}<PageEditor page={shown} onchange={edit} />{:else}<PageReading {id} />{/if}
    {:else if isEditing}
      <EntryForm entry={shown} onchange={edit} />
    {:else}
      <EntryReading entry={shown} />
    {/if}
  </div>
</section>

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.8rem 1.1rem 0.7rem;
    border-bottom: 1px solid var(--line);
  }
  .tags {
    flex: 1 1 auto;
    max-width: 100%;
  }
  .name {
    margin-left: 0.1rem;
    font-family: var(--display);
    font-size: 1.55rem;
    font-weight: 600;
  }
  .body {
    padding: 0.9rem 1.1rem 1.2rem;
    outline-offset: -2px;
  }
</style>
