// Words that name several at once: “foes”, “goblins”, “Kobold 1-6”.
import { exactly, matching } from '../../base/names';
import { refuse } from '../../base/refusal';
import { folded, splitNumber } from '../../base/words';
import { inTurnOrder } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import type { Character, Side } from '../../model/character';
import { everyone } from '../../model/people';

const SIDES = new Map<string, Side[]>([
  ['party', ['party']],
  ['allies', ['ally']],
  ['foes', ['foe']],
  ['enemies', ['foe']],
  ['everyone', ['party', 'ally', 'foe']],
]);

const IRREGULAR: [RegExp, string][] = [
  [/fe?$/, 'ves'],
  [/(?<=[^aeiou])y$/, 'ies'],
  [/man$/, 'men'],
  [/(?<=[sxz]|[cs]h)$/, 'es'],
];

/** The likeliest first. */
const pluralsOf = (word: string): string[] => [
  ...IRREGULAR.filter(([ending]) => ending.test(word)).map(([ending, plural]) => word.replace(ending, plural)),
  `${word}s`,
];

const kindOf = ({ name }: Character) => folded(splitNumber(name).kind);

/** “goblins” are those called Goblin. If nobody is, it is also the Goblin archer, who is one of the “archers” too. */
function ofKind(plural: string, here: readonly Character[]): Character[] {
  const whole = here.filter((one) => pluralsOf(kindOf(one)).includes(plural));
  return whole.length > 0 ? whole : here.filter((one) => kindOf(one).split(' ').flatMap(pluralsOf).includes(plural));
}

function inRange(text: string, here: readonly Character[]): Character[] | undefined {
  const [, stem, ...ends] = /^(.*?[^\d ]) ?(\d+) ?[-–] ?(\d+)$/.exec(text) ?? [];
  if (!stem) return undefined;
  const [low, high] = [Math.min(...ends.map(Number)), Math.max(...ends.map(Number))];
  const numbered = here.map((one) => ({ one, ...splitNumber(one.name) })).filter(({ number }) => number !== null);
  const kinds = [...new Set(numbered.map(({ kind }) => kind))].map((name) => ({ name }));
  const fitting = matching(kinds, stem);
  const [kind, other] =
    fitting.length > 0 ? fitting : kinds.filter(({ name }) => pluralsOf(folded(name)).includes(stem));
  if (!kind) return undefined;
  if (other) refuse(`Which “${stem}”: ${kind.name} or ${other.name}?`);
  const found = numbered.filter(({ number }) => number !== null && number >= low && number <= high);
  const people = found.filter((each) => each.kind === kind.name).map(({ one }) => one);
  return people.length > 0 ? people : refuse(`No ${kind.name} here is numbered from ${low} to ${high}.`);
}

/** Those present whom the words name, in turn order, if they name a group. Someone's own name comes first. */
export function groupIn(text: string, state: Campaign): Character[] | undefined {
  const all = everyone(state);
  if (exactly(all, text)) return undefined;
  const words = folded(text).replace(/^(all )?(the )?/, '');
  const here = inTurnOrder(state);
  const sides = SIDES.get(words === 'all' ? 'everyone' : words);
  if (sides) return here.filter(({ side }) => sides.includes(side));
  if (matching(all, text).length > 0) return undefined;
  const kin = inRange(words, here) ?? ofKind(words, here);
  return kin.length > 0 ? kin : undefined;
}

/** The words for each group that has several in it. */
export function groupsAt(state: Campaign): { name: string; size: number }[] {
  const here = inTurnOrder(state);
  const sides = [...SIDES]
    .filter(([name]) => name !== 'enemies')
    .map(([name, some]) => ({ name, size: here.filter(({ side }) => some.includes(side)).length }));
  const kinds = [...Map.groupBy(here, kindOf)].map(([kind, { length }]) => ({
    name: pluralsOf(kind)[0] ?? kind,
    size: length,
  }));
  return [...sides, ...kinds].filter(({ size }) => size > 1);
}
