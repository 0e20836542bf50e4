import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { checked, id, type Id } from '../base/schemas';
import { folded, plural, splitNumber } from '../base/words';
import { copyOf, isSame } from '../kernel/changes';
import { entryKind, libraryEntry, type LibraryEntry } from '../kernel/library';
import { insist } from '../kernel/log';
import { instant, procedure } from '../kernel/procedure';
import { newId, type Table } from '../kernel/table';
import { creature } from '../library/creature';
import { dataSchema } from '../library/kinds';
import { muster } from '../library/muster';
import { folderOfPage, tagsIn } from '../library/page';
import { retargeted, type Link } from '../library/page-text/links';
import { namesMeant } from '../library/page-text/paths';
import { preparedEncounter, type Troop } from '../library/prepared';
import { drawOn, reinforcementsOf } from '../library/reinforcements';
import { bodyOf, characterOf, everyone, present } from '../model/people';
import { pauseEncounter } from '../table/encounters';
import { importBatch } from './import';
import { turnCommands } from './turns';

const entryOf = (table: Table, id: Id): LibraryEntry =>
  table.library.get(id) ?? refuse('That entry is no longer in the library.');

function preparedOf(table: Table, id: Id) {
  const { kind, name, data } = entryOf(table, id);
  if (kind !== 'encounter') refuse(`${name} is not an encounter.`);
  return { name, ...checked(preparedEncounter, data) };
}

/** Encounters know their creatures by name, which lets them move between campaigns. */
export function renameInEncounters({ library }: Table, before: string, after: string): void {
  for (const entry of library.all('encounter')) {
    // As they are written, with no defaults filled in, so that a game's encounter can come to be as it was.
    const troops = (entry.data.troops ?? []) as { creature: string }[];
    const renamed = troops.map((troop) =>
      folded(troop.creature) === folded(before) ? { ...troop, creature: after } : troop,
    );
    if (!isSame(troops, renamed)) library.put({ ...entry, data: { ...entry.data, troops: renamed } });
  }
}

/** In all that is drawn with links: pages, and the notes of encounters. */
function renameInLinks({ library }: Table, before: string, after: string): void {
  function renamed({ target }: Link): string | undefined {
    const names = namesMeant(target);
    const meant = names.find((name) => folded(name) === folded(before));
    // “Places/Inn” means Inn only if no page goes by more of that path.
    if (!meant || names.some((name) => name.length > meant.length && library.named('page', name))) return undefined;
    return target.slice(0, -meant.length) + after;
  }
  for (const entry of [...library.all('page'), ...library.all('encounter')]) {
    const description = retargeted(entry.description, renamed, folderOfPage(entry));
    if (description !== entry.description) library.put({ ...entry, description });
  }
}

