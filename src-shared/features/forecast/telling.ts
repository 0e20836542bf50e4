// Which of the effects on a target change what a move does to them, as far as the rules' words show.
import { entryOf } from '../../base/maps';
import type { Id } from '../../base/schemas';
import type { GameSystem } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import type { Bearing } from '../../mechanics/effect-watch';
import { mayRun, mentionsIn } from '../../mechanics/mentions';
import { lookUp } from '../../mechanics/rulebook';
import { answersTo, lastingSourcesOf, sourcesIn } from '../../mechanics/sources';
import type { Effect } from '../../model/effect';
import { asList } from '../../model/modifier';
import { characterOf } from '../../model/people';
import type { Verb } from '../../model/steps';
import type { BotMove } from './moves';

/** Under these an effect is named in order to leave or end it, which does not depend on its being there. */
const UNREAD = ['effect', 'effects', 'remove'];

const read = new WeakMap<GameSystem, WeakMap<object, ReadonlySet<string>>>();

/** The names that some rules read, and that the actions which they use do. */
function namesReadBy(system: GameSystem, rules: object): ReadonlySet<string> {
  const known = entryOf(read, system, () => new WeakMap());
  return entryOf(known, rules, () => {
    const used = new Set<string>();
    const text = JSON.stringify(rules, (key, value: unknown) => {
      if (key !== 'use' || typeof value !== 'string' || used.has(value))
        return UNREAD.includes(key) ? undefined : value;
      used.add(value);
      return lookUp(system.rules.actions, value);
    });
    return mentionsIn(JSON.parse(text) as object);
  });
}

const isOnBlows = ({ on = [] }: { on?: string | string[] }) => asList(on).some((word) => word.startsWith('damage '));

const blowRules = new WeakMap<Bearing, object>();

/** A bonus to hit is left out, since it helps every attack about as much. */
const onBlowsIn = (source: Bearing) =>
  entryOf(blowRules, source, () => [source.modifiers?.filter(isOnBlows), source.triggers?.filter(isOnBlows)]);

const MOVING_HEALTH: Verb[] = ['damage', 'lose', 'heal', 'defeat'];

const changesBlows = ({ modifiers = [], triggers = [] }: Bearing) =>
  modifiers.some((one) => (one.aimed && one.forbid) || asList(one.on ?? []).includes('damage taken')) ||
  triggers.some((one) => one.on === 'damage taken' && MOVING_HEALTH.some((verb) => mayRun(verb, one.do)));

/** It changes the damage that its bearer takes or forbids aiming at them, or the move or a rule about damage asks after it. */
export function isTelling(game: Game, effect: Effect, move: BotMove, between: readonly Id[]): boolean {
  const { state, system } = game;
  if (sourcesIn(game, effect).some(changesBlows)) return true;
  const sources = [system.rules, ...between.flatMap((id) => lastingSourcesOf(game, characterOf(state, id)))];
  return [move.rules, ...sources.map(onBlowsIn)].some((rules) =>
    [...namesReadBy(system, rules)].some((name) => answersTo(game, effect, name)),
  );
}
