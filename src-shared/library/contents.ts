// What a game brings to the library.
import type { z } from 'zod';
import type { JsonObject } from '../base/schemas';
import { folded } from '../base/words';
import { copyOf } from '../kernel/changes';
import type { EntryKind, LibraryEntry } from '../kernel/library';
import type { EntryText, GameSystem } from '../kernel/system';
import { COMMON_CONDITIONS } from './conditions';
import type { creature } from './creature';
import type { preparedEncounter } from './prepared';
import { withSpells } from './spell-names';

/** Its `spells` are names, as are any that its sheet has. */
export type CreatureText = EntryText<Omit<z.input<typeof creature>, 'name'>>;
export type EncounterText = EntryText<z.input<typeof preparedEncounter>>;

export function contentsOf(system: GameSystem): LibraryEntry[] {
  const texts: [EntryKind, EntryText<object>[]][] = [
    ['spell', system.spellbook],
    ['condition', COMMON_CONDITIONS.map((design) => ({ name: design.name, data: design }))],
    ['creature', system.bestiary ?? []],
    ['encounter', system.encounters ?? []],
  ];
  const entries = copyOf(texts)
    .flatMap(([kind, list]) => list.map((text) => ({ kind, description: '', tags: [], ...text })))
    .map((entry, at) => ({ id: `${at + 1}`, ...entry, data: entry.data as JsonObject }));
  const spells = new Map(entries.filter(({ kind }) => kind === 'spell').map(({ id, name }) => [folded(name), id]));
  return entries.map((entry) =>
    entry.kind === 'creature'
      ? { ...entry, data: withSpells(system, entry.data, (name) => spells.get(folded(name))) }
      : entry,
  );
}