export const libraryCommands = {
  importBatch,

  /** With no id, it makes a new entry. */
  saveEntry: instant(libraryEntry.extend({ id: id.optional() }), (table, entry) => {
    const namesake = table.library.named(entry.kind, entry.name);
    if (namesake && namesake.id !== entry.id)
      refuse(`The library’s ${entry.kind}s already include one called ${namesake.name}.`);
    const before = entry.id ? entryOf(table, entry.id) : undefined;
    if (before && before.kind !== entry.kind) refuse(`${before.name} is not among the ${entry.kind}s.`);
    checked(dataSchema(table.system, entry.kind), { ...entry.data, name: entry.name });
    const tags = entry.kind === 'page' ? tagsIn(entry.description) : [...new Set(entry.tags.filter(Boolean))];
    table.library.put({ ...entry, tags, id: entry.id ?? newId(table) });
    if (before?.kind === 'creature' && before.name !== entry.name) renameInEncounters(table, before.name, entry.name);
    // A link means a page before anything else of its name.
    if (before && before.name !== entry.name && !table.library.named('page', before.name))
      renameInLinks(table, before.name, entry.name);
    return `Save ${entry.name}`;
  }),

  /** Someone at the table, less their wounds, their effects and their number. */
  saveCreature: instant(z.object({ id }), (table, { id }) => {
    const { state, library } = table;
    const character = copyOf(characterOf(state, id));
    const { kind: name } = splitNumber(character.name);
    const before = library.named('creature', name);
    insist(table, before && `The library has a ${before.name} already, which this would replace.`);
    const counters = Object.values(state.counters).filter(({ owner }) => owner === id);
    const data = checked(creature, {
      ...character,
      name,
      counters: counters.length > 0 ? copyOf(counters) : undefined,
    });
    const { description = '', tags = [] } = before ?? {};
    library.put({
      id: before?.id ?? newId(table),
      kind: 'creature',
      name,
      description,
      tags,
      data: copyOf(data),
    });
    return `Save ${name} to the library`;
  }),

  duplicateEntry: instant(z.object({ id }), (table, { id }) => {
    const entry = entryOf(table, id);
    const { kind, description, tags, data } = entry;
    table.library.put({ id: newId(table), kind, name: nameOfCopy(table, entry), description, tags, data });
    return `Duplicate ${entry.name}`;
  }),

  deleteEntry: instant(z.object({ id }), (table, { id }) => {
    const { name } = entryOf(table, id);
    table.library.remove(id);
    for (const character of everyone(table.state).filter(({ spells }) => spells.includes(id))) {
      character.spells = character.spells.filter((spell) => spell !== id);
    }
    return `Delete ${name}`;
  }),

  /** Brings back those of the game's own that the GM has deleted. */
  restoreEntries: instant(z.object({ kind: entryKind }), ({ library }, { kind }) => {
    const missing = library.deleted(kind);
    if (missing.length === 0) refuse(`None of the game’s ${kind}s has been deleted.`);
    for (const entry of missing) library.put(entry);
    return `Bring back ${plural(missing.length, kind)}`;
  }),

  /** Brings in all but the reinforcements and rolls initiative. A fight that is running is paused. */
  startPrepared: procedure(z.object({ id }), (run, { id }) => {
    const { name, troops, rollsHealth, isNamePublic } = run.once('read', (table) => {
      const prepared = preparedOf(table, id);
      if (table.state.world.encounter) pauseEncounter(table);
      else insist(table, whyAlreadyHere(table, prepared));
      return prepared;
    });
    const opening = troops.filter(({ arrives }) => arrives !== 'later');
    muster(run.part('muster'), opening, rollsHealth);
    turnCommands.start.run(run.part('start'), { name, isNamePublic });
    run.once('draw on', ({ state }) => drawOn(state, id));
    return `Start ${name}`;
  }),

  /** Adds a part of it to the table or the running fight. Numbers pick troops. Reinforcements come hidden. */
  loadPrepared: procedure(
    z.object({ id, part: z.union([z.enum(['opening', 'reinforcements']), z.int().min(0), z.array(z.int().min(0))]) }),
    (run, { id, part }) => {
      const { name, troops, rollsHealth } = run.once('read', (table) => preparedOf(table, id));
      const chosen = troops.filter(({ arrives }, at) =>
        typeof part === 'string' ? (arrives === 'later') === (part === 'reinforcements') : [part].flat().includes(at),
      );
      if (chosen.length === 0) refuse(`${name} has no ${part === 'reinforcements' ? part : 'such creatures'}.`);
      muster(run.part('muster'), chosen, rollsHealth);
      run.once('draw on', ({ state }) => {
        const sent = reinforcementsOf(state, id, troops).filter(({ troop }) => chosen.includes(troop));
        drawOn(
          state,
          id,
          sent.map(({ key }) => key),
        );
      });
      return part === 'opening' ? `Load ${name}` : `Reinforcements from ${name}`;
    },
  ),
};

/** As after **Add to the table**. */
function whyAlreadyHere({ state }: Table, { name, troops }: { name: string; troops: Troop[] }): string | null {
  const standing = present(state).filter(({ id, side }) => side === 'foe' && !bodyOf(state, id).defeated);
  const kinds = new Set(standing.map((one) => folded(splitNumber(one.name).kind)));
  const opening = troops.filter(({ arrives, side }) => arrives !== 'later' && (side ?? 'foe') === 'foe');
  const areHere = opening.length > 0 && opening.every(({ called, creature }) => kinds.has(folded(called || creature)));
  return areHere
    ? `The foes of ${name} are at the table already, and would come twice. Start the fight to use those.`
    : null;
}

function nameOfCopy({ library }: Table, { kind, name }: LibraryEntry): string {
  const stem = name.replace(/ \(copy( \d+)?\)$/, '').slice(0, LIMITS.name - 15);
  for (let number = 1; ; number++) {
    const candidate = `${stem} (copy${number > 1 ? ` ${number}` : ''})`;
    if (!library.named(kind, candidate)) return candidate;
  }
}
