// Whom a line is about: those it names, or else those that the console points at.
import { exactly, findNamed, matching, unquoted, type Named } from '../../base/names';
import { refuse } from '../../base/refusal';
import { checked, name as nameSchema, type Id } from '../../base/schemas';
import { folded, listed } from '../../base/words';
import { inTurnOrder } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { atTheTable, bodyOf, everyone, isHazard, present, stillHere } from '../../model/people';
import { healthOf, poolInWords } from '../../table/pools';
import type { Context } from './intent';
import { cutsOf, isQuoted, itemsOf } from './reader';
import type { Source } from './verb';

export const idsOf = (characters: readonly Character[]): Id[] => characters.map(({ id }) => id);

export function inWords(characters: readonly Character[]): string {
  const names = characters.map(({ name }) => name);
  return listed(names.length > 6 ? [...names.slice(0, 4), `${names.length - 4} more`] : names);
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

export function people(text: string, context: Context): Character[] {
  const { state } = context.game;
  const found = itemsOf(text, everyone(state)).flatMap((item) =>
    isParty(item, context) ? present(state).filter(({ side }) => side === 'party') : person(item, context),
  );
  return found.length > 0 ? [...new Set(found)] : refuse(`“${text}” names nobody who is here.`);
}

export const selection = ({ game, selected }: Context): Character[] => stillHere(game.state, selected);

const active = ({ game: { state } }: Context) => stillHere(state, state.world.encounter?.active ?? []);

/** The selection, or else the active combatant. May be empty. */
export function pointedAt(context: Context): Character[] {
  const selected = selection(context);
  return selected.length > 0 ? selected : active(context).slice(0, 1);
}

export function targets(text: string, context: Context): Character[] {
  const found = text ? people(text, context) : pointedAt(context);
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
  const isSomeone = matching(all, text).length > 0 || withoutArticle(text, all);
  return isThing && !isSomeone && !isParty(text, context) ? checked(nameSchema, unquoted(text)) : undefined;
}

/** Cuts `Hero points Ana` after the longest name of a thing. The owner may be left out. */
export function thingAndOwner(text: string, things: readonly Named[], context: Context): [string, Character?] {
  const cuts = cutsOf(text);
  const [thing, owner] = cuts.find(([first]) => exactly(things, first)) ??
    cuts.find(([first]) => matching(things, first).length > 0) ??
    cuts.find(([, second]) => exactly(everyone(context.game.state), second)) ?? [text, ''];
  return owner ? [thing, person(owner, context)] : [thing];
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
