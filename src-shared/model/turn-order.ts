// The ways of deciding who acts when. In every one of them, each place in the order has one turn a round.
import { z } from 'zod';

export const turnOrder = z.enum(['rolled', 'rerolled', 'sides', 'cards', 'picked', 'none']);
export type TurnOrder = z.infer<typeof turnOrder>;

export const TURN_ORDER_NAMES: Record<TurnOrder, string> = {
  rolled: 'Rolled once',
  rerolled: 'Rerolled each round',
  sides: 'By sides',
  cards: 'By cards',
  picked: 'The actor picks who is next',
  none: 'None: the GM hands out the spotlight',
};

/** Each one has a number of their own, from their own dice. */
export const isRolled = (kind: TurnOrder): boolean => kind === 'rolled' || kind === 'rerolled';

export const isRedrawnEachRound = (kind: TurnOrder): boolean => kind === 'rerolled' || kind === 'cards';

/** Someone says who is next, so nobody has a number. */
export const isHandedOn = (kind: TurnOrder): boolean => kind === 'picked' || kind === 'none';
