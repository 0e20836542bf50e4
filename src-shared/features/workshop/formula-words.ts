// The words that can be offered for a formula, by where it stands.
import type { Json } from '../../base/schemas';
import { takesDice } from '../../definition/checking/formulas';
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
const TRAIT_DIE = { word: 'd(trait)', label: 'trait’s die', help: 'Rolls the die that the check is made with.' };

const OF_DAMAGE = {
  amount: 'How much damage it was.',
  overkill: 'The damage that was left over once health reached 0.',
};
const OF_A_POOL = { overflow: 'How much did not fit in the pool.' };

const BY_MOMENT: Partial<Record<string, Record<string, string>>> = {
  'damage taken': OF_DAMAGE,
  'damage dealt': OF_DAMAGE,
  zero: OF_DAMAGE,
  healed: { amount: 'How much was healed.' },
  'pool full': OF_A_POOL,
  'pool empty': OF_A_POOL,
};

const explained = (helps: Record<string, string> = {}) =>
  Object.entries(helps).map(([word, help]) => ({ word, label: word, help }));

/** These are read with no action under way. */
const SHEET_PARTS = ['stats', 'pools', 'defence', 'initiative', 'summary'];

const plainly = (names: readonly string[], prefix = '') =>
  names.map((name) => ({ word: prefix + asWord(name), label: name }));

/** What a check's outcomes can read from its dice. */
export function readingsOf(check: Json | undefined): WordGroup['words'] {
  const { dice, beside, readings } = asFields(check);
  const labels = JSON.stringify([dice, beside]).match(/(?<=\w\[)[^[\]"]+(?=\])/g) ?? [];
  return [...explained(OF_THE_DICE), ...plainly([...new Set(labels), ...Object.keys(asFields(readings))])];
}

interface Setting {
  /** What the path is in, if that is only the part of the game that leads to the formula. */
  near?: Json;
  /** It is a roll of the tray's kind, which can name only stats, each with its `@`. */
  isNotation?: boolean;
  /** It follows a `d(`. */
  isSize?: boolean;
}

export function wordsFor(names: KnownNames, root: Json, path: Path, setting: Setting = {}): WordGroup[] {
  const { near = root, isNotation = false, isSize = false } = setting;
  const isOnSheet = SHEET_PARTS.includes(`${path[path[0] === 'classes' ? 2 : 0]}`);
  const entry = valueAt(root, path.slice(0, 2));
  const isInCheck = path[0] === 'checks';
  const thenAt = path.lastIndexOf('then');
  const made = thenAt < 0 ? undefined : valueAt(near, [...path.slice(0, thenAt), 'check']);
  const check = isInCheck && path.length > 3 ? entry : typeof made === 'string' ? names.check(made) : undefined;
  const stats = names.of('stats');
  const rolls = !isSize && takesDice(path);
  const ofStats = (some: string[], prefix = '') =>
    some.map((name) => {
      const [word, shown] = [prefix + asWord(name), names.stat(name).name];
      const label = typeof shown === 'string' ? shown : name;
      return rolls && names.isDie(name) ? { word: `d(${word})`, label, help: 'Rolls this die.' } : { word, label };
    });
  if (isNotation) return stats.length > 0 ? [{ title: 'Stats', words: ofStats(stats, '@') }] : [];

  const traits = [TRAIT, ...(rolls && stats.some((name) => names.isDie(name)) ? [TRAIT_DIE] : [])];
  const pools = names.of('pools').filter((name) => !stats.includes(name));
  const triggerAt = path.lastIndexOf('triggers');
  const moment = triggerAt < 0 ? undefined : valueAt(near, [...path.slice(0, triggerAt + 2), 'on']);
  const groups: (WordGroup | false)[] = [
    { title: 'Stats', words: [...ofStats(stats), ...(isInCheck ? traits : [])] },
    path[0] !== 'initiative' && { title: 'Pools', words: plainly(pools) },
    typeof moment === 'string' && { title: 'From what happened', words: explained(BY_MOMENT[moment]) },
    !isOnSheet && { title: 'The target’s', words: ofStats(['defence', ...stats, 'health'], 'target.') },
    check !== undefined && { title: 'From the dice', words: readingsOf(check) },
    !isOnSheet && { title: 'Named in these steps', words: plainly([...new Set(boundIn(entry))]) },
    { title: 'Settings', words: plainly(names.of('settings'), 'rules.') },
  ];
  return groups.filter((group): group is WordGroup => group && group.words.length > 0);
}

/** A formula with a piece put on its end, as one who clicks on it would mean: a second d6 makes 2d6. */
export function withPiece(formula: string, piece: string): string {
  const text = formula.trim();
  const [, before = '', count = '', die] = /^(|.*[\s(+*/-])(\d*)(d\d+|d\([^()]+\))$/.exec(text) ?? [];
  if (die === piece) return `${before}${Number(count || 1) + 1}${die}`;
  const isSign = (part: string) => /^([-+*/<>=!]+|and|or|not)$/.test(part);
  const isOpen = text === '' || isSign(piece) || isSign(text.split(/\s/).at(-1) ?? '') || /[-+*/<>=(]$/.test(text);
  return `${text}${isOpen ? ' ' : ' + '}${piece}`.trim();
}
