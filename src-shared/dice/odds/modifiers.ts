// The odds of a handful of dice, or of a pool, after a chain of modifiers. Each case mirrors one in roll.ts.
import { sum } from '../../base/breakdown';
import { UNBOUNDED, type Bounds } from '../bounds';
import { facesOf, isSelection, meets, type Condition, type Modifier, type Selection, type Sides } from '../expression';
import type { Budget } from './budget';
import { overExplosions, sumOfExplosions } from './explosions';
import { selected, type Hand } from './selection';
import {
  added,
  exactly,
  extentOf,
  mapped,
  mixed,
  repeated,
  spreadOf,
  within,
  type Band,
  type Share,
  type Spread,
} from './spread';

export function faces(sides: Sides, budget: Budget): Spread {
  const all = facesOf(sides);
  budget.spend(2 * all.length);
  return spreadOf(all.map((face) => ({ least: face, most: face, ways: 1n })));
}

export class ModifierOdds {
  constructor(
    /** What a reroll or an explosion throws. */
    private readonly die: Spread,
    /** How many explosions to follow. */
    private readonly depth: number,
    private readonly budget: Budget,
  ) {}

  total(groups: Hand, modifiers: Modifier[]): Spread {
    this.budget.spend(10 + modifiers.length + groups.length);
    const hand = groups.filter(({ count }) => count > 0);
    const [first, ...rest] = modifiers;
    if (!first || !modifiers.some(isSelection)) {
      const sums = hand.map(({ spread, count }) => this.sumOf(spread, count, modifiers));
      return sums.reduce((total, part) => added(total, part, this.budget), exactly(0));
    }
    if (first.kind === 'explode') return this.explodedThenSelected(hand, first.when, rest);
    if (!isSelection(first)) {
      const changed = hand.map(({ spread, count }) => ({ spread: this.changed(spread, first), count }));
      return this.total(changed, rest);
    }
    const firstOther = modifiers.findIndex((modifier) => !isSelection(modifier));
    const later = firstOther < 0 ? [] : modifiers.slice(firstOther);
    const selections = modifiers.slice(0, modifiers.length - later.length).filter(isSelection);
    const sequel = { totalOf: (kept: Hand) => this.total(kept, later), isAdditive: !later.some(isSelection) };
    return selected(hand, selections, sequel, this.budget);
  }

  /** With nothing kept or dropped, each entry can be followed through the modifiers alone. */
  private sumOf(entry: Spread, count: number, modifiers: Modifier[]): Spread {
    this.budget.spend(10 + modifiers.length);
    const [first, ...rest] = modifiers;
    if (!first || isSelection(first)) return repeated(entry, count, this.budget);
    const addsDice = first.kind === 'explode' || (first.kind === 'compound' && rest.length === 0);
    if (!addsDice) return this.sumOf(this.changed(entry, first), count, rest);
    if (entry === this.die) return this.runs(count, first.when, rest);
    const alone = (part: Spread) => this.sumOf(part, 1, rest);
    const exploded = (part: Spread) => added(alone(part), this.runs(1, first.when, rest), this.budget);
    return repeated(this.either(entry, first.when, exploded, alone), count, this.budget);
  }

  /** One entry after a modifier that leaves it one entry. */
  private changed(entry: Spread, modifier: Exclude<Modifier, Selection>): Spread {
    switch (modifier.kind) {
      case 'min':
      case 'max': {
        const limited = (value: number) => (modifier.kind === 'min' ? Math.max : Math.min)(value, modifier.value);
        return mapped(entry, ({ least, most }) => ({ least: limited(least), most: limited(most) }), this.budget);
      }
      case 'count':
        return this.either(
          entry,
          modifier.when,
          () => exactly(1),
          () => exactly(0),
        );
      case 'rerollOnce':
        return this.either(entry, modifier.when, () => this.die);
      case 'rerollUntil':
        return this.either(entry, modifier.when, () => this.split(this.die, modifier.when).failing);
      case 'explode':
      case 'compound':
        if (entry === this.die) return this.runs(1, modifier.when, []);
        return this.either(entry, modifier.when, (part) => added(part, this.runs(1, modifier.when, []), this.budget));
    }
  }

  /** The total of `count` fresh dice that explode, with every die thrown then going through `later`. */
  private runs(count: number, when: Condition, later: Modifier[]): Spread {
    const { meeting, failing } = this.split(this.die, when);
    const stops = this.sumOf(failing, count, later);
    if (meeting.ways === 0n) return stops;
    const chances = { again: meeting.ways, stop: failing.ways };
    const explosions = sumOfExplosions(count, chances, this.sumOf(meeting, 1, later), this.depth, this.budget);
    return added(stops, explosions, this.budget);
  }

