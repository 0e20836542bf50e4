// Correcting damage, healing or spending. The pools become what they would have been, and what the mistake set off
// is taken back wherever the right movement would not have set it off too.
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { following, recordCorrection } from '../kernel/log';
import type { Table } from '../kernel/table';
import { causeOf, rideOn, type LoggedEntry } from '../model/entry';
import type { Movement, MovementEvent } from '../model/events';
import { bodyOf, characterOf, isInGame } from '../model/people';
import { misjudgedBy, warnOfMisjudged, withSameDice } from './correcting-checks';
import type { Change } from './correcting-effects';
import { drainsOf, liftDrains, overdrained, recountDrains } from './correcting-drains';
import { healingRedrawn } from './correcting-healing';
import { carryRiders, ridersOf } from './correcting-riders';
import { unfilledBy, warnOfDefeat, worksBeforeTrueFall } from './correcting-tallies';
import { releaseHolderOf } from './effects';
import { callOff, effectsBegunIn, falloutOf, fatesIn, takeBackFallout, withReturn, worksOfFall } from './fallout';
import { afterMovement, isNothing, movePool, reactToMovement } from './movements';
import { isOf, valueBefore, valueHad } from './pool-history';
import { findPool, HEALTH, isAtZeroHealth, poolOf, poolsOf, setPool, type Pool } from './pools';

/** To what follows a movement, only its direction matters, and whether it left 0. */
const LESS = -1;

const movementsIn = (entries: readonly LoggedEntry[]) =>
  entries.flatMap(({ event }) => (event?.type === 'movement' ? event : []));

const poolMovedBy = (table: Table, { owner, pool }: Movement) =>
  owner === null || isInGame(table.state, owner) ? findPool(table, owner, pool) : undefined;

interface Mistake {
  wrong: MovementEvent;
  /** Null if it is cancelled. */
  right: MovementEvent | null;
  /** The later entries that bear on a pool or followed from something. */
  since: LoggedEntry[];
  /** Those of them that followed from the mistake. */
  fallout: LoggedEntry[];
  felled: boolean;
  /** It goes to someone else. */
  isMoved: boolean;
  /** How much lower its drains left the maximum than they should have. */
  excessDrain: number;
}

