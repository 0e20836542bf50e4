// Which triggers something sets off, as the steps that they run.
import { entryOf } from '../base/maps';
import type { Id, Json, JsonObject } from '../base/schemas';
import { holds } from '../dice/evaluate';
import { remembered } from '../dice/remembered';
import type { Game, Happening } from '../kernel/table';
import type { Character } from '../model/character';
import { trueNameOf } from '../model/disguises';
import type { Effect } from '../model/effect';
import { bodyOf, isInGame, stillHere } from '../model/people';
import type { Block } from '../model/progress';
import type { Rules } from '../model/rules';
import { snapshot } from '../model/snapshot';
import type { Moment, Steps, Trigger } from '../model/steps';
import { HAZARD_COUNT } from '../model/turn-order';
import { isSuppressed } from '../table/modifiers';
import { slotsOf } from '../table/order';
import { onFile } from './dossier';
import type { Bearing } from './effect-watch';
import { keyed } from './scene';
import { lastingSourcesOf, passingSourcesOf, sourcesIn, sourcesOf, type Source } from './sources';
import { poolNamed, scopeOf, within } from './stats';
import { inTurnOrder } from './targets';

/** These happen to the whole table. The game's own triggers run once, and each character's run for them. */
const TO_ALL = new Set<Moment>(['round', 'count', 'day', 'scene', 'fight start', 'fight end']);

/** What an effect's own steps know: what it has kept, itself as `this`, and who left it as `source`. */
export function namesOfEffect({ id, data, source, count }: Effect): JsonObject {
  return Object.assign(keyed(data), { this: id, source, count });
}

const countOf = ({ at = HAZARD_COUNT }: Trigger) => at;

/** The counts in the order at which a trigger of the game, or of someone in the fight, would run. */
export function awaitedCounts({ state, system }: Game): number[] {
  const game = { state: snapshot(state), system };
  const own = watchers(game, 'count').flatMap((one) => sourcesOf(game, one));
  const triggers = [system.rules, ...unborne(game), ...own].flatMap((source) => source.triggers ?? []);
  return [...new Set(triggers.filter(({ on }) => on === 'count').map(countOf))];
}

function stepsOf({ optional, by, becomes, do: own }: Trigger): Steps {
  const steps = becomes === undefined ? own : [...own, { step: 'overturn', data: { becomes } }];
  if (!optional) return steps;
  const asked = {
    choose: 'wanted',
    ...(by && { by }),
    label: '{action}',
    default: optional === 'off' ? false : optional,
  };
  return [{ try: [{ ask: '{actor}: {action}?' }, asked, { if: 'wanted', then: steps }] }];
}

/** Those of one character, or with none those that the game has for the table. `fits` may ask more of each. */
export function triggeredFor(
  game: Game,
  owner: Character | undefined,
  happening: Happening,
  fits: (trigger: Trigger) => boolean = () => true,
): Block[] {
  const { on } = happening;
  const awaiting = awaitingFor(game, owner, on);
  const blocks: Block[] = [];
  // Two effects that have one condition run its trigger once.
  const seen: Trigger[] = [];
  for (const { trigger, source } of awaiting) {
    if (seen.includes(trigger) || !fits(trigger)) continue;
    if (on === 'count' && countOf(trigger) !== happening.names?.count) continue;
    if (trigger.pool !== undefined && poolNamed(game, owner, trigger.pool)?.key !== happening.pool) continue;
    seen.push(trigger);
    const locals: JsonObject = Object.assign(source.effect ? namesOfEffect(source.effect) : {}, happening.names);
    locals.actor = owner?.id ?? null;
    locals.targets = isInGame(game.state, happening.other) ? [happening.other] : [];
    if (trigger.name ?? source.name) locals.action = calledIn(game, trigger.name ?? source.name, source.effect);
    if (trigger.if === undefined) blocks.push({ steps: stepsOf(trigger), locals });
    else if (!isRuledOut(game, owner, trigger, locals))
      blocks.push({ steps: [{ if: trigger.if, then: stepsOf(trigger) }], locals });
  }
  return blocks;
}

/** The players hear nothing of a secret effect's doings, and only the false name of a disguised one. */
function calledIn({ state }: Game, gm: string, effect: Effect | undefined): Json {
  if (effect && effect.id in state.secretEffects) return { gm, players: null };
  return effect && trueNameOf(effect) !== undefined ? { gm, players: effect.name } : gm;
}

