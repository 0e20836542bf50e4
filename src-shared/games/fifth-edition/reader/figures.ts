// The numbers at the head of a stat block, as the game's sheet has them.
import { refuse } from '../../../base/refusal';
import type { JsonObject } from '../../../base/schemas';
import { capitalized, listed } from '../../../base/words';
import {
  ABILITIES,
  ABILITY_NAMES,
  abilityOf,
  CREATURE_TYPES,
  modifierOf,
  SIZES,
  SKILLS,
  type StatBlock,
} from './block';

const XP_BELOW_1: Record<string, number> = { '0': 10, '1/8': 25, '1/4': 50, '1/2': 100 };
const XP_FROM_1 = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000,
  22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];

const FRACTIONS: Record<string, string> = {
  '0.125': '1/8',
  '0.25': '1/4',
  '0.5': '1/2',
  '⅛': '1/8',
  '¼': '1/4',
  '½': '1/2',
};

export function challengeIn(text = ''): string {
  const [written = ''] = /^(?:\d+(?:\/\d+|[.,]\d+(?:E[+-]\d+)?)?|[⅛¼½])/i.exec(text) ?? [];
  const plain = /[.,]/.test(written) ? `${Number(written.replace(',', '.'))}` : written;
  return FRACTIONS[plain] ?? plain;
}

export const proficiencyAt = (challenge: string): number =>
  2 + Math.floor(Math.max(0, (Number(challenge) || 0) - 1) / 4);

function firstNumber(text = ''): number | undefined {
  const [digits] = /[+-]?\d{1,3}(?:,\d{3})+|[+-]?\d{1,7}/.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits.replaceAll(',', ''));
}

function bonusesIn(text = '', names: string): [string, number][] {
  const all = text.matchAll(new RegExp(`\\b(${names})[a-z]*:? ?([+-]?) ?(\\d{1,2})`, 'gi'));
  return [...all].map(([, name = '', sign, digits]) => [name.toLowerCase(), Number(`${sign}${digits}`)]);
}

export interface Figures {
  maxHealth: number;
  healthDice: string;
  defence: number | null;
  sheet: JsonObject;
}

export function figuresOf({ type, facts, scores }: StatBlock): Figures {
  const [dice = ''] = /\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?/.exec(facts.health ?? '') ?? [];
  const [count = 0, sides = 0, more = 0] = dice
    .replaceAll(' ', '')
    .split(/d|(?=[+-])/)
    .map(Number);
  const printed = dice && facts.health?.replace(/^\(/, '').startsWith(dice) ? undefined : firstNumber(facts.health);
  const maxHealth = printed ?? Math.floor((count * (sides + 1)) / 2 + more);
  if (maxHealth < 1) refuse('Its hit points could not be read.');
  const canRoll = maxHealth >= count + more && maxHealth <= count * sides + more;

  const cr = challengeIn(facts.challenge);
  const [, xpAfter, xpBefore] = /XP ([\d,]*\d)|([\d,]+) ?XP/i.exec(facts.challenge ?? '') ?? [];
  const passive = firstNumber(/passive perception:? ?(\d+)/i.exec(facts.senses ?? '')?.[1]);
  const sheet = {
    ...Object.fromEntries(
      ABILITIES.map((one) => [one, scores[one] === undefined ? undefined : Math.min(30, Math.max(1, scores[one]))]),
    ),
    ...Object.fromEntries(
      bonusesIn(facts.saves, ABILITIES.join('|')).map(([name, bonus]) => [`${abilityOf(name)}_save`, bonus]),
    ),
    ...(passive && passive !== 10 + modifierOf(scores.wis ?? 10) && { perception: passive - 10 }),
    ...Object.fromEntries(
      bonusesIn(facts.skills, SKILLS.join('|')).map(([name, bonus]) => [name.replaceAll(' ', '_'), bonus]),
    ),
    proficiency: firstNumber(facts.proficiency ?? /PB \+\d+/.exec(facts.challenge ?? '')?.[0]) ?? proficiencyAt(cr),
    initiative_mod: firstNumber(facts.initiative),
    speed: firstNumber(facts.speed),
    size: SIZES.find((size) => type.toLowerCase().startsWith(size.toLowerCase())),
    creature_type: new RegExp(`\\b(?:${CREATURE_TYPES})`, 'i').exec(type)?.[0].toLowerCase(),
    cr: cr || undefined,
    xp_value: firstNumber(xpAfter ?? xpBefore) ?? XP_BELOW_1[cr] ?? XP_FROM_1[Number(cr) - 1],
  };
  return {
    maxHealth,
    healthDice: canRoll ? dice.replaceAll(' ', '') : '',
    defence: firstNumber(facts.armour) ?? null,
    sheet: Object.fromEntries(Object.entries(sheet).filter(([, value]) => value !== undefined)),
  };
}

/** A sentence on each figure that a block should have, and that could not be read. */
export function gapsIn({ facts, scores }: StatBlock): string[] {
  const unscored = ABILITY_NAMES.filter((name) => scores[abilityOf(name) ?? 'str'] === undefined).map(capitalized);
  return [
    firstNumber(facts.armour) === undefined && 'Its armour class could not be read.',
    unscored.length > 0 && `No score could be read for ${listed(unscored)}, so 10 is used.`,
    /\p{L}/u.test(facts.challenge ?? '') &&
      !challengeIn(facts.challenge) &&
      !/^none/i.test(facts.challenge ?? '') &&
      'Its challenge stayed text.',
  ].filter((gap) => gap !== false);
}
