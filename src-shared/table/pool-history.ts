// What a pool's movements would have come to, had an earlier one been otherwise. Its floor, its ceiling and temporary
// health make that more than a sum: healing that was wasted then may count now, and a blow may find health to take.
import { LIMITS } from '../base/limits';
import type { LoggedEntry } from '../model/entry';
import type { Movement, MovementEvent, TemporaryHealthEvent } from '../model/events';
import { sizeOf } from './movements';
import type { Pool } from './pools';

export const isOf = ({ owner, key }: Pick<Pool, 'owner' | 'key'>, movement: Movement): boolean =>
  movement.owner === owner && movement.pool === key;

export const valueBefore = ({ left, moved }: MovementEvent): number => left.value - moved;

/** Older entries, and runs of ticks, know only how much of it they took. */
export const temporaryBefore = ({ temporary, absorbed }: MovementEvent): number => temporary ?? absorbed;

/** The entries `since` one, in the order of their pools' own histories. A correction logs last what it sets off. */
export function inPoolOrder(entry: LoggedEntry, since: readonly LoggedEntry[]): LoggedEntry[] {
  const placeOf = ({ id, comesAfter }: LoggedEntry) => comesAfter ?? id;
  return since.filter((one) => placeOf(one) >= placeOf(entry)).sort((a, b) => placeOf(a) - placeOf(b));
}

/** How far a pool should stand from where the log has it, at one point of its history after another. */
export class Drift {
  value = 0;
  temporary = 0;

  /** `pool` is as it is now, if it is there still. Drains left its maximum `overdrained` by so much all the while. */
  constructor(
    private readonly pool: Pool | undefined,
    private readonly overdrained = 0,
  ) {}

  floorOf({ left }: MovementEvent): number {
    return left.isHealth ? (left.max === null ? -LIMITS.amount : 0) : (this.pool?.min ?? 0);
  }

  /** A movement of the log, made from where the pool should have stood. */
  restated(event: MovementEvent): MovementEvent {
    if (this.value === 0 && this.temporary === 0 && this.overdrained === 0) return event;
    const { kind, cause, left } = event;
    const max = left.max === null ? null : left.max + this.overdrained;
    const within = { ...event, left: { ...left, max } };
    const from = this.bounded(within, valueBefore(event) + this.value);
    // A rest that made someone whole would have done so anyway.
    const isWhole = cause === 'rest' && left.value === (kind === 'gain' ? left.max : this.floorOf(event));
    const amount = isWhole ? Math.abs(left.value + this.overdrained - from) : event.amount;
    const size = kind === 'damage' && left.isHealth ? sizeOf(event) : (event.dealt ?? amount);
    return this.landed({ ...within, amount }, size, from, temporaryBefore(event) + this.temporary);
  }

  /** What a movement of that `size`, after any reduction, does to a pool that stands at `from`. */
  landed(event: MovementEvent, size: number, from: number, temporary: number): MovementEvent {
    const { kind, left } = event;
    // A correction made in format 1 did not record the maximum.
    const max = left.max ?? (left.isHealth && left.value > 0 ? (this.pool?.max ?? null) : null);
    const shield = kind === 'damage' ? Math.max(0, temporary) : 0;
    const absorbed = Math.min(shield, size);
    const change = kind === 'gain' ? size : absorbed - size;
    const value = this.bounded({ ...event, left: { ...left, max } }, from + change);
    const moved = value - from;
    const overkill = left.isHealth && change < 0 ? moved - change : 0;
    return { ...event, moved, absorbed, overkill, temporary: shield || undefined, left: { ...left, value, max } };
  }

  /** Goes past a movement that was made, one that should have been, or one in place of the other. */
  pass(was: MovementEvent | undefined, should: MovementEvent | undefined): void {
    if (was && should) this.value = should.left.value - was.left.value;
    else this.value += (should?.moved ?? 0) - (was?.moved ?? 0);
    this.temporary += (was?.absorbed ?? 0) - (should?.absorbed ?? 0);
  }

  /** Goes past a grant of temporary health, and gives it as it should have been. */
  granted(event: TemporaryHealthEvent): TemporaryHealthEvent {
    const { greaterOf } = event;
    const had = Math.max(0, (greaterOf?.had ?? 0) + this.temporary);
    const amount = greaterOf ? Math.max(had, greaterOf.given) : event.amount;
    this.temporary = amount - event.amount;
    return greaterOf ? { ...event, amount, greaterOf: { ...greaterOf, had } } : event;
  }

  private bounded(event: MovementEvent, value: number): number {
    const { max, isHealth } = event.left;
    return Math.max(this.floorOf(event), Math.min(max ?? (isHealth ? 0 : LIMITS.amount), value));
  }
}