interface Awaiting {
  trigger: Trigger;
  source: Source;
}

function awaitingIn(sources: readonly Source[], moment: Moment, found: Awaiting[] = []): Awaiting[] {
  for (const source of sources)
    for (const trigger of source.triggers ?? []) if (trigger.on === moment) found.push({ trigger, source });
  return found;
}

const waitsFor = remembered((moment) => (source: Bearing) => source.triggers?.some(({ on }) => on === moment) === true);

const lastingByMoment = onFile(() => new Map<Moment, Awaiting[]>());

function awaitingFor(game: Game, owner: Character | undefined, moment: Moment): readonly Awaiting[] {
  const ofGame = () => ({ name: '', triggers: game.system.rules.triggers });
  if (!owner) return awaitingIn([ofGame(), ...(TO_ALL.has(moment) ? unborne(game) : [])], moment);
  const lasting = entryOf(lastingByMoment(game, owner), moment, () =>
    awaitingIn([...(TO_ALL.has(moment) ? [] : [ofGame()]), ...lastingSourcesOf(game, owner)], moment),
  );
  const passing = passingSourcesOf(game, owner, waitsFor(moment));
  return passing.length === 0 ? lasting : awaitingIn(passing, moment, [...lasting]);
}

/** Spares the common case a procedure. A condition that names more than is known here is left to the steps. */
function isRuledOut(game: Game, owner: Character | undefined, { if: condition = true }: Trigger, locals: JsonObject) {
  const missing: unknown[] = [];
  const isMet = holds(condition, (name) => {
    const value = within(locals, name, 0) ?? (owner && name[0] !== 'target' ? scopeOf(game, owner)(name) : undefined);
    if (value === undefined) missing.push(name);
    return value ?? 0;
  });
  return !isMet && missing.length === 0;
}

/** The effects on places, and on the party as a whole. */
const unborne = (game: Game): Source[] =>
  Object.values(snapshot(game.state.world.effects))
    .filter((effect) => effect.bearer === null && !isSuppressed(game.state, effect))
    .flatMap((effect) => sourcesIn(game, effect));

export function triggeredBy(game: Game, happening: Happening): Block[] {
  const { state } = game;
  const { on, who } = happening;
  const forEach = (people: readonly Character[], what = happening) =>
    people.flatMap((one) => triggeredFor(game, one, what));
  if (TO_ALL.has(on)) return [...triggeredFor(game, undefined, happening), ...forEach(watchers(game, on))];
  if (!who) return triggeredFor(game, undefined, happening);

  const [one] = stillHere(state, [who]);
  const own = one ? triggeredFor(game, one, happening) : [];
  if (on !== 'turn end') return own;
  const others = watchers(game, 'other turn end').filter(({ id }) => id !== who);
  return [...own, ...forEach(others, { on: 'other turn end', other: who })];
}

const conditionMoments = new WeakMap<Rules, Set<Moment>>();

const momentsOfConditions = (rules: Rules) =>
  entryOf(conditionMoments, rules, () => {
    const triggers = Object.values(rules.conditions ?? {}).flatMap((condition) => condition.triggers ?? []);
    return new Set(triggers.map(({ on }) => on));
  });

/** Those present who may have a trigger for the moment. Most fights have none, and a turn must not ask everyone. */
function watchers(game: Game, moment: Moment): Character[] {
  const state = snapshot(game.state);
  const waits = waitsFor(moment);
  const { rules } = game.system;
  if (!TO_ALL.has(moment) && waits(rules)) return inTurnOrder(state);

  const isInCondition = momentsOfConditions(rules).has(moment);
  const effects = Object.values(state.world.effects).filter((effect) => isInCondition || waits(effect));
  const owners = Object.values(state.characters).filter((one) => waits(one) || waits(game.system.powers?.(one) ?? {}));
  const ids = new Set<Id | null>([...effects.map(({ bearer }) => bearer), ...owners.map(({ id }) => id)]);
  if (ids.size === 0) return [];
  // Hazards have triggers too. A lair falls still when its owner is defeated.
  const waiting = slotsOf(state).flatMap((slot) => slot.filter((id) => ids.has(id)));
  return stillHere(state, waiting).filter(({ id }) => moment !== 'count' || !bodyOf(state, id).defeated);
}
