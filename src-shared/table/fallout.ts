// Taking back what a mistaken blow set off: a fall, the effects that began or ended with it, and its prompts.
import { entryOf } from '../base/maps';
import type { Id } from '../base/schemas';
import { copyOf } from '../kernel/changes';
import type { Table } from '../kernel/table';
import type { Campaign, World } from '../model/campaign';
import type { Effect } from '../model/effect';
import { causeOf, workOf, type Entry, type LoggedEntry } from '../model/entry';
import type { EffectEvent, FateEvent } from '../model/events';
import { bodyOf, isInGame } from '../model/people';
import { endEffect, runOut } from './effects';
import { effectsOn } from './modifiers';

/** Those of the entries `since` it that followed from it, or from its corrections. */
export const falloutOf = (entry: LoggedEntry, since: readonly LoggedEntry[]): LoggedEntry[] =>
  since.filter(({ follows }) => follows?.includes(causeOf(entry)));

export const fatesIn = (entries: readonly Entry[], who: Id | null): FateEvent['fate'][] =>
  entries.flatMap(({ event }) => (event?.type === 'fate' && event.who === who ? event.fate : []));

/** The effects that began in those entries. */
export const effectsBegunIn = (entries: readonly LoggedEntry[]): EffectEvent[] =>
  entries.flatMap(({ event }) => (event?.type === 'effect' && event.change === 'began' ? event : []));

const ENDINGS: EffectEvent['change'][] = ['expired', 'removed', 'used'];

export const effectsEndedIn = (entries: readonly LoggedEntry[]): EffectEvent[] =>
  entries.flatMap(({ event }) => (event?.type === 'effect' && ENDINGS.includes(event.change) ? event : []));

/** The causes of all that a fall's effects on its victim have done since, and the effects that those began in turn. */
export function worksOfFall(fallout: readonly LoggedEntry[], since: readonly LoggedEntry[], who: Id | null): string[] {
  const works = new Set<string>();
  for (const entry of since) {
    if (!fallout.includes(entry) && !entry.follows?.some((cause) => works.has(cause))) continue;
    for (const { effect, renewed } of effectsBegunIn([entry]))
      if (effect.bearer === who && !renewed) works.add(workOf(effect.id));
  }
  return [...works];
}

/** How many of a stack its beginning brought. */
export const countAddedBy = ({ renewed, effect, added }: EffectEvent): number => added ?? (renewed ? 1 : effect.count);

/** An effect that was put on twice is one effect, stacked or with a new end. Taking back the second leaves the first. */
export function withdraw(table: Table, effect: Effect, began: EffectEvent): void {
  const { renewed } = began;
  const own = countAddedBy(began);
  if (effect.count <= own && (!renewed || effect.stacks)) return endEffect(table, effect.id, 'silently');
  if (effect.count > own) effect.count -= own;
  Object.assign(effect, renewed);
  if (effect.ends.kind === 'clock' && effect.ends.at < table.state.world.clock) runOut(table, effect.id);
}

interface Ended {
  effect: Effect;
  isSecret: boolean;
}

/** The latest first, so that each finds things as it left them. */
export function takeBackFallout(table: Table, mistake: LoggedEntry, fallout: readonly LoggedEntry[]): void {
  const { state, history } = table;
  const worlds = new Map<number, World>();
  const before = (step: number) => entryOf(worlds, step, () => history.worldAfter(step - 1));
  let ended: Ended[] = [];
  for (const { event, step } of fallout.toReversed()) {
    if (event?.type === 'fate' && event.fate !== 'down' && isInGame(state, event.who)) {
      const defeated = event.fate === 'up' && (event.wasDefeated ?? before(step).bodies[event.who]?.defeated === true);
      Object.assign(bodyOf(state, event.who), { defeated, isFelled: defeated });
    }
    if (event?.type !== 'effect') continue;
    const { id } = event.effect;
    const running = state.world.effects[id];
    if (running && event.change === 'began') withdraw(table, running, event);
    if (event.change === 'began') ended = ended.filter(({ effect }) => effect.id !== id);
    if (running || !ENDINGS.includes(event.change)) continue;
    // An older correction may have brought it back and ended it again, and kept no copy.
    const earlier = event.fleeting ?? before(step).effects[id] ?? before(mistake.step).effects[id];
    if (earlier) ended.unshift({ effect: earlier, isSecret: event.effect.isSecret });
  }
  restore(table, ended);
}

/** Takes away the prompts that followed from it. */
export function callOff({ world }: Campaign, cause: string): void {
  for (const { id, follows } of Object.values(world.procedures))
    if (follows?.includes(cause)) delete world.procedures[id];
}

/** Has the prompts that followed from some causes follow from others. */
export function handOn({ world }: Campaign, causes: ReadonlyMap<string, string>): void {
  for (const waiting of Object.values(world.procedures))
    if (waiting.follows?.some((cause) => causes.has(cause)))
      waiting.follows = waiting.follows.map((cause) => causes.get(cause) ?? cause);
}

/** Not those whose time has run out since, nor what someone held who has gone on to hold something else. */
function restore({ state }: Table, ended: readonly Ended[]): void {
  const isOver = ({ bearer, ends, isHolder }: Effect) =>
    (bearer !== null && !isInGame(state, bearer)) ||
    (ends.kind === 'clock' && ends.at < state.world.clock) ||
    (ends.kind === 'encounter' && ends.encounter !== null && ends.encounter !== state.world.encounter?.id) ||
    (isHolder === true && bearer !== null && effectsOn(state, bearer).some((other) => other.isHolder));
  const lost = new Set(ended.flatMap(({ effect }) => (isOver(effect) ? [effect.id, ...effect.sustains] : [])));
  for (const { effect, isSecret } of ended) {
    if (lost.has(effect.id)) continue;
    if (isSecret) state.secretEffects[effect.id] = true;
    state.world.effects[effect.id] = copyOf(effect);
    if (effect.bearer !== null) bodyOf(state, effect.bearer).effects.push(effect.id);
  }
}
