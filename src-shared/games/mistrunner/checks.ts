// Skill rolls and simple saves, as the house rules shape them.
import { signed } from '../../base/words';
import type { Form, Option, RollRequest } from '../../kernel/form';
import type { Game, Table } from '../../kernel/table';
import { bonusTo } from '../../mechanics/lasting-effects';
import { rememberOnSheet } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import type { Line } from '../../model/line';
import { houseRulesOf } from './house-rules';
import { HIGHEST_LEVEL, levelIn, sheetOf, skillsOf } from './sheet';
import { SKILL_NAMES, SKILLS, type Skill } from './skills';
import type { Stat } from './tags';

export interface Check {
  count: number;
  sides: number;
  keeps: 'highest' | 'all';
  modifier: number;
}

/** The numbers that a quick NPC's sheet may lack. */
export interface Numbers {
  level: number;
  essence: number;
}

/** An ordinary skill has its own attribute in the place of Essence. Someone unskilled, if allowed to try, has one die. */
export function checkFor(game: Game, level: number, attribute: number): Check {
  const { die, result } = houseRulesOf(game);
  return {
    count: Math.max(1, level),
    sides: die,
    keeps: result === 'sum' ? 'all' : 'highest',
    modifier: result === 'highestPlusEssence' ? attribute : 0,
  };
}

function modified(game: Game, { id }: Character, stat: Stat, dice: Check): Check {
  return { ...dice, modifier: dice.modifier + bonusTo(game, id, stat) };
}

export const skillCheck = (game: Game, character: Character, { level, essence }: Numbers): Check =>
  modified(game, character, 'skills', checkFor(game, level, essence));

/** The same skill if they have it, and a simple save if not. */
export function resistanceCheck(game: Game, character: Character, numbers: Numbers): Check {
  const { die, save } = houseRulesOf(game);
  const simpleSave: Check = { count: 1, sides: die, keeps: 'all', modifier: save === 'die' ? 0 : numbers.essence };
  return modified(game, character, 'resistance', numbers.level > 0 ? skillCheck(game, character, numbers) : simpleSave);
}

export const checkDice = ({ count, sides, keeps, modifier }: Check): string =>
  `${count}d${sides}${keeps === 'highest' && count > 1 ? 'kh1' : ''}${modifier === 0 ? '' : signed(modifier)}`;

export const bestTotal = ({ count, sides, keeps, modifier }: Check): number =>
  (keeps === 'all' ? count * sides : sides) + modifier;

/** Any total can be typed in, since the table's real dice may not be the ones that we assume. */
export const requestFor = (roller: Character, label: Line, dice: Check): RollRequest => ({
  label,
  dice: checkDice(dice),
  by: roller.id,
  needs: 'anyTotal',
});

export const knownNumbers = (character: Character, skill: Skill): Numbers => ({
  level: levelIn(character, skill),
  essence: sheetOf(character).essence ?? 0,
});

/** Once a sheet has Essence it counts as filled in, and a skill that it leaves out is one that they lack. */
const isLevelKnown = (character: Character, skill: Skill): boolean =>
  (sheetOf(character)[skill] ?? sheetOf(character).essence) !== undefined;

export const whyUnskilled = (character: Character, skill: Skill): string | null =>
  isLevelKnown(character, skill) && levelIn(character, skill) === 0
    ? `${character.name} has no skill in ${SKILL_NAMES[skill]}.`
    : null;

/** Their numbers as they are on the sheet, or else fields that ask for them. */
export function askNumbers(form: Form, character: Character, skill: Skill, leastLevel: 0 | 1): Numbers {
  return {
    essence: sheetOf(character).essence ?? form.number('essence', 0, { label: 'Essence', min: -3, max: 3 }),
    level: isLevelKnown(character, skill)
      ? levelIn(character, skill)
      : form.number('level', leastLevel, { label: `${SKILL_NAMES[skill]} level`, min: leastLevel, max: HIGHEST_LEVEL }),
  };
}

export function rememberNumbers(table: Table, character: Character, skill: Skill, { level, essence }: Numbers): void {
  if (!isLevelKnown(character, skill) && level > 0) rememberOnSheet(table, character, { [skill]: level });
  if (sheetOf(character).essence === undefined) rememberOnSheet(table, character, { essence });
}

export const bestSkill = (character: Character): Skill => skillsOf(character)[0] ?? 'control';

export function chooseSkill(form: Form, character: Character): Skill {
  const known = skillsOf(character);
  const options = [...new Set([...known, ...SKILLS])].map((skill): Option<Skill> => ({
    value: skill,
    label: SKILL_NAMES[skill],
    hint: known.includes(skill) ? `level ${levelIn(character, skill)}` : undefined,
  }));
  return form.choice('skill', bestSkill(character), { label: 'School', options });
}
