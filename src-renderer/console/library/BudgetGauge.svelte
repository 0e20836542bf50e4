<!-- What an encounter's foes cost, on the scale of what the party can take. -->
<script lang="ts">
  import { grouped, listed, plural } from '@shared/base/words';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { budgetOf } from '@shared/mechanics/budget';
  import { preparedEncounter } from '@shared/library/prepared';
  import { steady } from '@ui/reusing';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';

  interface Props {
    entry: LibraryEntry;
  }
  const { entry }: Props = $props();

  /** The scale goes so far past the hardest grade. */
  const BEYOND = 1.25;

  let creatures = $state.raw(new Map<string, LibraryEntry | null | undefined>());

  const troops = $derived(preparedEncounter.safeParse(entry.data).data?.troops ?? []);
  const names = $derived.by(steady(() => [...new Set(troops.map(({ creature }) => creature))]));
  const budget = $derived(
    budgetOf(
      session,
      troops.filter(({ creature }) => creatures.has(creature)),
      (name) => creatures.get(name),
    ),
  );

  $effect(() => {
    void session.libraryVersion;
    let isWanted = true;
    const find = async (name: string) =>
      [name, await notices.reporting(call('libraryEntryNamed', { kind: 'creature', name }))] as const;
    void Promise.all(names.map(find)).then((found) => isWanted && (creatures = new Map(found)));
    return () => (isWanted = false);
  });
</script>

{#if budget}
  {const { unit, party, grades, costs, total, grade } = $derived(budget)}
  {const hardest = $derived(grades.at(-1))}
  {const at = $derived((amount: number) => `${(100 * amount) / Math.max(total, BEYOND * (hardest?.most ?? 0), 1)}%`)}
  {const most = $derived(grades.find(({ name }) => name === grade)?.most)}
  {const free = $derived(costs.filter(({ each }) => each === 0).map(({ name }) => name))}
  <section aria-label="Budget" class={{ over: !grade && party.length > 0 }}>
    <p class="row wrap verdict">
      <strong class="display">{grouped(total)} {unit}</strong>
      {#if party.length === 0}
        <span class="muted">Enter the party, and this is weighed against them.</span>
      {:else}
        {#if total > 0}<strong class="display grade">{grade ?? `Beyond ${hardest?.name}`}</strong>{/if}
        <span class="muted" title={listed(party)}>
          for {plural(party.length, 'character')}, with {most === undefined
            ? `${grouped(total - (hardest?.most ?? 0))} too much`
            : `${grouped(most - total)} to spare`}
        </span>
      {/if}
    </p>
    {#if party.length > 0}
      <div class="scale">
        <i style:width={at(total)}></i>
        {#each grades as { name, most } (name)}<b style:left={at(most)}></b>{/each}
      </div>
      <p class="row wrap grades">
        {#each grades as { name, most } (name)}
          <span class={{ muted: name !== grade }}>{name} up to <strong>{grouped(most)}</strong></span>
        {/each}
      </p>
    {/if}
    {#if costs.length > free.length}
      <p class="help">
        {costs
          .flatMap(({ name, count, each }) =>
            each === 0 ? [] : `${name} ${count === 1 ? '' : `${+count.toFixed(1)} × `}${grouped(each)}`,
          )
          .join(' + ')}
      </p>
    {/if}
    {#if free.length > 0}<p class="help">No {unit} is counted for {listed(free)}.</p>{/if}
  </section>
{/if}

<style>
  section {
    --tone: var(--accent);
    display: grid;
    align-content: start;
    gap: 0.4rem;
    padding: 0.6rem 0.9rem 0.7rem;
    border-radius: var(--radius-large);
    background: var(--sunken);
  }
  .over {
    --tone: var(--bad);
  }
  .verdict {
    align-items: baseline;
    gap: 0 0.7rem;
  }
  .display {
    font-size: 1.4rem;
  }
  .grade {
    color: var(--tone);
  }
  .scale {
    position: relative;
    height: 0.6rem;
    margin: 0.15rem 0;
    border-radius: 1rem;
    background: var(--line);
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--tone);
    transition: width var(--quick);
  }
  b {
    position: absolute;
    inset-block: -0.2rem;
    width: 2px;
    background: var(--text);
  }
  .grades {
    gap: 0 1.2rem;
    font-size: 0.93rem;
  }
</style>
