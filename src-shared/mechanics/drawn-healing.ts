// Healing that is worked out from what some blows took. It is logged with how, so that it can follow their correction.
import { sum } from '../base/breakdown';
import type { JsonObject } from '../base/schemas';
import { numberOf, termOf } from '../dice/evaluate';
import { isRandom } from '../dice/expression';
import { namesIn } from '../dice/formula';
import { causeAt } from '../kernel/log';
import type { Scene, Sequel } from '../kernel/scene';
import type { Table } from '../kernel/table';
import { drawOn } from '../model/entry';
import type { Drawing } from '../model/events';
import type { StepOf } from '../model/steps';

/** Bound beside a name that holds what some blows took. No formula can spell it. */
const blowsIn = (name: string) => `${name}:blows`;

type Blows = Pick<Drawing, 'shares' | 'counting'>;

/** How long the log of this step is. Undefined where no correction can follow. */
export const loggedSoFar = ({ stage }: Scene): number | undefined =>
  stage.isUnwatched ? undefined : stage.change(({ entries }) => entries.length);

/** A step's own movements. Those that they set off follow from them already. */
const movementsFrom = ({ entries }: Table, from: number) =>
  entries
    .slice(from)
    .flatMap((entry, at) =>
      entry.event?.type === 'movement' && !entry.follows ? { entry, event: entry.event, at: from + at } : [],
    );

/** Notes that `name` is the sum of what the movements logged `from` there on took, each as `taken` has it. */
export function countBlows(scene: Scene, name: string, from: number | undefined, taken: number[], counting = ''): void {
  if (from === undefined) return;
  scene.stage.change((table) => {
    const blows: Blows = { shares: {}, counting };
    movementsFrom(table, from).forEach(({ entry, at }, which) => {
      entry.cause = causeAt(table, at);
      blows.shares[entry.cause] = taken[which] ?? 0;
    });
    scene.bind({ [blowsIn(name)]: blows });
  });
}

function drawingOf({ heal: formula }: StepOf<'heal'>, scene: Scene): Drawing | undefined {
  const names = namesIn(formula);
  const name = names.map(([head = '']) => head).find((head) => scene.recall(blowsIn(head)));
  if (name === undefined) return undefined;
  const blows = scene.recall(blowsIn(name)) as Blows;
  // A later step may have given the name another meaning.
  if (scene.recall(name) !== sum(Object.values(blows.shares))) return undefined;
  const values: JsonObject = Object.fromEntries(names.map((one) => [one.join('.'), scene.scope(one) ?? null]));
  return { ...blows, formula, name, values };
}

/** Marks the healing that a step is about to give, unless dice or the GM have a say in its amount. */
export function withDrawing(step: StepOf<'heal'>, scene: Scene, healing: Sequel): Sequel {
  const isFixed = typeof healing === 'object' && 'draws' in healing && healing.draws.length === 0;
  const from = isFixed ? loggedSoFar(scene) : undefined;
  const drawing = from === undefined ? undefined : drawingOf(step, scene);
  // Dice that a modifier has set to their most are not thrown.
  if (!isFixed || from === undefined || !drawing || isRandom(termOf(step.heal, scene.scope))) return healing;

  const amount = Math.floor(numberOf(step.heal, scene.scope));
  const sequel = healing.next([]);
  scene.stage.change((table) => {
    for (const { entry, event } of movementsFrom(table, from).filter((one) => one.event.amount === amount)) {
      event.drawing = drawing;
      entry.follows = Object.keys(drawing.shares).map(drawOn);
    }
  });
  return sequel;
}
