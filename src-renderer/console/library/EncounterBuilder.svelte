<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Swords from '@lucide/svelte/icons/swords';
  import type { JsonObject } from '@shared/base/schemas';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { preparedEncounter } from '@shared/library/prepared';
  import { reinforcementsOf } from '@shared/library/reinforcements';
  import BuilderForecast from '../forecast/BuilderForecast.svelte';
  import SchemaForm from '../forms/SchemaForm.svelte';
  import { navigation } from '../navigation.svelte';
  import PageText from '../notebook/PageText.svelte';
  import { session } from '../session.svelte';
  import BudgetGauge from './BudgetGauge.svelte';
  import CreatureFinder from './CreatureFinder.svelte';
  import MarkdownField from './MarkdownField.svelte';
  import TroopRow from './TroopRow.svelte';

  interface Props {
    entry: LibraryEntry;
    onchange: (changes: Partial<LibraryEntry>) => void;
    /** Stores the edits so far, and says whether it could. */
    save: () => Promise<boolean>;
  }
  const { entry, onchange, save }: Props = $props();

  let isWritingNotes = $state(false);

  const troops = $derived((entry.data.troops ?? []) as JsonObject[]);
  const placed = $derived(troops.map((troop, at) => ({ troop, at })));
  const opening = $derived(placed.filter(({ troop }) => troop.arrives !== 'later'));
  const later = $derived(placed.filter(({ troop }) => troop.arrives === 'later'));
  const sent = $derived(
    reinforcementsOf(session.state, entry.id, preparedEncounter.safeParse(entry.data).data?.troops ?? [])
      .filter(({ isSent }) => isSent)
      .map(({ at }) => at),
  );
  const waiting = $derived(later.map(({ at }) => at).filter((at) => !sent.includes(at)));
  const isFighting = $derived(session.state.world.encounter !== null);

  const setTroops = (next: JsonObject[]) => onchange({ data: { ...entry.data, troops: next } });

  function commit(next: JsonObject[]) {
    setTroops(next);
    void save();
  }

  /** Picking a creature again makes more of it, unless dice say how many. */
  function add(creature: string, count: string, arrives: 'openly' | 'later') {
    const at = troops.findIndex((troop) => troop.creature === creature && (troop.arrives ?? 'openly') === arrives);
    const sum = Number(troops[at]?.count ?? 1) + Number(count);
    commit(
      at >= 0 && sum ? troops.with(at, { ...troops[at], count: `${sum}` }) : [...troops, { creature, count, arrives }],
    );
  }

  async function play(command: Parameters<typeof session.act>[0]) {
    if ((await save()) && (await session.act(command))) navigation.view = 'table';
  }
  const load = (part: 'opening' | number[]) => play({ type: 'loadPrepared', id: entry.id, part });
</script>

{#snippet troopRows(rows: typeof placed)}
  {#each rows as { troop, at }, place (at)}
    <TroopRow
      {troop}
      isFirst={place === 0}
      rollsHealth={entry.data.rollsHealth === true}
      isSent={sent.includes(at)}
      onchange={(next) => setTroops(troops.with(at, next))}
      onremove={() => commit(troops.toSpliced(at, 1))}
      onsend={() => load([at])}
    />
  {/each}
{/snippet}

<div class="gauges">
  <BuilderForecast {entry} {save} ontroops={commit} />
  {#if session.system.budget}<BudgetGauge {entry} />{/if}
</div>

<section aria-label="At the start">
  <div class="row wrap">
    <h3 class="display">At the start</h3>
    <button class="button" disabled={opening.length === 0} onclick={() => load('opening')}>
      Add to {isFighting ? 'this fight' : 'the table'}
    </button>
    <button
      class="button primary"
      disabled={opening.length === 0}
      onclick={() => play({ type: 'startPrepared', id: entry.id })}
    >
      <Swords />{isFighting ? 'Pause the fight and start this' : 'Start the encounter'}
    </button>
  </div>
  {@render troopRows(opening)}
  <CreatureFinder label="Add a creature" onpick={(name, count) => add(name, count, 'openly')} />
</section>

<section aria-label="Reinforcements">
  <div class="row">
    <h3 class="display">Reinforcements</h3>
    <p class="help grow">They wait here until you send them in, and arrive hidden.</p>
    <button class="button" disabled={waiting.length === 0} onclick={() => load(waiting)}>
      <EyeOff />{sent.length === 0 ? 'Send them in' : waiting.length > 0 ? 'Send in the rest' : 'All sent'}
    </button>
  </div>
  {@render troopRows(later)}
  <CreatureFinder label="Add a reinforcement" onpick={(name, count) => add(name, count, 'later')} />
</section>

{#if isWritingNotes || !entry.description}
  <div
    onfocusin={() => (isWritingNotes = true)}
    onfocusout={() => (isWritingNotes = false)}
    {@attach (field) => void (isWritingNotes && field.querySelector('textarea')?.focus())}
  >
    <MarkdownField
      label="Notes"
      placeholder="Tactics, in view while it runs. Markdown, with dice and [[links]]."
      value={entry.description}
      onchange={(description) => onchange({ description })}
    />
  </div>
{:else}
  <div class="field">
    <span class="row label">
      Notes<button class="button quiet small" onclick={() => (isWritingNotes = true)}><Pencil />Edit the notes</button>
    </span>
    <PageText page={entry} />
  </div>
{/if}
<SchemaForm schema={preparedEncounter} except={['troops']} value={entry.data} onchange={(data) => onchange({ data })} />

<style>
  .gauges {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .gauges > :global(*) {
    flex: 2 1 18rem;
  }
  section {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding-bottom: 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  h3 {
    margin-right: auto;
    padding-right: 0.4rem;
    font-size: 1.15rem;
  }
</style>
