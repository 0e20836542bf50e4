// Whom damage and healing are proposed for, when the GM has selected nobody.
import type { Id } from '@shared/base/schemas';
import { stillCounts } from '@shared/features/chronicle/amendments';
import type { Game } from '@shared/kernel/table';
import { likelyTarget } from '@shared/mechanics/targets';
import type { Character } from '@shared/model/character';
import type { LoggedEntry } from '@shared/model/entry';
import { activeId, areOpposed, bodyOf, isPresent, stillHere } from '@shared/model/people';

function targetsIn({ event }: LoggedEntry): (Id | null)[] {
  if (event?.type === 'action') return event.whom;
  if (event?.type === 'check') return event.hits === undefined ? [] : [event.whom];
  return event?.type === 'movement' && event.left.isHealth ? [event.owner] : [];
}

/** Damage goes to the last target who stands against the active one, and healing to the last on their side. */
export function lastTarget({ state }: Game, log: readonly LoggedEntry[], of: 'damage' | 'heal'): Id | undefined {
  const [active] = stillHere(state, [activeId(state)]);
  const suits = (one: Character) =>
    isPresent(state, one.id) &&
    !bodyOf(state, one.id).defeated &&
    (!active || areOpposed(active, one) === (of === 'damage'));
  const last = stillHere(state, log.filter(stillCounts).flatMap(targetsIn)).findLast(suits);
  return last?.id ?? (active && likelyTarget(state, active, of === 'damage' ? 'foe' : 'friend'));
}
