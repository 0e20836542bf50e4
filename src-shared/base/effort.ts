// A bound on the work that a game's rules can cause, whatever a stranger has written in them. Limits on each thing
// alone are not enough, since they multiply. It is counted and not timed, in units of about a twentieth of a microsecond.
import type { Refusal } from './refusal';

export const EFFORT = {
  step: 30,
  block: 6,
  formula: 15,
  die: 25,
  logEntry: 500,
  effect: 1000,
  roll: 3000,
  movement: 3500,
  sketch: 1000,
};

/** Not a refusal until it gets to the top, so that nothing on the way takes it for an answer. */
class Exhausted extends Error {}

export interface Allowance {
  left: number;
}

let current: Allowance | undefined;
let total = 0;

/** All that has been paid for so far. Only the difference between two readings means anything. */
export const exerted = (): number => total;

/** Outside any allowance, this costs nothing. */
export function exert(units: number): void {
  if (!current) return;
  total += units;
  if ((current.left -= units) < 0) throw new Exhausted();
}

/** Work within work is paid for by the outer allowance. */
export function paidFrom<Result>(allowance: Allowance, refusal: () => Refusal, work: () => Result): Result {
  if (current) return work();
  current = allowance;
  try {
    return work();
  } catch (error) {
    throw error instanceof Exhausted ? refusal() : error;
  } finally {
    current = undefined;
  }
}
