import { z } from 'zod';
import { refuse } from '../../refusal';
import { checked } from '../../schemas';
import { Haul, type Item } from '../batch';
import { fieldOf, flag, listOf, number, text } from '../lenient';
import { labelled, paragraphs } from '../markdown';
import { readFight, savedEncounterFrom } from './encounter';
import { creatureFrom, foldersOf, remarksOn } from './stat-block';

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

export function readImprovedInitiative(file: Record<string, unknown>): Haul {
  const haul = new Haul('Improved Initiative');
  const each = (list: keyof typeof LISTS, read: (value: unknown, place: string, id: string) => void) =>
    [...membersOf(file, list)].forEach(([id, stored], at) => {
      const place = list === 'AutoSavedEncounters' ? LISTS[list] : `${LISTS[list]} ${at + 1}`;
      const value = haul.tolerate(place, id, () => unpacked(stored));
      if (value !== undefined) haul.tolerate(place, fieldOf(value, 'Name') || id, () => read(value, place, id));
    });

  each('Spells', (value, place) => haul.finds.push({ place, item: spellFrom(value) }));
  each('Creatures', (value, place) => haul.finds.push({ place, item: creatureFrom(value), remarks: remarksOn(value) }));

  const characterNames = new Map<string, string>();
  each('PersistentCharacters', (value, place, id) => {
    const item = characterFrom(value);
    haul.finds.push({ place, item, remarks: remarksOn(statBlockOf(value)) });
    characterNames.set(id, item.name);
  });
  // The tool copied this older list into the newer one, and left it behind.
  const carriedOver = new Set(characterNames.values());
  each('PlayerCharacters', (value, place) => {
    const { name, data } = creatureFrom(value);
    if (!carriedOver.has(name))
      haul.finds.push({ place, item: { kind: 'character', name, data: { ...data, side: 'party' } } });
  });

  each('SavedEncounters', (value, place, id) => {
    const item = savedEncounterFrom(haul, place, value, id);
    haul.finds.push({ place, item });
  });
  each('AutoSavedEncounters', (value, _place, id) => id === 'default' && readFight(haul, value, characterNames));
  return haul;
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

const statBlockOf = (value: unknown) => fieldOf(value, 'StatBlock') ?? fieldOf(value, 'Statblock');

const character = z.object({ Name: text, CurrentHP: number, Notes: text }, 'It is not a character.');

function characterFrom(value: unknown): Item {
  const { Name, CurrentHP, Notes } = checked(character, value);
  const { name, data } = creatureFrom(statBlockOf(value));
  const isPlayers = data.side === 'party';
  return {
    kind: 'character',
    name: Name || name,
    data: { ...data, notes: Notes },
    health: CurrentHP,
    counters: countersIn(Notes),
    startsAway: !isPlayers,
  };
}

/** "Spell slots [2/3]" */
function countersIn(notes: string): Item['counters'] {
  const pieces = notes.split(/\[(\d{1,6})\/(\d{1,6})\]/);
  return Array.from({ length: Math.floor(pieces.length / 3) }, (_, at) => {
    const [before = '', value, max] = pieces.slice(at * 3, at * 3 + 3);
    const label = before.slice(before.lastIndexOf('\n') + 1).slice(-100);
    const name = label.replace(/[*_#]/g, '').replace(/^[\s,;\-–]+|[\s:\-–]+$/g, '');
    return { name: name || `Counter ${at + 1}`, value: Number(value), max: Number(max) };
  });
}

const spell = z.object(
  {
    Name: text,
    Path: text,
    Level: text,
    School: text,
    CastingTime: text,
    Range: text,
    Components: text,
    Duration: text,
    Classes: listOf(text),
    Ritual: flag,
    Description: text,
  },
  'It is not a spell.',
);

/** Its numbers belong to another game's rules, so they come as text. */
function spellFrom(value: unknown): Item {
  const { Name, Path, Description, CastingTime, Classes, Ritual, ...rest } = checked(spell, value);
  const facts = { ...rest, 'Casting time': `${CastingTime}${Ritual ? ' (ritual)' : ''}`, Classes: Classes.join(', ') };
  const description = paragraphs([...Object.entries(facts).map(([label, fact]) => labelled(label, fact)), Description]);
  return { kind: 'spell', name: Name || refuse('It has no name.'), description, tags: foldersOf(Path), data: {} };
}
