// The pools that follow from a sheet, and what a rest gives back to them.
import { addUp, sum, type Breakdown } from '../../base/breakdown';
import { plural } from '../../base/words';
import type { Recovery, Rest, SystemPool } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { bySheet } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { HOUR } from '../../model/durations';
import { findPool } from '../../table/pools';
import { STRAIN } from './armour';
import { BY_RANK, trainingOf } from './ranks';
import { isCaster, sheetOf, type Sheet } from './sheet';

export const MANA = 'mana';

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

const manaOf = bySheet(sheetOf, maximumMana);

export const poolsFor = (_game: Game, character: Character): SystemPool[] =>
  isCaster(character) ? [{ key: MANA, name: 'Mana', max: manaOf(character), style: 'bar' }] : [];

export const canPayFor = (game: Game, caster: Character, { mana }: { mana: number }): boolean =>
  (findPool(game, caster.id, MANA)?.value ?? 0) >= mana + STRAIN[sheetOf(caster).armour];

export function recoveryFor(_game: Game, character: Character, { seconds, isLong }: Rest): Recovery[] {
  const hours = Math.floor(seconds / HOUR);
  if (hours === 0) return [];
  return [{ pool: MANA, amount: isLong ? 'all' : `${hours}d6+${hours * trainingOf(sheetOf(character))}` }];
}
