// Damage, healing, spending and gaining: the logged ways in which a pool moves.
import { sum } from '../base/breakdown';
import type { Id } from '../base/schemas';
import { causeAt, following, log, record } from '../kernel/log';
import type { Happening, Table } from '../kernel/table';
import type { Character } from '../model/character';
import type { DamagePart, Movement, MovementEvent, PoolLeft } from '../model/events';
import { forGm, say, secretly } from '../model/line';
import { bodyOf, characterOf } from '../model/people';
import { followHealth } from './defeat';
import { HEALTH, healthOf, poolOf, setPool, type Pool } from './pools';

type Circumstances = Pick<Movement, 'source' | 'cause' | 'secretCause' | 'effect' | 'parts' | 'share'>;

export const damage = (table: Table, owner: Id, amount: number, how: Circumstances = {}): number =>
  move(table, { kind: 'damage', owner, pool: HEALTH, amount, ...how });

export const heal = (table: Table, owner: Id, amount: number, how: Circumstances = {}): number =>
  move(table, { kind: 'gain', owner, pool: HEALTH, amount, ...how });

/** Takes what there is. Spending health is a drain, which nothing reduces. */
export const spend = (table: Table, owner: Id | null, pool: string, amount: number, how: Circumstances = {}): number =>
  move(table, { kind: 'spend', owner, pool, amount, ...how });

export const gain = (table: Table, owner: Id | null, pool: string, amount: number, how: Circumstances = {}): number =>
  move(table, { kind: 'gain', owner, pool, amount, ...how });

/** Gives how far the pool really moved. */
export function move(table: Table, movement: Movement, isUnanswered = false): number {
  const event = movePool(table, movement);
  record(table, event);
  if (isUnanswered) return Math.abs(event.moved);
  const follow = () => {
    afterMovement(table, event.owner, event.pool, event.moved);
    reactToMovement(table, event);
  };
  const entry = table.entries.at(-1);
  const cause = causeAt(table, table.entries.length - 1);
  if (following(table, [cause], follow) && entry) entry.cause = cause;
  return Math.abs(event.moved);
}

/** Moves the pool, but leaves the log and the consequences to the caller. */
function movePool(table: Table, movement: Movement): MovementEvent {
  const { state } = table;
  const pool = poolOf(table, movement.owner, movement.pool);
  const owner = movement.owner === null ? undefined : characterOf(state, movement.owner);
  const amount = Math.max(0, movement.amount);

  const softened =
    owner && movement.kind === 'damage'
      ? soften(table, owner, amount === movement.amount ? movement : { ...movement, amount })
      : undefined;
  const change = movement.kind === 'gain' ? amount : 0 - (softened?.through ?? amount);
  const value = setPool(state, pool, pool.value + change);
  const moved = value - pool.value;

  const overkill = pool.key === HEALTH && change < 0 ? moved - change : 0;
  const earlierOverkill = (owner && overkill > 0 && bodyOf(state, owner.id).overkill) || undefined;
  if (owner && pool.key === HEALTH)
    bodyOf(state, owner.id).overkill = moved > 0 ? 0 : bodyOf(state, owner.id).overkill + overkill;

  const { dealt, full, working, temporary, absorbed = 0 } = softened ?? {};
  const left = poolLeft(pool, value);
  const result = {
    type: 'movement' as const,
    moved,
    dealt,
    full,
    working,
    temporary,
    absorbed,
    overkill,
    earlierOverkill,
    left,
  };
  return Object.assign({}, movement, result);
}

export function poolLeft(pool: Pool, value = pool.value): PoolLeft {
  const { key, name, max, secret, countsHarm } = pool;
  return { name, value, max, isHealth: key === HEALTH, isSecret: secret, countsHarm };
}

/** A blow whose amount has been corrected shares it among its types as they first stood. */
export function partsOf({ amount, parts = [], cause = '' }: Movement): DamagePart[] {
  const whole = sum(parts.map((part) => part.amount));
  if (parts.length > 0 && whole === amount) return parts;
  if (whole <= 0) return [{ amount, type: parts[0]?.type ?? (typeof cause === 'string' ? cause : '') }];
  // Rounding the running total, and not each share, loses no point.
  const upTo = (end: number) => Math.round((sum(parts.slice(0, end).map((part) => part.amount)) / whole) * amount);
  return parts.map(({ type }, at) => ({ amount: upTo(at + 1) - upTo(at), type }));
}

