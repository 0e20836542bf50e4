// Which triggers something sets off, as the steps that they run.
import type { Id, JsonObject } from '../base/schemas';
import { holds } from '../dice/evaluate';
import { nameKey } from '../dice/formula';
import type { Game, Happening } from '../kernel/table';
import type { Character } from '../model/character';
import type { Effect } from '../model/effect';
import { bodyOf, isInGame, stillHere } from '../model/people';
import type { Block } from '../model/progress';
import { snapshot } from '../model/snapshot';
import type { Moment, Steps, Trigger } from '../model/steps';
import { HAZARD_COUNT } from '../model/turn-order';
import { isSuppressed } from '../table/modifiers';
import { slotsOf } from '../table/order';
import type { Bearing } from './effect-watch';
import { sourcesIn, sourcesOf, type Source } from './sources';
import { poolNamed, scopeOf, within } from './stats';
import { inTurnOrder } from './targets';

/** These happen to the whole table. The game's own triggers run once, and each character's run for them. */
const TO_ALL = new Set<Moment>(['round', 'count', 'day', 'scene', 'fight start', 'fight end']);

/** What an effect's own steps know: what it has kept, itself as `this`, and who left it as `source`. */
export function namesOfEffect({ id, data, source, count }: Effect): JsonObject {
  const kept = Object.entries(data).map(([name, value]) => [nameKey(name), value] as const);
  return { ...Object.fromEntries(kept), this: id, source, count };
}

const countOf = ({ at = HAZARD_COUNT }: Trigger) => at;

/** The counts in the order at which a trigger of the game, or of someone in the fight, would run. */
export function awaitedCounts({ state, system }: Game): number[] {
  const game = { state: snapshot(state), system };
  const own = watchers(game, 'count').flatMap((one) => sourcesOf(game, one));
  const triggers = [system.rules, ...unborne(game), ...own].flatMap((source) => source.triggers ?? []);
  return [...new Set(triggers.filter(({ on }) => on === 'count').map(countOf))];
}

function stepsOf({ optional, becomes, do: own }: Trigger): Steps {
  const steps = becomes === undefined ? own : [...own, { step: 'overturn', data: { becomes } }];
  if (!optional) return steps;
  const asked = { choose: 'wanted', label: '{action}', default: optional === 'off' ? false : optional };
  return [{ try: [{ ask: '{actor}: {action}?' }, asked, { if: 'wanted', then: steps }] }];
}

/** Those of one character, or with none those that the game has for the table. `fits` may ask more of each. */
export function triggeredFor(
  game: Game,
  owner: Character | undefined,
  happening: Happening,
  fits: (trigger: Trigger) => boolean = () => true,
): Block[] {
  const isForAll = TO_ALL.has(happening.on);
  const rules: Source[] = isForAll && owner ? [] : [{ name: '', triggers: game.system.rules.triggers }];
  const awaitsIt = ({ triggers }: Bearing) => triggers?.some(({ on }) => on === happening.on) === true;
  const sources = [...rules, ...(owner ? sourcesOf(game, owner, awaitsIt) : isForAll ? unborne(game) : [])];
  if (!sources.some(awaitsIt)) return [];
  const seen = new Set<Trigger>();
  return sources.flatMap(({ name, effect, triggers = [] }) =>
    triggers.flatMap((trigger) => {
      // Two effects that have one condition run its trigger once.
      if (trigger.on !== happening.on || seen.has(trigger) || !fits(trigger)) return [];
      if (trigger.on === 'count' && countOf(trigger) !== happening.names?.count) return [];
      if (trigger.pool !== undefined && poolNamed(game, owner, trigger.pool)?.key !== happening.pool) return [];
      seen.add(trigger);
      const locals: JsonObject = {
        ...(effect && namesOfEffect(effect)),
        ...happening.names,
        actor: owner?.id ?? null,
        targets: isInGame(game.state, happening.other) ? [happening.other] : [],
        ...((trigger.name ?? name) && { action: trigger.name ?? name }),
      };
      const steps = stepsOf(trigger);
      if (trigger.if === undefined) return { steps, locals };
      return isRuledOut(game, owner, trigger, locals) ? [] : { steps: [{ if: trigger.if, then: steps }], locals };
    }),
  );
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

  const own = forEach(stillHere(state, [who]));
  if (on !== 'turn end') return own;
  const others = watchers(game, 'other turn end').filter(({ id }) => id !== who);
  return [...own, ...forEach(others, { on: 'other turn end', other: who })];
}

/** Those present who may have a trigger for the moment. Most fights have none, and a turn must not ask everyone. */
function watchers(game: Game, moment: Moment): Character[] {
  const state = snapshot(game.state);
  const waits = ({ triggers }: { triggers?: readonly Trigger[] }) => triggers?.some(({ on }) => on === moment) === true;
  const { conditions = {}, triggers } = game.system.rules;
  if (!TO_ALL.has(moment) && waits({ triggers })) return inTurnOrder(state);

  const isInCondition = Object.values(conditions).some(waits);
  const effects = Object.values(state.world.effects).filter((effect) => isInCondition || waits(effect));
  const owners = Object.values(state.characters).filter((one) => waits(one) || waits(game.system.powers?.(one) ?? {}));
  const ids = new Set<Id | null>([...effects.map(({ bearer }) => bearer), ...owners.map(({ id }) => id)]);
  if (ids.size === 0) return [];
  // Hazards have triggers too. A lair falls still when its owner is defeated.
  const waiting = slotsOf(state).flatMap((slot) => slot.filter((id) => ids.has(id)));
  return stillHere(state, waiting).filter(({ id }) => moment !== 'count' || !bodyOf(state, id).defeated);
}
