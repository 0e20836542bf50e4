// Goes through every way that a few dice can fall, with the real roller, so no modifier is restated here.
import { diceTerms, facesOf, type Sides } from '../expression';
import { greatestCommonDivisor } from '../fraction';
import { seenWhenThrown, type Seen, type Throw } from '../readings';
import type { Tally } from '../tally';
import type { Budget } from './budget';

/** Dice that can go on for ever are followed until no more than this chance is left. */
const LITTLE_ENOUGH = 1 / 10_000;
/** If they branch into more throws than this, a larger chance may be left. */
const MANY = 300;
const TOLERABLE = 1 / 500;

/** Faces so far, which come up once in `oneIn` throws. */
interface Start {
  faces: number[];
  oneIn: bigint;
}

/** Stops the roller when it asks for a face too many. Made once, since an error is slow to make. */
const RAN_OUT = new Error('No face is left.');

/** Outcomes are not merged. They add up to less than `ways` if the dice can go on for ever. */
export function everyThrowOf(thrown: Throw, budget: Budget): Tally<Seen> {
  const isEndless = [thrown.dice, thrown.beside]
    .flatMap((term) => (term ? diceTerms(term) : []))
    .some(({ modifiers }) => modifiers.some(({ kind }) => ['explode', 'compound', 'rerollUntil'].includes(kind)));
  const ended: [Seen, bigint][] = [];
  let open: Start[] = [{ faces: [], oneIn: 1n }];

  while (open.length > 0) {
    const unfinished: [Start, Sides][] = [];
    for (const start of open) {
      const result = replayed(thrown, start.faces);
      if (typeof result === 'object') ended.push([result, start.oneIn]);
      else unfinished.push([start, result]);
    }
    const left = unfinished.reduce((chance, [{ oneIn }]) => chance + 1 / Number(oneIn), 0);
    if (isEndless && left <= (ended.length > MANY ? TOLERABLE : LITTLE_ENOUGH)) break;
    open = unfinished.flatMap(([{ faces, oneIn }, sides]) => {
      const all = facesOf(sides);
      budget.spend(all.length * (20 + 4 * faces.length));
      return all.map((face) => ({ faces: [...faces, face], oneIn: oneIn * BigInt(all.length) }));
    });
  }

  const ways = [...new Set(ended.map(([, oneIn]) => oneIn))].reduce(
    (multiple, oneIn) => (multiple / greatestCommonDivisor(multiple, oneIn)) * oneIn,
    1n,
  );
  return { outcomes: ended.map(([seen, oneIn]) => [seen, ways / oneIn]), ways };
}

/** What the faces come to, or else the die that must be thrown next. */
function replayed(thrown: Throw, faces: number[]): Seen | Sides {
  let used = 0;
  let next: Sides = 0;
  try {
    return seenWhenThrown(thrown, (sides) => {
      const face = faces[used++];
      if (face !== undefined) return face;
      next = sides;
      throw RAN_OUT;
    });
  } catch (error) {
    if (error !== RAN_OUT) throw error;
    return next;
  }
}
