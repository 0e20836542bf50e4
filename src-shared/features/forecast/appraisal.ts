// What a move is likely to do, found by trying it a few times with the real rules. Nothing here knows what a move is.
import { sum } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import { lowestFace } from '../../dice/expression';
import type { Game } from '../../kernel/table';
import { sourcesIn } from '../../mechanics/sources';
import type { Campaign } from '../../model/campaign';
import type { Effect } from '../../model/effect';
import type { KeptEvent } from '../../model/events';
import { asList } from '../../model/modifier';
import { bodyOf, characterOf } from '../../model/people';
import { effectsOn } from '../../table/modifiers';
import { HEALTH, healthOf, setPool } from '../../table/pools';
import { looseCopyOf } from './copies';
import { EvenDice } from './dice';
import type { Move } from './moves';
import { momentOf, Sandbox, type Rulebooks } from './sandbox';

export interface Appraisal {
  /** What an opponent takes, in each try. */
  harm: number[];
  meanHarm: number;
  healing: number;
  /** To the one who makes it. */
  backlash: number;
  /** The effects that it leaves on its target, by name. */
  leaves: string[];
  /** The turns' worth of help or hindrance that those come to. */
  sway: number;
  /** Those effects last only while the actor keeps them up. */
  isHeld: boolean;
  /** The chance that it rids the actor of the effect that grants it. */
  frees: number;
  summons: number;
  /** The share of the actor's pools and uses that it takes. */
  cost: number;
  turns: number;
  /** The chance that it does nothing at all. */
  fails: number;
}

/** It is among the ways to do harm that the choice is closest. */
const DICE = { harm: new EvenDice(12), help: new EvenDice(6) };
/** An effect is counted for no longer, since fights are short. */
const ROUNDS_AHEAD = 3;
/** The share of a turn that one round under a modifier is taken to be worth, and under something that stops turns. */
const [NUDGE, STOP] = [0.1, 0.6];
const FIGHTING_WORDS = /attack|defence|reduction|damage|health|save|resist|check|action|cast/i;

/** Both are fresh and free of effects, so that the answer holds for others of their kinds. A friend needs healing. */
function provingGround(game: Game, actor: Id, targets: readonly Id[], isHelp: boolean, granting?: Id): Campaign {
  const state = looseCopyOf(game.state);
  for (const id of new Set([actor, ...targets])) {
    const body = bodyOf(state, id);
    for (const effect of body.effects) if (effect !== granting) delete state.world.effects[effect];
    body.effects = body.effects.filter((effect) => effect === granting);
    // What has been gained beyond the start is stored as less than nothing spent.
    body.spent = Object.fromEntries(Object.entries(body.spent).filter(([, spent]) => spent < 0));
    Object.assign(body, { defeated: false, isFelled: false, temporaryHealth: 0 });
    delete body.memory.used;
  }
  for (const id of isHelp ? [targets[0] ?? actor] : []) {
    const health = healthOf({ state, system: game.system }, characterOf(state, id));
    if (health.max !== null) setPool(state, health, Math.ceil(health.max / 2));
  }
  return state;
}

const roundsLeft = ({ world, settings }: Campaign, { ends, singleUse }: Effect) =>
  singleUse ? 1 : ends.kind === 'clock' ? Math.max(1, (ends.at - world.clock) / settings.roundSeconds) : Infinity;

const stopsTurns = ({ tags }: Effect) => tags.includes('helpless') || tags.includes('cannotAct');

function swayOf(game: Game, effect: Effect, isHelp: boolean): number {
  const rounds = Math.min(roundsLeft(game.state, effect), ROUNDS_AHEAD);
  if (stopsTurns(effect)) return isHelp ? 0 : STOP * rounds;
  const modifiers = sourcesIn(game, effect).flatMap(({ modifiers = [] }) => modifiers);
  const bearsOnFights =
    effect.tags.includes('cannotCast') ||
    modifiers.some(({ on }) => asList(on).some((word) => FIGHTING_WORDS.test(word)));
  return bearsOnFights || ['damage', 'heal'].includes(effect.tick?.does ?? '') || effect.triggers?.length
    ? NUDGE * rounds
    : 0;
}

/** What one try took from someone's health, or the like share of a pool that counts harm. */
function harmTo(id: Id, maxHealth: number, events: readonly KeptEvent[]): number {
  let harm = 0;
  for (const event of events) {
    if (event.type === 'fate' && event.who === id && event.fate === 'defeated') harm = Math.max(harm, maxHealth);
    if (event.type !== 'movement' || event.owner !== id) continue;
    const { kind, pool, left, dealt, amount, moved } = event;
    if (pool === HEALTH) harm += kind === 'gain' ? 0 : (dealt ?? amount);
    else if (left.countsHarm && left.max && harm < maxHealth) harm += (Math.max(0, moved) / left.max) * maxHealth;
  }
  return harm;
}

/** For someone whose health has no maximum. */
const USUAL_HEALTH = 20;

