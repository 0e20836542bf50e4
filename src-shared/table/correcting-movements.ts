// Correcting damage, healing or spending. The pools become what they would have been, and what any movement since set
// off is taken back wherever it would not have been set off after the right one.
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { copyOf } from '../kernel/changes';
import { following, notify, recordCorrection } from '../kernel/log';
import type { Table } from '../kernel/table';
import { causeOf, rideOn, type LoggedEntry } from '../model/entry';
import type { Movement, MovementEvent } from '../model/events';
import { bodyOf, characterOf, isInGame } from '../model/people';
import { warnOfMisjudged, withSameDice } from './correcting-checks';
import { drainsOf, liftDrains, overdrained, recountDrains } from './correcting-drains';
import type { Change } from './correcting-effects';
import { healingRedrawn } from './correcting-healing';
import { carryRiders, ridersOf } from './correcting-riders';
import { followHealth } from './defeat';
import { releaseHolderOf } from './effects';
import { callOff, effectsBegunIn, falloutOf, fatesIn, handOn, takeBackFallout } from './fallout';
import { asItFound } from './hindsight';
import { partsOf, poolLeft } from './movements';
import { Drift, inPoolOrder, isOf, temporaryBefore, valueBefore } from './pool-history';
import { findPool, HEALTH, isAtZeroHealth, poolOf, poolsOf, setPool, type Pool } from './pools';
import { playAgain } from './replaying';
import { poolMovedBy, Revision, type Course } from './revision';

export function correctMovement(table: Table, entry: LoggedEntry, wrong: MovementEvent, change: Change): void {
  const { state } = table;
  const since = inPoolOrder(entry, table.history.since(entry));
  // A blow to someone who was down already may end them, but it is not what felled them.
  const felled = wrong.moved !== 0 && fatesIn(falloutOf(entry, since), wrong.owner).some((fate) => fate !== 'up');
  const newTarget = !change.cancel && change.target !== wrong.owner ? change.target : undefined;
  if (wrong.owner !== null && !isInGame(state, wrong.owner) && !newTarget && (felled || !change.cancel))
    refuse('They have left the game since. Undo as far as that to bring them back, and then correct it.');

  const right = change.cancel ? null : asItWasThen(table, entry, wrong, change, since);
  const inPlace = newTarget ? null : right;
  const drains = drainsOf(table, entry, wrong, since);
  const riders = inPlace ? undefined : ridersOf(table, entry, wrong, since, right);
  const mistake = { entry, wrong, right, since, riders: riders?.dropped ?? [] };
  const revision = new Revision(table, { ...mistake, overdrained: overdrained(table, drains, inPlace) });
  const takenBack = since.filter((one) => revision.takenBack.has(one));
  const courses = [...revision.courses.values()];
  const people = [...new Set(courses.map(({ owner }) => owner))].filter((one) => isInGame(state, one));
  const wereDown = people.filter((one) => isAtZeroHealth(table, characterOf(state, one)));

  if (inPlace) liftDrains(table, drains);
  const held = people.flatMap((one) => poolsOf(table, one));
  const missing = courses.filter((course) => !putRight(table, course, riders && isOf(course, wrong)));
  takeBackFallout(table, entry, takenBack);
  // A pool that went with an effect is back with it.
  for (const course of missing) putRight(table, course);
  forgetLost(table, held);
  for (const cause of revision.undone) callOff(state, cause);
  handOn(state, revision.handedOn);
  if (riders) callOff(state, rideOn(causeOf(entry)));

  const amendment = recordCorrection(table, entry, right, takenBack);
  withSameDice(table, courses.some(isPlayedAgain) ? revision.rolls : [], () => {
    for (const course of courses)
      for (const { entry: one, event } of playAgain(table, course))
        revision.restated.set(one.id, { ...revision.restated.get(one.id), entry: one.id, event });
  });
  amendment.restates = copyOf([...revision.restated.values()]);
  for (const course of courses) {
    const { owner, isDown } = course;
    const hasNewFate = fatesIn([...takenBack, ...table.entries], owner).length > 0 && !table.system.standsAtZero;
    settle(table, course, entry, hasNewFate ? isDown : wereDown.some((one) => one === owner));
  }

  if (riders && newTarget) carryRiders(table, entry, riders, newTarget);
  if (inPlace) recountDrains(table, drains, inPlace);
  following(table, [causeOf(entry)], () => {
    for (const { effect } of effectsBegunIn(takenBack)) releaseHolderOf(table, effect);
  });
  if (revision.misjudged) warnOfMisjudged(table, revision.misjudged);
  for (const { event } of revision.missed) warnOfMissedFall(table, event);
  const standing = since.filter((one) => !revision.takenBack.has(one));
  for (const { entry: healing, event, amount } of healingRedrawn(table, entry, right, standing))
    correctMovement(table, healing, event, { amount, cancel: amount === 0 && !right });
}

