<!-- What a folder of notes would do to the notebook. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { VList } from 'virtua/svelte';
  import { grouped, plural } from '@shared/base/words';
  import type { NotesPreview, PageChange } from '@shared/features/notebook/vault';
  import { folderOf, lastPartOf } from '@shared/library/page-text/paths';
  import Modal from '@ui/Modal.svelte';
  import { call } from '../bridge';
  import LeftOut from '../imports/LeftOut.svelte';
  import { notices } from '../notices.svelte';

  interface Props extends NotesPreview {
    from: string;
    onclose: () => void;
  }
  const { from, pages, leftOut, onclose }: Props = $props();

  const MOST_LEFT_OUT = 200;

  let updates = $state(true);
  let isAccepted = false;

  const countOf = (wanted: PageChange) => pages.filter(({ change }) => change === wanted).length;
  const [fresh, differing, same] = $derived([countOf('new'), countOf('update'), countOf('same')]);
  const coming = $derived(fresh + (updates ? differing : 0));
  const summary = $derived(
    [
      fresh > 0 && plural(fresh, 'new page'),
      differing > 0 && `${grouped(differing)} different from yours`,
      same > 0 && `${grouped(same)} unchanged`,
    ].filter(Boolean),
  );
  const outcomes = $derived({ new: 'New', update: updates ? 'Replaces yours' : 'Yours is kept', same: 'Unchanged' });
  const omissions = $derived(
    leftOut
      .slice(0, MOST_LEFT_OUT)
      .map(({ path, reason }) => ({ place: folderOf(path) || from, name: lastPartOf(path), reason })),
  );

  async function accept() {
    if (coming === 0) return onclose();
    if (isAccepted) return;
    isAccepted = true;
    const done = `${plural(coming, 'page')} came from ${from}. Undo takes it all back.`;
    const accepting = call('acceptNotes', { updates });
    onclose();
    const result = await accepting;
    if (result.ok) notices.tell(done);
    else notices.show({ tone: 'problem', text: result.reason });
  }

  onDestroy(() => isAccepted || call('cancelNotes'));
</script>

<Modal title="Import {from}" width="52rem" {onclose} onsubmit={accept}>
  <section class="field" aria-label="Understood">
    <h3>{summary.join(' · ') || 'Nothing that can be imported'}</h3>
    {#if pages.length > 0}
      <div class="list" style:height="min({pages.length * 2 + 0.3}rem, 44vh)">
        <VList data={pages} tabindex={0} role="group" aria-label="The pages">
          {#snippet children({ name, path, change })}
            <div class="line">
              <strong class="clip" title={name}>{name}</strong>
              <span class="muted clip" title={path}>{path}</span>
              <span class={['badge', change]}>{outcomes[change]}</span>
            </div>
          {/snippet}
        </VList>
      </div>
    {/if}
  </section>
  {#if leftOut.length > 0}<LeftOut {omissions} count={leftOut.length} />{/if}

  {#snippet footer()}
    <div class="row grow">
      {#if differing > 0}
        <label class="row">
          <input type="checkbox" bind:checked={updates} />Update the {grouped(differing)} already here
        </label>
      {/if}
    </div>
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" data-focus-first>
      {coming > 0 ? `Import ${grouped(coming)}` : 'Nothing new'}
      <kbd>Enter</kbd>
    </button>
  {/snippet}
</Modal>

<style>
  h3 {
    font-size: 1rem;
  }
  .list {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .line {
    display: grid;
    grid-template-columns: 16rem minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.7rem;
    height: 2rem;
    padding: 0 0.7rem;
  }
  .update {
    color: var(--warn);
  }
  .new {
    color: var(--good);
  }
</style>
