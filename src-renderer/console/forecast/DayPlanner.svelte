<!-- What is forecast: the table, or prepared encounters one after another with rests between. -->
<script lang="ts">
  import Tent from '@lucide/svelte/icons/tent';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { MOST_ENCOUNTERS } from '@shared/features/forecast/request';
  import { HOUR, MINUTE, spanInWords } from '@shared/model/durations';
  import Choice from '@ui/Choice.svelte';
  import { navigation } from '../navigation.svelte';
  import { forecasting, USUAL_REST, type Leg } from './forecasting.svelte';
  import { chosenLegs, preparedEncounters } from './subject';

  const TABLE = '';
  const RESTS = [0, 10 * MINUTE, HOUR, 4 * HOUR, 8 * HOUR].map((seconds) => ({
    value: `${seconds}`,
    label: seconds === 0 ? 'No rest' : `Rest for ${spanInWords(seconds)}`,
  }));

  const encounters = $derived(preparedEncounters().map(({ id, name }) => ({ value: id, label: name })));
  const day = $derived(chosenLegs().map(({ entry, rest }): Leg => ({ id: entry.id, rest })));

  function setDay(next: Leg[]) {
    forecasting.isOfTable = next.length === 0;
    if (next.length > 0) forecasting.day = next;
  }

  function pickFirst(id: string) {
    if (id === TABLE) return setDay([]);
    // The rest of a day that was planned comes back with its first fight.
    const planned = day.length === 0 && forecasting.day[0]?.id !== id ? [] : forecasting.day.slice(1);
    setDay([{ id, rest: 0 }, ...planned]);
  }

  function add() {
    const next = encounters.find(({ value }) => !day.some(({ id }) => id === value)) ?? encounters[0];
    if (next) setDay([...day, { id: next.value, rest: USUAL_REST }]);
  }
</script>

<div class="day" role="group" aria-label="The fights">
  <h3 class="eyebrow">{day.length > 1 ? 'The day' : 'The fight'}</h3>
  <Choice
    label="Fight 1"
    options={[{ value: TABLE, label: 'The table as it is now' }, ...encounters]}
    value={day[0]?.id ?? TABLE}
    onchange={pickFirst}
  />
  {#each day.slice(1) as leg, before (before)}
    {const at = before + 1}
    {const change = (changes: Partial<Leg>) => setDay(day.with(at, { ...leg, ...changes }))}
    <div class="row rest">
      <Tent />
      <Choice
        label="Rest before fight {at + 1}"
        options={RESTS}
        value={String(leg.rest)}
        onchange={(rest) => change({ rest: Number(rest) })}
      />
    </div>
    <div class="row">
      <Choice label="Fight {at + 1}" options={encounters} value={leg.id} onchange={(id) => change({ id })} />
      <button
        class="button quiet icon small"
        aria-label="Remove fight {at + 1}"
        title="Remove"
        onclick={() => setDay(day.toSpliced(at, 1))}
      >
        <X />
      </button>
    </div>
  {/each}
  {#if encounters.length === 0}
    <button class="button small" onclick={() => (navigation.prepTab = 'encounter')}>Prepare an encounter</button>
  {:else if day.length > 0}
    <button class="button small" disabled={day.length >= MOST_ENCOUNTERS} onclick={add}><Plus />Then another</button>
  {/if}
</div>

<style>
  .day {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  h3 {
    color: var(--accent);
  }
  .rest {
    --control: 1.7rem;
    padding: 0 2.1rem 0 0.5rem;
    color: var(--muted);
    font-size: 0.93rem;
  }
</style>
