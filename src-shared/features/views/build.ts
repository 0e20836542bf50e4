import type { Id } from '../../base/schemas';
import { withCount } from '../../base/words';
import type { Game } from '../../kernel/table';
import { timeInWords } from '../../model/calendar';
import type { Campaign } from '../../model/campaign';
import { faceOf } from '../../model/cards';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import type { LoggedEntry } from '../../model/entry';
import { publicName } from '../../model/line';
import { bodyOf, characterOf, isHazard, isHidden, stillHere } from '../../model/people';
import { isHandedOn } from '../../model/turn-order';
import { wordForDefeat } from '../../table/defeat';
import { timeLeft, type Viewpoint } from '../../table/endings';
import { isSuppressed } from '../../table/modifiers';
import { cardOf, slotsOf } from '../../table/order';
import { HEALTH, healthDisplayOf, healthOf, isAtZeroHealth, poolInWords, poolsOf } from '../../table/pools';
import { comingTurns } from './coming-turns';
import { latestAct, onStage } from './stage';
import type { PlayerView, PublicCombatant, PublicHealth, PublicPool, PublicSlot, PublicTimer } from './view';

interface Countdown {
  timer: PublicTimer;
  seconds: number;
  /** A condition with no end shows only beside its bearer. */
  isListed: boolean;
}

/** `recent` is the latest public entries of the log, oldest first. */
export function playerView(game: Game, recent: readonly LoggedEntry[]): PlayerView {
  const { state, system } = game;
  const order = slotsAsShown(state);
  const viewpoint = playersViewpoint(state, order);
  const slots = order
    .map((ids) => stillHere(state, ids).filter((character) => !isHidden(character)))
    .filter((members) => members.length > 0);
  const seen = new Set(slots.flat().map(({ id }) => id));
  const { turns, queue, helpless } = comingTurns(game, slots, viewpoint);

  const publicEffects = Object.values(state.world.effects).filter(
    ({ id, bearer }) => !state.secretEffects[id] && (bearer === null || seen.has(bearer)),
  );
  const countdowns = new Map(publicEffects.map((effect) => [effect.id, countdownOf(state, effect, viewpoint)]));
  const timers = [...countdowns.values()].filter(({ isListed }) => isListed).sort((a, b) => a.seconds - b.seconds);

  return {
    campaign: state.settings.name,
    hue: system.hue,
    scene: state.scene,
    time: timeInWords(state.world.epoch + viewpoint.clock),
    round: state.world.encounter?.shown.round ?? null,
    turnOrder: state.settings.turnOrder,
    order: slots.map((members, at) => ({
      members: members.map((one) => ({
        ...combatantOf(game, one, countdowns),
        ...(helpless.has(one.id) && { isHelpless: true }),
      })),
      turn: turns[at] ?? 'waiting',
      ...(members.some(({ side }) => side === 'party') && queue.includes(at) && { turnsAway: queue.indexOf(at) + 1 }),
      ...cardAsShown(state, members),
    })),
    pools: publicPools(game, null),
    timers: timers.map(({ timer }) => timer),
    ...onStage(game, latestAct(state, recent)),
  };
}

/** A new round's order is kept from the players until one of its turns is theirs to see. */
function slotsAsShown(state: Campaign): Id[][] {
  const slots = slotsOf(state);
  const earlier = state.world.encounter?.shown.lineUp?.order;
  if (!earlier) return slots;
  const places = new Map(earlier.map((id, at) => [id, at]));
  const placeOf = ([leader = '']: Id[]) => places.get(leader) ?? earlier.length;
  return slots.toSorted((a, b) => placeOf(a) - placeOf(b));
}

function cardAsShown(state: Campaign, [leader]: Character[]): Pick<PublicSlot, 'card'> {
  const cards = state.world.encounter?.shown.lineUp?.cards;
  const card = leader && faceOf(cards ? cards[leader.id] : cardOf(state, leader.id));
  return card ? { card } : {};
}

