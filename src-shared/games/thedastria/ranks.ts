// Where a formula adds a die, it adds the die's rank. Spellpower is such a formula.
import { addUp, type Breakdown, type Part } from '../../base/breakdown';
import { capitalized } from '../../base/words';
import type { Game } from '../../kernel/table';
import { modifiersOf } from '../../mechanics/stats';
import type { Character } from '../../model/character';
import type { School } from './schools';
import { sheetOf, SIDES, type Knowledge, type Sheet } from './sheet';

/** 0 for no die. */
export const rankOf = (die: number | undefined): number => SIDES.indexOf(die ?? 0) + 1;

export const trainingOf = ({ ranks, magicTraining }: Sheet): number => ranks.magicTraining ?? rankOf(magicTraining);

export const BY_RANK = 'A die adds its rank: 1 for a d4, up to 6 for a d20.';

export const knowledgeRank = ({ ranks, knowledges }: Sheet, knowledge: Knowledge): number =>
  (ranks as Partial<Record<Knowledge, number>>)[knowledge] ?? rankOf(knowledges[knowledge]);

/** With no school, it is what any spell has without a Keen Knowledge. */
export const spellpowerParts = (sheet: Sheet, school?: School): Part[] => [
  { label: 'base', amount: 10 },
  { label: 'Magic Training', amount: trainingOf(sheet) },
  ...(school ? [{ label: `${capitalized(school)} Knowledge`, amount: knowledgeRank(sheet, school) }] : []),
];

export function spellpowerOf(game: Game, caster: Character, school?: School): Breakdown {
  const modifiers = modifiersOf(game, caster, 'spellpower');
  const spellpower = addUp('Spellpower', [...spellpowerParts(sheetOf(caster), school), ...modifiers]);
  return { ...spellpower, total: Math.max(0, spellpower.total), assumed: BY_RANK };
}
