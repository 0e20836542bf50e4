<!-- A character's or a creature's profile, with the magic system's sheet inside it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { attempt } from '@shared/base/refusal';
  import { fieldsOf, ruleKeysOf, type FieldSpec } from '@shared/base/schema-fields';
  import type { Json, JsonObject } from '@shared/base/schemas';
  import { creature } from '@shared/library/creature';
  import { unusedFields } from '@shared/mechanics/unused-fields';
  import { attack, profile } from '@shared/model/character';
  import { panelNamed, sheetFor } from '../games/registry';
  import { session } from '../session.svelte';
  import AddStat from './AddStat.svelte';
  import { defenceByRules, withRulesValues } from './by-the-rules';
  import SchemaForm from './SchemaForm.svelte';
  import SpellPicker from './SpellPicker.svelte';

  interface Props {
    value: JsonObject;
    onchange: (value: JsonObject) => void;
    /** A library creature is named elsewhere, and can have dice for its health. */
    isCreature?: boolean;
    /** The maximum that holds while none is typed, if the rules derive one. */
    health?: number | null;
    /** Drawn after the sheet. */
    children?: Snippet;
  }
  const { value, onchange, isCreature = false, health, children }: Props = $props();

  const CREATURE_FIRST = ['side', 'maxHealth', 'healthDice', 'defence'];
  const IN_FIGHTS = ['initiativeBonus', 'initiative', 'attacks'];
  const IN_WORDS = ['statBlock', 'notes'];

  const { system } = $derived(session);
  const sheet = $derived((value.sheet ?? {}) as JsonObject);
  const spells = $derived((value.spells ?? []) as string[]);
  /** Someone with this sheet, for the rules to be asked about. Nobody while the sheet is not valid. */
  const anyone = $derived.by(() => {
    const parsed = profile.safeParse({ name: 'Anyone', side: value.side, sheet, spells }).data;
    return parsed && { ...parsed, id: '', alias: '', revealsOnTurn: false, shownAs: null };
  });
  const Sheet = $derived(sheetFor(system.id));
  /** A system's own shortcuts for choosing spells. Its value is their ids. */
  const SpellSets = $derived(panelNamed(`${system.id}/SpellSets`));
  const sheetFields = $derived.by(() => {
    const fields = fieldsOf(system.sheet);
    return anyone ? withRulesValues(session, anyone, fields) : fields;
  });
  const amongSpells = $derived(sheetFields.filter(({ widget }) => widget === 'knownSpells').map(({ key }) => key));

  const attacks: Partial<FieldSpec> = $derived({
    fields: fieldsOf(attack).map((field) =>
      field.key === 'toHit' && system.usualAttack
        ? { ...field, placeholder: system.usualAttack, description: '@name stands for a trait.' }
        : field,
    ),
  });
  const wording: Record<string, Partial<FieldSpec>> = $derived({
    maxHealth: {
      title: `Maximum ${system.terms.health}`,
      placeholder: health && value.maxHealth === null ? `${health} by the rules` : undefined,
    },
    defence: { title: system.terms.defence, placeholder: anyone && defenceByRules(session, anyone) },
    // Without its help it fits on the first line.
    realDice: { description: undefined },
    attacks,
  });

  const setSheet = (next: JsonObject) => onchange({ ...value, sheet: next });
  const setSpells = (next: Json) => onchange({ ...value, spells: next });

  const isCaster = $derived.by(() => {
    const verdict = anyone && attempt(() => system.isCaster(session, anyone));
    return verdict?.ok ? verdict.value : spells.length > 0;
  });
  const isFilled = (key: string) => [value[key]].flat().some(Boolean);
  const unused = $derived.by(() => {
    const found = anyone && attempt(() => unusedFields(session, anyone));
    // One that holds something stays, so that it can be emptied.
    return found?.ok ? found.value.filter((key) => !isFilled(key) && !wasFilled.includes(key)) : [];
  });
  const wasFilled = untrack(() => Object.keys(value).filter(isFilled));
  const fields = $derived(
    fieldsOf(isCreature ? creature : profile)
      .filter(({ key }) => !unused.includes(key))
      .map((field) => ({ ...field, ...wording[field.key] })),
  );
</script>

<SchemaForm
  schema={fields}
  only={isCreature ? CREATURE_FIRST : undefined}
  except={[...IN_FIGHTS, ...IN_WORDS]}
  {value}
  {onchange}
/>
{#if sheetFields.length > 0 || system.takesStats || system.isMagicOpen}
  <section class="stack" aria-label={system.name}>
    <h3 class="display">{system.name}</h3>
    {#if Sheet}
      <Sheet value={sheet} knownSpells={spells} onchange={setSheet} />
    {:else}
      <SchemaForm schema={sheetFields} except={amongSpells} value={sheet} onchange={setSheet} />
    {/if}
    <AddStat />
    {#if isCaster || system.isMagicOpen}
      {#if SpellSets}<SpellSets value={spells} data={null} onchange={setSpells} />{/if}
      <SpellPicker chosen={spells} onchange={setSpells} />
      {#if !Sheet && spells.length > 0}
        <SchemaForm schema={sheetFields} only={amongSpells} value={sheet} knownSpells={spells} onchange={setSheet} />
      {/if}
    {/if}
    {@render children?.()}
  </section>
{/if}
<SchemaForm schema={fields} only={IN_FIGHTS} rules={ruleKeysOf(profile)} {value} {onchange} />
<SchemaForm schema={fields} only={IN_WORDS} {value} {onchange} />

<style>
  section {
    padding: 0.7rem 0.9rem 0.9rem;
    border: 1px solid color-mix(in srgb, var(--accent) 45%, var(--line));
    border-radius: var(--radius-large);
  }
  h3 {
    color: var(--accent);
  }
</style>
