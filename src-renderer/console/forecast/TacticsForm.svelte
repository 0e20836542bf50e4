<!-- How each side fights, and what else the GM can change of a forecast's assumptions. -->
<script lang="ts">
  import { LIMITS } from '@shared/base/limits';
  import { fieldsOf } from '@shared/base/schema-fields';
  import { grouped } from '@shared/base/words';
  import { tactics, type Tactics } from '@shared/features/forecast/request';
  import { isSame } from '@shared/kernel/changes';
  import Choice from '@ui/Choice.svelte';
  import Stepper from '@ui/Stepper.svelte';
  import { assume, assumptions, USUAL_ASSUMPTIONS } from './assumptions';

  const SIDES = [
    ['party', 'The party’s tactics'],
    ['foes', 'The foes’ tactics'],
  ] as const;
  const CHOICES = ['targets', 'actions', 'resources'] as const;
  const FLIGHTS = [0, 10, 25, 50, 75].map((share) => ({
    value: `${share}`,
    label: share === 0 ? 'Never' : `At ${share}% health`,
  }));
  const SIZES = [100, 1000, 10_000].map((fights) => ({ value: `${fights}`, label: grouped(fights) }));

  const specs = fieldsOf(tactics);
  const now = $derived(assumptions.value);
</script>

{#each SIDES as [side, title] (side)}
  {const own = $derived(now[side])}
  {const change = (changes: Partial<Tactics>) => assume({ [side]: { ...own, ...changes } })}
  <div class="fields" role="group" aria-label={title}>
    <h3 class="eyebrow">{title}</h3>
    {#each CHOICES as key (key)}
      {const { title: label = key, options = [] } = specs.find((spec) => spec.key === key) ?? {}}
      <span class="label">{label}</span>
      <Choice {label} {options} value={own[key]} onchange={(value) => change({ [key]: value })} />
    {/each}
    <span class="label">Flee</span>
    <Choice
      label="Flee"
      options={FLIGHTS}
      value={String(own.fleesAt)}
      onchange={(at) => change({ fleesAt: Number(at) })}
    />
    <label class="row wide">
      <span class="label grow">Heal the fallen</span>
      <input
        type="checkbox"
        checked={own.healsFallen}
        onchange={(event) => change({ healsFallen: event.currentTarget.checked })}
      />
    </label>
  </div>
{/each}
<div class="fields numbers">
  <h3 class="eyebrow">The forecast</h3>
  <span class="label">An area catches</span>
  <Stepper
    label="An area catches"
    value={now.areaCatches}
    min={1}
    max={LIMITS.combatants}
    onchange={(areaCatches) => assume({ areaCatches })}
  />
  <span class="label">Fights to play</span>
  <Choice
    label="Fights to play"
    options={SIZES}
    value={String(now.fights)}
    onchange={(to) => assume({ fights: Number(to) })}
  />
  <span class="label" title="The same seed gives the same answer">Seed of its dice</span>
  <Stepper label="Seed" value={now.seed} min={1} onchange={(seed) => assume({ seed })} />
</div>
{#if !isSame(now, USUAL_ASSUMPTIONS)}
  <button class="button small" onclick={() => assume(USUAL_ASSUMPTIONS)}>Back to the usual</button>
{/if}

<style>
  .fields {
    --control: 1.75rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.25rem 0.6rem;
    font-size: 0.93rem;
  }
  .numbers {
    grid-template-columns: minmax(0, 1fr) 6.4rem;
  }
  h3,
  .wide {
    grid-column: 1 / -1;
  }
  h3 {
    color: var(--accent);
  }
  .wide {
    min-height: 1.5rem;
  }
</style>
