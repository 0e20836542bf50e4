<!-- A character's or a creature's profile, with the magic system's sheet inside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { creature } from '@shared/library/creature';
  import { attempt } from '@shared/refusal';
  import { checked, type JsonObject } from '@shared/schemas';
  import { profile } from '@shared/state/character';
  import { session } from '../session.svelte';
  import { sheetFor } from '../systems/registry';
  import { fieldsOf } from './schema-fields';
  import SchemaForm from './SchemaForm.svelte';
  import SpellPicker from './SpellPicker.svelte';

  interface Props {
    value: JsonObject;
    onchange: (value: JsonObject) => void;
    /** A library creature is named elsewhere, and can have dice for its health. */
    isCreature?: boolean;
    /** Drawn after the sheet. */
    children?: Snippet;
  }
  const { value, onchange, isCreature = false, children }: Props = $props();

  const CREATURE_FIRST = ['side', 'maxHealth', 'healthDice', 'defence', 'initiativeBonus', 'initiative'];
  const LAST = ['attacks', 'statBlock', 'notes'];

  const { system } = session;
  const Sheet = sheetFor(system.id);
  const titles: Record<string, string> = { maxHealth: `Maximum ${system.terms.health}`, defence: system.terms.defence };
  const fields = $derived(
    fieldsOf(isCreature ? creature : profile).map((field) => ({ ...field, title: titles[field.key] ?? field.title })),
  );

  const sheet = $derived((value.sheet ?? {}) as JsonObject);
  const spells = $derived((value.spells ?? []) as string[]);
  const setSheet = (next: JsonObject) => onchange({ ...value, sheet: next });

  const isCaster = $derived.by(() => {
    const asCharacter = () => ({
      ...checked(profile, { name: 'Anyone', sheet, spells }),
      id: '',
      alias: '',
      revealsOnTurn: false,
      shownAs: null,
    });
    const verdict = attempt(() => system.isCaster(session, asCharacter()));
    return verdict.ok ? verdict.value : spells.length > 0;
  });
</script>

<SchemaForm schema={fields} only={isCreature ? CREATURE_FIRST : undefined} except={LAST} {value} {onchange} />
{#if fieldsOf(system.sheet).length > 0}
  <section class="stack" aria-label={system.name}>
    <h3 class="display">{system.name}</h3>
    {#if Sheet}
      <Sheet value={sheet} knownSpells={spells} onchange={setSheet} />
    {:else}
      <SchemaForm schema={system.sheet} value={sheet} knownSpells={spells} onchange={setSheet} />
    {/if}
    {#if isCaster}<SpellPicker chosen={spells} onchange={(next) => onchange({ ...value, spells: next })} />{/if}
    {@render children?.()}
  </section>
{/if}
<SchemaForm schema={fields} only={LAST} {value} {onchange} />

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
