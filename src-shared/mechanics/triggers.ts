// Which triggers something sets off, as the steps that they run.
import { entryOf } from '../base/maps';
import type { Id, Json, JsonObject } from '../base/schemas';
import { holds } from '../dice/evaluate';
import type { Expression } from '../dice/fields';
import { remembered } from '../dice/remembered';
import type { Game, Happening } from '../kernel/table';
import type { Character } from '../model/character';
import { trueNameOf } from '../model/disguises';
import type { Effect } from '../model/effect';
import { bodyOf, characterOf, isInGame, stillHere } from '../model/people';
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
import { secretName } from './secret-doings';
import { lastingSourcesOf, passingSourcesOf, sourcesIn, sourcesOf, type Source } from './sources';
import { poolNamed, scopeOf, within } from './stats';
import { inTurnOrder } from './targets';

/** These happen to the whole table. The game's own triggers run once, and each character's run for them. */
const TO_ALL = new Set<Moment>(['round', 'count', 'day', 'scene', 'fight start', 'fight pause', 'fight end']);

/** What an effect's own steps know: what it has kept, itself as `this`, and who left it as `source`. */
export function namesOfEffect({ id, data, source, count }: Effect): JsonObject {
  return Object.assign(keyed(data), { this: id, source, count });
}

const countOf = ({ at = HAZARD_COUNT }: Trigger) => at;

/** The counts in the order at which a trigger of the game, or of someone in the fight, would run. */
export function awaitedCounts({ state, system }: Game): number[] {
  const game = { state: snapshot(state), system };
  const counts: number[] = [];
  const add = ({ triggers }: Bearing) =>
    triggers?.forEach((one) => one.on === 'count' && !counts.includes(countOf(one)) && counts.push(countOf(one)));
  add(system.rules);
  unborne(game).forEach(add);
  for (const one of watchers(game, 'count')) sourcesOf(game, one).forEach(add);
  return counts;
}

const made = new WeakMap<Trigger, Steps>();

/** With its condition. They are the same steps each time, so that what is known of them is kept. */
const stepsOf = (trigger: Trigger): Steps =>
  entryOf(made, trigger, () => {
    const steps = stepsWithin(trigger);
    return trigger.if === undefined ? steps : [{ if: trigger.if, then: steps }];
  });

function stepsWithin({ optional, by, becomes, do: own }: Trigger): Steps {
  const steps = becomes === undefined ? own : [...own, { step: 'overturn', data: { becomes } }];
  if (!optional) return steps;
  const asked = {
    choose: 'wanted',
    ...(by && { by }),
    label: '{action}',
    default: optional === 'off' ? false : optional,
  };
  // The figures are the GM's, so they stay out of a choice that a player may make.
  const figures = becomes === undefined || by ? [] : [{ note: '{atstake}' }];
  return [{ try: [{ ask: '{actor}: {action}?' }, ...figures, asked, { if: 'wanted', then: steps }] }];
}

/** Those of one character, or with none those that the game has for the table. */
function triggeredFor(game: Game, owner: Character | undefined, happening: Happening): Block[] {
  const awaiting = triggersOf(game, owner, happening.on);
  return awaiting.length > 0 ? blocksOf(game, owner, happening, awaiting) : [];
}

/** Two effects that have one condition run its trigger once. Each runs its own, though one design gave them. */
export const withoutRepeats = (awaiting: readonly Awaiting[]): Awaiting[] =>
  awaiting.filter(
    ({ trigger, source }, at) =>
      source.triggers === source.effect?.triggers || awaiting.findIndex((one) => one.trigger === trigger) === at,
  );

/** What those of the owner's triggers run, leaving out any that are plainly not set off. */
export function blocksOf(
  game: Game,
  owner: Character | undefined,
  happening: Happening,
  awaiting: readonly Awaiting[],
): Block[] {
  const { on, names, other, pool } = happening;
  const blocks: Block[] = [];
  withoutRepeats(awaiting).forEach(({ trigger, source }) => {
    if (on === 'count' && countOf(trigger) !== names?.count) return;
    if (trigger.pool !== undefined && poolNamed(game, owner, trigger.pool)?.key !== pool) return;
    const name = trigger.name ?? source.name;
    const own: JsonObject = { actor: owner?.id ?? null, targets: isInGame(game.state, other) ? [other] : [] };
    if (name) own.action = calledIn(game, name, source.effect);
    const layers = [source.effect && namesOfEffect(source.effect), names, own];
    if (trigger.if === undefined || verdictOn(game, owner, trigger.if, layers) !== false)
      blocks.push({ steps: stepsOf(trigger), locals: Object.assign({}, ...layers) as JsonObject });
  });
  return blocks;
}

/** The names by which a trigger reads the size of a blow. */
export const AMOUNTS = ['amount', 'fullamount', 'overkill'];

