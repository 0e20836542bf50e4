// Guessing what kind of thing a grid lists.
import { folded } from '../../../base/words';
import type { GameSystem } from '../../../kernel/system';
import { itemKind, type ItemKind } from '../../../library/intake/batch';
import { squashed } from './cells';
import { columnsOf } from './columns';
import { matched } from './headings';

const KIND_WORDS: [ItemKind, RegExp][] = [
  ['character', /party|character|player|hero|(?<![a-z])pcs?(?![a-z])/i],
  ['creature', /creature|monster|bestiary|foe|enem|npc/i],
  ['encounter', /encounter/i],
  ['condition', /condition/i],
  ['spell', /spell(?!caster)|grimoire|cantrip/i],
];

const OF_A_BODY = /^(level|lvl|class|race|species|size|speed|alignment|cr|challenge(rating)?|xp|senses|languages)$/;

/** Headings that tell of a kind, squashed, also in a game that has no field for them. */
const TELLTALES: Partial<Record<ItemKind, RegExp>> = {
  character: OF_A_BODY,
  creature: OF_A_BODY,
  spell:
    /^((spell)?(level|lvl|school)|cast(ing)?time|range|area|duration|components?|ritual|concentration|class(es)?|cost|(at)?higherlevels?)$/,
};

/** Any list may have these, so they tell nothing. */
const COMMON = ['name', 'description', 'tags', 'data.notes'];

/** What is known apart from the grid. */
export interface Hints {
  /** The kind that the GM was looking at. */
  expected?: ItemKind;
  /** The names of those in the party. */
  party: readonly string[];
}

interface Clues extends Hints {
  /** The worksheet's name, or the file's. */
  name: string;
  headings: readonly string[];
  /** The rows above the headings, and the first of those below. */
  above: readonly string[][];
  below: readonly string[][];
}

export function guessKind(system: GameSystem, { name, headings, above, below, expected, party }: Clues): ItemKind {
  const scores = new Map(itemKind.options.map((kind) => [kind, evidenceFor(system, kind, headings)]));
  const own = (kind: ItemKind) => scores.get(kind) ?? 0;
  // Characters and creatures have nearly the same columns, so only the words around them can decide.
  const scoreOf = (kind: ItemKind) =>
    kind === 'character' || kind === 'creature' ? Math.max(own('character'), own('creature')) : own(kind);
  const best = Math.max(...scores.values());

  const namedIn = (text: string) => KIND_WORDS.filter(([, words]) => words.test(text)).map(([kind]) => kind);
  const ofNames = headings.filter((heading) =>
    /^(player|character|pc|creature|monster|spell)[ _]?(name)?$/i.test(heading),
  );
  const nameAt = matched(columnsOf(system, 'character'), headings).indexOf('name');
  const names = below.flatMap((cells) => cells[nameAt] || []).map(folded);
  const members = party.map(folded).filter((member) => names.includes(member));
  const isOfParty = members.length > 0 && members.length * 2 >= names.length;
  const told = [
    ...namedIn(name),
    ...namedIn(ofNames.join()),
    ...(isOfParty ? (['character'] as const) : []),
    ...(expected ? [expected] : []),
    ...namedIn(above.join()),
  ];

  const hasWounded = below.some((cells) => cells.some((cell) => /^\d+ ?\/ ?\d\d+$/.test(cell)));
  const body = hasWounded || own('character') > own('creature') ? 'character' : 'creature';
  return (
    told.find((kind) => best === 0 || scoreOf(kind) > best / 2) ??
    ([body, 'condition', 'spell', 'encounter'] as const).find((kind) => scoreOf(kind) === best) ??
    body
  );
}

function evidenceFor(system: GameSystem, kind: ItemKind, headings: readonly string[]): number {
  const keys = matched(columnsOf(system, kind), headings);
  return keys.filter((key, at) => (key ? !COMMON.includes(key) : TELLTALES[kind]?.test(squashed(headings[at] ?? ''))))
    .length;
}
