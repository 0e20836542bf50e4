// A blow's amount may decide whether a trigger runs, or what its check is against. When the amount is corrected, the
// blow's triggers run again, and the dice that were thrown for them count a second time.
import { attempt } from '../base/refusal';
import type { Id } from '../base/schemas';
import { rollWithFaces } from '../dice/real-dice';
import type { Roll } from '../dice/roll';
import { notify } from '../kernel/log';
import { raisedSince, type Table } from '../kernel/table';
import { causeOf, workOf, type LoggedEntry } from '../model/entry';
import type { MovementEvent } from '../model/events';
import { bodyOf, isInGame } from '../model/people';
import type { Moment } from '../model/steps';
import { effectsBegunIn, falloutOf, fatesIn } from './fallout';
import { effectsOn } from './modifiers';
import { happeningsOf, sizeOf } from './movements';
import { HEALTH } from './pools';

export interface Misjudged {
  checks: LoggedEntry[];
  /** Nothing has happened to their roller since that running the triggers again would get wrong. */
  canRunAgain: boolean;
}

/** Undefined unless a trigger, or a check that one made or still waits for, went by the wrong amount. */
export function misjudgedBy(
  table: Table,
  blow: LoggedEntry,
  wrong: MovementEvent,
  right: MovementEvent,
  since: readonly LoggedEntry[],
): Misjudged | undefined {
  const { state } = table;
  const { owner } = wrong;
  const isAsLarge = sizeOf(wrong) === sizeOf(right) && wrong.full === right.full;
  if (wrong.pool !== HEALTH || isAsLarge || !isInGame(state, owner)) return undefined;
  const fallout = falloutOf(blow, since);
  const checks = fallout.filter(({ event }) => event?.type === 'check' && event.restsOnAmount);
  const isAwaited =
    fallout.every(({ roll }) => !roll) &&
    Object.values(state.world.procedures).some(({ follows }) => follows?.includes(causeOf(blow)));
  if (checks.length === 0 && !isAwaited && !swaysTriggers(table, blow, wrong, right)) return undefined;
  return { checks, canRunAgain: standsAsThen(table, blow, owner, fallout, since) };
}

/** An effect that has begun since the blow had no part in it, and nor had a defeat. With `moments`, only those count. */
export function swaysTriggers(
  table: Table,
  blow: LoggedEntry,
  wrong: MovementEvent,
  right: MovementEvent,
  moments?: readonly Moment[],
): boolean {
  const { state, history } = table;
  if (!isInGame(state, wrong.owner)) return false;
  const [asItWas = [], asItShouldBe = []] = [wrong, right].map((one) => happeningsOf(one, one.left.value === 0));
  const body = bodyOf(state, wrong.owner);
  const { defeated } = body;
  body.defeated = false;
  const swayed = asItWas.flatMap((happening) => {
    const names = asItShouldBe.find(({ on }) => on === happening.on)?.names;
    return names && (moments?.includes(happening.on) ?? true) ? table.swayedBy(happening, names) : [];
  });
  body.defeated = defeated;
  return swayed.some((effect) => effect === undefined || effect in history.worldAfter(blow.step - 1).effects);
}

function standsAsThen(
  { state, history }: Table,
  blow: LoggedEntry,
  who: Id,
  fallout: readonly LoggedEntry[],
  since: readonly LoggedEntry[],
): boolean {
  const then = history.worldAfter(blow.step - 1).bodies[who]?.effects ?? [];
  const known = [...then, ...effectsBegunIn(fallout).map(({ effect }) => effect.id)];
  const later = since.filter((one) => !fallout.includes(one));
  // A later effect with rules of its own might answer the old blow, or have ended what is brought back.
  const isNew = effectsOn(state, who).some(
    ({ id, isHolder, triggers, tags }) => !known.includes(id) && (isHolder || triggers?.length || tags.length > 0),
  );
  const hasEndedOne = then.some(
    (id) => !(id in state.world.effects) && fallout.some(({ follows }) => follows?.includes(workOf(id))),
  );
  const isHurtAgain = later.some(
    ({ event }) => event?.type === 'movement' && event.owner === who && event.left.isHealth,
  );
  const isDecisive = hasEndedOne || fatesIn(fallout, who).length > 0;
  return !isNew && fatesIn(later, who).length === 0 && !(isDecisive && isHurtAgain);
}

/** Any roll that `work` calls for is answered by the one among `earlier` that had the same roller and purpose. */
export function withSameDice(table: Table, earlier: readonly LoggedEntry[], work: () => void): void {
  const unused = earlier.filter(({ roll }) => roll);
  const firstNewId = table.state.nextId;
  table.earlierRoll = ({ by = null, label, dice, needs }) => {
    const at = unused.findIndex(
      ({ event, text }) => event?.type === 'roll' && event.who === by && text.startsWith(label.gm),
    );
    const made = unused[at]?.roll;
    // A check, which says what it needs, keeps the modifiers that it had. An amount may be worked out from the blow.
    const roll = made && (needs || made.expression === dice ? made : withFacesOf(made, dice));
    if (roll) unused.splice(at, 1);
    return roll;
  };
  try {
    work();
  } finally {
    table.earlierRoll = undefined;
  }
  if (raisedSince(table, firstNewId).length > 0)
    for (const { text } of unused) notify(table, `If it is asked for again, this roll was made already: ${text}`);
}

/** Undefined if they are other dice. */
function withFacesOf({ dice, typed }: Roll, expression: string): Roll | undefined {
  const again = attempt(() =>
    rollWithFaces(
      expression,
      dice.map(({ face }) => face),
    ),
  );
  return again.ok ? { ...again.value, ...(typed && { typed }) } : undefined;
}

export function warnOfMisjudged(table: Table, { checks }: Misjudged): void {
  for (const what of checks.length > 0 ? checks.map(({ text }) => `“${text}”`) : ['What it set off, if anything,'])
    notify(table, `${what} went by the old amount. It stands, since more has happened: judge it again by hand`);
}
