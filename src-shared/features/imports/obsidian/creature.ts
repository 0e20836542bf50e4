// A player or a creature, as the plugin's `data.json` has it.
import { z } from 'zod';
import { sum } from '../../../base/breakdown';
import { refuse } from '../../../base/refusal';
import type { JsonObject } from '../../../base/schemas';
import { labelled, paragraphs } from '../../../library/intake/markdown';
import type { AuditedHaul } from '../audit';
import { choice, decimal, flag, listOf, number, text, textAt } from '../lenient';
import { diceIn } from '../numbers';

export const named = z.union([z.object({ name: text }).transform(({ name }) => name), text]);

const CREATURE = {
  schema: z.object(
    {
      name: text,
      display: text,
      initiative: decimal,
      static: flag,
      modifier: z.union([z.array(number), number]).optional(),
      hp: number,
      currentMaxHP: number,
      currentHP: decimal,
      tempHP: decimal,
      hit_dice: text,
      rollHP: choice,
      ac: text,
      currentAC: text,
      level: text,
      cr: text,
      xp: text,
      stats: listOf(text),
      source: z.union([z.array(text), text]).optional(),
      note: text,
      path: text,
      'statblock-link': text,
      status: listOf(named),
      enabled: choice,
      active: flag,
      hidden: flag,
      friendly: flag,
      player: flag,
    },
    'It is not a creature.',
  ),
  // A marker is an icon on another plugin's maps, and the encounter builder leaves the last three behind.
  idle: ['id', 'marker', 'isPlayer', 'count', 'bestiary'],
};

export type Creature = ReturnType<typeof readCreature>;

export function readCreature(haul: AuditedHaul, place: string, written: unknown) {
  const source = { place, name: textAt(written, 'name') || refuse('It has no name.') };
  const { source: book = [], enabled = true, ...read } = haul.read(CREATURE, written, source);
  const wounds = { max: read.currentMaxHP || read.hp, current: read.currentHP, temporary: read.tempHP };
  return { ...read, enabled, book: [book].flat().join(', '), source, wounds };
}

const armourOf = ({ ac, currentAC }: Creature) => currentAC || ac;

/** With the maximum health and the defence that it has at present. */
export function profileOf(creature: Creature): JsonObject {
  const { wounds, modifier, player, friendly, hit_dice } = creature;
  const [defence] = /-?\d{1,6}/.exec(armourOf(creature)) ?? [];
  const healthDice = diceIn(hit_dice);
  return {
    side: player ? 'party' : friendly ? 'ally' : 'foe',
    ...(wounds.max && { maxHealth: wounds.max }),
    ...(healthDice && { healthDice }),
    ...(defence && { defence: Number(defence) }),
    ...(modifier !== undefined && { initiativeBonus: sum([modifier].flat().map((one) => one ?? 0)) }),
  };
}

type Facts = [label: string, value: string][];

const stated = (facts: Record<string, string | false>): Facts =>
  Object.entries(facts).flatMap(([label, value]): Facts => (value ? [[label, value]] : []));

/** What it is, where a profile has no field for that. */
export function factsOf(creature: Creature): Facts {
  const { level, cr, xp, stats, hit_dice, book, note, path } = creature;
  return stated({
    Level: level,
    Challenge: cr,
    XP: xp !== '0' && xp,
    Abilities: stats.join(', '),
    'Armour class': !/^-?\d*$/.test(armourOf(creature)) && armourOf(creature),
    'Hit dice': hit_dice,
    Source: book,
    Note: path || note,
    'Stat block': creature['statblock-link'],
  });
}

/** What play has changed, and the GM will want to put back. */
export const changesTo = ({ hp, wounds, ac, currentAC }: Creature): Facts =>
  stated({
    'Usual maximum health': !!hp && hp !== wounds.max && `${hp}`,
    'Usual defence': currentAC !== '' && currentAC !== ac && ac,
  });

export const inMarkdown = (facts: Facts): string => paragraphs(facts.map(([label, value]) => labelled(label, value)));

export const inWords = (facts: Facts): string[] => facts.map(([label, value]) => `${label}: ${value}`);

/** The plugin's test for creatures that share an initiative, when it is set to group them. */
export const likenessOf = ({ name, display, ac, modifier, xp, hidden, friendly, static: isFixed }: Creature): string =>
  JSON.stringify([name, display, ac, modifier, xp, hidden, friendly, isFixed]);