function tryOnce(sandbox: Sandbox, move: Move, actor: Id, targets: Id[], granting?: Id) {
  const firstNewId = sandbox.state.nextId;
  if (sandbox.play(move.command(actor, targets, granting)) !== null) return null;
  const isNew = ({ id }: Effect) => Number(id) >= firstNewId;
  const timer = effectsOn(sandbox.state, actor).find((one) => isNew(one) && one.onExpiry && stopsTurns(one));
  const turns = timer ? roundsLeft(sandbox.state, timer) : 1;
  if (timer && turns <= ROUNDS_AHEAD) sandbox.play({ type: 'hurry', effect: timer.id });

  const { state } = sandbox;
  const events = sandbox.takeEvents();
  const [target = actor] = targets;
  const isHelp = move.aim !== 'foe';
  const harmed = (id: Id) => {
    const character = state.characters[id];
    const max = character && id in state.world.bodies ? healthOf(sandbox, character).max : null;
    return harmTo(id, max ?? USUAL_HEALTH, events);
  };
  const movements = events.filter((event) => event.type === 'movement');
  const paid = movements.filter(({ owner, pool }) => (owner === actor || owner === null) && pool !== HEALTH);
  const healed = movements.filter(({ owner, pool, kind }) => owner === target && pool === HEALTH && kind === 'gain');
  const left = effectsOn(state, target).filter((one) => isNew(one) && swayOf(sandbox, one, isHelp) > 0);
  const opponents = Object.values(state.characters).filter(
    ({ side }) => (side === 'foe') !== (state.characters[actor]?.side === 'foe'),
  );
  return {
    // A move that takes no targets may still reach opponents.
    harm: isHelp ? sum(move.most === 0 ? opponents.map(({ id }) => harmed(id)) : []) : harmed(target),
    healing: isHelp ? sum(healed.map(({ amount }) => amount)) : 0,
    backlash: harmTo(actor, 0, events),
    leaves: left.map(({ name }) => name),
    sway: Math.max(0, ...left.map((one) => swayOf(sandbox, one, isHelp))),
    isHeld: effectsOn(state, actor).some((one) => isNew(one) && one.sustains.length > 0),
    frees: Number(granting !== undefined && !(granting in state.world.effects)),
    summons: sum(events.map((event) => (event.type === 'roster' && event.change !== 'left' ? event.who.length : 0))),
    cost:
      sum(paid.map(({ moved, left }) => Math.max(0, left.countsHarm ? moved : -moved) / (left.max || USUAL_HEALTH))) +
      Number(bodyOf(state, actor).memory.used !== undefined && move.design?.recharge === undefined) / 2,
    turns,
  };
}

interface Trial {
  books: Rulebooks;
  game: Game;
  move: Move;
  actor: Id;
  /** The effect that grants the move. */
  granting?: Id;
}

function triesOf({ books, game, move, actor, granting }: Trial, targets: Id[]) {
  const start = momentOf(provingGround(game, actor, targets, move.aim !== 'foe', granting));
  const dice = move.aim === 'foe' ? DICE.harm : DICE.help;
  const tries = [];
  for (let at = 0; at < dice.tries; at++) {
    const sandbox = new Sandbox(books, start, dice.forTry(at));
    const result = tryOnce(sandbox, move, actor, targets, granting);
    if (result) tries.push(result);
    // With no dice it goes the same way each time.
    if (sandbox.script.faces.length === 0) break;
  }
  return tries;
}

/** Null for a move that the rules refuse even then. */
export function appraise(trial: Trial, targets: Id[]): Appraisal | null {
  const tries = triesOf(trial, targets);
  if (tries.length === 0) return null;
  const mean = (of: (one: (typeof tries)[number]) => number) => sum(tries.map(of)) / tries.length;
  return {
    harm: tries.map(({ harm }) => harm),
    meanHarm: mean(({ harm }) => harm),
    healing: mean(({ healing }) => healing),
    backlash: mean(({ backlash }) => backlash),
    leaves: [...new Set(tries.flatMap(({ leaves }) => leaves))],
    sway: mean(({ sway }) => sway),
    isHeld: tries.some(({ isHeld }) => isHeld),
    frees: mean(({ frees }) => frees),
    summons: mean(({ summons }) => summons),
    cost: mean(({ cost }) => cost),
    turns: mean(({ turns }) => turns),
    fails: mean(({ harm, healing, sway, frees, summons }) => Number(harm + healing + sway + frees + summons === 0)),
  };
}

/** Whether its targets share it between them, where an area would strike each in full. */
export function isSharedOut({ books, game, move, actor, granting }: Trial, targets: Id[]): boolean {
  const start = momentOf(provingGround(game, actor, targets, false, granting));
  const [one = 0, two = 0] = [targets.slice(0, 1), targets].map((some) => {
    // With the lowest dice every attack misses and every save fails, whoever the target.
    const sandbox = new Sandbox(books, start, lowestFace);
    sandbox.play(move.command(actor, some, granting));
    const events = sandbox.takeEvents();
    const attacks = events.filter((event) => event.type === 'check' && event.hits !== undefined).length;
    return (
      attacks || sum(events.map((event) => (event.type === 'movement' && event.kind === 'damage' ? event.amount : 0)))
    );
  });
  return one > 0 && two === one;
}

/** The same move with more put into it: the first number that its prompt lets be raised, by one and by two. */
export function bolderWaysOf({ books, game, move, actor, granting }: Trial, targets: Id[]): Move[] {
  const sandbox = new Sandbox(books, momentOf(provingGround(game, actor, targets, false, granting)), lowestFace);
  const fields = sandbox.firstPageOf({ ...move.command(actor, targets, granting), faces: undefined });
  const raised = fields.find((one) => one.kind === 'number' && one.row === undefined && one.max > one.value);
  if (raised?.kind !== 'number') return [];
  return [raised.value + 1, raised.value + 2]
    .filter((value) => value <= raised.max)
    .map((value) => ({ ...move, command: (...aim) => ({ ...move.command(...aim), values: { [raised.key]: value } }) }));
}
