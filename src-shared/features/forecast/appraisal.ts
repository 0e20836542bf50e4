// What a move is likely to do, found by trying it a few times with the real rules. Nothing here knows what a move is.
import { sum } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import { lowestFace } from '../../dice/expression';
import { EvenDice } from './dice';
import type { BotMove } from './moves';
import { provingGround, tryOnce, type Payment, type Tryout } from './tryout';

export interface Appraisal {
  /** What an opponent takes, in each try. */
  harm: number[];
  meanHarm: number;
  /** What they take from its effects, over the next rounds. */
  lingers: number;
  healing: number;
  /** To the one who makes it. */
  backlash: number;
  /** It can move another of the target's pools, such as armour that must be worn through. */
  wears: boolean;
  /** The effects that it leaves on its target, by name. */
  leaves: string[];
  /** The turns' worth of help or hindrance that those come to. */
  sway: number;
  /** Those effects last only while the actor keeps them up. */
  isHeld: boolean;
  /** The chance that it rids the actor of the effect that grants it. */
  frees: number;
  summons: number;
  /** One for each pool, with the median `amount`, and the average `share`. */
  payments: Payment[];
  /** It has only so many uses. */
  isLimited: boolean;
  turns: number;
  /** The chance that it does nothing at all. */
  fails: number;
  /** It throws dice, so the tries may not have shown all that it can do. */
  isChancy: boolean;
}

/** It is among the ways to do harm that the choice is closest. */
const DICE = { harm: new EvenDice(12), help: new EvenDice(6) };

function triesOf(tryout: Tryout, targets: Id[]) {
  const sandboxWith = provingGround(tryout, targets);
  const dice = tryout.move.aim === 'foe' ? DICE.harm : DICE.help;
  const tries = [];
  for (let at = 0; at < dice.tries; at++) {
    const sandbox = sandboxWith(dice.forTry(at));
    const result = tryOnce(sandbox, tryout, targets);
    if (result) tries.push(result);
    // With no dice it goes the same way each time.
    if (sandbox.script.faces.length === 0) break;
  }
  return tries;
}

/** Null for a move that the rules refuse even then. */
export function appraise(tryout: Tryout, targets: Id[]): Appraisal | null {
  const tries = triesOf(tryout, targets);
  if (tries.length === 0) return null;
  const mean = (of: (one: (typeof tries)[number]) => number) => sum(tries.map(of)) / tries.length;
  const paid = tries.flatMap(({ payments }) => payments);
  return {
    harm: tries.map(({ harm }) => harm),
    meanHarm: mean(({ harm }) => harm),
    lingers: mean(({ lingers }) => lingers),
    healing: mean(({ healing }) => healing),
    backlash: mean(({ backlash }) => backlash),
    wears: tries.some(({ wears }) => wears),
    leaves: [...new Set(tries.flatMap(({ leaves }) => leaves))],
    sway: mean(({ sway }) => sway),
    isHeld: tries.some(({ isHeld }) => isHeld),
    frees: mean(({ frees }) => frees),
    summons: mean(({ summons }) => summons),
    payments: [...Map.groupBy(paid, ({ pool }) => pool).values()].map((all) => ({
      ...(all.sort((a, b) => a.amount - b.amount)[all.length >> 1] as Payment),
      share: sum(all.map(({ share }) => share)) / tries.length,
    })),
    isLimited: tries.some(({ isLimited }) => isLimited),
    turns: mean(({ turns }) => turns),
    fails: mean(({ harm, healing, sway, frees, summons }) => Number(harm + healing + sway + frees + summons === 0)),
    isChancy: tries.some(({ isChancy }) => isChancy),
  };
}

/** Whether its targets share it between them, where an area would strike each in full. */
export function isSharedOut(tryout: Tryout, targets: Id[]): boolean {
  const { move, actor, granting } = tryout;
  const sandboxWith = provingGround(tryout, targets);
  const [one = 0, two = 0] = [targets.slice(0, 1), targets].map((some) => {
    // With the lowest dice every attack misses and every save fails, whoever the target.
    const sandbox = sandboxWith(lowestFace);
    sandbox.play(move.command(actor, some, granting));
    const events = sandbox.takeEvents();
    const attacks = events.filter((event) => event.type === 'check' && event.hits !== undefined).length;
    return (
      attacks || sum(events.map((event) => (event.type === 'movement' && event.kind === 'damage' ? event.amount : 0)))
    );
  });
  return one > 0 && two === one;
}

/** The same move with more put into it: the first number that its prompt lets be raised, by one and by two. */
export function bolderWaysOf(tryout: Tryout, targets: Id[]): BotMove[] {
  const { move, actor, granting } = tryout;
  const sandbox = provingGround(tryout, targets)(lowestFace);
  const fields = sandbox.firstPageOf({ ...move.command(actor, targets, granting), faces: undefined });
  const raised = fields.find((one) => one.kind === 'number' && one.row === undefined && one.max > one.value);
  if (raised?.kind !== 'number') return [];
  return [raised.value + 1, raised.value + 2]
    .filter((value) => value <= raised.max)
    .map((value) => ({ ...move, command: (...aim) => ({ ...move.command(...aim), values: { [raised.key]: value } }) }));
}
