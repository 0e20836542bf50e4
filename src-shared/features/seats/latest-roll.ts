import type { Id } from '../../base/schemas';
import { shortened } from '../../base/words';
import type { Roll } from '../../dice/roll';
import type { Campaign } from '../../model/campaign';
import type { LoggedEntry, LogKind } from '../../model/entry';
import { publicRoll } from '../../model/public-roll';
import type { SeatRoll } from './view';

const MOST = { dice: 40, lines: 8, letters: 300 };

const MOVING_ON: LogKind[] = ['turn', 'round', 'scene', 'time', 'encounter'];

export const asSeatRoll = (label: string, { expression, dice, total, typed }: Roll): SeatRoll => ({
  serial: null,
  label,
  notation: expression.replace(/\[[^\]]*\]/g, ''),
  dice: dice
    .slice(0, MOST.dice)
    .map(({ sides, face, label, dropped, marked }) => ({ sides, face, label, dropped, marked })),
  total,
  isReal: typed === true,
  lines: [],
});

/** A seat's latest roll and what came of it, until play has moved on. `recent` is the latest public entries. */
export function latestRoll(state: Campaign, own: readonly Id[], recent: readonly LoggedEntry[]): SeatRoll | null {
  const told = recent.filter((entry) => entry.public && (entry.serial ?? 0) > state.stageClearedAt);
  const at = told.findLastIndex(({ event, roll }) => roll && event?.type === 'roll' && own.includes(event.who ?? ''));
  const entry = told[at];
  const roll = entry && publicRoll(entry);
  if (!entry || !roll) return null;
  const since = told.slice(at + 1);
  const movesOn = ({ kind, event }: LoggedEntry) =>
    MOVING_ON.includes(kind) || (event?.type === 'action' && own.includes(event.who));
  if (since.some((one) => one.thread !== entry.thread && movesOn(one))) return null;
  const wordsOf = (one: LoggedEntry) => shortened(one.public?.text ?? '', MOST.letters);
  // The order that initiative came to is on the shared view.
  const lines = since.filter(({ thread, quiet, roll }) => thread === entry.thread && !quiet && !roll && !entry.quiet);
  return {
    ...asSeatRoll(wordsOf(entry), roll),
    serial: entry.serial ?? 0,
    lines: lines.slice(0, MOST.lines).map(wordsOf),
  };
}
