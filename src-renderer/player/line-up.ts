// Where each turn of the order stands. A small fight is one column. In a crowded one the party stays put, and the rest queue.
import type { PlayerView, PublicSlot } from '@shared/features/views/view';

/** In rows of one combatant. */
const ROOM = 8;
/** A group's heading takes a row, and each of its lines this much of one. */
const GROUP_LINE = 0.55;
export const MOST_GROUP_LINES = 8;

const RANKS = { active: 0, next: 1, holding: 2, waiting: 3, done: 4 };
const DEFEATED = 5;

export interface Place {
  slot: PublicSlot;
  /** Stays the same as others come and go. */
  key: string;
  isPinned: boolean;
  /** In the queue, the lowest comes first. */
  rank: number;
}

export const isOut = ({ members }: PublicSlot): boolean => members.every(({ condition }) => condition === 'defeated');

const isFoe = ({ members }: PublicSlot) => Number(members.every(({ side }) => side === 'foe'));

/** Between fights there is no order, and the foes come last. */
export const slotsIn = ({ round, order }: PlayerView): PublicSlot[] =>
  round === null ? [...order].sort((a, b) => isFoe(a) - isFoe(b)) : order;

const rowsOf = (slots: PublicSlot[]) =>
  slots.reduce(
    (rows, { members: { length } }) => rows + (length > 1 ? 0.7 + Math.min(length, MOST_GROUP_LINES) * GROUP_LINE : 1),
    0,
  );

/** In the order's own sequence. `textSize` is 1 as usual. */
export function lineUp(order: PublicSlot[], textSize = 1): Place[] {
  const room = ROOM / Math.max(1, textSize);
  const on = (...sides: string[]) => order.filter(({ members }) => members.some(({ side }) => sides.includes(side)));
  const pinned = new Set([order, on('party', 'ally')].find((slots) => rowsOf(slots) <= room) ?? on('party'));
  const namesakes = new Map<string, number>();
  return order.map((slot) => {
    const name = slot.members[0]?.name ?? '';
    namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
    const rank = isOut(slot) && slot.turn !== 'active' ? DEFEATED : RANKS[slot.turn];
    return { slot, key: `${namesakes.get(name)} ${name}`, isPinned: pinned.has(slot), rank };
  });
}
