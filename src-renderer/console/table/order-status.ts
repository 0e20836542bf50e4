import { listed, plural } from '@shared/base/words';
import type { Campaign } from '@shared/model/campaign';
import { DECK } from '@shared/model/cards';
import { stillHere } from '@shared/model/people';
import { isHandedOn, TURN_ORDER_NAMES } from '@shared/model/turn-order';
import { isRoundSpent, nextUp } from '@shared/table/handing-on';

/** A line on how the order stands. Empty for the usual kind, which needs none. */
export function orderStatus(state: Campaign): string {
  const { turnOrder: kind, lowestFirst } = state.settings;
  const { encounter } = state.world;
  if (encounter && isHandedOn(kind)) {
    if (encounter.active.length === 0) return kind === 'none' ? 'Give someone the spotlight' : 'Pick who goes first';
    if (kind === 'picked')
      return isRoundSpent(state) ? `Pick who opens round ${encounter.round + 1}` : 'Pick who is next';
    const names = stillHere(state, nextUp(state)).map(({ name }) => name);
    return names.length > 0 ? `Waited longest: ${listed(names)}` : '';
  }
  return [
    kind !== 'rolled' && TURN_ORDER_NAMES[kind],
    lowestFirst && !isHandedOn(kind) && 'Lowest first',
    encounter?.dealt && `${plural(DECK.length - encounter.dealt.length, 'card')} left`,
  ]
    .filter(Boolean)
    .join(' · ');
}
