// From a game file's text to a design, or to its mistakes and their places. A launch needs neither this nor its parser.
import type { GameSystem } from '../kernel/system';
import { checkDesign, MOST_MISTAKES, type Checked } from './check';
import type { GameDesign } from './design';
import type { Fault, Mistake } from './faults';
import { parseSource, type Source } from './source';

/** Finds what is wrong with a sample by playing it, which takes the engine and the command line. */
export type Rehearsal = (design: GameDesign, system: GameSystem) => Fault[];

interface Means {
  rehearse: Rehearsal;
  /** For a shipped file whose game has some steps in code. */
  under?: GameSystem;
}

export const readGame = (text: string, games: readonly GameSystem[], means: Means): Checked<Mistake> =>
  readSource(parseSource(text), games, means);

export function readSource(source: Source, games: readonly GameSystem[], { rehearse, under }: Means): Checked<Mistake> {
  const { value, mistakes, locate } = source;
  const checked = value === null && mistakes.length > 0 ? undefined : checkDesign(value, games, under);
  const faults = checked?.ok ? rehearse(checked.design, checked.system) : (checked?.mistakes ?? []);
  const all = [...mistakes.slice(0, MOST_MISTAKES), ...faults.slice(0, MOST_MISTAKES).map(locate)];
  return checked?.ok && all.length === 0 ? checked : { ok: false, mistakes: all.sort((a, b) => a.from - b.from) };
}
