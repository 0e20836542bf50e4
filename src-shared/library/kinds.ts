// What each kind of entry holds.
import type { z } from 'zod';
import type { MagicSystem } from '../casting/system';
import { checked } from '../schemas';
import { effectDesign } from '../state/effect';
import { creature } from './creature';
import type { EntryKind, LibraryEntry } from './library';
import { preparedEncounter, troopsInWords } from './prepared';

export type Content = Pick<LibraryEntry, 'kind' | 'name' | 'data'>;

const creatureSchemas = new WeakMap<MagicSystem, z.ZodObject>();

function creatureIn(system: MagicSystem): z.ZodObject {
  const schema = creatureSchemas.get(system) ?? creature.extend({ sheet: system.sheet.prefault({}) });
  creatureSchemas.set(system, schema);
  return schema;
}

export function dataSchema(system: MagicSystem, kind: EntryKind): z.ZodObject {
  if (kind === 'creature') return creatureIn(system);
  return { spell: system.spell, condition: effectDesign, encounter: preparedEncounter }[kind];
}

/** A few words under its name in a list. */
export function entrySummary(system: MagicSystem, { kind, name, data }: Content): string {
  switch (kind) {
    case 'spell':
      return system.spellSummary(data);
    case 'condition':
      return checked(effectDesign, { ...data, name }).note;
    case 'encounter':
      return troopsInWords(checked(preparedEncounter, data).troops);
    case 'creature': {
      const { maxHealth, healthDice, defence } = checked(creature, { ...data, name });
      const health = maxHealth ?? healthDice;
      return [health && `${system.terms.health} ${health}`, defence !== null && `${system.terms.defence} ${defence}`]
        .filter(Boolean)
        .join(' · ');
    }
  }
}
