// A game file, as `import` meets it.
import { shortened } from '../../base/words';
import { fileOf } from '../../definition/campaign-game';
import type { Mistake } from '../../definition/faults';
import { readSource, type Rehearsal } from '../../definition/read';
import { parseSource, type Source } from '../../definition/source';
import { SYSTEMS } from '../../games/registry';
import type { GameSystem } from '../../kernel/system';
import type { GameOffer } from './preview';

/** Notepad adds ".txt" to a name, and pasted text has none, so the first line that says anything counts too. */
export function isGameFile(fileName: string, text: string): boolean {
  if (/\.ya?ml(\.txt)?$/i.test(fileName)) return true;
  const opening = text
    .slice(0, 10_000)
    .split('\n')
    .find((line) => !/^\s*(#|---|$)/.test(line));
  return !/\.(md|markdown|[ct]sv)$/i.test(fileName) && /^(game|format|extend) *:/i.test(opening ?? '');
}

interface Means {
  rehearse: Rehearsal;
  /** The workshop's reading of a file, which has the warnings. */
  study: (source: Source, games: readonly GameSystem[]) => { warnings: Mistake[] };
}

export function offerOf(text: string, { rehearse, study }: Means): GameOffer {
  const source = parseSource(text);
  const reading = readSource(source, SYSTEMS, { rehearse });
  const lines = text.split('\n');
  const quoted = (one: Mistake) => ({ ...one, text: shortened(lines[one.line - 1]?.trim() ?? '', 120) });
  if (!reading.ok) return { mistakes: reading.mistakes.map(quoted) };
  return { file: fileOf(text, reading.design), warnings: study(source, SYSTEMS).warnings.map(quoted) };
}
