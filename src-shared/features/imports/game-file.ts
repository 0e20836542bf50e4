// A game file, as `import` meets it.
import { shortened } from '../../base/words';
import { fileOf } from '../../definition/campaign-game';
import { readGame, type Rehearsal } from '../../definition/read';
import { SYSTEMS } from '../../games/registry';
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

export function offerOf(text: string, rehearse: Rehearsal): GameOffer {
  const reading = readGame(text, SYSTEMS, { rehearse });
  if (reading.ok) return { file: fileOf(text, reading.design) };
  const lines = text.split('\n');
  return {
    mistakes: reading.mistakes.map((one) => ({ ...one, text: shortened(lines[one.line - 1]?.trim() ?? '', 120) })),
  };
}
