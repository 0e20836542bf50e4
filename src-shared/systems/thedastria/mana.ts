// The numbers that follow from a mage's sheet: mana, strain and Spellpower.
import { addUp, sum, type Breakdown, type Part } from '../../breakdown';
import type { Recovery, Rest } from '../../casting/system';
import type { Character } from '../../state/character';
import { HOUR } from '../../table/durations';
import { modifiersOf } from '../../table/modifiers';
import type { Game } from '../../table/table';
import { capitalized, plural } from '../../words';
import type { School } from './schools';
import { ARMOUR, rankOf, sheetOf, STRAIN, trainingOf, type Sheet } from './sheet';

export const MANA = 'mana';

export const BY_RANK = 'A die adds its rank: 1 for a d4, up to 6 for a d20.';

/** What a level's d6 counts as until it is rolled. */
const UNROLLED = 3;

export const unrolledLevels = ({ level, manaByLevel }: Sheet): number => Math.max(0, level - manaByLevel.length);

export function maximumMana(sheet: Sheet): Breakdown {
  const gains = sheet.manaByLevel.slice(0, sheet.level);
  const unrolled = unrolledLevels(sheet);
  const training = sum(gains.map((gain) => gain.training)) + unrolled * trainingOf(sheet);
  const mana = addUp('Mana', [
    { label: 'base', amount: 10 },
    { label: `Magic Training over ${plural(sheet.level, 'level')}`, amount: training },
    { label: `rolled on ${gains.length}d6`, amount: sum(gains.map(({ roll }) => roll)) },
    { label: `for ${unrolled}d6 not yet rolled`, amount: unrolled * UNROLLED },
  ]);
  return { ...mana, assumed: unrolled > 0 ? `${BY_RANK} An unrolled d6 counts as ${UNROLLED}.` : BY_RANK };
}

export function manaFromRest(sheet: Sheet, { seconds, isLong }: Rest): Recovery[] {
  const hours = Math.floor(seconds / HOUR);
  if (hours === 0) return [];
  return [{ pool: MANA, amount: isLong ? 'all' : `${hours}d6+${hours * trainingOf(sheet)}` }];
}

export const strainOf = ({ armour }: Sheet): Part => ({
  label: `strain of ${ARMOUR[armour].toLowerCase()}`,
  amount: STRAIN[armour],
});

export const knowledgeRank = ({ ranks, knowledges }: Sheet, school: School): number =>
  ranks[school] ?? rankOf(knowledges[school]);

/** With no school, it is what any spell has without a Keen Knowledge. */
export const spellpowerParts = (sheet: Sheet, school?: School): Part[] => [
  { label: 'base', amount: 10 },
  { label: 'Magic Training', amount: trainingOf(sheet) },
  ...(school ? [{ label: `${capitalized(school)} Knowledge`, amount: knowledgeRank(sheet, school) }] : []),
];

export function spellpowerOf({ state }: Game, caster: Character, school?: School, stunts: Part[] = []): Breakdown {
  const modifiers = modifiersOf(state, caster.id, 'spellpower');
  const spellpower = addUp('Spellpower', [...spellpowerParts(sheetOf(caster), school), ...modifiers, ...stunts]);
  return { ...spellpower, total: Math.max(0, spellpower.total), assumed: BY_RANK };
}
