// From a game file's text to a design, or to its mistakes and their places. A launch needs neither this nor its parser.
import type { GameSystem } from '../kernel/system';
import { checkDesign, MOST_MISTAKES, type Checked } from './check';
import type { Mistake } from './faults';
import { parseSource, type Source } from './source';

export const readGame = (text: string, games: readonly GameSystem[], under?: GameSystem): Checked<Mistake> =>
  readSource(parseSource(text), games, under);

export function readSource(source: Source, games: readonly GameSystem[], under?: GameSystem): Checked<Mistake> {
  const { value, mistakes, locate } = source;
  const checked = value === null && mistakes.length > 0 ? undefined : checkDesign(value, games, under);
  if (checked?.ok && mistakes.length === 0) return checked;
  const all = [...mistakes.slice(0, MOST_MISTAKES), ...(checked && !checked.ok ? checked.mistakes.map(locate) : [])];
  return { ok: false, mistakes: all.sort((a, b) => a.from - b.from) };
}
