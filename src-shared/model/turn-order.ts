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

/** The count at which a lair or hazard acts, or a trigger for a count runs, unless it is given one. */
export const HAZARD_COUNT = 20;

interface Direction {
  lowestFirst: boolean;
}

/** An initiative as a figure that is greater the sooner it acts. It is its own inverse. */
export const haste = ({ lowestFirst }: Direction, initiative: number): number =>
  lowestFirst ? 0 - initiative : initiative;

export const goesBefore = (direction: Direction, one: number, other: number): boolean =>
  haste(direction, one) > haste(direction, other);
