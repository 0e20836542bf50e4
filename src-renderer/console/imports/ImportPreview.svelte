<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { VList } from 'virtua/svelte';
  import { ENCODINGS, type Preview, type PreviewRow } from '@shared/imports/preview';
  import { capitalized, grouped, listed, plural } from '@shared/words';
  import Choice from '@ui/Choice.svelte';
  import Modal from '@ui/Modal.svelte';
  import { navigation } from '../navigation.svelte';
  import { notices } from '../notices.svelte';
  import GridChoices from './GridChoices.svelte';
  import { importing } from './importing.svelte';

  interface Props {
    preview: Preview;
  }
  const { preview }: Props = $props();

  const CHANGES = { new: 'New', update: 'Update', same: 'Unchanged', kept: 'Kept as it is' };
  const MOST_OMISSIONS = 500;

  let updates = $state(true);
  let withFight = $state(true);
  let shownGrid = $state(0);
  let refusal = $state('');

  const rows = $derived(preview.rows.filter(({ kind }) => withFight || kind !== 'combatant'));
  const changeOf = ({ kind, change }: PreviewRow) =>
    change === 'update' && !updates && kind !== 'combatant' ? 'kept' : change;
  const coming = $derived(rows.filter((row) => ['new', 'update'].includes(changeOf(row))));
  const updatable = $derived(
    preview.rows.filter(({ kind, change }) => change === 'update' && kind !== 'combatant').length,
  );
  const tally = (some: PreviewRow[]) =>
    listed([...Map.groupBy(some, ({ kind }) => kind)].map(([kind, all]) => plural(all.length, kind)));

  const grid = $derived(preview.grids[shownGrid]);
  const encodings = $derived(
    Object.entries({ [preview.encoding ?? '']: preview.encoding ?? '', ...ENCODINGS }).map(([value, label]) => ({
      value,
      label,
    })),
  );

  async function accept() {
    if (importing.isBusy || preview.problem || rows.length === 0) return;
    if (coming.length === 0) return importing.cancel();
    const [summary, kinds] = [tally(coming), coming.map(({ kind }) => kind)];
    const result = await importing.accept({ updates, withFight });
    if (!result.ok) return void (refusal = result.reason);
    notices.tell(`Imported ${summary}.`);
    if (kinds.includes('combatant')) navigation.view = 'table';
    else if (navigation.view === 'prep' && !kinds.some((kind) => tabOf(kind) === navigation.prepTab))
      navigation.prepTab = tabOf(kinds.at(-1) ?? 'character');
  }

  const tabOf = (kind: PreviewRow['kind']) => (kind === 'character' ? 'party' : kind);

  /** After the dialog has put it on its first field, where the ring would look like a choice. */
  function takeFocus(button: HTMLElement) {
    const timer = setTimeout(() => button.focus(), 50);
    return () => clearTimeout(timer);
  }

  /** Enter accepts from anywhere, except where it has a button to press or an option to pick. */
  function acceptOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.repeat || !(event.target instanceof Element)) return;
    if (event.target.closest('button, select:open')) return;
    event.preventDefault();
    void accept();
  }
</script>

<svelte:window onkeydown={acceptOnEnter} />