const isPlayedAgain = ({ turns }: Course) => turns.some(({ isAgain }) => isAgain);

/** Says whether the pool was there to be put right. */
function putRight(table: Table, { owner, key, drift }: Course, losesRiders = false): boolean {
  const { state } = table;
  const pool = poolMovedBy(table, { owner, pool: key });
  if (!pool) return false;
  setPool(state, losesRiders ? undrained(pool) : pool, pool.value + drift.value);
  const body = owner === null ? undefined : bodyOf(state, owner);
  if (body) body.temporaryHealth = Math.max(0, body.temporaryHealth + drift.temporary);
  return true;
}

/** A rider may have lowered the maximum, and is about to go. Whatever else lowers it still caps the value that is shown. */
const undrained = ({ withered = 0, ...pool }: Pool): Pool => ({
  ...pool,
  max: pool.max === null ? null : pool.max + withered,
});

/** A pool that they had only while they were down keeps nothing for the next time. */
function forgetLost(table: Table, pools: readonly Pool[]): void {
  for (const { owner, key } of pools)
    if (owner !== null && !findPool(table, owner, key)) delete bodyOf(table.state, owner).spent[key];
}

/** For what no movement accounts for, such as a maximum that has changed since, and for rules that go by a pool's value. */
function settle(table: Table, course: Course, mistake: LoggedEntry, isLoggedDown: boolean): void {
  const { owner, key, turns, drift } = course;
  if (!isInGame(table.state, owner) || (drift.value === 0 && !isPlayedAgain(course))) return;
  const character = characterOf(table.state, owner);
  const last = turns.findLast(({ isAgain }) => isAgain)?.entry ?? mistake;
  following(table, [causeOf(last)], () => {
    if (key === HEALTH) followHealth(table, character, isLoggedDown);
    table.system.reactions.poolMoved?.(table, character, key);
  });
}

function warnOfMissedFall(table: Table, { owner }: Movement): void {
  if (!isInGame(table.state, owner)) return;
  const { name } = characterOf(table.state, owner);
  notify(table, `${name} would have gone down for a time. More has happened since: judge what that cost by hand`);
}

/** The right movement, from where its pool stood at the time. */
function asItWasThen(
  table: Table,
  entry: LoggedEntry,
  wrong: MovementEvent,
  change: Change,
  since: readonly LoggedEntry[],
): MovementEvent {
  const owner = change.target ?? wrong.owner;
  const isMoved = owner !== wrong.owner;
  const pool = poolOf(table, owner, isMoved ? namesakePool(table, wrong, owner) : wrong.pool);
  const first = isMoved
    ? since.flatMap(({ event }) => (event?.type === 'movement' && isOf(pool, event) ? event : []))[0]
    : wrong;
  const left = { ...poolLeft(pool), max: first?.left.max ?? pool.max };
  const asked = { ...wrong, owner, pool: pool.key, amount: change.amount ?? wrong.amount, left };
  const victim = owner !== null && wrong.kind === 'damage' ? characterOf(table.state, owner) : undefined;
  const temporary = victim && isMoved ? temporaryAt(table, entry, victim.id, since) : temporaryBefore(wrong);
  const then = victim && asItFound(table, entry, victim.id, [entry, ...since], temporary);
  const { dealt, full, working } = (victim && table.softening(victim, asked, then).workOut(partsOf(asked))) ?? {};
  const softened = { ...asked, dealt, full, working: working || undefined };
  return new Drift(pool).landed(softened, dealt ?? asked.amount, first ? valueBefore(first) : pool.value, temporary);
}

/** Someone's temporary health as an entry was written. The next line that touches it knows of corrections since. */
function temporaryAt({ state, history }: Table, entry: LoggedEntry, who: Id, since: readonly LoggedEntry[]): number {
  for (const { event } of since) {
    if (event?.type === 'movement' && event.owner === who && event.kind === 'damage') return temporaryBefore(event);
    const isRest = event?.type === 'time' && event.change === 'rest';
    if (isRest || (event?.type === 'temporaryHealth' && event.who === who))
      return history.worldAfter(entry.step - 1).bodies[who]?.temporaryHealth ?? 0;
  }
  return bodyOf(state, who).temporaryHealth;
}

/** When a spend moves to another character, their pool of the same name takes it: the GM's own pools differ by id. */
function namesakePool(table: Table, { pool }: Movement, owner: Id | null): string {
  const name = table.state.counters[pool]?.name;
  return poolsOf(table, owner).find((other) => other.name === name)?.key ?? pool;
}
