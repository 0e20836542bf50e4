// Whether an attack with some weapon is rolled for.
import type { GameSystem } from '../kernel/system';
import type { Attack } from '../model/character';
import { mentionsIn } from './mentions';
import { lookUp } from './rulebook';

type Ruled = Pick<GameSystem, 'rules'>;

/** A game whose attack check has dice of its own has no use for a weapon's `toHit`. */
export function readsToHit({ rules }: Ruled): boolean {
  const [check, action] = [lookUp(rules.checks, 'attack'), lookUp(rules.actions, 'attack')];
  return !check || [check, action].some((one) => one && mentionsIn(one).has('tohit'));
}

export const alwaysHits = (game: Ruled, { toHit }: Pick<Attack, 'toHit'>): boolean => !toHit && readsToHit(game);
