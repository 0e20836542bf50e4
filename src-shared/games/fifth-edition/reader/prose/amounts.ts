// Dice, damage and counts, as rules text writes them.
import { DAMAGE_TYPES } from '../block';

export interface Part {
  damage: string;
  type?: string;
}

const DICE = String.raw`\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?:d\d{1,3})?)*`;

/** "7 (1d8 + 3)", "8d6", "1d4 plus your spellcasting ability modifier" or "1". */
export const AMOUNT = String.raw`(?:\d+ ?\( ?${DICE} ?\)|\(?${DICE}\)?(?: (?:\+|plus) your spellcasting (?:ability )?modifier)?|\d{1,4}(?: \(\d+\))?)`;
export const DAMAGE = `(${AMOUNT}) (?:(${DAMAGE_TYPES}) )?damage`;

const TYPE = `(?:${DAMAGE_TYPES})`;
const TERSE = new RegExp(
  `(?<![\\w+-])(${AMOUNT} ${TYPE})(?: dmg\\b)?(?=[.,;)]|$| (?:plus|and|or|on|if|[+(]))(?!(?:,|,? or|,? and) ${TYPE})`,
  'gi',
);
const ADDED = new RegExp(`(?<= damage) ?\\+ ?(?=${AMOUNT} ${TYPE})`, 'gi');
const LATE_MODIFIER = new RegExp(
  `(${DICE})( (?:${TYPE} )?damage| (?:temporary )?hit points),? (?:\\+|plus) your spellcasting (?:ability )?modifier`,
  'gi',
);

/** Amounts as the books write them: "1d4 fire" is damage, and a modifier stands beside its dice. */
export const inFull = (text: string): string =>
  text
    .replace(TERSE, '$1 damage')
    .replace(ADDED, ' plus ')
    .replace(LATE_MODIFIER, '$1 plus your spellcasting ability modifier$2');

export function formulaOf(amount: string): string {
  const dice = new RegExp(DICE).exec(amount)?.[0].replaceAll(' ', '') ?? `${parseInt(amount)}`;
  return /spellcasting/.test(amount) ? `${dice}+@spell_mod` : dice;
}

export const partOf = (amount: string, type?: string): Part => ({
  damage: formulaOf(amount),
  ...(type && { type: type.toLowerCase() }),
});

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
export const COUNT = `${COUNTS.join('|')}|an?|once|twice|\\d{1,2}`;

export function countOf(word: string): number {
  const lower = word.toLowerCase();
  return COUNTS.indexOf(lower) + 1 || (lower === 'twice' ? 2 : Number(lower) || 1);
}
