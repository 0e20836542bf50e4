// Casting, and tests of a trait.
import { exactly, findNamed, matching, unquoted } from '../../../base/names';
import { refuse } from '../../../base/refusal';
import { checked, name as nameSchema } from '../../../base/schemas';
import type { LibraryEntry } from '../../../kernel/library';
import type { CastInput } from '../../../mechanics/casts';
import type { Character } from '../../../model/character';
import { everyone } from '../../../model/people';
import { takeNumber } from '../amounts';
import type { Context, Reading } from '../intent';
import {
  actor,
  characters,
  idsOf,
  inWords,
  objectIn,
  people,
  person,
  pointedAt,
  selection,
  thingAndOwner,
} from '../people';
import { clausesOf } from '../reader';
import { entriesOf } from '../shelf';
import { doing, type Source, type Verb } from '../verb';

const knownTo = (caster: Character | undefined, spells: LibraryEntry[]) =>
  spells.filter(({ id }) => caster?.spells.includes(id));

/** A whole name beats a part of one, and the caster's own spells beat the library's. */
function spellNamed(text: string, caster: Character, spells: LibraryEntry[]): LibraryEntry | undefined {
  const own = knownTo(caster, spells);
  const book = [own, spells].find((some) => matching(some, text).length > 0);
  return exactly([...own, ...spells], text) ?? (book && findNamed(book, text, 'spell'));
}

function readCast(text: string, context: Context): Reading {
  const { state, system } = context.game;
  if (!system.procedures.cast) refuse(`“${system.name}” has no magic rules. Use “effect” or “roll” for a spell.`);
  const spells = entriesOf(context, 'spell');
  const { head, at, by } = clausesOf(text, { at: ['at', 'on'], by: ['by'] }, [...everyone(state), ...spells]);
  const caster = by ? person(by, context) : (actor(context) ?? refuse('Select who casts, or name them with “by”.'));
  const input: CastInput = { caster: caster.id };

  const spell = spellNamed(head, caster, spells);
  if (spell) input.spell = spell.id;
  else if (head) input.improvised = checked(nameSchema, unquoted(head));

  const object = at && objectIn(at, context);
  const aimedAt = object ? [] : at ? people(at, context) : by ? [] : selection(context).filter((one) => one !== caster);
  if (object) input.object = object;
  else if (aimedAt.length > 0) input.targets = idsOf(aimedAt);

  const what = spell?.name ?? (input.improvised ? `the improvised spell “${input.improvised}”` : 'a spell');
  const aim = object || inWords(aimedAt);
  return doing({ type: 'cast', ...input }, `${caster.name} casts ${what}${aim && ` at ${aim}`}`);
}

const testsOf = ({ game }: Context, character: Character) =>
  game.system.traits(game, character).filter(({ testable }) => testable !== false);

const allTests = (context: Context) => everyone(context.game.state).flatMap((one) => testsOf(context, one));

function readTest(text: string, context: Context): Reading {
  const { state, system } = context.game;
  if (!system.procedures.test) refuse(`“${system.name}” has no traits to test. Use “roll”.`);
  const { head, against } = clausesOf(text, { against: ['dc', 'vs', 'against'] }, everyone(state));
  const [name, owner] = thingAndOwner(head, allTests(context), context);
  const character = owner ?? pointedAt(context)[0] ?? refuse('Name who is tested, as in “test Will Ana”.');
  const trait = findNamed(testsOf(context, character), name, `trait of ${character.name}’s`);
  const difficulty = against ? takeNumber(against, 'dc 12') : undefined;
  if (difficulty?.rest) refuse(`The difficulty comes last: move “${difficulty.rest}” before it.`);
  return doing(
    { type: 'test', character: character.id, trait: trait.key, ...(difficulty && { difficulty: difficulty.value }) },
    `${character.name} tests ${trait.name} (${trait.shown})${difficulty ? ` against ${difficulty.value}` : ''}`,
  );
}

const spells: Source = (context) => {
  const [caster, all] = [actor(context), entriesOf(context, 'spell')];
  const own = knownTo(caster, all).map(({ name }) => ({ name, hint: `known to ${caster?.name}` }));
  return [...own, ...all.map(({ name }) => ({ name, hint: 'spell' }))];
};

export const magicVerbs: Verb[] = [
  {
    name: 'cast',
    usage: 'cast [spell] [at who] [by who]',
    example: 'cast Wink at Orc by Mira',
    summary: 'Cast a spell; what is left out is proposed',
    read: readCast,
    offers: [
      [/^$/, spells],
      [/(^|\s)(at|on|by)$|,$/i, characters],
    ],
  },
  {
    name: 'test',
    usage: 'test trait [who] [dc number]',
    example: 'test Will Mira dc 12',
    summary: 'Test a trait by the system’s rules',
    read: readTest,
    offers: [
      [/^$/, (context) => allTests(context).map(({ name }) => ({ name }))],
      [/./, (context, before) => (matching(allTests(context), before).length > 0 ? characters(context, before) : [])],
    ],
  },
];
