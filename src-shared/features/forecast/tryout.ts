// One try of a move, on a copy of the table, and what came of it.
import { sum } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import type { FaceSource } from '../../dice/roll';
import type { Game } from '../../kernel/table';
import type { Effect } from '../../model/effect';
import type { KeptEvent, MovementEvent } from '../../model/events';
import { bodyOf, characterOf } from '../../model/people';
import { effectsOn } from '../../table/modifiers';
import { HEALTH, healthOf, setPool } from '../../table/pools';
import { looseCopyOf } from './copies';
import { keepsHarming, ROUNDS_AHEAD, roundsLeft, stopsTurns, swayOf } from './lasting';
import type { BotMove } from './moves';
import { savePointOf, Sandbox, type Rulebooks } from './sandbox';

export interface Tryout {
  books: Rulebooks;
  game: Game;
  move: BotMove;
  actor: Id;
  /** The effect that grants the move. */
  granting?: Id;
  /** The effects that the target keeps. */
  kept?: readonly Id[];
}

export interface Payment {
  /** The pool's key. */
  pool: string;
  isPartys: boolean;
  amount: number;
  /** Of the pool's maximum. */
  share: number;
  /** The pool is used up by filling it. */
  countsHarm: boolean;
  /** It was taken from them, as armour is by a blow in return, and so the move can be made without it. */
  isLoss: boolean;
}

/** For someone whose health has no maximum, and any other pool that has none. */
const USUAL_MAXIMUM = 20;

/**
 * Gives a sandbox for each set of dice. The actor and the targets are fresh and free of effects, but for any that are
 * `kept`, so that the answer holds for others of their kinds. A friend needs healing.
 */
export function provingGround(
  { books, game, move, actor, granting, kept = [] }: Tryout,
  targets: readonly Id[],
): (dice: FaceSource) => Sandbox {
  const state = looseCopyOf(game.state);
  const stays = (effect: Id) => effect === granting || kept.includes(effect);
  for (const id of new Set([actor, ...targets])) {
    const body = bodyOf(state, id);
    for (const effect of body.effects) if (!stays(effect)) delete state.world.effects[effect];
    body.effects = body.effects.filter(stays);
    // What has been gained beyond the start is stored as less than nothing spent.
    body.spent = Object.fromEntries(Object.entries(body.spent).filter(([, spent]) => spent < 0));
    Object.assign(body, { defeated: false, isFelled: false, temporaryHealth: 0 });
    delete body.memory.used;
  }
  if (move.aim !== 'foe') {
    const health = healthOf({ state, system: game.system }, characterOf(state, targets[0] ?? actor));
    if (health.max !== null) setPool(state, health, Math.ceil(health.max / 2));
  }
  const start = savePointOf(state);
  return (dice) => new Sandbox(books, start, dice);
}

/** Passes the turn, with nobody doing anything, until it has come to the actor. Gives what happened on the way. */
export function idleUntilTurnOf(sandbox: Sandbox, actor: Id): KeptEvent[] {
  const { places = {} } = sandbox.state.world.encounter ?? {};
  for (let turns = 2 * Object.keys(places).length; turns > 0; turns--)
    if (sandbox.play({ type: 'next' }) !== null || sandbox.state.world.encounter?.active.includes(actor)) break;
  return sandbox.takeEvents();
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

/** From the actor's own pools, and from the party's. */
const paymentsIn = (events: readonly KeptEvent[], actor: Id): Payment[] =>
  events.flatMap((event) => (event.type === 'movement' && paymentIn(event, actor)) || []);

function paymentIn({ owner, pool, moved, left, isLoss = false }: MovementEvent, actor: Id): Payment | undefined {
  const amount = left.countsHarm ? moved : -moved;
  if ((owner !== actor && owner !== null) || pool === HEALTH || amount <= 0) return undefined;
  return {
    pool,
    isPartys: owner === null,
    amount,
    share: amount / (left.max || USUAL_MAXIMUM),
    countsHarm: !!left.countsHarm,
    isLoss,
  };
}

/** What some effects do to their bearer in the next rounds, judged by playing the first of those. */
function lingeringHarm(sandbox: Sandbox, effects: Effect[], actor: Id, harmIn: (events: KeptEvent[]) => number) {
  if (effects.length === 0) return 0;
  const rounds = Math.min(ROUNDS_AHEAD, Math.max(...effects.map((one) => roundsLeft(sandbox.state, one))));
  const harm = harmIn(idleUntilTurnOf(sandbox, actor));
  return effects.some(({ id }) => id in sandbox.state.world.effects) ? harm * rounds : harm;
}

/** Null if the rules refuse it. See `Appraisal` for what each figure means. */
export function tryOnce(sandbox: Sandbox, { move, actor, granting }: Tryout, targets: Id[]) {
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
  const harmed = (id: Id, by = events) => {
    const character = state.characters[id];
    const max = character && id in state.world.bodies ? healthOf(sandbox, character).max : null;
    return harmTo(id, max ?? USUAL_MAXIMUM, by);
  };
  const movements = events.filter((event) => event.type === 'movement');
  const healed = movements.filter(({ owner, pool, kind }) => owner === target && pool === HEALTH && kind === 'gain');
  const left = effectsOn(state, target).filter((one) => isNew(one) && swayOf(sandbox, one, isHelp) > 0);
  const harming = isHelp ? [] : left.filter((one) => keepsHarming(sandbox, one));
  const opponents = Object.values(state.characters).filter(
    ({ side }) => (side === 'foe') !== (state.characters[actor]?.side === 'foe'),
  );
  return {
    // A move that takes no targets may still reach opponents.
    harm: isHelp ? sum(move.most === 0 ? opponents.map(({ id }) => harmed(id)) : []) : harmed(target),
    healing: isHelp ? sum(healed.map(({ amount }) => amount)) : 0,
    backlash: harmTo(actor, 0, events),
    wears: !isHelp && movements.some(({ owner, pool, moved }) => owner === target && pool !== HEALTH && moved !== 0),
    leaves: left.map(({ name }) => name),
    sway: Math.max(0, ...left.map((one) => swayOf(sandbox, one, isHelp))),
    isHeld: effectsOn(state, actor).some((one) => isNew(one) && one.sustains.length > 0),
    frees: Number(granting !== undefined && !(granting in state.world.effects)),
    summons: sum(events.map((event) => (event.type === 'roster' && event.change !== 'left' ? event.who.length : 0))),
    payments: paymentsIn(events, actor),
    isLimited: bodyOf(state, actor).memory.used !== undefined && move.design?.recharge === undefined,
    turns,
    isChancy: sandbox.script.faces.length > 0,
    // Last, since it plays on.
    lingers: lingeringHarm(sandbox, harming, actor, (later) => harmed(target, later)),
  };
}