export function correctMovement(table: Table, entry: LoggedEntry, wrong: MovementEvent, change: Change): void {
  const { state } = table;
  const since = table.history.since(entry);
  const fallout = falloutOf(entry, since);
  // A blow to someone who was down already may end them, but it is not what felled them.
  const felled = wrong.moved !== 0 && fatesIn(fallout, wrong.owner).some((fate) => fate !== 'up');
  const isMoved = change.target !== undefined && change.target !== wrong.owner;
  if (wrong.owner !== null && !isInGame(state, wrong.owner) && !isMoved && (felled || !change.cancel))
    refuse('They have left the game since. Undo as far as that to bring them back, and then correct it.');

  if (isInGame(state, wrong.owner)) bodyOf(state, wrong.owner).temporaryHealth += wrong.absorbed;
  const drains = drainsOf(table, entry, wrong, since);
  if (!change.cancel && !isMoved) liftDrains(table, drains);
  const right = change.cancel ? null : asItWasThen(table, wrong, change, movementsIn(since));
  const excessDrain = overdrained(table, drains, isMoved ? null : right);
  const mistake = { wrong, right, since, fallout, felled, isMoved, excessDrain };
  const stands = falloutStands(table, mistake);
  const misjudged = stands && right && !isMoved ? misjudgedBy(table, entry, wrong, right, since) : undefined;
  const isAnew = !stands || misjudged?.canRunAgain === true;
  const newTarget = isMoved && right ? change.target : undefined;
  const riders = !right || isMoved ? ridersOf(table, entry, wrong, since, right) : undefined;
  const undone = new Set(!isAnew ? [] : felled ? withReturn(fallout, since, wrong.owner) : fallout);
  const works = isAnew && felled ? worksOfFall(fallout, since, wrong.owner) : [];
  if (felled && !isAnew) for (const one of worksBeforeTrueFall(wrong, right, fallout, since)) undone.add(one);
  const mistaken = since.filter(
    (one) => undone.has(one) || riders?.dropped.includes(one) || one.follows?.some((cause) => works.includes(cause)),
  );
  const unfilled = unfilledBy(wrong, mistaken, since);
  const takenBack = since.filter((one) => mistaken.includes(one) || unfilled.includes(one));

  const putRight = (pool: Pool) => setPool(state, pool, rightValueOf(pool, mistake, takenBack));
  const changes = poolsMovedBy(table, [wrong, right ?? [], movementsIn(takenBack)].flat()).map((pool) => ({
    pool,
    by: putRight(riders && isOf(pool, wrong) ? undrained(pool) : pool) - pool.value,
  }));
  const poolsOfFallen = works.length > 0 && isInGame(state, wrong.owner) ? poolsOf(table, wrong.owner) : [];
  takeBackFallout(table, entry, takenBack);
  forgetLost(table, poolsOfFallen);
  // A pool that went with an effect is back with it.
  for (const pool of poolsMovedBy(table, movementsIn(felled ? unfilled : takenBack)))
    if (!changes.some((one) => one.pool.owner === pool.owner && one.pool.key === pool.key)) putRight(pool);
  if (isAnew) for (const cause of [causeOf(entry), ...works]) callOff(state, cause);
  if (riders) callOff(state, rideOn(causeOf(entry)));
  recordCorrection(table, entry, right, takenBack);

  const neverFell = isAnew && felled && isInGame(state, wrong.owner) ? characterOf(state, wrong.owner) : undefined;
  if (neverFell) Object.assign(bodyOf(state, neverFell.id), { defeated: false, isFelled: false, overkill: 0 });
  const neverRose = wrong.kind === 'gain' && lieAsBefore(table, wrong.owner, takenBack);
  following(table, [causeOf(entry)], () => {
    for (const { pool, by } of changes) {
      if (neverRose && isOf(pool, wrong)) continue;
      const isRights = right !== null && isOf(pool, right) && (isAnew || isMoved);
      // One whose fall has been taken back does not get up from it.
      const isFresh = isRights ? right.moved < 0 || pool.key !== HEALTH : neverFell && isOf(pool, wrong);
      afterMovement(table, pool.owner, pool.key, isFresh ? LESS : by);
      if (isRights) withSameDice(table, misjudged ? fallout : [], () => reactToMovement(table, right));
    }
  });
  if (riders && newTarget) carryRiders(table, entry, riders, newTarget);
  if (right && !isMoved) recountDrains(table, drains, right);
  following(table, [causeOf(entry)], () => {
    for (const { effect } of effectsBegunIn(takenBack)) releaseHolderOf(table, effect);
  });
  const standing = since.filter((one) => !takenBack.includes(one));
  if (misjudged && !isAnew) warnOfMisjudged(table, misjudged);
  const fallsOtherwise = felled ? right?.left.value !== 0 || isMoved : wrong.overkill > 0 && (!right || isMoved);
  if (fallsOtherwise) warnOfDefeat(table, wrong, standing);
  for (const { entry: healing, event, amount } of healingRedrawn(table, entry, right, standing))
    correctMovement(table, healing, event, { amount, cancel: amount === 0 && !right });
}

/** A pool that they had only while they were down keeps nothing for the next time. */
function forgetLost(table: Table, pools: readonly Pool[]): void {
  for (const { owner, key } of pools)
    if (owner !== null && !findPool(table, owner, key)) delete bodyOf(table.state, owner).spent[key];
}

/** One whose return is taken back does not fall a second time: their first fall goes on. Says whether that is so. */
function lieAsBefore(table: Table, who: Id | null, takenBack: readonly LoggedEntry[]): boolean {
  const { state, history } = table;
  const rising = takenBack.find((one) => fatesIn([one], who)[0] === 'up');
  if (!rising || !isInGame(state, who) || !isAtZeroHealth(table, characterOf(state, who))) return false;
  const before = history.worldAfter(rising.step - 1).bodies[who];
  if (!before) return false;
  const { defeated, isFelled, overkill } = before;
  Object.assign(bodyOf(state, who), { defeated, isFelled, overkill });
  return true;
}

/** A rider may have lowered the maximum, and is about to go. Whatever else lowers it still caps the value that is shown. */
const undrained = ({ withered = 0, ...pool }: Pool): Pool => ({
  ...pool,
  max: pool.max === null ? null : pool.max + withered,
});

