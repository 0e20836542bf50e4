// Who acts next and after that, as far as public facts say.
import type { Id } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import { mayRun } from '../../mechanics/mentions';
import { sourcesIn } from '../../mechanics/sources';
import type { Character } from '../../model/character';
import { trueNameOf } from '../../model/disguises';
import type { Effect } from '../../model/effect';
import { bodyOf } from '../../model/people';
import { isRedrawnEachRound } from '../../model/turn-order';
import { liveAnchor, type Viewpoint } from '../../table/endings';
import { workingEffectsOn } from '../../table/modifiers';
import { isSeenHolding } from '../../table/players-marker';
import type { PublicSlot } from './view';

type Turn = PublicSlot['turn'];

export interface ComingTurns {
  /** For each slot. */
  turns: Turn[];
  /** The slots whose turns are known to be coming, soonest first. */
  queue: number[];
  /** Those whose next turn will be passed. */
  helpless: Set<Id>;
}

export function comingTurns(game: Game, slots: Character[][], viewpoint: Viewpoint): ComingTurns {
  const { state } = game;
  const { encounter } = state.world;
  if (!encounter) return { turns: [], queue: [], helpless: new Set() };
  const isStanding = ({ id }: Character) => !bodyOf(state, id).defeated;
  const turns = slots.map((members): Turn => {
    if (members.some(({ id }) => isSeenHolding(encounter, id))) return 'holding';
    if (members.some(({ id }) => encounter.shown.active.includes(id))) return 'active';
    return members.some(isStanding) && members.every(({ id }) => viewpoint.hasBegunTurn(id)) ? 'done' : 'waiting';
  });
  const helpless = helplessAmong(game, slots, turns, viewpoint);
  const able = (turn: Turn) =>
    slots.flatMap((members, at) =>
      turns[at] === turn && members.some((one) => isStanding(one) && !helpless.has(one.id)) ? at : [],
    );

  const kind = state.settings.turnOrder;
  // Who is next is for the actor to say.
  if (kind === 'picked') return { turns, queue: [], helpless };
  const withNext = (all: Turn[], next?: number) => (next === undefined ? all : all.with(next, 'next'));
  if (kind === 'none') {
    const since = (at: number) => encounter.places[slots[at]?.[0]?.id ?? '']?.lastSpotlight ?? -1;
    const [longest] = [...able('waiting'), ...able('done')].sort((a, b) => since(a) - since(b) || a - b);
    const open = turns.map((turn) => (turn === 'done' ? 'waiting' : turn));
    return { turns: withNext(open, longest), queue: [], helpless };
  }
  const queue = [...able('waiting'), ...(isRedrawnEachRound(kind) ? [] : able('done'))];
  return { turns: withNext(turns, queue[0]), queue, helpless };
}

/** As with a death save, for which the turn stops although its bearer can do nothing else. */
const rollsAsTurnStarts = (game: Game, effect: Effect) =>
  sourcesIn(game, effect).some(({ triggers = [] }) =>
    triggers.some(({ on, do: steps }) => on === 'turn start' && (mayRun('check', steps) || mayRun('use', steps))),
  );

function helplessAmong(game: Game, slots: Character[][], turns: Turn[], { clock }: Viewpoint): Set<Id> {
  const { state } = game;
  const { roundSeconds } = state.settings;
  const places = new Map(slots.flatMap((members, at) => members.map(({ id }) => [id, at] as const)));

  function lastsUntilTurn({ ends }: Effect, place: number): boolean {
    if (ends.kind !== 'clock') return true;
    const turnAt = clock + (turns[place] === 'done' ? roundSeconds : 0);
    const anchor = liveAnchor(state, ends);
    if (!anchor) return ends.at > turnAt;
    // Where a hidden anchor stands is no public fact.
    const anchorPlace = places.get(anchor.of) ?? Infinity;
    const isAnchorFirst = anchorPlace < place || (anchorPlace === place && anchor.edge === 'start');
    return ends.at > turnAt - (isAnchorFirst ? 0 : roundSeconds);
  }
  const isKnownToStop = (effect: Effect) =>
    effect.tags.includes('helpless') && !state.secretEffects[effect.id] && trueNameOf(effect) === undefined;

  function isPassedOver(id: Id, place: number): boolean {
    const stopping = workingEffectsOn(state, id).filter((one) => isKnownToStop(one) && lastsUntilTurn(one, place));
    return stopping.length > 0 && !stopping.some((effect) => rollsAsTurnStarts(game, effect));
  }
  return new Set([...places].flatMap(([id, place]) => (isPassedOver(id, place) ? id : [])));
}
