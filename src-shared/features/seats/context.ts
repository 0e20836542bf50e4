// What a waiting prompt is for, in words that the players have been told already.
import type { Id } from '../../base/schemas';
import { shortened } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import type { LoggedEntry } from '../../model/entry';
import { publicRoll } from '../../model/public-roll';

const LONGEST = 200;

/** Someone else's deed that led to it, or else their roll with its total. `recent` is the latest public entries. */
export function contextOf(
  state: Campaign,
  procedure: Id,
  own: readonly Id[],
  recent: readonly LoggedEntry[],
): string | null {
  const thread = state.world.procedures[procedure]?.thread;
  const told = recent.filter((entry) => entry.thread === thread && (entry.serial ?? 0) > state.stageClearedAt);
  const deed = told.findLast(({ event }) => event?.type === 'action');
  const entry = deed ?? told.findLast(({ event, quiet }) => event?.type === 'roll' && !quiet);
  const who = entry?.event && 'who' in entry.event ? entry.event.who : null;
  if (!entry?.public || own.some((id) => id === who)) return null;
  const [text, roll] = [shortened(entry.public.text, LONGEST), publicRoll(entry)];
  return roll ? `${text}: ${roll.total}` : text;
}