/** The players hear nothing of a secret effect's doings, and only the false name of a disguised one. */
function calledIn({ state }: Game, gm: string, effect: Effect | undefined): Json {
  if (effect && effect.id in state.secretEffects) return secretName(gm);
  return effect && trueNameOf(effect) !== undefined ? { gm, players: effect.name } : gm;
}

export interface Awaiting {
  trigger: Trigger;
  source: Source;
}

function awaitingIn(sources: readonly Source[], moment: Moment): Awaiting[] {
  const found: Awaiting[] = [];
  for (const source of sources)
    for (const trigger of source.triggers ?? []) if (trigger.on === moment) found.push({ trigger, source });
  return found;
}

const waitsFor = remembered((moment) => (source: Bearing) => source.triggers?.some(({ on }) => on === moment) === true);

const lastingByMoment = onFile(() => new Map<Moment, Awaiting[]>());

const ofGame = ({ system }: Game): Source => ({ name: '', triggers: system.rules.triggers });

export function triggersOf(game: Game, owner: Character | undefined, moment: Moment): readonly Awaiting[] {
  if (!owner) return awaitingIn([ofGame(game), ...(TO_ALL.has(moment) ? unborne(game) : [])], moment);
  const known = lastingByMoment(game, owner);
  let lasting = known.get(moment);
  if (!lasting) {
    lasting = awaitingIn([...(TO_ALL.has(moment) ? [] : [ofGame(game)]), ...lastingSourcesOf(game, owner)], moment);
    known.set(moment, lasting);
  }
  const passing = passingSourcesOf(game, owner, waitsFor(moment));
  return passing.length === 0 ? lasting : lasting.concat(awaitingIn(passing, moment));
}

/** Spares the common case a procedure. Undefined for a condition that names more than is known here. */
export function verdictOn(
  game: Game,
  owner: Character | undefined,
  condition: Expression,
  layers: (JsonObject | undefined)[],
): boolean | undefined {
  const ofOwner = owner && scopeOf(game, owner);
  let isKnown = true as boolean;
  const isMet = holds(condition, (name) => {
    const head = name[0] ?? '';
    const names = layers.findLast((layer) => layer && Object.hasOwn(layer, head));
    const value = within(names, name, 0) ?? (head === 'target' ? undefined : ofOwner?.(name));
    isKnown &&= value !== undefined;
    return value ?? 0;
  });
  return isKnown ? isMet : undefined;
}

/** The effects on places, and on the party as a whole. */
const unborne = (game: Game): Source[] =>
  Object.values(snapshot(game.state.world.effects))
    .filter((effect) => effect.bearer === null && !isSuppressed(game.state, effect))
    .flatMap((effect) => sourcesIn(game, effect));

export function triggeredBy(game: Game, happening: Happening): Block[] {
  const { state } = game;
  const { on, who } = happening;
  if (TO_ALL.has(on)) return triggeredFor(game, undefined, happening).concat(triggeredForAll(game, happening));
  if (!who) return triggeredFor(game, undefined, happening);

  const own = isInGame(state, who) ? triggeredFor(game, characterOf(state, who), happening) : [];
  return on === 'turn end' ? own.concat(triggeredForAll(game, { on: 'other turn end', other: who }, who)) : own;
}

function triggeredForAll(game: Game, happening: Happening, except?: Id): Block[] {
  const blocks: Block[] = [];
  for (const one of watchers(game, happening.on))
    if (one.id !== except) blocks.push(...triggeredFor(game, one, happening));
  return blocks;
}

const momentsIn = (sources: readonly Bearing[]) =>
  new Set(sources.flatMap(({ triggers = [] }) => triggers.map(({ on }) => on)));

const conditionMoments = new WeakMap<Rules, Set<Moment>>();

const momentsOnSheet = onFile((system, character) => momentsIn([character, system.powers?.(character) ?? {}]));

/** Those present who may have a trigger for the moment. Most fights have none, and a turn must not ask everyone. */
function watchers(game: Game, moment: Moment): Character[] {
  const state = snapshot(game.state);
  const waits = waitsFor(moment);
  const { rules } = game.system;
  if (!TO_ALL.has(moment) && waits(rules)) return inTurnOrder(state);

  const ofConditions = entryOf(conditionMoments, rules, () => momentsIn(Object.values(rules.conditions ?? {})));
  const ids = new Set<Id | null>();
  for (const effect of Object.values(state.world.effects))
    if (ofConditions.has(moment) || waits(effect)) ids.add(effect.bearer);
  for (const one of Object.values(state.characters)) if (momentsOnSheet(game, one).has(moment)) ids.add(one.id);
  if (ids.size === 0) return [];
  // Hazards have triggers too. A lair falls still when its owner is defeated.
  const waiting = slotsOf(state).flatMap((slot) => slot.filter((id) => ids.has(id)));
  return stillHere(state, waiting).filter(({ id }) => moment !== 'count' || !bodyOf(state, id).defeated);
}
