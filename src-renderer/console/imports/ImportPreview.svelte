<script lang="ts">
  import { sum } from '@shared/base/breakdown';
  import { grouped, listed, plural } from '@shared/base/words';
  import type { Overview, PreviewRow, Tally } from '@shared/features/imports/preview';
  import Choice from '@ui/Choice.svelte';
  import Modal from '@ui/Modal.svelte';
  import { navigation } from '../navigation.svelte';
  import { notices } from '../notices.svelte';
  import BlockPreview from './BlockPreview.svelte';
  import EncodingChoice from './EncodingChoice.svelte';
  import GridChoices from './GridChoices.svelte';
  import { importing } from './importing.svelte';
  import LeftOut from './LeftOut.svelte';
  import UnderstoodRows from './UnderstoodRows.svelte';

  interface Props {
    preview: Overview;
  }
  const { preview }: Props = $props();

  let updates = $state(true);
  let withFight = $state(true);
  let shownGrid = $state(0);
  let refusal = $state('');

  const total = (some: Tally[]) => sum(some.map(({ count }) => count));
  const inWords = (some: Tally[]) =>
    listed([...Map.groupBy(some, ({ kind }) => kind)].map(([kind, all]) => plural(total(all), kind)));
  const outcomeOf = ({ kind, change }: Pick<PreviewRow, 'kind' | 'change'>) =>
    change === 'update' && !updates && kind !== 'combatant' ? 'kept' : change;

  // The combatants' rows are the last, so leaving them behind only shortens the list.
  const shown = $derived(preview.tallies.filter(({ kind }) => withFight || kind !== 'combatant'));
  const coming = $derived(shown.filter((tally) => ['new', 'update'].includes(outcomeOf(tally))));
  const updatable = $derived(total(shown.filter(({ kind, change }) => change === 'update' && kind !== 'combatant')));
  const verdict = $derived(
    shown.length > 0 && coming.length === 0 ? 'Nothing new' : `Import ${grouped(total(coming))}`,
  );

  const blocks = $derived(preview.grids.length > 0 ? [] : preview.rows.filter(({ block }) => block));
  // A caster's spells are listed before the caster.
  let picked = $derived(blocks.find(({ kind }) => kind !== 'spell') ?? blocks[0]);
  const grid = $derived(preview.grids[shownGrid]);

  async function accept() {
    if (importing.isBusy || preview.problem || shown.length === 0) return;
    if (coming.length === 0) return importing.cancel();
    const [summary, kinds] = [inWords(coming), coming.map(({ kind }) => kind)];
    const result = await importing.accept({ updates, withFight });
    if (!result.ok) return void (refusal = result.reason);
    notices.tell(`Imported ${summary}.`);
    if (kinds.includes('combatant')) navigation.view = 'table';
    else if (navigation.view === 'prep' && !kinds.some((kind) => tabOf(kind) === navigation.prepTab))
      navigation.prepTab = tabOf(kinds.at(-1) ?? 'character');
  }

  const tabOf = (kind: PreviewRow['kind']) => (kind === 'character' ? 'party' : kind);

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
        {inWords(shown) || 'Nothing that can be imported'}
      </h3>
      <EncodingChoice encoding={preview.encoding} />
    </div>
    {#if shown.length > 0}<UnderstoodRows
        firstPage={preview.rows}
        count={total(shown)}
        {outcomeOf}
        {picked}
        onpick={(row) => (picked = row)}
        height={picked ? '17vh' : grid ? '27vh' : '48vh'}
      />{/if}
    {#if picked?.block}<BlockPreview name={picked.name} block={picked.block} />{/if}
  </section>

  {#if preview.leftOut.length > 0}<LeftOut omissions={preview.leftOut} count={preview.leftOutCount} />{/if}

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
      {:else if preview.tallies.some(({ kind }) => kind === 'combatant')}
        <label class="row">
          <input type="checkbox" bind:checked={withFight} />Bring its combatants to the table. No fight starts
        </label>
      {/if}
      {#if preview.problem || refusal}<p class="problem" role="alert">{preview.problem ?? refusal}</p>{/if}
    </div>
    <button type="button" class="button" onclick={() => importing.cancel()}>Cancel</button>
    <button class="button primary" data-focus-first disabled={!!preview.problem || shown.length === 0}>
      {importing.isBusy ? 'Working…' : verdict}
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
  .options {
    gap: 0.3rem 1.2rem;
  }
</style>
