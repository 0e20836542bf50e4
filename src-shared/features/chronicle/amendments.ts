import { restated } from '../../kernel/wording/restating';
import type { LoggedEntry } from '../../model/entry';
import { retold } from './retellings';

/** False for an entry that was undone, taken back, unmade or cancelled. */
export const stillCounts = ({ standing }: LoggedEntry): boolean => !standing || standing === 'corrected';

const idsCorrectedBy = ({ amends }: LoggedEntry): number[] =>
  amends?.kind === 'correction'
    ? [amends.entry, ...(amends.cancels ?? []), ...(amends.restates ?? []).map(({ entry }) => entry)]
    : [];

/** Only the world rewinds. Notes and their edits, sheets, the library and the count of sessions are no part of it. */
const isOutsideWorld = ({ kind, event, retells }: LoggedEntry): boolean =>
  retells !== undefined ||
  kind === 'note' ||
  kind === 'session' ||
  (event?.type === 'import' ? event.of === 'file' : ['sheet', 'level', 'learning'].includes(event?.type ?? ''));

/** Applies the amendments, having first set aside those that cannot reach these entries, as most in a long log cannot. */
export function asTheyStand(entries: LoggedEntry[], amendments: LoggedEntry[]): LoggedEntry[] {
  if (entries.length === 0) return entries;
  const ids = new Set(entries.map(({ id }) => id));
  const corrections = amendments.filter((one) => idsCorrectedBy(one).some((id) => ids.has(id)));
  const lastStep = [...entries, ...corrections].reduce((last, { step }) => Math.max(last, step), 0);
  const isRelevant = new Set(corrections);
  const relevant = amendments.filter((one) =>
    one.amends?.kind === 'correction'
      ? isRelevant.has(one)
      : one.id > (entries[0]?.id ?? 0) && (one.amends?.afterStep ?? 0) < lastStep,
  );
  // The dice of a new level are written on the sheet.
  const levellings = new Set(entries.flatMap(({ event, step }) => (event?.type === 'level' ? step : [])));
  const outlastsRewinds = (one: LoggedEntry) =>
    isOutsideWorld(one) || (one.kind === 'roll' && levellings.has(one.step));
  return retold(entries, amendments).map((entry) =>
    entry.standing ? entry : amended(entry, relevant, outlastsRewinds(entry)),
  );
}

/** The entry as it stands after later corrections and rewinds, which are given oldest first. */
function amended(entry: LoggedEntry, later: readonly LoggedEntry[], outlastsRewinds: boolean): LoggedEntry {
  const reaches = ({ id, amends }: LoggedEntry, target: LoggedEntry) =>
    amends !== undefined && amends.kind !== 'correction' && id > target.id && target.step > amends.afterStep;
  const isRewound = (target: LoggedEntry) => !outlastsRewinds && later.some((other) => reaches(other, target));

  // A correction that was rewound no longer holds in the world. It still does in a round that was lost along with it.
  const holds = (other: LoggedEntry) =>
    idsCorrectedBy(other).includes(entry.id) && (!isRewound(other) || isRewound(entry));
  const result = later.filter(holds).reduce(corrected, entry);

  const rewinds = outlastsRewinds ? [] : later.filter((other) => reaches(other, entry));
  // Back takes a mishap away together with the round that it had unmade.
  const rewind = (rewinds.find(({ amends }) => amends?.kind === 'takenBack') ?? rewinds[0])?.amends;
  return rewind && rewind.kind !== 'correction' ? { ...result, standing: rewind.kind } : result;
}

function corrected(entry: LoggedEntry, { amends }: LoggedEntry): LoggedEntry {
  if (amends?.kind !== 'correction') return entry;
  const cleared = { ...entry, statistic: undefined, identities: undefined, event: undefined };
  if (amends.entry === entry.id && amends.replacement)
    return { ...cleared, public: undefined, ...amends.replacement, standing: 'corrected' };
  if (amends.entry === entry.id || amends.cancels?.includes(entry.id)) return { ...cleared, standing: 'cancelled' };
  const { event, follows = entry.follows } = amends.restates?.find((one) => one.entry === entry.id) ?? {};
  return { ...restated(entry, event), ...(follows && { follows }) };
}
