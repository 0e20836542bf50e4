// Comparisons with a word that the name beside it can never hold, as in `side = "pc"`.
import { expression } from '../../dice/fields';
import { nameKey, parseFormula, type Name } from '../../dice/formula';
import type { Node } from '../../dice/formula-tree';
import { side } from '../../model/character';
import { STEPS } from '../../model/steps';
import { noSuch } from '../faults';
import { boundIn, PEOPLE } from '../names';
import { entryFor, statsOf } from '../sheet';
import { originOf } from '../system';
import type { Checking } from './vocabulary';

function comparedIn(part: unknown): { name: Name; written: string; word: string }[] {
  if (typeof part !== 'object' || part === null) return [];
  const node = part as Node;
  const sides = node.kind === 'comparison' ? [node.left, node.right] : [];
  const named = sides.find((one) => one.kind === 'name');
  const word = sides.find((one) => one.kind === 'literal')?.value;
  return named && typeof word === 'string' && word ? [{ ...named, word }] : Object.values(part).flatMap(comparedIn);
}

export function checkComparisons({ system, sites, known, report }: Checking): void {
  const { design } = originOf(system);
  const stats = statsOf(design);
  const timesBound = Map.groupBy(boundIn(design), (key) => key);
  const choices = Map.groupBy(sites.of(STEPS.choose), ({ value }) => nameKey(value.choose));

  /** Undefined where it might hold any. */
  function wordsFor([head = '', part]: Name): readonly string[] | undefined {
    if (head === 'rules') return entryFor(design.settings, part ?? '')?.options;
    if ((part ?? head) === 'outcome') return known.outcomes.all;
    if (part === undefined && timesBound.has(head)) {
      const lists = (choices.get(head) ?? []).flatMap(({ value: { options } }) =>
        options ? [Array.isArray(options) ? options : Object.keys(options)] : [],
      );
      return lists.length === timesBound.get(head)?.length ? [...new Set(lists.flat())] : undefined;
    }
    const key = PEOPLE.includes(head) ? part : part === undefined ? head : undefined;
    return key === 'side' ? side.options : stats.find((stat) => stat.key === key)?.options;
  }

  for (const { value, path } of sites.of(expression))
    for (const { name, written, word } of /["'“‘]/.test(`${value}`) ? comparedIn(parseFormula(value).root) : []) {
      const words = wordsFor(name);
      if (words && !words.some((one) => nameKey(one) === nameKey(word)))
        report(path, noSuch(`choice of "${written}" called`, word, words));
    }
}
