import { highestFace, lowestFace, type Sides } from '@shared/dice/expression';
import { rollDice } from '@shared/dice/roll';

/**
 * Feeds sequences of faces through the real roller, shortest first, until none is left or `effort` is spent.
 * Chances are counted out of `ways`, and `unfinished` is the share of the sequences that were not followed to the end.
 */
export function everyThrow(expression: string, effort = 3000) {
  const ways = 120n ** 40n;
  const totals = new Map<number, bigint>();
  const queue = [{ faces: [] as number[], share: ways }];
  let unfinished = ways;
  for (const [place, { faces, share }] of queue.entries()) {
    if (place >= effort || faces.length >= 40) break;
    let used = 0;
    let wanted: Sides | undefined;
    const source = (sides: Sides) => {
      if (used < faces.length) return faces[used++];
      wanted = sides;
      throw source;
    };
    try {
      const { total } = rollDice(expression, source);
      totals.set(total, (totals.get(total) ?? 0n) + share);
      unfinished -= share;
    } catch (error) {
      if (wanted === undefined) throw error;
      const [lowest, highest] = [lowestFace(wanted), highestFace(wanted)];
      for (let face = lowest; face <= highest; face++) {
        queue.push({ faces: [...faces, face], share: share / BigInt(highest - lowest + 1) });
      }
    }
  }
  return { totals, ways, unfinished };
}
