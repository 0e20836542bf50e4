// What is wrong in a game file, and what was probably meant.
import { listed, shortened } from '../base/words';
import { nameKey } from '../dice/formula';

export type Path = readonly (string | number)[];

export interface Fault {
  path: Path;
  cause: string;
}

export interface Mistake extends Fault {
  line: number;
  /** Offsets in the text, for an editor to mark. */
  from: number;
  to: number;
}

export type Report = (path: Path, cause: string) => void;

export const mistakeInWords = ({ line, cause }: Mistake): string => `line ${line}: ${cause}`;

export const quoted = (text: string): string => `"${shortened(text)}"`;

/** How many letters must be added, dropped, changed or swapped. */
function distance(a: string, b: string): number {
  let [older, above] = [[] as number[], Array.from({ length: b.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = (above[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      row.push(
        Math.min(changed, (above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, isSwap ? (older[j - 2] ?? i) + 1 : changed),
      );
    }
    [older, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

const [MOST_LISTED, MOST_COMPARED, LONGEST_COMPARED] = [8, 500, 30];

export function nearest(wanted: string, known: readonly string[]): string | undefined {
  const key = nameKey(wanted).slice(0, LONGEST_COMPARED);
  const scored = known.slice(0, MOST_COMPARED).map((name) => {
    const other = nameKey(name).slice(0, LONGEST_COMPARED);
    const isStart = Math.min(key.length, other.length) > 2 && (other.startsWith(key) || key.startsWith(other));
    return { name, off: Math.min(distance(key, other), isStart ? 1.5 : Infinity) };
  });
  const [best] = scored.sort((a, b) => a.off - b.off);
  return best && best.off <= (key.length > 5 ? 2 : 1.5) ? best.name : undefined;
}

/** `no pool "nerv". Did you mean "nerve"?` With nothing near, it lists what there is or gives the `advice`. */
export function noSuch(what: string, wanted: string, known: readonly string[], advice = ''): string {
  const near = nearest(wanted, known);
  const all = known.length > 0 && known.length <= MOST_LISTED ? `Use ${listed(known.map(quoted), 'or')}.` : advice;
  return `no ${what} ${quoted(wanted)}. ${near ? `Did you mean ${quoted(near)}?` : all}`.trim();
}

/** Where what was written did not fit, and so was left out. That it is missing must not be a second mistake. */
export class Gaps {
  private readonly holders = new Set<string>();
  private readonly outer = new Set<string>();

  add(path: Path): void {
    this.holders.add(path.slice(0, -1).join('\n'));
    path.forEach((_, at) => this.outer.add(path.slice(0, at + 1).join('\n')));
  }

  /** One of its own keys or items was left out. */
  areIn(path: Path): boolean {
    return this.holders.has(path.join('\n'));
  }

  areAnywhereIn(path: Path): boolean {
    return this.outer.has(path.join('\n'));
  }
}
