<script lang="ts">
  import { partsInWords } from '@shared/base/breakdown';
  import type { Json } from '@shared/base/schemas';
  import { capitalized } from '@shared/base/words';
  import { houseRulesOf } from '@shared/games/arylon/house-rules';
  import { LEVEL_DICE, levelInWords } from '@shared/games/arylon/levels';
  import { maximumLife, maximumMana } from '@shared/games/arylon/pools';
  import { DICE, RATINGS } from '@shared/games/arylon/ratings';
  import { PHYSICAL, sheet, SKILLS, SPECIALTIES, SPIRIT } from '@shared/games/arylon/sheet';
  import { STYLE_KEYS, STYLES } from '@shared/games/arylon/styles';
  import Choice from '@ui/Choice.svelte';
  import SchemaForm from '../../forms/SchemaForm.svelte';
  import { session } from '../../session.svelte';
  import type { SheetProps } from '../registry';
  import RatingTile from './RatingTile.svelte';

  const { value, knownSpells, onchange }: SheetProps = $props();

  const STYLE_OPTIONS = [
    { value: 'none', label: 'No magic' },
    ...STYLE_KEYS.map((key) => ({ value: key, label: STYLES[key].name })),
  ];
  const LEVEL_OPTIONS = LEVEL_DICE.map((die) => ({ value: `${die}`, label: levelInWords(die) }));

  const set = (key: string, next: Json | undefined) => onchange({ ...value, [key]: next });
  const sizeOf = (key: string) => Number(value[key] ?? 0);

  const styleKey = $derived(STYLE_KEYS.find((key) => key === value.style));
  const style = $derived(styleKey && STYLES[styleKey]);
  // A row that is still being typed must not blank the sums.
  const own = $derived(
    sheet.safeParse(value).data ?? sheet.safeParse({ ...value, signatures: [], assets: [], otherTraits: [] }).data,
  );
  const sums = $derived(own ? [maximumLife(own), ...(style ? [maximumMana(own, houseRulesOf(session))] : [])] : []);
  const spells = $derived(session.library.filter(({ id }) => knownSpells.includes(id)));

  function stepOther(at: number, die: number) {
    set(
      'otherTraits',
      own?.otherTraits.map((trait, one) => (one === at ? { ...trait, die } : trait)),
    );
  }
</script>

{#snippet tile(key: string, name: string, ladder: readonly number[])}
  <RatingTile {name} {ladder} size={sizeOf(key)} onchange={(size) => set(key, size || undefined)} />
{/snippet}

{#snippet group(title: string, keys: readonly string[], kinds: string[])}
  <div class="field">
    <h4 class="eyebrow">{title}</h4>
    <div class="row wrap">
      {#each keys as key (key)}{@render tile(key, capitalized(key), RATINGS)}{/each}
      {#each own?.otherTraits ?? [] as { name, kind, die }, at (at)}
        {#if kinds.includes(kind)}
          <RatingTile {name} size={die} ladder={RATINGS} isRequired onchange={(size) => stepOther(at, size)} />
        {/if}
      {/each}
    </div>
  </div>
{/snippet}

<div class="row wrap groups">
  <div class="field grow">
    <h4 class="eyebrow">Style of magic</h4>
    <Choice
      label="Style of magic"
      options={STYLE_OPTIONS}
      value={styleKey ?? 'none'}
      mostChips={6}
      onchange={(next) => set('style', next)}
    />
    {#if style}
      <p class="help">
        {style.drawsOnTree ? 'Draws on the World Tree' : 'Calls on a patron'}, and casts with {capitalized(
          style.castsWith,
        )}.
      </p>
    {/if}
  </div>
  {#each sums as sum (sum.label)}
    <p class={['sum', sum.label]} aria-label={sum.label}>
      <span><strong class="display">{sum.total}</strong> {sum.label}</span>
      <span class="help">{partsInWords(sum) || 'No dice yet'}</span>
    </p>
  {/each}
</div>

<div class="row wrap groups">
  {@render group('Physical', PHYSICAL, ['physical'])}
  {@render group('Spirit', SPIRIT, ['spirit'])}
  <div class="field">
    <h4 class="eyebrow">Talents</h4>
    <div class="row wrap">
      {#if style}
        <RatingTile
          name={style.name}
          size={sizeOf('styleDie') || 6}
          ladder={DICE}
          isRequired
          onchange={(size) => set('styleDie', size)}
        />
      {/if}
      {@render tile('healthTalent', 'Health talent', DICE)}
    </div>
  </div>
</div>
<div class="row wrap groups">
  {@render group('Skills', SKILLS, ['skill'])}
  <div class="row beside">
    {@render tile('disciplineDie', own?.discipline || 'Discipline', DICE)}
    <div class="grow"><SchemaForm schema={sheet} only={['discipline']} {value} {onchange} /></div>
  </div>
</div>
{#if own?.otherTraits.some(({ kind }) => kind === 'attribute')}{@render group(
    'Other attributes',
    [],
    ['attribute'],
  )}{/if}
{#if style}{@render group('Specialties of Mysticism', SPECIALTIES, [])}{/if}

<SchemaForm schema={sheet} only={['bloodMagic', 'signatures', 'assets', 'otherTraits']} {value} {onchange} />

{#if style && spells.length > 0}
  <div class="field">
    <h4 class="eyebrow">Levels learned</h4>
    <div class="levels">
      {#each spells as { id, name } (id)}
        <span class="clip">{name}</span>
        <Choice
          label="Level of {name}"
          options={LEVEL_OPTIONS}
          value={`${own?.spellLevels[id] ?? 6}`}
          onchange={(die) => set('spellLevels', { ...own?.spellLevels, [id]: Number(die) })}
        />
      {/each}
    </div>
  </div>
{/if}

<style>
  h4 {
    margin: 0;
    color: var(--accent);
  }
  .groups {
    align-items: start;
    gap: 0.7rem 1.3rem;
  }
  .beside {
    flex: 1 1 15rem;
    align-self: end;
  }
  .sum {
    display: grid;
    padding: 0.3rem 0.7rem;
    border-left: 3px solid var(--good);
    border-radius: var(--radius);
    background: var(--sunken);
    font-weight: 600;
  }
  .Mana {
    border-color: var(--magic);
  }
  .sum strong {
    font-size: 1.5rem;
    line-height: 1.1;
  }
  .sum .help {
    font-weight: 400;
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, auto) 8.5rem);
    justify-content: start;
    align-items: center;
    gap: 0.3rem 0.6rem;
  }
  .levels span {
    text-align: end;
  }
</style>
