// The pools that follow from a sheet, and what a rest gives back to them.
import { addUp, type Breakdown } from '../../base/breakdown';
import { signed } from '../../base/words';
import type { Recovery, Rest, SystemPool } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import { sheetOf, type Sheet } from './sheet';

export const POWER = 'power';
export const LUCK = 'luck';

export function maximumPower({ level = 1, will = 0 }: Sheet): Breakdown {
  const power = addUp('Power', [
    { label: 'base', amount: 5 },
    { label: `Will ${signed(will)} × level ${level}`, amount: will * level },
  ]);
  return { ...power, total: Math.max(0, power.total) };
}

export function poolsFor(_game: Game, character: Character): SystemPool[] {
  const own = sheetOf(character);
  const power: SystemPool = { key: POWER, name: 'Power', max: maximumPower(own), style: 'bar' };
  const luck: SystemPool = {
    key: LUCK,
    name: 'Luck',
    max: addUp('Luck Dice', [{ label: 'on the sheet', amount: own.luckDice }]),
    style: 'pips',
  };
  return [...(own.isCaster ? [power] : []), ...(own.luckDice > 0 ? [luck] : [])];
}

export const recoveryFor = (_game: Game, _character: Character, { isLong }: Rest): Recovery[] =>
  isLong ? [POWER, LUCK].map((pool) => ({ pool, amount: 'all' })) : [];
