<script lang="ts">
  import { partsInWords, sum } from '@shared/base/breakdown';
  import type { JsonObject } from '@shared/base/schemas';
  import { capitalized } from '@shared/base/words';
  import { STRAIN } from '@shared/games/thedastria/armour';
  import { maximumMana } from '@shared/games/thedastria/pools';
  import { BY_RANK, rankOf, spellpowerParts } from '@shared/games/thedastria/ranks';
  import { SCHOOLS } from '@shared/games/thedastria/schools';
  import { ATTRIBUTES, KNOWLEDGES, sheet, SIDES, TALENTS } from '@shared/games/thedastria/sheet';
  import DiePicker from '../../forms/DiePicker.svelte';
  import SchemaForm from '../../forms/SchemaForm.svelte';
  import type { SheetProps } from '../registry';

  const { value, onchange }: SheetProps = $props();

  type Group = 'talents' | 'knowledges' | 'ranks';

  const OF_THE_WILL = ['courage', 'faith', 'selfDiscipline'] as const;

  let isCorrecting = $state(false);

  /** Missing while something typed is not valid. */
  const parsed = $derived(sheet.safeParse(value).data);
  const isCaster = $derived(value.class === 'mage');
  const training = $derived((value.magicTraining ?? sheet.parse({}).magicTraining) as number);

  const fieldsIn = (group: Group | null) =>
    (group ? (value[group] ?? {}) : value) as Record<string, number | undefined>;

  function set(group: Group | null, key: string, number: number | undefined) {
    const fields = { ...fieldsIn(group), [key]: number };
    onchange(group ? { ...value, [group]: fields } : (fields as JsonObject));
  }
</script>

{#snippet die(label: string, group: Group | null, key: string)}
  <DiePicker
    {label}
    sides={SIDES}
    allowsNone
    value={fieldsIn(group)[key] ?? null}
    onchange={(sides) => set(group, key, sides ?? undefined)}
  />
{/snippet}

{#snippet rank(label: string, key: string, sides: number | undefined)}
  <input
    type="number"
    class="rank"
    aria-label="{label} adds"
    title="{BY_RANK} Type a number to use that instead."
    placeholder="+{rankOf(sides)}"
    value={fieldsIn('ranks')[key]}
    oninput={({ currentTarget }) => set('ranks', key, currentTarget.value ? Number(currentTarget.value) : undefined)}
  />
{/snippet}

<SchemaForm schema={sheet} only={['class', 'level', 'armour']} {value} {onchange} />

<div class="thirds">
  {#each ATTRIBUTES as key (key)}
    <div class="field tile">
      <span class="display">{capitalized(key)}</span>
      {@render die(capitalized(key), null, key)}
    </div>
  {/each}
  {#each OF_THE_WILL as key (key)}
    <div class="field">
      <span class="label">Keen Knowledge: {KNOWLEDGES[key]}</span>
      {@render die(KNOWLEDGES[key], 'knowledges', key)}
    </div>
  {/each}
</div>

{#if isCaster}
  <h3 class="eyebrow">Magic</h3>
  <div class="thirds">
    <div class="field">
      <span class="label">Magic Training</span>
      <DiePicker
        label="Magic Training"
        sides={SIDES}
        value={training}
        onchange={(sides) => set(null, 'magicTraining', sides ?? undefined)}
      />
    </div>
    <div class="field">
      <span class="label row">Adds to mana and Spellpower <span class="badge warn" title={BY_RANK}>Assumed</span></span>
      {@render rank('Magic Training', 'magicTraining', training)}
    </div>
    <div class="field">
      <span class="label">{TALENTS.spellExpertise}</span>
      {@render die(TALENTS.spellExpertise, 'talents', 'spellExpertise')}
    </div>
  </div>

  <table>
    <thead class="label">
      <tr><th>School</th><th>Talent</th><th>Keen Knowledge</th><th>Adds</th><th class="figure">Spellpower</th></tr>
    </thead>
    <tbody>
      {#each SCHOOLS as school (school)}
        {const knowledge = $derived(`Keen Knowledge of ${KNOWLEDGES[school]}`)}
        <tr>
          <th scope="row" class="display">{KNOWLEDGES[school]}</th>
          <td>{@render die(TALENTS[school], 'talents', school)}</td>
          <td>{@render die(knowledge, 'knowledges', school)}</td>
          <td>{@render rank(knowledge, school, fieldsIn('knowledges')[school])}</td>
          <td class="figure">{parsed ? sum(spellpowerParts(parsed, school).map(({ amount }) => amount)) : '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>

  {#if parsed}
    {const mana = $derived(maximumMana(parsed))}
    <p>
      <strong>{mana.total} mana</strong> <span class="muted">= {partsInWords(mana)}.</span>
      {#if STRAIN[parsed.armour] > 0}Armour adds <strong>{STRAIN[parsed.armour]} strain</strong> to every spell.{/if}
      <button
        type="button"
        class="button small"
        aria-pressed={isCorrecting}
        onclick={() => (isCorrecting = !isCorrecting)}
      >
        {parsed.manaByLevel.length > 0 ? 'Correct the rolls' : 'Type the rolls'}
      </button>
    </p>
  {/if}
  {#if isCorrecting}<SchemaForm schema={sheet} only={['manaByLevel']} {value} {onchange} />{/if}
{/if}

<SchemaForm schema={sheet} only={['otherTalents', 'specializations', 'discounts', 'stunts']} {value} {onchange} />

<style>
  .thirds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15.5rem, 1fr));
    gap: 0.7rem 0.5rem;
  }
  .thirds > .field {
    padding: 0 0.5rem;
  }
  .thirds > .tile {
    padding: 0.35rem 0.5rem 0.5rem;
    border-radius: var(--radius-large);
    background: var(--accent-wash);
    font-size: 1.15rem;
  }
  h3 {
    margin-bottom: -0.3rem;
    color: var(--accent);
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.25rem 0.5rem;
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .figure {
    text-align: center;
  }
  td.figure {
    color: var(--accent);
    font-size: 1.4rem;
    font-weight: 700;
  }
  input.rank[type='number'] {
    width: 3.2rem;
    font-weight: 700;
    text-align: center;
  }
  .rank::placeholder {
    color: var(--muted);
  }
  /* Of so many dice, only the chosen should catch the eye. */
  :is(.thirds, table) :global([aria-pressed='false']:not(:hover)) {
    --text: var(--muted);
    --raised: transparent;
    --line-strong: color-mix(in srgb, var(--muted) 32%, transparent);
  }
</style>
