// What a move costs a kind of fighter. In some games a turn is so many points, and moves are made while those last.
import type { Id } from '../../base/schemas';
import { lowestFace } from '../../dice/expression';
import type { Game } from '../../kernel/table';
import { findPool } from '../../table/pools';
import type { Appraisal } from './appraisal';
import { idleUntilTurnOf, provingGround, type Payment, type Tryout } from './tryout';

/** One use of a move that has only so many is taken to cost as much as half a pool. */
const LIMITED_USE = 0.5;

export class Economy {
  static readonly PLAIN = new Economy([]);

  constructor(
    /** The pools that each turn sets afresh, and that are therefore not worth saving. */
    private readonly renewed: readonly string[],
    /** The one among them that every attack draws on. */
    readonly points?: string,
  ) {}

  /** The share of the actor's lasting pools and uses that it takes. */
  costOf({ payments, isLimited }: Appraisal): number {
    let cost = isLimited ? LIMITED_USE : 0;
    for (const { pool, share } of payments) if (!this.renewed.includes(pool)) cost += share;
    return cost;
  }

  /** Less than one for a move that leaves points for another. */
  turnsOf({ payments, turns }: Appraisal): number {
    const paid = this.points && payments.find(({ pool }) => pool === this.points);
    return paid ? turns * paid.share : turns;
  }
}

/** `attacks` are all of someone's ways to do harm on their turn, and `tryout` is of the first. */
export function economyOf(tryout: Tryout, targets: Id[], attacks: readonly Appraisal[]): Economy {
  const { move, actor } = tryout;
  const pools = attacks[0]?.payments ?? [];
  const isCommon = ({ pool, isPartys, countsHarm }: Payment) =>
    !countsHarm && !isPartys && attacks.every(({ payments }) => payments.some((one) => one.pool === pool));
  if (!pools.some(isCommon)) return Economy.PLAIN;

  // A pool that only creeps back, as mana may, is no turn's points. So all of it is spent before the wait.
  const sandbox = provingGround(tryout, targets)(lowestFace);
  const valueOf = ({ pool }: Payment) => findPool(sandbox, actor, pool)?.value ?? 0;
  const before = pools.map(valueOf);
  sandbox.play(move.command(actor, targets));
  for (const one of pools.filter(isCommon))
    sandbox.play({ type: 'adjustPool', owner: actor, pool: one.pool, how: 'set', amount: '0' });
  idleUntilTurnOf(sandbox, actor);
  const renewed = pools.filter((one, at) => !one.isPartys && valueOf(one) === before[at]);
  const points = renewed.find(isCommon);
  return points
    ? new Economy(
        renewed.map(({ pool }) => pool),
        points.pool,
      )
    : Economy.PLAIN;
}

/** They have less of some pool than the move mostly takes. */
export const isShortFor = (game: Game, actor: Id, { payments }: Appraisal): boolean =>
  payments.some(
    ({ pool, isPartys, amount, countsHarm, isLoss }) =>
      !countsHarm && !isLoss && (findPool(game, isPartys ? null : actor, pool)?.value ?? 0) < amount,
  );