/** Takes its target's modifiers and then temporary health off a blow. */
function soften(table: Table, target: Character, blow: Movement) {
  const body = bodyOf(table.state, target.id);
  const { dealt, full, working } = table.softening(target, blow).workOut(partsOf(blow));
  const temporary = body.temporaryHealth || undefined;
  const absorbed = Math.min(body.temporaryHealth, dealt);
  body.temporaryHealth -= absorbed;
  return { dealt, full, temporary, absorbed, through: dealt - absorbed, working: working || undefined };
}

/** Fells whoever reached 0 health, raises whoever left it, and tells the magic system. */
export function afterMovement(table: Table, owner: Id | null, pool: string, moved: number): void {
  if (owner === null || moved === 0) return;
  const character = characterOf(table.state, owner);
  if (pool === HEALTH) {
    const { value, max } = healthOf(table, character);
    followHealth(table, character, max !== null && value === moved);
  }
  table.system.reactions.poolMoved?.(table, character, pool);
}

/** A clock that fills is news, as a timer that runs out is. What the GM wrote for it is theirs to tell. */
function announceFull(table: Table, { key, name, owner, style, secret }: Pool): void {
  const { whenFull } = table.state.counters[key] ?? {};
  if (style !== 'clock' && !whenFull) return;
  const whose = owner === null ? say`` : say`${characterOf(table.state, owner)}’s `;
  log(table, 'expiry', secretly(say`${whose}${name} is full${forGm(whenFull ? `: ${whenFull}` : '')}`, secret));
}

export function reactToMovement(table: Table, fact: MovementEvent): void {
  const pool = poolOf(table, fact.owner, fact.pool);
  if (fact.pool !== HEALTH && fact.moved > 0 && pool.value === pool.max) announceFull(table, pool);
  for (const happening of happeningsAfter(fact, pool)) table.react(happening);
}

/** A movement that has been made. */
export type Moved = Movement & Pick<MovementEvent, 'moved' | 'absorbed' | 'overkill' | 'full'>;

export const sizeOf = ({ moved, absorbed, overkill }: Moved): number => Math.abs(moved) + absorbed + overkill;

/** It sets nothing off. */
export const isNothing = (fact: Moved): boolean => (fact.full ?? sizeOf(fact)) === 0;

/** What a movement is to the triggers. The pool is as it was left. */
export function happeningsAfter(fact: Moved, { value, min, max }: Pick<Pool, 'value' | 'min' | 'max'>): Happening[] {
  const { owner: who, pool, amount, moved } = fact;
  if (isNothing(fact)) return [];
  if (pool === HEALTH) return happeningsOf(fact, value === min);
  if (moved === 0 || (value !== min && value !== max)) return [];
  return [{ on: value === min ? 'pool empty' : 'pool full', who, pool, names: { overflow: amount - Math.abs(moved) } }];
}

/** The same for a movement of health. */
export function happeningsOf(fact: Moved, isAtZero: boolean): Happening[] {
  const { kind, owner: who, source: other, moved, overkill } = fact;
  const amount = sizeOf(fact);
  const type = partsOf(fact).map((part) => part.type);
  const names = { amount, fullamount: fact.full ?? amount, overkill, type, tags: fact.tags ?? [] };
  if (kind === 'gain') return [{ on: 'healed', who, other, names }];
  const all: Happening[] = [];
  if (kind === 'damage')
    all.push({ on: 'damage taken', who, other, names: { ...names, wasdown: moved === 0 && isAtZero } });
  if (kind === 'damage' && other) all.push({ on: 'damage dealt', who: other, other: who, names });
  if (kind === 'spend' && moved < 0) all.push({ on: 'health lost', who, other, names });
  if (moved < 0 && isAtZero) all.push({ on: 'zero', who, other, names });
  return all;
}