  /** The size of the hand matters to a selection, so this goes through the sizes that explosions can give it. */
  private explodedThenSelected(
    waiting: Hand,
    when: Condition,
    later: Modifier[],
    settled: Hand = [],
    runs = 0,
  ): Spread {
    const [group, ...others] = waiting;
    if (!group) return this.withRuns(settled, runs, when, later);
    const { spread, count } = group;
    if (spread === this.die) return this.explodedThenSelected(others, when, later, settled, runs + count);

    const { meeting, failing, unsure } = this.split(spread, when);
    if (unsure.ways > 0n) return within(UNBOUNDED);
    const shares: Share[] = [];
    for (let hits = 0, choices = 1n; hits <= count; hits++) {
      const weight = choices * meeting.ways ** BigInt(hits) * failing.ways ** BigInt(count - hits);
      this.budget.spend(10, weight);
      const hand = [...settled, { spread: meeting, count: hits }, { spread: failing, count: count - hits }];
      if (weight > 0n) shares.push([this.explodedThenSelected(others, when, later, hand, runs + hits), weight]);
      choices = (choices * BigInt(count - hits)) / BigInt(hits + 1);
    }
    return mixed(shares, this.budget);
  }

  private withRuns(settled: Hand, runs: number, when: Condition, later: Modifier[]): Spread {
    const { meeting, failing } = this.split(this.die, when);
    const totalWith = (extra: Hand) => this.total([...settled, { spread: failing, count: runs }, ...extra], later);
    if (runs === 0 || meeting.ways === 0n) return totalWith([]);

    const keep = later.filter(isSelection).find(({ kind }) => kind === 'keep');
    const beforeKeep = keep ? later.slice(0, later.indexOf(keep)) : [];
    const staysInOrder = (step: Modifier) => !('when' in step) || this.split(meeting, step.when).meeting.ways === 0n;
    if (keep && beforeKeep.every(staysInOrder)) {
      // Only so many of the best exploding faces can be kept, and any more change nothing.
      const cap = keep.count + sum(beforeKeep.filter(isSelection).map(({ count }) => count));
      const kinds = meeting.bands.map((band) => spreadOf([band]));
      if (keep.end === 'highest') kinds.reverse();
      return overExplosions({ runs, stop: failing.ways, kinds, cap }, totalWith, this.budget);
    }

    // With dice only dropped, and no face below zero, more explosions never lower the total.
    const onlyGrows = !keep && extentOf(this.die).least >= 0;
    const orMore = (extra: Hand, isCapped: boolean) => {
      if (!isCapped) return totalWith(extra);
      return within(onlyGrows ? { least: extentOf(totalWith(extra)).least, most: Infinity } : UNBOUNDED);
    };
    return overExplosions({ runs, stop: failing.ways, kinds: [meeting], cap: this.depth }, orMore, this.budget);
  }

  private either(entry: Spread, when: Condition, ifMet: (part: Spread) => Spread, otherwise = (part: Spread) => part) {
    const { meeting, failing, unsure } = this.split(entry, when);
    const shares: Share[] = [];
    if (meeting.ways > 0n) shares.push([ifMet(meeting), meeting.ways]);
    if (failing.ways > 0n) shares.push([otherwise(failing), failing.ways]);
    if (unsure.ways > 0n) {
      const [a, b] = [extentOf(ifMet(unsure)), extentOf(otherwise(unsure))];
      shares.push([within({ least: Math.min(a.least, b.least), most: Math.max(a.most, b.most) }), unsure.ways]);
    }
    return mixed(shares, this.budget);
  }

  private split({ bands, ways }: Spread, when: Condition): Record<Verdict, Spread> {
    this.budget.spend(10 + 2 * bands.length, ways);
    const parts: Record<Verdict, Band[]> = { meeting: [], failing: [], unsure: [] };
    for (const band of bands) parts[verdictOn(band, when)].push(band);
    return { meeting: spreadOf(parts.meeting), failing: spreadOf(parts.failing), unsure: spreadOf(parts.unsure) };
  }
}

type Verdict = 'meeting' | 'failing' | 'unsure';

function verdictOn({ least, most }: Bounds, when: Condition): Verdict {
  const [low, high] = [meets(least, when), meets(most, when)];
  if (low && high) return 'meeting';
  return low || high || (least < when.value && when.value < most) ? 'unsure' : 'failing';
}
