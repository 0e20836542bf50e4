import type { Id } from '@shared/base/schemas';
import type { Game } from '@shared/kernel/table';
import { bodyOf } from '@shared/model/people';
import { poolsBesideHealth, type Pool } from '@shared/table/pools';

/** The pools that someone would not have if nothing ailed them, which is where a game keeps the tally of their fate. */
export function talliesOf({ system, state }: Game, id: Id): Pool[] {
  const bodies = { ...state.world.bodies, [id]: { ...bodyOf(state, id), effects: [], spent: {} } };
  const usual = poolsBesideHealth({ system, state: { ...state, world: { ...state.world, bodies } } }, id);
  return poolsBesideHealth({ system, state }, id).filter(({ key }) => !usual.some((one) => one.key === key));
}
