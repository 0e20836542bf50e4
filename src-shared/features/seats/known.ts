// The game as the players know it. A seat's options, refusals and odds are worked out in this copy by the game's own
// rules, so they cannot rest on anything that has been taken out of it.
import { entryOf } from '../../base/maps';
import { LIMITS } from '../../base/limits';
import { isFields, type Id } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import type { Campaign, WaitingProcedure } from '../../model/campaign';
import { profile, type Body, type Character } from '../../model/character';
import { trueNameOf } from '../../model/disguises';
import type { Effect } from '../../model/effect';
import type { Encounter } from '../../model/encounter';
import { publicName } from '../../model/line';
import { bodyOf, everyone, hasSecretStatistics, isHidden, stillHere } from '../../model/people';
import { isSuppressed } from '../../table/modifiers';
import { HEALTH, healthDisplayOf, isAtZeroHealth, poolsBesideHealth } from '../../table/pools';

const BLANK = profile.parse({ name: 'Someone' });
Object.freeze(BLANK.sheet);

const only = <Value>(all: Record<string, Value>, isKept: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(all).filter(([key]) => isKept(key)));

const isOnShow = (state: Campaign, one: Character) => !isHidden(one) && !bodyOf(state, one.id).away;

/** Those of a seat's characters whom it can play now. One who has turned foe is the GM's. */
export const playedOf = (state: Campaign, ids: readonly Id[]): Character[] =>
  stillHere(state, ids).filter(({ side }) => side !== 'foe');

/** The party's characters whom a player can ask for. */
export const partyOnShow = (state: Campaign): Character[] =>
  everyone(state).filter((one) => one.side === 'party' && isOnShow(state, one));

/** The id of whoever's attack, cast or action it is, if its command says. */
export const actorOf = (waiting: WaitingProcedure | undefined): unknown =>
  waiting?.command.by ?? waiting?.command.attacker ?? waiting?.command.caster;

const copies = new WeakMap<Campaign, Map<string, Game>>();

/** A bar or a word is for the others to see. Only health that is hidden altogether is kept from its own player. */
export const knowsOwnHealth = (state: Campaign, one: Character): boolean => healthDisplayOf(state, one) !== 'nothing';

/** A seat knows of its `own` even while they are hidden or away. Seats that know the same share one copy. */
export function knownTo(game: Game, own: readonly Id[]): Game {
  const { state, system } = game;
  const played = playedOf(state, own);
  const unseen = played.flatMap((one) => (isOnShow(state, one) ? [] : one.id));
  const measured = played.flatMap((one) =>
    healthDisplayOf(state, one) !== 'number' && knowsOwnHealth(state, one) ? one.id : [],
  );
  const forState = entryOf(copies, state, () => new Map<string, Game>());
  const key = `${unseen.join()} ${measured.join()}`;
  return entryOf(forState, key, () => ({ system, state: withoutSecrets(game, unseen, measured) }));
}

/** Beyond what all may know, it has those who are `unseen`, and the exact health of the `measured`. */
function withoutSecrets(game: Game, unseen: readonly Id[], measured: readonly Id[]): Campaign {
  const { state } = game;
  const { world } = state;
  const people = everyone(state).filter((one) => isOnShow(state, one) || unseen.includes(one.id));
  const seen = new Set<Id | null>([null, ...people.map(({ id }) => id)]);
  const isOpen = (owner: Id | null) => stillHere(state, [owner]).every((one) => !hasSecretStatistics(state, one));

  const running = Object.values(world.effects).filter(({ id, bearer }) => !state.secretEffects[id] && seen.has(bearer));
  const effects = Object.fromEntries(running.map((effect) => [effect.id, effectAsKnown(state, effect, seen)]));
  const counters = only(state.counters, (id) => {
    const { secret = true, owner = null } = state.counters[id] ?? {};
    return !secret && seen.has(owner) && isOpen(owner);
  });
  // To be asked to react to nobody would betray that somebody is there.
  const isUnseen = (id: unknown) => typeof id === 'string' && id in state.characters && !seen.has(id);
  const isOnView = (waiting?: WaitingProcedure) =>
    !waiting?.isSecret &&
    !isUnseen(actorOf(waiting)) &&
    !namesSecretEffect(
      state,
      waiting,
      game.system.commandsAtDisguises?.includes(waiting?.command.type ?? '') ? effects : {},
    );
  const { encounter } = world;
  const roundsAhead = encounter ? encounter.round - encounter.shown.round : 0;

  return Object.freeze({
    ...state,
    characters: Object.fromEntries(people.map((one) => [one.id, characterAsKnown(game, one)])),
    counters,
    secretEffects: {},
    savedRolls: {},
    spareDice: {},
    unseenFallen: undefined,
    world: {
      ...world,
      clock: world.clock - roundsAhead * state.settings.roundSeconds,
      bodies: Object.fromEntries(
        people.map((one) => [one.id, bodyAsKnown(game, one, effects, measured.includes(one.id))]),
      ),
      counters: only(world.counters, (key) => key in counters || !(key in state.counters)),
      effects,
      encounter: encounter && fightAsKnown(encounter, seen),
      procedures: only(world.procedures, (id) => isOnView(world.procedures[id])),
      paused: {},
      jump: null,
    },
  });
}

