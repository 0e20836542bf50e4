// What magic costs, and running out of it.
import type { Game, Table } from '../../kernel/table';
import { whyCannotCast } from '../../mechanics/casts';
import type { Character } from '../../model/character';
import { addEffect } from '../../table/effects';
import { effectsOn, taggedEffect } from '../../table/modifiers';
import { findPool } from '../../table/pools';
import { whyUnskilled } from './checks';
import { PA } from './pools';
import type { Skill } from './skills';
import type { Tag } from './tags';

export interface Price {
  tn: number;
  /** The Pa for a roll of exactly the TN. It is the TN, unless the GM says otherwise. */
  cost: number;
}

export const paFor = ({ tn, cost }: Price, total: number): number => Math.max(0, cost - (total - tn));

/** Null for someone who has no Pa to run out of. */
export const paLeft = (game: Game, { id }: Character): number | null => findPool(game, id, PA)?.value ?? null;

const DONE: Tag = 'doneForTheDay';

export function whyNoPa(game: Game, { id, name }: Character): string | null {
  if (taggedEffect(game.state, id, DONE)) return `${name} ran out of Pa, and is done for the day.`;
  const pa = findPool(game, id, PA);
  return pa && pa.value <= 0 ? `${name} has no Pa, and needs a proper rest.` : null;
}

export const whyUnable = (game: Game, caster: Character): string | null =>
  whyCannotCast(game, caster) ?? whyNoPa(game, caster);

/** What stops someone from any magic that costs Pa, or null. */
export const whyNoMagic = (game: Game, caster: Character, skill: Skill): string | null =>
  whyUnskilled(caster, skill) ?? whyUnable(game, caster);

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
