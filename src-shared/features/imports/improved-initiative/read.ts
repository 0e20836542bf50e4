import { z } from 'zod';
import { attempt, refuse } from '../../../base/refusal';
import { shortened } from '../../../base/words';
import type { Find, Haul, Item } from '../../../library/intake/batch';
import { labelled, paragraphs } from '../../../library/intake/markdown';
import { AuditedHaul } from '../audit';
import { decimal, fieldOf, flag, listOf, text, textAt } from '../lenient';
import { healthWithin } from '../wounds';
import { countersIn } from './counters';
import { readFight } from './live-fight';
import { Bestiary, readSavedEncounter } from './saved-encounter';
import { hidesFoesUntilStart, readSettings } from './settings';
import { BOOKKEEPING, creatureFrom, foldersOf, isPlayers, readStatBlock, statBlockIn } from './stat-block';

const OLD_PREFIX = 'ImprovedInitiative.';

/** What one member of each list is called. */
const LISTS = {
  Spells: 'Spell',
  Creatures: 'Creature',
  PersistentCharacters: 'Character',
  PlayerCharacters: 'Player character',
  SavedEncounters: 'Encounter',
  AutoSavedEncounters: 'The fight',
};
const KEY = new RegExp(`^(?:ImprovedInitiative\\.)?(${Object.keys(LISTS).join('|')})(?:\\.(.+))?$`, 's');

export const isImprovedInitiative = (file: Record<string, unknown>): boolean =>
  Object.keys(file).some((key) => key.startsWith(OLD_PREFIX) || (key.includes('.') && KEY.test(key)));

/** The tool's editor shows one stat block or spell as JSON, and its books are lists of those. */
export function asExport(file: unknown): Record<string, unknown> | undefined {
  const records: unknown[] = [file].flat();
  const listFor = (record: unknown) =>
    fieldOf(record, 'CastingTime') === undefined
      ? fieldOf(fieldOf(record, 'HP'), 'Value') !== undefined && 'Creatures'
      : 'Spells';
  if (!records.some(listFor)) return undefined;
  return Object.fromEntries(records.map((record, at) => [`${listFor(record) || 'Creatures'}.entry ${at + 1}`, record]));
}

export function readImprovedInitiative(file: Record<string, unknown>): Haul {
  const haul = new AuditedHaul('Improved Initiative');
  const each = (list: keyof typeof LISTS, read: (value: unknown, place: string, id: string) => void) =>
    [...membersOf(file, list)].forEach(([id, stored], at) => {
      const place = list === 'AutoSavedEncounters' ? LISTS[list] : `${LISTS[list]} ${at + 1}`;
      const value = haul.tolerate(place, id, () => unpacked(stored));
      if (value !== undefined) haul.tolerate(place, fieldOf(value, 'Name') || id, () => read(value, place, id));
    });
  const settings = haul.tolerate('Settings', '', () => unpacked(file[`${OLD_PREFIX}User.Settings`]));
  readSettings(haul, settings);
  listStrangers(haul, file);

  const bestiary = new Bestiary(haul);
  each('Spells', (value, place) => haul.finds.push({ place, item: spellFrom(haul, place, value) }));
  each('Creatures', (value, place) => bestiary.add(place, readStatBlock(haul, place, value)));

  const characterNames = new Map<string, string>();
  each('PersistentCharacters', (value, place, id) => {
    const find = characterFrom(haul, place, value);
    haul.finds.push(find);
    characterNames.set(id, find.item.name);
  });
  // The tool copied this older list into the newer one, and left it behind.
  const carriedOver = new Set(characterNames.values());
  each('PlayerCharacters', (value, place) => {
    if (carriedOver.has(textAt(value, 'Name'))) return;
    const { item, remarks } = creatureFrom({ ...readStatBlock(haul, place, value), Player: 'player' });
    haul.finds.push({ place, item: { kind: 'character', name: item.name, data: item.data }, remarks });
  });

  each('SavedEncounters', (value, place, id) => readSavedEncounter(haul, bestiary, place, value, id));
  each('AutoSavedEncounters', (value, _place, id) => {
    if (id === 'default')
      readFight(haul, value, { characterNames, hidesFoesUntilStart: hidesFoesUntilStart(settings) });
    else readSavedEncounter(haul, bestiary, `Autosave ${id}`, value, `Autosave ${id}`);
  });
  return haul;
}

/** An export is all of the browser's storage, so only a key that holds something with a name is worth a word. */
function listStrangers(haul: AuditedHaul, file: Record<string, unknown>): void {
  for (const key of Object.keys(file).filter((one) => !KEY.test(one))) {
    const value = attempt(() => unpacked(file[key]));
    const name = value.ok && textAt(value.value, 'Name');
    const [list = ''] = key.replace(OLD_PREFIX, '').split('.');
    if (name) haul.lose({ place: shortened(list), name }, `“${shortened(list)}” is not a list that Spellwarden knows.`);
  }
}

/** By id. Where both generations of keys have one, the newer counts. */
function membersOf(file: Record<string, unknown>, list: string): Map<string, unknown> {
  const members = new Map<string, unknown>();
  for (const [key, value] of Object.entries(file)) {
    const [, keyList, id] = KEY.exec(key) ?? [];
    if (keyList === list && id && !(key.startsWith(OLD_PREFIX) && members.has(id))) members.set(id, value);
  }
  return members;
}

function unpacked(stored: unknown): unknown {
  try {
    return typeof stored === 'string' ? JSON.parse(stored) : stored;
  } catch {
    return refuse('Its text is damaged or cut off.');
  }
}

const CHARACTER = {
  schema: z.object(
    {
      Name: text,
      CurrentHP: decimal,
      Notes: text,
      StatBlock: z.unknown().optional(),
      Statblock: z.unknown().optional(),
    },
    'It is not a character.',
  ),
  idle: [...BOOKKEEPING, 'Path'],
};

function characterFrom(haul: AuditedHaul, place: string, value: unknown): Find {
  const block = readStatBlock(haul, place, statBlockIn(value));
  const source = { place, name: textAt(value, 'Name') || block.Name };
  const { CurrentHP, Notes } = haul.read(CHARACTER, value, source);
  const { item, remarks } = creatureFrom(block);
  return {
    place,
    remarks,
    item: {
      kind: 'character',
      name: source.name,
      data: { ...item.data, notes: Notes },
      health: healthWithin(haul, source, { max: block.HP.Value, current: CurrentHP }),
      counters: countersIn(Notes),
      startsAway: !isPlayers(block),
    },
  };
}

const SPELL = {
  schema: z.object(
    {
      Name: text,
      Path: text,
      Level: text,
      School: text,
      CastingTime: text,
      Range: text,
      Components: text,
      Duration: text,
      Source: text,
      Classes: listOf(text),
      Ritual: flag,
      Description: text,
    },
    'It is not a spell.',
  ),
  idle: BOOKKEEPING,
};

/** Its numbers belong to another game's rules, so they come as text. */
function spellFrom(haul: AuditedHaul, place: string, value: unknown): Item {
  const source = { place, name: textAt(value, 'Name') };
  const { Name, Path, Description, CastingTime, Classes, Ritual, ...rest } = haul.read(SPELL, value, source);
  const facts = { ...rest, 'Casting time': `${CastingTime}${Ritual ? ' (ritual)' : ''}`, Classes: Classes.join(', ') };
  const description = paragraphs([...Object.entries(facts).map(([label, fact]) => labelled(label, fact)), Description]);
  return { kind: 'spell', name: Name || refuse('It has no name.'), description, tags: foldersOf(Path), data: {} };
}
