// Some rules cut a blow short by the health that it finds, as a ward that leaves the last point does. When an earlier
// movement is corrected, a later blow may meet such a rule after all, or no longer.
import type { Table } from '../kernel/table';
import type { LoggedEntry } from '../model/entry';
import type { MovementEvent } from '../model/events';
import { characterOf, isInGame } from '../model/people';
import { leavesAtZero } from './correcting-falls';
import { asItFound } from './hindsight';
import { partsOf } from './movements';
import { valueBefore } from './pool-history';
import { healthOf, setPool } from './pools';

type Softened = Pick<MovementEvent, 'full' | 'working'> & { dealt: number };

export const isCutShort = ({ full }: Softened | MovementEvent): boolean => full !== undefined;

/** What gets through of a blow that now finds other health. Undefined if that is as it was. `later` begins with its entry. */
export function softenedAfresh(
  table: Table,
  blow: MovementEvent,
  later: readonly [LoggedEntry, ...LoggedEntry[]],
  isWardSpent: boolean,
): Softened | undefined {
  const { kind, owner, run, full, dealt } = blow;
  if (kind !== 'damage' || run || !isInGame(table.state, owner)) return undefined;
  if (isWardSpent) return full === undefined ? undefined : { dealt: full, full: undefined, working: undefined };
  if (full === undefined && !leavesAtZero(blow)) return undefined;

  const victim = characterOf(table.state, owner);
  const then = asItFound(table, later[0], owner, later, blow.temporary ?? 0);
  setPool(then.state, healthOf(then, victim), valueBefore(blow));
  const now = table.softening(victim, blow, then).workOut(partsOf(blow));
  // Their sheet may have gained a resistance since, which is no part of this.
  const isSameBlow = (now.full ?? now.dealt) === (full ?? dealt);
  return isSameBlow && now.dealt !== dealt
    ? { dealt: now.dealt, full: now.full, working: now.working || undefined }
    : undefined;
}
