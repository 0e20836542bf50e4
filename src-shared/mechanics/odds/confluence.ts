// Seven attacks that each miss, hit or are critical make 2,187 ways, but after each one most differ only in the damage so
// far. Where ways meet again and are alike in all that a step can read, they go on as one, with that damage as a spread.
import { exert } from '../../base/effort';
import type { Id, JsonObject } from '../../base/schemas';
import { fraction, greatestCommonDivisor, plus, times, type Fraction } from '../../dice/fraction';
import { addedTo, certainly, type Tally } from '../../dice/tally';
import type { Agenda } from '../agenda';
import type { Draft } from '../sketch';
import { isAlike } from './alike';
import { itemsOf, linked, shareMarked, type Way } from './way';

export interface Arrival {
  way: Way;
  draft: Draft;
  /** Those that have been bound since the ways parted. */
  names: JsonObject;
}

/** The place in an action at which ways wait for each other. */
export class Confluence {
  private readonly groups: [Arrival, ...Arrival[]][] = [];

  constructor(
    readonly at: Agenda | null,
    /** The moment of the memory at which they parted. */
    readonly partedAt: number,
  ) {}

  add(arrival: Arrival): void {
    exert(10 * this.groups.length);
    const group = this.groups.find(([first]) => goOnAlike(first, arrival));
    if (group) group.push(arrival);
    else this.groups.push([arrival]);
  }

  get joined(): Arrival[] {
    return this.groups.map(([first, ...others]) =>
      others.length === 0
        ? first
        : {
            ...first,
            way: asOne(
              first.way,
              [first, ...others].map(({ way }) => way),
            ),
          },
    );
  }
}

const goOnAlike = ({ way: a, names }: Arrival, { way: b, names: others }: Arrival): boolean =>
  a.form === b.form &&
  a.focus === b.focus &&
  isAlike(a.levels, b.levels) &&
  isAlike(names, others) &&
  isAlike(a.changes, b.changes) &&
  isAlike(a.mended, b.mended);

function asOne(first: Way, ways: Way[]): Way {
  const total = ways.map((way) => fraction(way.ways, way.of)).reduce(plus);
  const parts = ways.map((way) => ({ way, share: fraction(way.ways * total.denominator, way.of * total.numerator) }));

  const keys = new Set(ways.flatMap(({ marks }) => itemsOf(marks).map(({ key }) => key)));
  const marks = [...keys].map((key) => ({
    key,
    share: parts.map(({ way, share }) => times(share, shareMarked(way, key))).reduce(plus),
  }));

  const struck = Map.groupBy(
    ways.flatMap((way) => itemsOf(way.blows)),
    ({ target }) => target,
  );
  const blows = [...struck].map(([target, all]) => ({
    target,
    amounts: mixed(parts.map(({ way, share }) => ({ share, amounts: dealtTo(target, way) }))),
    isOpen: all.some(({ isOpen }) => isOpen),
  }));
  return { ...first, ways: total.numerator, of: total.denominator, marks: linked(marks), blows: linked(blows) };
}

const dealtTo = (id: Id, { blows }: Way): Tally<number> =>
  itemsOf(blows)
    .flatMap(({ target, amounts }) => (target === id ? amounts : []))
    .reduce(addedTo, certainly(0));

/** The shares add up to 1. */
function mixed(parts: { share: Fraction; amounts: Tally<number> }[]): Tally<number> {
  const scaled = parts.map(({ share, amounts }) => ({ amounts, each: times(share, fraction(1n, amounts.ways)) }));
  const ways = scaled.reduce(
    (all, { each }) => (all / greatestCommonDivisor(all, each.denominator)) * each.denominator,
    1n,
  );
  const counts = new Map<number, bigint>();
  for (const { amounts, each } of scaled) {
    const weight = each.numerator * (ways / each.denominator);
    for (const [amount, some] of amounts.outcomes) counts.set(amount, (counts.get(amount) ?? 0n) + some * weight);
  }
  return { outcomes: [...counts].sort(([a], [b]) => a - b), ways };
}