<Modal title="Import {preview.fileName}" width="70rem" onclose={() => importing.cancel()} onsubmit={accept}>
  {#if preview.grids.length > 1}
    <div class="row">
      <span class="label">Sheet</span>
      <Choice
        label="Sheet"
        options={preview.grids.map(({ name }, at) => ({ value: `${at}`, label: name }))}
        mostChips={8}
        value={String(shownGrid)}
        onchange={(at) => (shownGrid = Number(at))}
      />
    </div>
  {/if}
  {#if grid}
    <GridChoices
      {grid}
      canBeSkipped={preview.grids.length > 1}
      oncorrect={(how) => importing.correct(shownGrid, how)}
    />
  {/if}

  <section aria-label="Understood">
    <div class="row">
      <h3 class="grow">
        <span class="eyebrow">{preview.format}</span>
        {tally(rows) || 'Nothing that can be imported'}
      </h3>
      {#if preview.encoding}
        <span class="label">Encoding</span>
        <div class="encoding">
          <Choice
            label="Encoding"
            options={encodings}
            value={preview.encoding}
            onchange={(to) => importing.setEncoding(to)}
          />
        </div>
      {/if}
    </div>
    {#if rows.length > 0}
      <div
        class={['list', { roomy: !grid }]}
        style:--rows={rows.length + rows.slice(0, 12).filter(({ remarks }) => remarks[0]).length}
      >
        <VList data={rows} tabindex={0} role="group" aria-label="What was understood">
          {#snippet children(row)}
            {const change = $derived(changeOf(row))}
            <div class="line">
              <span class="muted clip">{capitalized(row.kind)}</span>
              <strong class="clip" title="{row.name} · {row.place}">{row.name}</strong>
              <span class="clip" title={row.details}>{row.details}</span>
              <span class={['badge', change]}>{CHANGES[change]}</span>
              {#each row.remarks as remark (remark)}<p class="remark">{remark}</p>{/each}
            </div>
          {/snippet}
        </VList>
      </div>
    {/if}
  </section>

  {#if preview.leftOut.length > 0}
    <section aria-label="Left out">
      <h3 class="row warning"><TriangleAlert />{grouped(preview.leftOut.length)} left out</h3>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
      <ul class="omissions scroll" tabindex="0">
        {#each preview.leftOut.slice(0, MOST_OMISSIONS) as { place, name, reason }, at (at)}
          <li><span class="muted">{place}</span><strong class="clip">{name}</strong><span>{reason}</span></li>
        {/each}
        {#if preview.leftOut.length > MOST_OMISSIONS}
          <li class="muted">{grouped(preview.leftOut.length - MOST_OMISSIONS)} more</li>
        {/if}
      </ul>
    </section>
  {/if}

  {#snippet footer()}
    <div class="row wrap grow options">
      {#if updatable > 0}
        <label class="row">
          <input type="checkbox" bind:checked={updates} />Update the {grouped(updatable)} already here
        </label>
      {/if}
      {#if preview.fightRound !== null}
        <label class="row" title="A fight that is running here is paused.">
          <input type="checkbox" bind:checked={withFight} />Go on with its fight, in round {preview.fightRound}
        </label>
      {/if}
      {#if preview.problem || refusal}<p class="problem" role="alert">{preview.problem ?? refusal}</p>{/if}
    </div>
    <button type="button" class="button" onclick={() => importing.cancel()}>Cancel</button>
    <button class="button primary" {@attach takeFocus} disabled={!!preview.problem || rows.length === 0}>
      {#if importing.isBusy}Working…{:else if coming.length > 0 || rows.length === 0}Import {grouped(
          coming.length,
        )}{:else}Nothing new{/if}
      <kbd>Enter</kbd>
    </button>
  {/snippet}
</Modal>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  h3 {
    font-size: 1rem;
  }
  .eyebrow {
    margin-right: 0.5rem;
    color: var(--accent);
  }
  .encoding {
    width: 17rem;
  }
  .list,
  .omissions {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .list {
    height: min(var(--rows) * 2rem + 0.3rem, 27vh);
  }
  .list.roomy {
    height: min(var(--rows) * 2rem + 0.3rem, 48vh);
  }
  .line,
  li {
    display: grid;
    align-items: center;
    column-gap: 0.7rem;
    min-height: 2rem;
    padding: 0.2rem 0.7rem;
  }
  .line {
    grid-template-columns: 5.5rem 12rem minmax(0, 1fr) auto;
  }
  li {
    grid-template-columns: 9rem 8.5rem minmax(0, 1fr);
    overflow-wrap: anywhere;
  }
  .omissions {
    max-height: 6.3rem;
  }
  .remark {
    grid-column: 3 / -1;
    font-size: 0.87rem;
  }
  .remark,
  .warning,
  .update {
    color: var(--warn);
  }
  .new {
    color: var(--good);
  }
  .options {
    gap: 0.3rem 1.2rem;
  }
</style>