/** While the hidden act, the players' fight stands still at the last turn that they saw. */
function playersViewpoint(state: Campaign, order: Id[][]): Viewpoint {
  const { encounter, clock } = state.world;
  if (!encounter) return { clock, hasBegunTurn: () => false };
  const { shown, places } = encounter;

  // A hidden turn counts as begun with the visible one before it, so that no timer moves on its account.
  const begun = new Map<Id, boolean>();
  const ids = order.flat();
  const hasBegun = (id: Id) => (places[id]?.lastTurn ?? 0) >= shown.round;
  // A marker that has gone ahead has passed all who stand before it.
  const ahead = ids.findLastIndex((id) => shown.active.includes(id) && !hasBegun(id));
  const isPassed = (id: Id, at: number) =>
    isHandedOn(state.settings.turnOrder) ? shown.active.includes(id) : at <= ahead;
  let latest = true;
  for (const [at, id] of ids.entries()) {
    if (!isHidden(characterOf(state, id))) latest = hasBegun(id) || isPassed(id, at);
    begun.set(id, latest);
  }
  return {
    clock: clock - (encounter.round - shown.round) * state.settings.roundSeconds,
    hasBegunTurn: (id) => begun.get(id) ?? false,
  };
}

function combatantOf(game: Game, character: Character, countdowns: Map<Id, Countdown>): PublicCombatant {
  const { defeated, effects } = bodyOf(game.state, character.id);
  const defeatedAs = defeated && wordForDefeat(game.system, character);
  return {
    name: publicName(character) ?? '',
    side: isHazard(character) ? 'hazard' : character.side,
    // A face would give away who is behind the alias.
    portrait: character.alias || character.isPortraitSecret ? null : (character.portrait ?? null),
    health: healthFor(game, character),
    condition: defeated ? 'defeated' : isAtZeroHealth(game, character) ? 'down' : 'standing',
    ...(defeatedAs && { defeatedAs }),
    pools: publicPools(game, character.id),
    effects: effects.flatMap((id) => countdowns.get(id)?.timer ?? []),
  };
}

function healthFor(game: Game, character: Character): PublicHealth | null {
  const health = healthOf(game, character);
  const share = health.max ? health.value / health.max : null;
  if (share === null && health.value === 0) return null;
  switch (healthDisplayOf(game.state, character)) {
    case 'number':
      return {
        as: 'number',
        text: poolInWords(health),
        share,
        temporary: bodyOf(game.state, character.id).temporaryHealth,
      };
    case 'bar':
      return share === null ? null : { as: 'bar', share: Math.ceil(share * 10) / 10 };
    case 'word':
      return isAtZeroHealth(game, character) ? null : { as: 'word', word: healthInAWord(share) };
    case 'nothing':
      return null;
  }
}

function healthInAWord(share: number | null): string {
  if (share === 1) return 'Unhurt';
  if (share === null || share > 0.5) return 'Hurt';
  return share > 0.25 ? 'Bloodied' : 'Near death';
}

const publicPools = (game: Game, owner: Id | null): PublicPool[] =>
  poolsOf(game, owner)
    .filter(({ key, secret }) => key !== HEALTH && !secret)
    .map(({ name, value, max, style }) => ({ name, value, max, style }));

function countdownOf(state: Campaign, effect: Effect, { clock, hasBegunTurn }: Viewpoint): Countdown {
  const { words, seconds, share } = timeLeft(state, effect, { hasBegunTurn, clock: Math.max(clock, effect.began) });
  const [bearer] = stillHere(state, [effect.bearer]);
  const timer = {
    name: withCount(effect.name, effect.count),
    on: (bearer && publicName(bearer)) ?? effect.place,
    left: words,
    share,
    suppressed: isSuppressed(state, effect),
    ...(bearer && { isBorne: true }),
  };
  return { timer, seconds, isListed: effect.bearer === null || effect.ends.kind !== 'removed' };
}
