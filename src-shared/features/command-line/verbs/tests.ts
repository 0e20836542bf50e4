// Tests of a trait, by one or by several.
import { exactly, findNamed, matching } from '../../../base/names';
import { attempt, refuse } from '../../../base/refusal';
import { folded } from '../../../base/words';
import { nameKey } from '../../../dice/formula';
import type { Trait } from '../../../kernel/system';
import { kindsOfTest, testOf, testsOf } from '../../../mechanics/trait-tests';
import type { Character } from '../../../model/character';
import { everyone } from '../../../model/people';
import { takeNumber } from '../amounts';
import { optionsOfDeed, readingDeed, type Deed, type DeedReader, type Leftovers } from '../deed';
import type { Context } from '../intent';
import { idsOf, inWords, peopleAndGroups, pointedAt, standing } from '../people';
import { clausesOf, cutsOf } from '../reader';
import type { Source, Verb } from '../verb';

export const AGAINST = ['dc', 'vs', 'against'];
/** In a game that has no check of such a name, these mean its usual one. */
const ANY_TEST = ['save', 'saving throw', 'check', 'test', 'roll'];

export function traitsAmong({ game }: Context, people: readonly Character[]): Trait[] {
  const all = people.flatMap((one) => testsOf(game, one));
  return [...new Map(all.map((trait) => [trait.key, trait])).values()];
}

const allTraits = (context: Context) => traitsAmong(context, everyone(context.game.state));

export function traitCalled(traits: readonly Trait[], text: string, whose: string): Trait {
  const byKey = traits.find(({ key }) => nameKey(key) === nameKey(text));
  return exactly(traits, text) ?? byKey ?? findNamed(traits, text, `trait of ${whose}`);
}

/** Cuts the kind of test off the front of the text, if it begins with one. */
export function takeKind(text: string, { game }: Context): { check?: string; rest: string } {
  const kinds = kindsOfTest(game.system);
  const names = everyone(game.state);
  for (const [first, rest] of exactly(names, text) ? [] : cutsOf(text)) {
    const check = kinds.find((kind) => nameKey(kind) === nameKey(first));
    if (check ?? ANY_TEST.includes(folded(first))) return { check, rest };
  }
  return { rest: text };
}

function readTest(text: string, context: Context, leftovers: Leftovers, secret = false): Deed {
  const { game } = context;
  const traits = allTraits(context);
  const advice = game.system.takesStats ? 'Add one, as in “set wits 2 Ana”' : 'Use “roll”';
  if (traits.length === 0) refuse(`Nobody here has a trait to test. ${advice}.`);
  const { head, against } = clausesOf(text, { against: AGAINST }, everyone(game.state));
  if (!head) refuse(`Name a trait, as in “test ${traits[0]?.name}”.`);
  const cuts = cutsOf(head);
  const [name, after] = cuts.find(
    ([first]) => exactly(traits, first) ?? traits.some(({ key }) => nameKey(key) === nameKey(first)),
  ) ??
    cuts.find(([first]) => matching(traits, first).length > 0) ??
    cuts.at(-1) ?? [head, ''];
  const { check, rest } = takeKind(after, context);

  const named = rest ? attempt(() => leftovers.after(rest, (some) => standing(some, context))) : undefined;
  const isOption = /^([-+−–]|(dis)?adv(antage)?\b)/i.test(rest);
  if (named && !named.ok) void (isOption ? leftovers.keep(rest) : refuse(named.reason));
  const people = named?.ok ? named.value : pointedAt(context);
  if (people.length === 0) refuse(`Name who is tested, as in “test ${name} Ana”.`);

  const trait = traitCalled(traitsAmong(context, people), name, people.length > 1 ? 'theirs' : `${inWords(people)}’s`);
  const lacking = people.filter((one) => !testOf(game, one, trait.key));
  if (lacking.length > 0) refuse(`${inWords(lacking)} ${lacking.length > 1 ? 'have' : 'has'} no ${trait.name}.`);
  const difficulty = against ? takeNumber(against.replace(/\s/, ', '), 'dc 12') : undefined;
  if (difficulty) leftovers.keep(difficulty.rest);

  const [character = '', ...others] = idsOf(people);
  const what = `${others.length > 0 ? 'test' : 'tests'} ${trait.name}${others.length > 0 ? '' : ` (${trait.shown})`}`;
  return {
    command: {
      type: 'test',
      character,
      trait: trait.key,
      ...(others.length > 0 && { others }),
      ...(check && { check }),
      ...(secret && { secret }),
      ...(difficulty && { difficulty: difficulty.value }),
    },
    preview: `${inWords(people)} ${secret ? 'secretly ' : ''}${what}${check ? `, rolling “${check}”` : ''}${difficulty ? ` against ${difficulty.value}` : ''}`,
  };
}

const readSecretTest: DeedReader = (text, context, leftovers) => readTest(text, context, leftovers, true);

export const traits: Source = (context) => allTraits(context).map(({ name }) => ({ name }));

export const kinds: Source = ({ game }) => {
  const all = kindsOfTest(game.system);
  return all.length > 1 ? all.map((name) => ({ name, hint: 'check', isPhrase: true })) : [];
};

const afterTrait: Source = (context, before) => {
  const all = allTraits(context);
  if (matching(all, before).length > 0) return [...kinds(context, before), ...peopleAndGroups(context, before)];
  const isWhoDue = cutsOf(before).some(
    ([first, rest]) => matching(all, first).length > 0 && !takeKind(rest, context).rest,
  );
  return isWhoDue || before.endsWith(',') ? peopleAndGroups(context, before) : optionsOfDeed(readTest)(context, before);
};

const offers: Verb['offers'] = [
  [/^$/, traits],
  [/./, afterTrait],
];

export const testVerbs: Verb[] = [
  {
    name: 'test',
    usage: 'test trait [check] [who] [dc number] [options] [= dice]',
    example: 'test Will party dc 12',
    summary: 'Test a trait by the game’s rules, for one or for several',
    read: readingDeed(readTest),
    offers,
  },
  {
    name: 'secret test',
    usage: 'secret test trait [check] [who] [dc number] [options] [= dice]',
    example: 'secret test Will party dc 12',
    summary: 'Make a test that the players learn nothing of',
    read: readingDeed(readSecretTest),
    offers,
  },
];
