// A player's character. Its class brings the features that the game has rules for, and the rest is read as a creature's.
import type { JsonObject } from '../../../base/schemas';
import type { Mark } from '../../../library/intake/batch';
import type { Attack } from '../../../model/character';
import type { StatBlock } from './block';
import { creatureOf, type Conversion } from './creature';
import { asStored } from './stored';

/** What runs by being named on the sheet. */
const LISTED = ['Divine Smite', 'Evasion', 'Magic Resistance', 'Relentless Endurance', 'Uncanny Dodge', 'War Caster'];
const BY_CLASS =
  /^(?:Rage|Reckless Attack|Danger Sense|Bardic Inspiration|(?:Channel Divinity: )?Turn Undead|Second Wind|Action Surge|Flurry of Blows|Stunning Strike|Lay on Hands|Sneak Attack|Extra Attack|Unarmored Defense|Spellcasting|Pact Magic)\b/i;

export interface Calling {
  name: string;
  level: number;
  /** How many of its levels make one of a wizard's. 0 if it has no slots, or only pact slots. */
  divisor: number;
}

export const levelOf = (callings: readonly Calling[]): number =>
  Math.min(
    20,
    Math.max(
      1,
      callings.reduce((all, { level }) => all + level, 0),
    ),
  );

/** The sheet has one class, so the highest stands for them all, with the slots of them all. */
export function classStatsOf(callings: readonly Calling[]): JsonObject {
  const [highest] = callings.toSorted((a, b) => b.level - a.level);
  const casters = callings.filter(({ divisor }) => divisor > 0);
  const round = casters.length > 1 ? Math.floor : Math.ceil;
  const casterLevel = casters.reduce((all, { level, divisor }) => all + round(level / divisor), 0);
  const levelIn = (name: string) => callings.find((one) => one.name === name)?.level ?? 0;
  const isMixed = callings.length > 1;
  return {
    class: highest?.name ?? '',
    level: levelOf(callings),
    ...((isMixed || highest?.divisor === 3) && { caster_level: Math.min(20, casterLevel) }),
    ...(isMixed && {
      pact_level: Math.min(5, Math.ceil(levelIn('Warlock') / 2)),
      sneak_dice: Math.ceil(levelIn('Rogue') / 2),
    }),
  };
}

/** A melee weapon's ranged way is a throw, which Rage and Reckless Attack count. */
const withThrow = (attack: Attack): Attack =>
  attack.name.endsWith(' (ranged)') && !attack.tags?.includes('spell')
    ? { ...attack, tags: [...(attack.tags ?? []), 'thrown'] }
    : attack;

export function playerOf(block: StatBlock): Conversion {
  const { features, asides = [], player, casting } = block;
  const isByClass = ({ name }: { name: string }) => BY_CLASS.test(name);
  const { item, marks } = creatureOf({
    ...block,
    features: features.filter((one) => !isByClass(one)),
    asides: [...features.filter(isByClass), ...asides],
  });
  const names = [...asides.map(({ name }) => name), ...(casting?.spells ?? [])];
  const listed = LISTED.filter((name) => names.includes(name));
  // Proficiency follows the level.
  const read = Object.entries(item.data.sheet as JsonObject).filter(([key]) => key !== 'proficiency');
  const sheet = { ...Object.fromEntries(read), ...asStored(player?.stats ?? {}), features: listed.join(', ') };
  const runs = (mark: Mark): Mark => (isByClass(mark) || listed.includes(mark.name) ? { ...mark, runs: 'all' } : mark);
  const attacks = (item.data.attacks as Attack[]).map(withThrow) as JsonObject[];
  return {
    item: {
      kind: 'character',
      name: item.name,
      health: player?.health,
      data: { ...item.data, side: 'party', sheet, attacks },
    },
    marks: marks.map(runs),
  };
}
