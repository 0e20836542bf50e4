<!-- Finds how many of one creature give the danger that the GM asks for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { JsonObject } from '@shared/base/schemas';
  import { capitalized } from '@shared/base/words';
  import { DANGERS, type Danger } from '@shared/features/forecast/figures';
  import Choice from '@ui/Choice.svelte';
  import Modal from '@ui/Modal.svelte';
  import type { Progress } from './messages';
  import { requestFor } from './requests';
  import type { Run } from './run.svelte';
  import { thread } from './thread';
  import { percent, TONES } from './wording';

  interface Props {
    run: Run;
    onclose: () => void;
  }
  const { run, onclose }: Props = $props();

  const { subject, plan } = untrack(() => run);
  const dangers = DANGERS.map((value) => ({ value, label: capitalized(value) }));
  const troops = subject.legs.flatMap(({ entry }, encounter) => {
    const all = (entry.data.troops ?? []) as JsonObject[];
    return all.flatMap((own, troop) => {
      if (own.arrives === 'later') return [];
      const hint = subject.legs.length > 1 ? entry.name : `now ${own.count ?? 1}`;
      const setCount = (count: number) => subject.setTroops(entry, all.with(troop, { ...own, count: `${count}` }));
      return {
        value: `${encounter} ${troop}`,
        label: `${own.called || own.creature}`,
        hint,
        now: `${own.count ?? 1}`,
        encounter,
        troop,
        setCount,
      };
    });
  });

  // One that comes alone is likely the boss, of whom nobody wants two.
  let chosen = $state((troops.findLast(({ now }) => now !== '1') ?? troops.at(-1))?.value ?? '');
  let danger = $state<Danger>('hard');
  let progress = $state.raw<Progress<'tune'>>();

  const tuned = $derived(troops.find(({ value }) => value === chosen));
  const { tried, best } = $derived(progress?.ok ? progress.value.answer : { tried: [], best: null });
  const isBusy = $derived(!!tuned && (!progress || (progress.ok && !progress.value.isDone)));

  $effect(() => {
    if (!tuned) return;
    const wanted = { encounter: tuned.encounter, troop: tuned.troop, danger };
    progress = undefined;
    const starting = untrack(() => requestFor(plan)).then((request) =>
      thread.start('tune', { ...request, ...wanted }, (next) => (progress = next)),
    );
    return () => void starting.then((job) => job.drop());
  });

  function take(count: number | undefined) {
    if (count === undefined) return;
    tuned?.setCount(count);
    onclose();
  }
</script>

<Modal title="Tune the encounter" width="38rem" {onclose} onsubmit={() => take(best?.count)}>
  <div class="field">
    <span class="label">Change the number of</span>
    <Choice label="Creature" options={troops} mostChips={12} value={chosen} onchange={(next) => (chosen = next)} />
  </div>
  <div class="field">
    <span class="label">Until the fight is</span>
    <Choice label="Danger" options={dangers} mostChips={6} value={danger} onchange={(next) => (danger = next)} />
  </div>
  <div class="tried" aria-busy={isBusy}>
    {#each tried as { count, verdict, wins, anyDrops } (count)}
      <button
        type="button"
        class={{ best: count === best?.count }}
        style:--tone="var(--{TONES[verdict.danger]})"
        title="Take this number"
        onclick={() => take(count)}
      >
        <strong class="clip">{count} × {tuned?.label}</strong>
        <span class="display">{capitalized(verdict.danger)}</span>
        <span class="track"><i style:width="{wins.chance * 100}%"></i></span>
        <span class="row help">wins <strong>{percent(wins.chance)}</strong></span>
        <span class="row help">anyone drops <strong>{percent(anyDrops.chance)}</strong></span>
      </button>
    {/each}
    <p class="muted" aria-live="polite">
      {#if !tuned}
        Add a creature that is there from the start, and its number can be tuned.
      {:else if progress && !progress.ok}
        {progress.reason}
      {:else if !best}
        Trying numbers…
      {:else if best.verdict.danger === danger}
        The fewest that make it {danger}: {best.count}.
      {:else}
        No number was found that makes it {danger}. The nearest is {best.count}, which is {best.verdict.danger}.
      {/if}
    </p>
  </div>
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button type="submit" class="button primary" disabled={!best}>
      {best && `${best.count}` === tuned?.now ? 'Keep' : 'Make it'}
      {best ? `${best.count} × ${tuned?.label}` : 'so'}
    </button>
  {/snippet}
</Modal>

<style>
  .tried {
    display: grid;
    grid-template-columns: fit-content(35%) auto minmax(2rem, 1fr) auto auto;
    align-content: start;
    gap: 0.1rem 0.7rem;
    min-height: 13rem;
    padding: 0.4rem;
    border-radius: var(--radius-large);
    background: var(--sunken);
  }
  .tried > * {
    grid-column: 1 / -1;
    padding: 0.25rem 0.5rem;
  }
  .tried button {
    display: grid;
    grid-template-columns: subgrid;
    align-items: center;
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  .tried button:hover {
    border-color: var(--line-strong);
  }
  .tried .best {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .display {
    color: var(--tone);
  }
  .help strong {
    margin-left: auto;
    color: var(--text);
    font-size: 1rem;
  }
  .track {
    height: 0.5rem;
    border-radius: 1rem;
    background: var(--line);
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--tone);
  }
</style>
