// Setting what is on a sheet.
import { findNamed, matching, unquoted } from '../../../base/names';
import { attempt, refuse } from '../../../base/refusal';
import { checked, isFields, name as nameSchema } from '../../../base/schemas';
import { capitalized } from '../../../base/words';
import { nameKey } from '../../../dice/formula';
import { consequencesOf } from '../../../mechanics/consequences';
import {
  changesFor,
  exactValue,
  NUMBER,
  readValue,
  sheetValuesOf,
  valueInWords,
  type SheetValue,
} from '../../../mechanics/sheet-values';
import type { Character } from '../../../model/character';
import { everyone, isHazard } from '../../../model/people';
import type { Context, Reading } from '../intent';
import { idsOf, inWords, people, peopleAndGroups, pointedAt } from '../people';
import { cutsOf } from '../reader';
import { doing, type Source, type Verb } from '../verb';

const EXAMPLE = 'set level 2 Ana';

/** All that anyone has, each name once. Many of a kind have the same, so one of them will do. */
function allValues(context: Context): SheetValue[] {
  const { game } = context;
  const creatures = everyone(game.state).filter((one) => !isHazard(one));
  const kinds = new Map(creatures.map((one) => [one.name.replace(/ \d+$/, ''), one]));
  const all = [undefined, ...kinds.values(), ...pointedAt(context)].flatMap((one) => sheetValuesOf(game, one));
  return [...new Map(all.map((value) => [value.name, value])).values()];
}

function takeStat(text: string, all: SheetValue[], { game }: Context): [stat: string, rest: string] {
  const cuts = cutsOf(text);
  const beforeNumber = cuts.findLast(([, rest]) => /^(to\s+|=\s*)?[-+−–]?d?\d/i.test(rest));
  // Where the GM adds stats, “health regen 2” is a new one.
  const [stat, rest] = (game.system.takesStats ? beforeNumber : undefined) ??
    cuts.find(([first]) => exactValue(all, first)) ??
    cuts.find(([first]) => matching(all, first).length > 0) ??
    beforeNumber ??
    cuts.at(-1) ?? ['', ''];
  return [stat, rest.replace(/^(to\s+|=\s*)/i, '')];
}

/** The value is as short as it can be, so long as the rest names people. */
function takeValue(text: string, context: Context): [value: string, who: Character[] | undefined] {
  const cuts = cutsOf(text).reverse();
  for (const [value, rest] of cuts) {
    const named = rest ? attempt(() => people(rest.replace(/^(for|on)\s/i, ''), context)) : undefined;
    if (named?.ok) return [value, named.value];
    if (named && /^[-+−–]?d?\d+$/i.test(value)) refuse(named.reason);
  }
  return [text, undefined];
}

const isShared = ({ at }: SheetValue) => !Array.isArray(at) && at.owner === null;

function readNew(typed: string, value: string, who: Character[]): Reading {
  const stat = capitalized(checked(nameSchema, unquoted(typed)));
  const number = readValue({ name: stat, spec: NUMBER }, value) as number;
  if (who.length === 0) refuse(`Whose ${stat}? Put their name last, as in “${EXAMPLE}”.`);
  return doing(
    { type: 'set', ids: idsOf(who), stat, value, isNew: true },
    `Add the stat ${stat} to the game, and set it to ${number} for ${inWords(who)}`,
  );
}

function readSet(text: string, context: Context): Reading {
  const { game } = context;
  const all = allValues(context);
  const [stat, rest] = takeStat(text, all, context);
  if (!stat) refuse(`Name a stat and its value, as in “${EXAMPLE}”.`);
  if (!rest) refuse(`A value must follow “${stat}”, as in “${EXAMPLE}”.`);
  const [typed, named] = takeValue(rest, context);
  const who = named ?? pointedAt(context);

  const derived = !exactValue(all, stat) && game.system.statNames?.get(nameKey(unquoted(stat)));
  if (derived) refuse(`${derived} is worked out by a formula, and cannot be set.`);
  if (game.system.takesStats && !exactValue(all, stat) && matching(all, stat).length === 0)
    return readNew(stat, typed, who);

  const [first] = who;
  const own = sheetValuesOf(game, first);
  const known =
    exactValue(own, stat) ??
    exactValue(all, stat) ??
    findNamed(matching(own, stat).length > 0 ? own : all, stat, 'stat');
  const { name, spec } = known;
  const owners = isShared(known) ? [] : who;
  if (owners.length === 0 && !isShared(known)) refuse(`Whose ${name}? Put their name last, as in “${EXAMPLE}”.`);
  // What was typed may stand for another value for each, as “hp” does for one who has no maximum.
  const wanted = exactValue(own, stat) ? stat : name;
  const lacking = owners.filter((one) => !exactValue(sheetValuesOf(game, one), wanted));
  if (lacking.length > 0) refuse(`${inWords(lacking)} ${lacking.length > 1 ? 'have' : 'has'} no ${name}.`);

  const value = readValue(known, typed);
  const now = owners.length < 2 && valueInWords(spec, known.value);
  const [only, another] = owners;
  const { sheet } = only && !another && Array.isArray(known.at) ? changesFor(only, known.at, value) : {};
  const follows = only && isFields(sheet) ? consequencesOf(game, only, sheet).join(', ') : '';
  const whose = owners.length > 1 ? `${name} for ${inWords(owners)}` : `${owners[0]?.name ?? 'the party'}’s ${name}`;
  return doing(
    { type: 'set', ids: idsOf(owners), stat: wanted, value: typed },
    `Set ${whose} to ${valueInWords(spec, value)}${now ? ` (now ${now})` : ''}${follows && `: ${follows}`}`,
  );
}

const stats: Source = (context) => allValues(context).map(({ name }) => ({ name }));

const afterStat: Source = (context, before) => {
  const all = allValues(context);
  const [stat, value] = takeStat(before, all, context);
  if (value) return peopleAndGroups(context, before);
  const { spec } = exactValue(all, stat) ?? {};
  const values = spec?.type === 'boolean' ? [true, false] : (spec?.options ?? []).map(({ raw }) => raw);
  return spec ? values.map((one) => ({ name: valueInWords(spec, one), isPhrase: true })) : [];
};

export const sheetVerbs: Verb[] = [
  {
    name: 'set',
    usage: 'set stat value [who]',
    example: EXAMPLE,
    summary: 'Set a stat, a pool, health or defence',
    read: readSet,
    offers: [
      [/^$/, stats],
      [/./, afterStat],
    ],
  },
];
