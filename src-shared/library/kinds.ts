// What each kind of entry holds.
import type { z } from 'zod';
import { checked } from '../base/schemas';
import type { EntryKind, LibraryEntry } from '../kernel/library';
import type { GameSystem } from '../kernel/system';
import { effectDesign } from '../model/steps';
import { creature } from './creature';
import { pageData } from './page';
import { preparedEncounter, troopsInWords } from './prepared';

export type Content = Pick<LibraryEntry, 'kind' | 'name' | 'data'>;

const creatureSchemas = new WeakMap<GameSystem, z.ZodObject>();

function creatureIn(system: GameSystem): z.ZodObject {
  const schema = creatureSchemas.get(system) ?? creature.extend({ sheet: system.sheet.prefault({}) });
  creatureSchemas.set(system, schema);
  return schema;
}

export function dataSchema(system: GameSystem, kind: EntryKind): z.ZodObject {
  if (kind === 'creature') return creatureIn(system);
  return { spell: system.spell, condition: effectDesign, encounter: preparedEncounter, page: pageData }[kind];
}

/** A few words under its name in a list. */
export function entrySummary(system: GameSystem, { kind, name, data }: Content): string {
  switch (kind) {
    case 'spell':
      return system.spellSummary(data);
    case 'condition':
      return checked(effectDesign, { ...data, name }).note;
    case 'encounter':
      return troopsInWords(checked(preparedEncounter, data).troops);
    case 'page':
      return checked(pageData, data).folder;
    case 'creature': {
      const { maxHealth, healthDice, defence } = checked(creature, { ...data, name });
      const health = maxHealth ?? healthDice;
      return [health && `${system.terms.health} ${health}`, defence !== null && `${system.terms.defence} ${defence}`]
        .filter(Boolean)
        .join(' · ');
    }
  }
}
