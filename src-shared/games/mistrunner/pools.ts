// The pools that follow from a sheet, running out of Pa, and what a rest gives back.
import { addUp, type Breakdown } from '../../base/breakdown';
import { signed } from '../../base/words';
import type { Recovery, Rest, SystemPool } from '../../kernel/system';
import type { Game, Table } from '../../kernel/table';
import type { Character } from '../../model/character';
import { everyone } from '../../model/people';
import { addEffect } from '../../table/effects';
import { effectsOn, taggedEffect } from '../../table/modifiers';
import { gain } from '../../table/movements';
import { findPool } from '../../table/pools';
import { isCaster, sheetOf, type Sheet } from './sheet';
import type { Tag } from './tags';

export const PA = 'pa';
export const ALLOWANCE = 'allowance';

export const maximumPa = ({ essence = 0 }: Pick<Sheet, 'essence'>): Breakdown =>
  addUp('Pa', [
    { label: 'base', amount: 50 },
    { label: `Essence ${signed(essence)} × 10`, amount: essence * 10 },
  ]);

export const dailyAllowance = ({ essence = 0 }: Pick<Sheet, 'essence'>): Breakdown =>
  addUp('Raw magic a day', [
    { label: 'base', amount: 5 },
    { label: 'Essence', amount: essence },
  ]);

export function poolsFor(_game: Game, character: Character): SystemPool[] {
  if (!isCaster(character)) return [];
  return [
    { key: PA, name: 'Pa', max: maximumPa(sheetOf(character)), min: -9999, style: 'bar' },
    { key: ALLOWANCE, name: 'Allowance', max: dailyAllowance(sheetOf(character)), style: 'pips' },
  ];
}

export const recoveryFor = (_game: Game, _character: Character, { isLong, isNewDay }: Rest): Recovery[] =>
  isLong && isNewDay ? [PA, ALLOWANCE].map((pool) => ({ pool, amount: 'all', needsNight: true })) : [];

/** The allowance of raw magic comes back for everyone. Pa comes back only with a rest. */
export function refillAllowances(table: Table): void {
  for (const { id } of everyone(table.state)) {
    const allowance = findPool(table, id, ALLOWANCE);
    const used = allowance?.max ? allowance.max - allowance.value : 0;
    if (used > 0) gain(table, id, ALLOWANCE, used, { cause: 'a new day' });
  }
}

const DONE: Tag = 'doneForTheDay';

export function whyNoPa(game: Game, { id, name }: Character): string | null {
  if (taggedEffect(game.state, id, DONE)) return `${name} ran out of Pa, and is done for the day.`;
  const pa = findPool(game, id, PA);
  return pa && pa.value <= 0 ? `${name} has no Pa, and needs a proper rest.` : null;
}

export function markIfDone(table: Table, { id }: Character, pool: string): void {
  const pa = pool === PA ? findPool(table, id, PA) : undefined;
  if (!pa || pa.value > 0 || effectsOn(table.state, id).some(({ tags }) => tags.includes(DONE))) return;
  const note = 'Cannot cast again today, even if Pa is given back.';
  addEffect(
    table,
    { name: 'Done for the day', note, duration: 'until end of day', tags: [DONE] },
    { bearer: id, secret: pa.secret },
  );
}
