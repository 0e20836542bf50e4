<script lang="ts">
  import { MARGINS, TEXT_SIZES } from '@shared/features/views/view';
  import { HEALTH_DISPLAYS } from '@shared/model/settings';
  import Choice from '@ui/Choice.svelte';
  import { session } from '../session.svelte';
  import OutletChoice from './OutletChoice.svelte';
  import { playersScreen } from './screen.svelte';

  const HEALTH_LABELS = { number: 'Number', bar: 'Bar', word: 'Word', nothing: 'Nothing' };
  const HEALTH_OPTIONS = HEALTH_DISPLAYS.map((value) => ({ value, label: HEALTH_LABELS[value] }));
  const HEALTHS = [
    ['partyHealth', 'Health of the party and allies'],
    ['foeHealth', 'Health of foes'],
  ] as const;
  const SLIDERS = [
    ['textSize', 'Text size', { ...TEXT_SIZES, step: 5 }],
    ['margin', 'Margin', MARGINS],
  ] as const;

  const { status } = $derived(playersScreen);
</script>

{#each HEALTHS as [key, label] (key)}
  <div class="field">
    <span class="label">{label}</span>
    <Choice
      {label}
      options={HEALTH_OPTIONS}
      mostChips={HEALTH_OPTIONS.length}
      value={session.state.settings[key]}
      onchange={(value) => session.act({ type: 'changeSettings', changes: { [key]: value } })}
    />
  </div>
{/each}

<div class="field">
  <label class="row">
    <input
      type="checkbox"
      checked={session.state.settings.showsFoeStatistics}
      onchange={({ currentTarget }) =>
        session.act({ type: 'changeSettings', changes: { showsFoeStatistics: currentTarget.checked } })}
    />
    <strong>Show every foe’s pools and statistics</strong>
  </label>
  <p class="help">To show just one foe’s, use its sheet.</p>
</div>

<div class="field">
  <label class="row">
    <input
      type="checkbox"
      checked={status.holdsResults}
      onchange={(event) => playersScreen.set({ holdsResults: event.currentTarget.checked })}
    />
    <strong>Hold results until told</strong>
  </label>
  <p class="help">Dice, wounds and effects wait while you tell the story. <kbd>R</kbd> shows each in turn.</p>
</div>

{#each SLIDERS as [key, label, range] (key)}
  <label class="row slider">
    <span class="label">{label}</span>
    <input
      type="range"
      aria-label={label}
      {...range}
      value={status[key]}
      oninput={(event) => playersScreen.set({ [key]: event.currentTarget.valueAsNumber })}
    />
    <strong>{status[key]}%</strong>
  </label>
{/each}

<OutletChoice label="Projector" kind="displays" onchoose={(display) => playersScreen.set({ display })} />

<style>
  .slider {
    display: grid;
    grid-template-columns: 4.5rem 1fr 3rem;
    min-height: var(--control);
  }
  .slider strong {
    text-align: end;
  }
  [type='range'] {
    height: 0.35rem;
    border-radius: 1rem;
    background: var(--line-strong);
    appearance: none;
    cursor: pointer;
  }
  [type='range']::-webkit-slider-thumb {
    width: 1.15rem;
    height: 1.15rem;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
</style>