function poolsMovedBy(table: Table, movements: readonly Movement[]): Pool[] {
  const pools = movements.flatMap((one) => poolMovedBy(table, one) ?? []);
  return pools.filter(({ owner, key }, at) => pools.findIndex((one) => one.owner === owner && one.key === key) === at);
}

/** What a pool would hold with the right movement, and without those that are left out. */
function rightValueOf(pool: Pool, mistake: Mistake, leftOut: readonly LoggedEntry[]): number {
  const { wrong, right, since, excessDrain } = mistake;
  const isOwn = (one: MovementEvent) => isOf(pool, one);
  const asItWas = [wrong, ...movementsIn(since)].filter(isOwn);
  const asItShouldBe = [right ?? [], movementsIn(since.filter((one) => !leftOut.includes(one)))].flat().filter(isOwn);
  const first = asItWas[0] ?? asItShouldBe[0];
  return first ? valueHad(pool, valueBefore(first), asItWas, asItShouldBe, isOwn(wrong) ? excessDrain : 0) : pool.value;
}

/** Whether what the mistake set off is kept. Otherwise it is taken back, and the right movement sets off its own. */
function falloutStands(table: Table, mistake: Mistake): boolean {
  const { wrong, right, fallout, felled, isMoved } = mistake;
  const pool = poolMovedBy(table, wrong);
  const isAtZero = (value: number | undefined) => wrong.pool === HEALTH && pool?.max !== null && value === 0;
  const fallsThen = right?.owner === wrong.owner && right.moved < 0 && isAtZero(right.left.value);
  const isDownByNow = pool !== undefined && isAtZero(rightValueOf(pool, mistake, fallout));

  // What spills past 0, and a pool's being full or empty, are all that their triggers go by.
  if (right && table.system.standsAtZero && right.overkill !== wrong.overkill) return false;
  if (right && pool && pool.key !== HEALTH) {
    const isAtAnEnd = (value: number) => value === pool.min || value === pool.max;
    const endsNow = isAtAnEnd(rightValueOf(pool, mistake, fallout)) && !isAtAnEnd(pool.value);
    if (isAtAnEnd(wrong.left.value) ? !isAtAnEnd(right.left.value) : endsNow) return false;
  }

  if (felled) return !pool || (fallsThen ? !wasKilledOutright(fallout, wrong) : isDownByNow);
  if (!right || isMoved || isNothing(right)) return false;
  const wasDeathblow = fatesIn(fallout, wrong.owner).includes('defeated');
  return isDownByNow && !wasDeathblow ? !fallsThen || isAtZero(pool.value) : !needsNoDice(fallout);
}

/** The right movement, from where its pool stood at the time. */
function asItWasThen(table: Table, wrong: MovementEvent, change: Change, later: MovementEvent[]): MovementEvent {
  const { state } = table;
  const owner = change.target ?? wrong.owner;
  const pool = poolOf(table, owner, owner === wrong.owner ? wrong.pool : namesakePool(table, wrong, owner));
  const first = [wrong, ...later].find((one) => isOf(pool, one));
  if (first) setPool(state, pool, valueBefore(first));
  const right = movePool(table, { ...wrong, owner, pool: pool.key, amount: change.amount ?? wrong.amount });
  setPool(state, pool, pool.value);
  return right;
}

/** When a spend moves to another character, their pool of the same name takes it: the GM's own pools differ by id. */
function namesakePool(table: Table, { pool }: Movement, owner: Id | null): string {
  const name = table.state.counters[pool]?.name;
  return poolsOf(table, owner).find((other) => other.name === name)?.key ?? pool;
}

/** Down and then defeated in the one step. A lesser blow may leave them only down. */
function wasKilledOutright(fallout: readonly LoggedEntry[], { owner }: Movement): boolean {
  const fates = fatesIn(
    fallout.filter(({ step }) => step === fallout[0]?.step),
    owner,
  );
  return fates.includes('down') && fates.includes('defeated');
}

/** What followed with no roll can be worked out afresh. A roll that was made stands. */
const needsNoDice = (fallout: readonly LoggedEntry[]) => fallout.length > 0 && fallout.every(({ roll }) => !roll);
