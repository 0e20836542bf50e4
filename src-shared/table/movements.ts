// Damage, healing, spending and gaining: the logged ways in which a pool moves.
import { partsInWords } from '../base/breakdown';
import type { Id } from '../base/schemas';
import { log, type Particulars } from '../kernel/log';
import type { Table } from '../kernel/table';
import type { Character } from '../model/character';
import type { Fact, LogKind, Movement } from '../model/entry';
import { aside, forGm, say, secretly, type Line } from '../model/line';
import { bodyOf, characterOf, isHidden, stillHere } from '../model/people';
import { followHealth } from './defeat';
import { reductionOf } from './modifiers';
import { HEALTH, healthOf, poolInWords, poolOf, setPool, type Pool } from './pools';

type Circumstances = Pick<Movement, 'source' | 'cause' | 'secretCause'>;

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
export function move(table: Table, movement: Movement): number {
  const { kind, line, result, particulars, fact } = applyMovement(table, movement);
  log(table, kind, say`${line}${result}`, particulars);
  afterMovement(table, movement.owner, movement.pool, fact.moved);
  return Math.abs(fact.moved);
}

export interface AppliedMovement {
  kind: LogKind;
  line: Line;
  /** " (13/20)", for whoever may know it. */
  result: Line;
  particulars: Particulars;
  fact: Extract<Fact, Movement>;
}

/** Moves the pool and finds the words, but leaves the log and the consequences to the caller. */
export function applyMovement(table: Table, movement: Movement): AppliedMovement {
  const { state } = table;
  const pool = poolOf(table, movement.owner, movement.pool);
  const owner = movement.owner === null ? undefined : characterOf(state, movement.owner);
  const amount = Math.max(0, movement.amount);

  const softened = owner && movement.kind === 'damage' ? soften(table, owner, amount) : undefined;
  const change = movement.kind === 'gain' ? amount : 0 - (softened?.through ?? amount);
  const value = setPool(state, pool, pool.value + change);
  const moved = value - pool.value;

  const overkill = pool.key === HEALTH && change < 0 ? moved - change : 0;
  if (owner && pool.key === HEALTH)
    bodyOf(state, owner.id).overkill = moved > 0 ? 0 : bodyOf(state, owner.id).overkill + overkill;

  return movementInWords(table, { ...movement, moved, absorbed: softened?.absorbed ?? 0, overkill }, softened);
}

/** For a pool that has already moved. */
export function movementInWords(
  table: Table,
  fact: AppliedMovement['fact'],
  softened?: { dealt: number; why: Line },
): AppliedMovement {
  const { state } = table;
  const pool = poolOf(table, fact.owner, fact.pool);
  const owner = fact.owner === null ? undefined : characterOf(state, fact.owner);
  const [source] = stillHere(state, [fact.source]).filter((character) => character !== owner);
  // What someone regains would give away their maximum, so the players hear what was given.
  const isToldAsGiven = fact.kind === 'damage' || (pool.secret && pool.key === HEALTH);
  const shown = softened?.dealt ?? (isToldAsGiven ? Math.max(0, fact.amount) : Math.abs(fact.moved));
  const secretCause = fact.secretCause === true || (source !== undefined && isHidden(source));
  const circumstances = say`${source ? aside(say` from ${source}`) : ''}${fact.cause ? forGm(` (${fact.cause})`, secretCause) : ''}`;
  const line = say`${owner ?? 'The party'} ${deed(fact, pool, shown)}${circumstances}${softened?.why ?? ''}`;
  return {
    kind: pool.key !== HEALTH ? 'pool' : fact.kind === 'gain' ? 'healing' : 'damage',
    line: secretly(line, pool.secret && pool.key !== HEALTH),
    result: forGm(` → ${poolInWords(pool)}`, pool.secret),
    particulars: {
      fact,
      statistic: {
        actor: source,
        target: owner,
        subject: pool.name,
        amount: fact.kind === 'gain' ? shown : 0 - shown,
        value: pool.value,
        secretValue: pool.secret,
      },
    },
    fact,
  };
}

function deed({ kind }: Movement, pool: Pool, amount: number): string {
  if (kind === 'damage') return `takes ${amount} damage`;
  if (pool.key === HEALTH && kind === 'gain' && amount === 0) return 'needs no healing';
  if (pool.key === HEALTH) return kind === 'gain' ? `is healed for ${amount}` : `loses ${amount} ${pool.name}`;
  const unit = amount === 1 ? pool.name.replace(/(point|charge|slot|token)s$/i, '$1') : pool.name;
  return `${kind === 'gain' ? 'gains' : pool.countsHarm ? 'sheds' : 'spends'} ${amount} ${unit}`;
}

/** Takes reduction and then temporary health off a blow. */
function soften(table: Table, target: Character, amount: number) {
  const body = bodyOf(table.state, target.id);
  const reduction = reductionOf(table, target);
  const dealt = Math.max(0, amount - reduction.total);
  const absorbed = Math.min(body.temporaryHealth, dealt);
  body.temporaryHealth -= absorbed;
  const reasons = [
    dealt !== amount ? `, ${amount} less ${partsInWords(reduction)}` : '',
    absorbed > 0 ? `, ${absorbed} of it to temporary health` : '',
  ];
  return { dealt, absorbed, through: dealt - absorbed, why: forGm(reasons.join('')) };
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
