// All the creatures and spells in a text.
import type { Found } from '../block';
import { fencedBlocks } from '../json/fences';
import { creatureFrom, creatureStarts } from './creatures';
import { linesOf } from './lines';
import { spellFrom, spellStarts } from './spells';

/** No block is longer, and what follows the last one may be a whole book. */
const MOST_LINES = 600;

export function blocksIn(text: string): Found[] {
  const { found, rest } = fencedBlocks(text);
  const lines = linesOf(rest);
  const spells = spellStarts(lines);
  const starts = [
    ...creatureStarts(lines).map((at) => ({ at, read: creatureFrom })),
    ...spells.map((at) => ({ at, read: spellFrom })),
  ].sort((a, b) => a.at - b.at);
  const written = starts.map(({ at, read }, place): Found => {
    // A spell's text takes in the block of what it summons.
    const next = read === spellFrom ? spells.find((other) => other > at) : starts[place + 1]?.at;
    const own = lines.slice(at, Math.min(next ?? Infinity, at + MOST_LINES));
    return { place: `Line ${lines[at]?.number}`, name: lines[at]?.text ?? '', read: () => read(own) };
  });
  return [...found, ...written];
}
