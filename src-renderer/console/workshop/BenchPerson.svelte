<!-- One of the two on the bench, with the stats and conditions that the GM gives them. -->
<script lang="ts">
  import type { Json } from '@shared/base/schemas';
  import type { Person, Setup } from '@shared/features/workshop/bench';
  import Chips from '@ui/Chips.svelte';
  import Choice from '@ui/Choice.svelte';
  import Stepper from '@ui/Stepper.svelte';

  type Settings = Setup['people'][number];

  interface Props {
    person: Person;
    settings: Settings;
    conditions: string[];
    onchange: (settings: Settings) => void;
  }
  const { person, settings, conditions, onchange }: Props = $props();

  const MOST_SHOWN = 60;
  const set = (key: string, value: Json | undefined) =>
    onchange({ ...settings, sheet: { ...settings.sheet, [key]: value } });
</script>

<div class="stats">
  {#each person.stats.slice(0, MOST_SHOWN) as { key, title, min, max, options, isTruth } (key)}
    {const value = $derived(settings.sheet[key] ?? person.sheet[key])}
    {const label = $derived(`${person.name}’s ${title}`)}
    <div class="field">
      <span class="label clip">{title}</span>
      {#if isTruth}
        <input type="checkbox" aria-label={label} checked={value === true} onchange={() => set(key, value !== true)} />
      {:else if options.length > 0}
        {const named = $derived(options.map((one) => ({ value: `${one.raw}`, label: one.label })))}
        <Choice
          {label}
          options={[...(person.sheet[key] ? [] : [{ value: '', label: 'None' }]), ...named]}
          value={`${(value as string | null) ?? ''}`}
          onchange={(picked) => set(key, options.find(({ raw }) => `${raw}` === picked)?.raw)}
        />
      {:else}
        <Stepper {label} value={Number(value ?? 0)} {min} {max} onchange={(next) => set(key, next)} />
      {/if}
    </div>
  {/each}
</div>
{#if conditions.length > 0}
  <Chips
    label="{person.name}’s conditions"
    options={conditions.slice(0, MOST_SHOWN).map((name) => ({ value: name, label: name }))}
    chosen={settings.conditions}
    onchange={(chosen) => onchange({ ...settings, conditions: chosen })}
  />
{/if}

<style>
  .stats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.2rem, 1fr));
    gap: 0.35rem 0.45rem;
  }
  .stats:empty {
    display: none;
  }
  .field {
    --control: 1.8rem;
    gap: 0.05rem;
  }
  .field :global(span.stepper) {
    width: auto;
  }
</style>
