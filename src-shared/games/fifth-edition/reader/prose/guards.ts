// "If the target is a Large or smaller creature", as a formula.
import { CONDITIONS, CREATURE_TYPES, SIZES } from '../block';
import { capitalized } from '../../../../base/words';

const SIZE = `(${SIZES.join('|')}) or smaller`;

/** A character has a class, and no type. */
export const HUMANOID = '(target.creature_type = "humanoid" or not target.creature_type)';

const TESTS: [RegExp, (...groups: string[]) => string][] = [
  // Whether it has a limb free is the GM's to see, and it mostly has.
  [/the [\w -]+ (?:isn't already|doesn't (?:already )?have) [\w -]*(?:constricting|grappl)[\w -]*/i, () => ''],
  [
    new RegExp(SIZE, 'i'),
    (size) =>
      SIZES.slice(SIZES.indexOf(capitalized(size.toLowerCase())) + 1)
        .map((larger) => `target.size != "${larger}"`)
        .join(' and '),
  ],
  [
    new RegExp(
      `(?:other than|(?:that |and )?isn't|is not|non-) ?((?:(?:an? )?(?:${CREATURE_TYPES}|elf)(?:,? or |, )?)+)`,
      'i',
    ),
    (kinds) =>
      (kinds.toLowerCase().match(new RegExp(`${CREATURE_TYPES}|elf`, 'g')) ?? [])
        .map((kind) => `target.creature_type != "${kind}"`)
        .join(' and '),
  ],
  [/\bhumanoid\b/i, () => HUMANOID],
  [/(?:that )?has (\d+) hit points or fewer/i, (most) => `target.health <= ${most}`],
  [
    new RegExp(`(?:has the )?\\b(${CONDITIONS})(?: condition| by the [\\w-]+)?`, 'i'),
    (name) => `target.${capitalized(name.toLowerCase())}`,
  ],
];

export const HALVED =
  '(?:is bloodied|(?:has|is at) half (?:of )?(?:its|his|her|their) (?:maximum )?hit points or (?:fewer|less))';

/** The formula for "while it is Bloodied", where that is said of the creature itself. */
export const bloodiedIn = (words: string): string | undefined =>
  new RegExp(`^(?:if|while|when) (?:bloodied|(?:it|he|she|the (?!target|creature)[\\w -]+?) ${HALVED})$`, 'i').test(
    words,
  )
    ? 'health.max and health * 2 <= health.max'
    : undefined;

/** Empty if it always holds, and undefined if any of it is not understood. */
export function guardOf(words: string): string | undefined {
  let rest = words;
  const formulas: string[] = [];
  for (const [pattern, formulaOf] of TESTS) {
    const [all, ...groups] = pattern.exec(rest) ?? [];
    if (all === undefined) continue;
    rest = rest.replace(all, ' ');
    formulas.push(formulaOf(...groups));
  }
  return /^(?:\b(?:the|target|it|is|an?|creature|and)\b|[ ,])*$/i.test(rest)
    ? formulas.filter(Boolean).join(' and ')
    : undefined;
}
