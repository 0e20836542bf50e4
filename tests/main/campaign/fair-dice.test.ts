import { expect, test } from 'vitest';
import { fairDice } from '@main/campaign/fair-dice';

/**
 * Pearson's test. Chi-squared with k degrees of freedom exceeds k + 2√(kx) + 2x with a chance below e^-x
 * (Laurent and Massart), so with x = 30 fair dice fail about once in ten million million runs.
 */
function looksFair(outcomes, draw, draws) {
  const counts = new Map(outcomes.map((outcome) => [outcome, 0]));
  for (let drawn = 0; drawn < draws; drawn++) {
    const outcome = draw();
    if (!counts.has(outcome)) return false;
    counts.set(outcome, counts.get(outcome) + 1);
  }
  const [expected, k, x] = [draws / outcomes.length, outcomes.length - 1, 30];
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return chiSquared < k + 2 * Math.sqrt(k * x) + 2 * x;
}

const upTo = (sides) => Array.from({ length: sides }, (_, at) => at + 1);

test.each([2, 4, 6, 8, 10, 12, 20, 100])('a d%i shows each face equally often', (sides) => {
  expect(looksFair(upTo(sides), () => fairDice(sides), 100_000)).toBe(true);
});

test('one die says nothing about the next', () => {
  expect(looksFair(upTo(36), () => 6 * (fairDice(6) - 1) + fairDice(6), 100_000)).toBe(true);
});

test('the check catches a d100 made from the remainder of a byte', () => {
  expect(looksFair(upTo(100), () => (fairDice(256) % 100) + 1, 100_000)).toBe(false);
});
