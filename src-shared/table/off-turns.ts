// Timers as a fight's turns stop and start again. The clock gives a tick for each whole round that is left, while turns
// give one or none in this round and in the last, so an ending moves by the difference and the ticks to come stay the same.
import type { Id } from '../base/schemas';
import type { Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { countsOwnTurns, type ClockEnding, type Effect } from '../model/effect';
import type { Encounter } from '../model/encounter';
import { expireWhere, ticksOnTurns } from './effects';
import { liveAnchor } from './endings';
import { hasHadTurn } from './order';

export const isInPausedFight = (state: Campaign, id: Id): boolean =>
  Object.values(state.world.paused).some(({ places }) => id in places);

/** The seconds that the clock needs beyond the ending to give as many ticks as this fight's turns would. */
function lagOf({ settings }: Campaign, fight: Encounter, { tick, bearer }: Effect, { anchor }: ClockEnding): number {
  const place = bearer === null ? undefined : fight.places[bearer];
  if (!tick || tick.when === 'interval' || bearer === null || !place) return 0;
  const isAtEnd = tick.when === 'turnEnd';
  const isUnderWay = place.holding || (fight.active.includes(bearer) && !fight.closing && !fight.isEncore);
  const inThisRound = !hasHadTurn(fight, bearer) || (isAtEnd && isUnderWay);
  const momentOf = (id: Id, isEnd: boolean) => 2 * fight.order.indexOf(id) + Number(isEnd);
  const inItsLast = anchor !== null && momentOf(bearer, isAtEnd) <= momentOf(anchor.of, anchor.edge === 'end');
  // The clock gives one tick for those two rounds together.
  return (Number(inThisRound) + Number(inItsLast) - 1) * settings.roundSeconds;
}

/** In a fight, the round in which the anchor has yet to act counts in full. The clock must be given it to read the same. */
function roundOwed({ settings }: Campaign, fight: Encounter, effect: Effect, { anchor, shownAs }: ClockEnding): number {
  const isInRounds = (shownAs === 'rounds' || shownAs === 'turns') && !hasTurnTicks(effect);
  return isInRounds && anchor && anchor.of in fight.places && !hasHadTurn(fight, anchor.of) ? settings.roundSeconds : 0;
}

/** Its anchor only marks the point in the order where it began. Any other waits for that person's turn, in any fight. */
const marksAPlace = (ends: ClockEnding) => ends.shownAs !== 'turn' && !countsOwnTurns(ends);

const timersIn = ({ world }: Campaign) =>
  Object.values(world.effects).flatMap((effect) => (effect.ends.kind === 'clock' ? { effect, ends: effect.ends } : []));

const hasTurnTicks = ({ tick, bearer }: Effect) => tick !== null && ticksOnTurns(tick, bearer);

/** One that has had its last tick waits for a paused fight to end it, but would tick again in another's turns. */
function expireSpent(table: Table): void {
  const { state } = table;
  const isSpent = ({ ends }: Effect) => ends.kind === 'clock' && ends.at <= state.world.clock;
  expireWhere(table, (one) => hasTurnTicks(one) && isSpent(one) && isInPausedFight(state, one.bearer ?? ''));
}

/** As a fight starts. Whatever was waiting for someone's next turn finds it in round 1. */
export function startTimers(table: Table, fight: Encounter): void {
  const { state } = table;
  const { clock } = state.world;
  const opening = { ...fight, round: 1 };
  expireSpent(table);
  // One paused by an earlier release has left its anchors in place.
  for (const paused of Object.values(state.world.paused)) setAnchorsAside(state, paused);
  for (const { effect, ends } of timersIn(state)) {
    if (effect.frozenAt !== null || !liveAnchor(state, ends)) continue;
    const early = countsOwnTurns(ends) ? state.settings.roundSeconds : lagOf(state, opening, effect, ends);
    if (ends.shownAs === 'turn') ends.at = clock;
    else if (early !== 0) ends.at = Math.max(clock, ends.at - early);
  }
}

const awaitsPausedTurn = (state: Campaign, ends: ClockEnding) =>
  ends.anchor !== null && !marksAPlace(ends) && isInPausedFight(state, ends.anchor.of);

/** As a fight ends. It reads their anchors, so it must come before the fallen are dismissed, which takes theirs away. */
export function leaveTimersToClock(state: Campaign, fight: Encounter): void {
  for (const { effect, ends } of timersIn(state)) {
    const owed = awaitsPausedTurn(state, ends) ? roundOwed(state, fight, effect, ends) : 0;
    ends.at += lagOf(state, fight, effect, ends) + owed;
  }
}

function setAnchorsAside(state: Campaign, fight: Encounter): void {
  for (const { ends } of timersIn(state)) {
    if (!ends.anchor || !(ends.anchor.of in fight.places) || !marksAPlace(ends)) continue;
    ends.pausedAt = { fight: fight.id, anchor: { ...ends.anchor } };
    ends.anchor = null;
  }
}

export function pauseTimers(state: Campaign, fight: Encounter): void {
  for (const { effect, ends } of timersIn(state))
    ends.at += lagOf(state, fight, effect, ends) + roundOwed(state, fight, effect, ends);
  setAnchorsAside(state, fight);
  fight.isLeftToClock = true;
  fight.areRoundsLeftToClock = true;
}

export function resumeTimers(state: Campaign, fight: Encounter): void {
  const { clock } = state.world;
  for (const { effect, ends } of timersIn(state)) {
    if (ends.pausedAt?.fight === fight.id) {
      const { anchor } = ends.pausedAt;
      if (anchor.of in fight.places) ends.anchor = { ...anchor };
      delete ends.pausedAt;
    }
    if (fight.isLeftToClock) ends.at -= lagOf(state, fight, effect, ends);
    if (fight.areRoundsLeftToClock) ends.at -= roundOwed(state, fight, effect, ends);
    // What has come to wait for someone's next turn meanwhile finds it in this round, if it is still to come.
    const isToCome = ends.anchor && ends.anchor.of in fight.places && !hasHadTurn(fight, ends.anchor.of);
    if (ends.shownAs === 'turn' && isToCome && effect.frozenAt === null) ends.at = Math.min(ends.at, clock);
  }
  delete fight.isLeftToClock;
  delete fight.areRoundsLeftToClock;
}

/** What a turn of the fight was still to end lasts at least one more round, but gains no tick by that. */
export function endTimers(table: Table): void {
  const { state } = table;
  const { clock } = state.world;
  const { roundSeconds } = state.settings;
  expireSpent(table);
  for (const { effect, ends } of timersIn(state)) {
    if (effect.frozenAt !== null || ends.pausedAt || awaitsPausedTurn(state, ends)) continue;
    ends.anchor = null;
    if (ends.at > clock) continue;
    ends.at = clock + roundSeconds;
    if (hasTurnTicks(effect)) effect.nextTick = clock + 2 * roundSeconds;
  }
}
