// Several readings as the digits of one number, called marks, so that a table of them is a plain map of numbers.
import { readerOf, type Readings, type Seen } from '../readings';
import { OutOfBudget, type Budget } from './budget';
import type { Pile } from './piles';

/** How many ways each set of marks can come about. */
export type Counts = Map<number, bigint>;

interface Digit {
  name: string;
  read: (seen: Seen) => number;
  least: number;
  base: number;
  place: number;
}

/** Readings that are the greatest of their parts, rather than the sum. */
const PEAKS = ['highest', 'lowest', 'spare'];

export class Packing {
  /** Peaks take the lowest places. A face among them is at least 1, so that 0 can stand for no die. */
  private readonly digits: Digit[] = [];
  private readonly peaks: Digit[];
  private readonly firstSum: number;
  private readonly aboveAnyFace: number;

  constructor(
    wanted: readonly string[],
    piles: Pile[],
    /** No count is larger. */
    private readonly ways: bigint,
    private readonly budget: Budget,
  ) {
    this.aboveAnyFace = Math.max(1, ...piles.map(({ size }) => size)) + 1;
    let place = 1;
    const append = (digit: Omit<Digit, 'place'>) => {
      this.digits.push({ ...digit, place });
      place *= digit.base;
    };
    for (const name of wanted.filter((name) => PEAKS.includes(name))) {
      append({ name, read: this.peakReader(name), least: 0, base: this.aboveAnyFace + 2 });
    }
    this.peaks = [...this.digits];
    this.firstSum = place;
    for (const name of wanted.filter((name) => !PEAKS.includes(name))) append(sumDigit(name, piles));
    if (place > Number.MAX_SAFE_INTEGER / 2) throw new OutOfBudget();
  }

  /** All that a piece shows, apart from what its value is credited to. */
  marksOf(seen: Seen): number {
    return this.digits.reduce((marks, { read, place }) => marks + read(seen) * place, 0);
  }

  /** The marks of 1 in a reading, or none if it is not wanted. */
  placeOf(name: string): number {
    return this.digits.find((digit) => digit.name === name)?.place ?? 0;
  }

  unpacked(marks: number): Readings {
    const readings: Readings = {};
    let rest = this.digits.reduce((raised, { least, place }) => raised - least * place, marks);
    for (const { name, least, base } of this.digits) {
      const digit = rest % base;
      rest = (rest - digit) / base;
      if (digit > 0 && name === 'highest') readings[name] = digit - 2;
      else if (digit > 0 && name === 'lowest') readings[name] = this.aboveAnyFace - digit;
      else readings[name] = digit + least;
    }
    return readings;
  }

  joined(a: number, b: number): number {
    let marks = a + b;
    for (const { place, base } of this.peaks)
      marks -= place * Math.min(digitAt(a, place, base), digitAt(b, place, base));
    return marks;
  }

  /** Adds `from` to `into`, with each outcome joined to `marks` and counted `factor` times. */
  pour(into: Counts, from: Counts, marks: number, factor: bigint): void {
    this.budget.spend(1 + from.size, this.ways);
    const isSum = marks % this.firstSum === 0;
    for (const [before, ways] of from) {
      const after = isSum ? before + marks : this.joined(before, marks);
      into.set(after, (into.get(after) ?? 0n) + ways * factor);
    }
  }

  /** Two things that are rolled apart, taken together and added to `into`. */
  product(a: Counts, b: Counts, into: Counts = new Map()): Counts {
    for (const [marks, ways] of b) this.pour(into, a, marks, ways);
    return into;
  }

  /** Gives the counts for any number of one piece, and remembers them. */
  powersOf(piece: Counts): (count: number) => Counts {
    const powers: Counts[] = [];
    let last: Counts = new Map([[0, 1n]]);
    return (count) => {
      while (powers.length < count) powers.push((last = this.product(last, piece)));
      return powers[count - 1] ?? new Map([[0, 1n]]);
    };
  }

  private peakReader(name: string): Digit['read'] {
    const read = readerOf(name);
    if (name === 'spare') return read;
    // The lowest face of all is the −1 of a Fate die.
    return (seen) => (seen.own.length === 0 ? 0 : name === 'highest' ? read(seen) + 2 : this.aboveAnyFace - read(seen));
  }
}

function digitAt(marks: number, place: number, base: number): number {
  const shifted = Math.floor(marks / place);
  return shifted - Math.floor(shifted / base) * base;
}

/** A digit wide enough for whatever any of the pieces can add up to. */
function sumDigit(name: string, piles: Pile[]): Omit<Digit, 'place'> {
  const read = name === 'natural' ? () => 0 : readerOf(name);
  let [least, most] = [0, 0];
  for (const { count, piece, credits, isRanked } of piles) {
    const widen = (amounts: number[]) => {
      least += count * amounts.reduce((low, amount) => Math.min(low, amount), 0);
      most += count * amounts.reduce((high, amount) => Math.max(high, amount), 0);
    };
    widen(piece.outcomes.map(([seen]) => read(seen)));
    for (const [, sign] of credits.filter(([reading]) => reading === name)) {
      // A ranked piece may be worth one success instead of its value.
      widen([isRanked ? sign : 0, ...piece.outcomes.map(([{ natural }]) => sign * natural)]);
    }
  }
  return { name, read, least, base: most - least + 1 };
}
