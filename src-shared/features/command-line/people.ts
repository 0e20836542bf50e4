// Whom a line is about: those it names, or else those that the console points at.
import { exactly, findNamed, matching, unquoted, type Named } from '../../base/names';
import { refuse } from '../../base/refusal';
import { checked, name as nameSchema, type Id } from '../../base/schemas';
import { folded, listed, splitNumber, withRanges } from '../../base/words';
import { inTurnOrder } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { atTheTable, bodyOf, everyone, isHazard, stillHere } from '../../model/people';
import { healthOf, poolInWords } from '../../table/pools';
import type { Leftovers } from './deed';
import { groupIn, groupsAt } from './groups';
import type { Context } from './intent';
import { clausesOf, cutsOf, isQuoted, itemsOf } from './reader';
import type { Source } from './verb';

export const idsOf = (characters: readonly Character[]): Id[] => characters.map(({ id }) => id);

export function inWords(characters: readonly Character[]): string {
  const names = withRanges(characters.map(({ name }) => name));
  const first = characters.slice(0, 4).map(({ name }) => name);
  return listed(names.length > 6 ? [...first, `${characters.length - 4} more`] : names);
}

export const isParty = (text: string, { game }: Context): boolean =>
  /^(the\s+)?party$/i.test(text) && !exactly(everyone(game.state), text);

/** “the ogre” is the Ogre warden, but “the door” is not the Doorman: only whole words count. */
function withoutArticle(text: string, all: readonly Named[]): string | undefined {
  const [, words] = /^the (.+)$/.exec(folded(text)) ?? [];
  return words && all.some(({ name }) => ` ${folded(name)} `.includes(` ${words} `)) ? words : undefined;
}

/** Those who are away answer only to their whole name, or to a part that fits nobody present. */
export function person(text: string, { game: { state } }: Context): Character {
  const [all, here] = [everyone(state), atTheTable(state)];
  const name = matching(all, text).length > 0 ? text : (withoutArticle(text, all) ?? text);
  return exactly(all, name) ?? findNamed(matching(here, name).length > 0 ? here : all, name, 'character');
}

function listedIn(text: string, context: Context, ofGroup: (all: Character[]) => Character[]): Character[] {
  const { state } = context.game;
  const all = everyone(state);
  let kind = '';
  const found = itemsOf(text, all).flatMap((typed) => {
    // “Kobold 1, 3 and 5-6”
    const item = /^\d+(\s*[-–]\s*\d+)?$/.test(typed) && !exactly(all, typed) ? `${kind} ${typed}`.trim() : typed;
    const group = groupIn(item, state);
    const named = group ? ofGroup(group) : [person(item, context)];
    kind = splitNumber(named[0]?.name ?? '').kind;
    return named;
  });
  return found.length > 0 ? [...new Set(found)] : refuse(`“${text}” names nobody who is here.`);
}

/** A list, less any who are named after “but”. */
function peopleIn(text: string, context: Context, ofGroup: (all: Character[]) => Character[]): Character[] {
  const { head, but } = clausesOf(text, { but: ['but', 'except'] }, everyone(context.game.state));
  if (!head || !but) return listedIn(text, context, ofGroup);
  const spared = listedIn(but, context, (all) => all);
  const left = listedIn(head, context, ofGroup).filter((one) => !spared.includes(one));
  return left.length > 0 ? left : refuse(`“${text}” leaves nobody.`);
}

export const people = (text: string, context: Context): Character[] => peopleIn(text, context, (all) => all);

/** A word for a group leaves out those of it who are defeated. */
export const standing = (text: string, context: Context): Character[] =>
  peopleIn(text, context, (all) => all.filter(({ id }) => !bodyOf(context.game.state, id).defeated));

export const selection = ({ game, selected }: Context): Character[] => stillHere(game.state, selected);

const active = ({ game: { state } }: Context) => stillHere(state, state.world.encounter?.active ?? []);

/** The selection, or else the active combatant. May be empty. */
export function pointedAt(context: Context): Character[] {
  const selected = selection(context);
  return selected.length > 0 ? selected : active(context).slice(0, 1);
}

export function targets(text: string, context: Context, read = people): Character[] {
  const found = text ? read(text, context) : pointedAt(context);
  return found.length > 0 ? found : refuse('Name someone, or select them first.');
}

/** Whoever has the turn, with the selection choosing within a group. Outside a fight, the selected one. */
export function actor(context: Context): Character | undefined {
  const [acting, selected] = [active(context), selection(context)];
  return acting.find((one) => selected.includes(one)) ?? acting[0] ?? selected[0];
}

/** The thing meant by a quoted or a “the …” target that is nobody's name. Anything else may be a mistyped name. */
export function objectIn(text: string, context: Context): string | undefined {
  const all = everyone(context.game.state);
  const isThing = isQuoted(text) || (/^the\s/i.test(text) && itemsOf(text, all).length === 1);
  const isSomeone = (name: string) =>
    matching(all, name).length > 0 ||
    withoutArticle(name, all) !== undefined ||
    groupIn(name, context.game.state) !== undefined;
  return isThing && !isSomeone(text) ? checked(nameSchema, unquoted(text)) : undefined;
}

/** Cuts `Hero points Ana` after the longest name of a thing. The owners may be left out. */
export function thingAndOwners(text: string, things: readonly Named[], context: Context): [string, Character[]] {
  const cuts = cutsOf(text);
  const [thing, owner] = cuts.find(([first]) => exactly(things, first)) ??
    cuts.find(([first]) => matching(things, first).length > 0) ??
    cuts.find(([, second]) => exactly(everyone(context.game.state), second)) ?? [text, ''];
  return [thing, owner ? people(owner, context) : []];
}

export const characters: Source = ({ game }) => {
  const away = everyone(game.state).filter(({ id }) => bodyOf(game.state, id).away);
  return [
    ...inTurnOrder(game.state).map((one) => ({ name: one.name, hint: poolInWords(healthOf(game, one)) })),
    ...atTheTable(game.state)
      .filter(isHazard)
      .map(({ name }) => ({ name, hint: 'hazard' })),
    ...away.map(({ name }) => ({ name, hint: 'away' })),
  ];
};

export const peopleAndGroups: Source = (context, before) => [
  ...characters(context, before),
  ...groupsAt(context.game.state).map(({ name, size }) => ({ name, hint: `${size} of them`, isPhrase: true })),
];

/** Whoever the `by` clause names, or else the actor. */
export function doerIn(by: string | undefined, does: string, context: Context, leftovers: Leftovers): Character {
  if (by) return leftovers.after(by, (name) => person(name, context));
  return actor(context) ?? refuse(`Select who ${does}, or name them with “by”.`);
}

/** Whom or what the `at` clause names. With none, it is whoever is selected besides the `doer`, if one is given. */
export function aimIn(at: string | undefined, doer: Character | null, context: Context, leftovers: Leftovers) {
  const named = at ? leftovers.after(at, (text) => objectIn(text, context) ?? standing(text, context)) : undefined;
  if (typeof named === 'string') return { aim: { object: named }, inWords: named };
  const aimedAt = named ?? (doer ? selection(context).filter((one) => one !== doer) : []);
  return { aim: aimedAt.length > 0 ? { targets: idsOf(aimedAt) } : {}, inWords: inWords(aimedAt) };
}