/** Steps that an effect has set off know it as `this`, and its commands as `effect`. Those `allowed` may have false names. */
function namesSecretEffect(state: Campaign, value: unknown, allowed: Record<Id, Effect>): boolean {
  if (Array.isArray(value)) return value.some((one) => namesSecretEffect(state, one, allowed));
  if (!isFields(value)) return false;
  const isSecret = (id: unknown) => {
    const effect = typeof id === 'string' && Object.hasOwn(state.world.effects, id) && state.world.effects[id];
    return (
      !!effect && (effect.id in state.secretEffects || (!(effect.id in allowed) && trueNameOf(effect) !== undefined))
    );
  };
  return isSecret(value.this) || isSecret(value.effect) || namesSecretEffect(state, Object.values(value), allowed);
}

/** Of someone whose statistics are secret, those that the game makes public. */
const openPoolsOf = (game: Game, { id }: Character) => poolsBesideHealth(game, id).filter(({ secret }) => !secret);

function characterAsKnown(game: Game, one: Character): Character {
  const { state } = game;
  const { id, side, hazardAt, secretPools } = one;
  const name = publicName(one) ?? one.name;
  const named = { id, name, side, hazardAt, alias: '', revealsOnTurn: false, shownAs: { name, number: null } };
  if (hasSecretStatistics(state, one)) {
    // A maximum may follow from the sheet, which is blank here.
    const maxima = openPoolsOf(game, one).flatMap(({ key, max }) => (max === null ? [] : [[key, max] as const]));
    return { ...BLANK, ...named, secretPools, maxima: Object.fromEntries(maxima) };
  }
  return {
    ...one,
    ...named,
    notes: '',
    statBlock: '',
    portrait: one.alias || one.isPortraitSecret ? null : one.portrait,
    maxHealth: side === 'foe' && healthDisplayOf(state, one) !== 'number' ? null : one.maxHealth,
    maxima: only(one.maxima, (key) => !secretPools.includes(key)),
  };
}

function bodyAsKnown(game: Game, one: Character, known: Record<Id, Effect>, isMeasured: boolean): Body {
  const { state } = game;
  const body = bodyOf(state, one.id);
  const { away, defeated, group } = body;
  const effects = body.effects.filter((id) => id in known);
  const plain = { away, defeated, group, effects, initiative: null, overkill: 0, temporaryHealth: 0 };
  if (hasSecretStatistics(state, one)) {
    const open = openPoolsOf(game, one).map(({ key }) => key);
    return { ...plain, spent: only(body.spent, (key) => open.includes(key)), memory: {} };
  }
  const spent = only(body.spent, (key) => !one.secretPools.includes(key));
  if (isMeasured || healthDisplayOf(state, one) === 'number')
    return { ...plain, spent, memory: body.memory, temporaryHealth: body.temporaryHealth };
  return {
    ...plain,
    spent: { ...spent, [HEALTH]: isAtZeroHealth(game, one) ? LIMITS.amount : 0 },
    memory: body.memory,
  };
}

/** Its note is the GM's own. Of one that goes by a false name, the name is all that is known. */
function effectAsKnown(state: Campaign, effect: Effect, seen: ReadonlySet<Id | null>): Effect {
  const known = {
    ...effect,
    note: '',
    source: seen.has(effect.source) ? effect.source : null,
    suppressed: isSuppressed(state, effect),
    suppressors: [],
  };
  if (trueNameOf(effect) === undefined) return known;
  const rules = { modifiers: [], tags: [], triggers: undefined, actions: undefined, tick: null, buttons: [] };
  return { ...known, ...rules, spell: null, data: {} };
}

/** While the hidden act, it stands still at the last turn that the players saw. */
function fightAsKnown(encounter: Encounter, seen: ReadonlySet<Id | null>): Encounter {
  const { round, active, lineUp } = encounter.shown;
  const order = [...new Set([...(lineUp?.order ?? []), ...encounter.order])];
  return {
    ...encounter,
    round,
    active: active.filter((id) => seen.has(id)),
    order: order.filter((id) => seen.has(id) && id in encounter.places),
    places: only(encounter.places, (id) => seen.has(id)),
    closing: undefined,
    casts: [],
  };
}
