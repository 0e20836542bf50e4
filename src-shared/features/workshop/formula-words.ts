// The words that can be offered for a formula, by where it stands.
import type { Json } from '../../base/schemas';
import type { Path } from '../../definition/faults';
import { boundIn } from '../../definition/names';
import { asWord } from '../../definition/new-names';
import { asFields, valueAt } from '../../definition/written';
import type { KnownNames } from './known-names';

export interface WordGroup {
  title: string;
  words: { word: string; label: string; help?: string }[];
}

const OF_THE_DICE = {
  total: 'The dice, and all that is added to them.',
  natural: 'The dice alone, with nothing added.',
  highest: 'The highest face.',
  lowest: 'The lowest face.',
  alike: 'The most dice that show one face.',
  'showing(6)': 'How many dice show a 6.',
  against: 'The number that the check is against.',
  margin: 'How far the total is above what it is against.',
};

const TRAIT = { word: 'trait', label: 'trait', help: 'The stat that the check is made with.' };

/** These are read with no action under way. */
const SHEET_PARTS = ['stats', 'pools', 'defence', 'initiative', 'summary'];

const plainly = (names: readonly string[], prefix = '') =>
  names.map((name) => ({ word: prefix + asWord(name), label: name }));

/** What a check's outcomes can read from its dice. */
export function readingsOf(check: Json | undefined): WordGroup['words'] {
  const { dice, beside, readings } = asFields(check);
  const labels = JSON.stringify([dice, beside]).match(/(?<=\w\[)[^[\]"]+(?=\])/g) ?? [];
  const usual = Object.entries(OF_THE_DICE).map(([word, help]) => ({ word, label: word, help }));
  return [...usual, ...plainly([...new Set(labels), ...Object.keys(asFields(readings))])];
}

/** The path is one in `near`, which may be only the part of the game that leads to the formula. */
export function wordsFor(names: KnownNames, root: Json, path: Path, near = root): WordGroup[] {
  const isOnSheet = SHEET_PARTS.includes(`${path[path[0] === 'classes' ? 2 : 0]}`);
  const entry = valueAt(root, path.slice(0, 2));
  const isInCheck = path[0] === 'checks';
  const thenAt = path.lastIndexOf('then');
  const made = thenAt < 0 ? undefined : valueAt(near, [...path.slice(0, thenAt), 'check']);
  const check = isInCheck && path.length > 3 ? entry : typeof made === 'string' ? names.check(made) : undefined;
  const stats = names.of('stats');
  const groups: (WordGroup | false)[] = [
    { title: 'Stats', words: [...plainly(stats), ...(isInCheck ? [TRAIT] : [])] },
    path[0] !== 'initiative' && { title: 'Pools', words: plainly(names.of('pools')) },
    !isOnSheet && { title: 'The target’s', words: plainly(['defence', ...stats, 'health'], 'target.') },
    check !== undefined && { title: 'From the dice', words: readingsOf(check) },
    !isOnSheet && { title: 'Named in these steps', words: plainly([...new Set(boundIn(entry))]) },
    { title: 'Settings', words: plainly(names.of('settings'), 'rules.') },
  ];
  return groups.filter((group): group is WordGroup => group && group.words.length > 0);
}

/** A formula with a piece put on its end, as one who clicks on it would mean: a second d6 makes 2d6. */
export function withPiece(formula: string, piece: string): string {
  const text = formula.trim();
  const [, before = '', count = '', die] = /^(|.*[\s(+*/-])(\d*)(d\d+)$/.exec(text) ?? [];
  if (die === piece) return `${before}${Number(count || 1) + 1}${die}`;
  const isSign = (part: string) => /^([-+*/<>=!]+|and|or|not)$/.test(part);
  const isOpen = text === '' || isSign(piece) || isSign(text.split(/\s/).at(-1) ?? '') || /[-+*/<>=(]$/.test(text);
  return `${text}${isOpen ? ' ' : ' + '}${piece}`.trim();
}
