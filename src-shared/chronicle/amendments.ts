import type { LoggedEntry } from './entry';

/** The entry as it stands after later corrections and rewinds, which are given oldest first. */
export function amended(entry: LoggedEntry, later: readonly LoggedEntry[]): LoggedEntry {
  const reaches = ({ id, amends }: LoggedEntry, target: LoggedEntry) =>
    amends !== undefined && amends.kind !== 'correction' && id > target.id && target.step > amends.afterStep;
  const isRewound = (target: LoggedEntry) => later.some((other) => reaches(other, target));

  // A correction that was itself rewound no longer holds in the world, so it does not hold here.
  const correction = later.findLast(
    (other) => other.amends?.kind === 'correction' && other.amends.entry === entry.id && !isRewound(other),
  )?.amends;
  let result = entry;
  if (correction?.kind === 'correction') {
    const cleared = { ...entry, statistic: undefined, fact: undefined };
    result = correction.replacement
      ? { ...cleared, public: undefined, ...correction.replacement, standing: 'corrected' }
      : { ...cleared, standing: 'cancelled' };
  }

  // Notes are outside the world, so nothing rewinds them.
  const rewinds = entry.kind === 'note' ? [] : later.filter((other) => reaches(other, entry));
  // Back takes a mishap away together with the round that it had unmade.
  const rewind = (rewinds.find(({ amends }) => amends?.kind === 'takenBack') ?? rewinds[0])?.amends;
  return rewind && rewind.kind !== 'correction' ? { ...result, standing: rewind.kind } : result;
}
