// Casting.
import { exactly, findNamed, matching, unquoted } from '../../../base/names';
import { attempt, refuse } from '../../../base/refusal';
import { checked, name as nameSchema } from '../../../base/schemas';
import type { LibraryEntry } from '../../../kernel/library';
import { lookUp } from '../../../mechanics/rulebook';
import type { Character } from '../../../model/character';
import { everyone } from '../../../model/people';
import { optionsOfDeed, readingDeed, type DeedReader, type Leftovers } from '../deed';
import type { Context } from '../intent';
import { readOptions } from '../options';
import { actor, aimIn, characters, doerIn, peopleAndGroups } from '../people';
import { clausesOf, cutsOf } from '../reader';
import { rehearse } from '../rehearsal';
import { entriesOf } from '../shelf';
import type { Source, Verb } from '../verb';

const knownTo = (caster: Character | undefined, spells: LibraryEntry[]) =>
  spells.filter(({ id }) => caster?.spells.includes(id));

/** A whole name beats a part of one, and the caster's own spells beat the library's. */
function spellNamed(text: string, caster: Character, spells: LibraryEntry[]): LibraryEntry | undefined {
  const own = knownTo(caster, spells);
  const book = [own, spells].find((some) => matching(some, text).length > 0);
  return exactly([...own, ...spells], text) ?? (book && findNamed(book, text, 'spell'));
}

/** “Light of dawn” may be a spell that is made up on the spot, and not Light with the options “of dawn”. */
function spellBeforeOptions(text: string, caster: Character, context: Context, leftovers: Leftovers) {
  const spells = entriesOf(context, 'spell');
  const cast = { type: 'cast', caster: caster.id } as const;
  for (const [first, rest] of cutsOf(text).slice(1)) {
    const named = attempt(() => spellNamed(first, caster, spells));
    const spell = named.ok && named.value;
    if (!spell) continue;
    const areOptions = attempt(() => readOptions(rest, { ...cast, spell: spell.id }, context)).ok;
    const mayBeMadeUp = () => !/\d/.test(rest) && attempt(() => rehearse({ ...cast, improvised: text }, context)).ok;
    if (!areOptions && (!exactly(spells, first) || mayBeMadeUp())) return undefined;
    leftovers.keep(rest);
    return spell;
  }
  return undefined;
}

const readCast: DeedReader = (text, context, leftovers) => {
  const { state, system } = context.game;
  if (!lookUp(system.rules.actions, 'cast'))
    refuse(`“${system.name}” has no magic rules. Use “effect” or “roll” for a spell.`);
  const spells = entriesOf(context, 'spell');
  const { head, at, by } = clausesOf(text, { at: ['at', 'on'], by: ['by'] }, [...everyone(state), ...spells]);
  const caster = doerIn(by, 'casts', context, leftovers);
  const spell = spellNamed(head, caster, spells) ?? spellBeforeOptions(head, caster, context, leftovers);
  const improvised = !spell && head && checked(nameSchema, unquoted(head));
  const { aim, inWords } = aimIn(at, by ? null : caster, context, leftovers);
  const what = spell?.name ?? (improvised ? `the improvised spell “${improvised}”` : 'a spell');
  return {
    command: {
      type: 'cast',
      caster: caster.id,
      ...(spell ? { spell: spell.id } : improvised ? { improvised } : {}),
      ...aim,
    },
    preview: `${caster.name} casts ${what}${inWords && ` at ${inWords}`}`,
  };
};

const spells: Source = (context) => {
  const [caster, all] = [actor(context), entriesOf(context, 'spell')];
  const own = knownTo(caster, all).map(({ name }) => ({ name, hint: `known to ${caster?.name}` }));
  return [...own, ...all.map(({ name }) => ({ name, hint: 'spell' }))];
};

export const magicVerbs: Verb[] = [
  {
    name: 'cast',
    usage: 'cast [spell] [options] [at who] [by who] [= dice]',
    example: 'cast Wink at Orc by Mira',
    summary: 'Cast a spell; what is left out is proposed',
    read: readingDeed(readCast),
    offers: [
      [/^$/, spells],
      [/(^|\s)(at|on)$|,$/i, peopleAndGroups],
      [/(^|\s)by$/i, characters],
      [/./, optionsOfDeed(readCast)],
    ],
  },
];
