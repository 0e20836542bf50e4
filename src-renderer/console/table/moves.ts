// Making a move, by a click or by its digit, at whoever is selected.
import type { Id } from '@shared/base/schemas';
import { aimed, movesOf, type Move } from '@shared/mechanics/moves';
import { offersOf } from '@shared/mechanics/offers';
import type { Character } from '@shared/model/character';
import { areOpposed, stillHere } from '@shared/model/people';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { selection } from '../selection.svelte';
import { session } from '../session.svelte';

export function movesFor(character: Character): Move[] {
  const isCaster = character.spells.length > 0 && session.system.isCaster(session, character);
  return movesOf(session, character, isCaster ? session.library.filter(({ id }) => character.spells.includes(id)) : []);
}

/** Those in a menu have no digit. */
export const inTheOpen = (moves: readonly Move[]): Move[] => moves.filter(({ menu }) => !menu);

/** The selected. Out of turn only opponents count, since selecting is also how a card is brought up. */
export const targetsOf = (character: Character): Id[] =>
  stillHere(session.state, selection.ids)
    .filter((other) => (character.id === selection.actor ? other.id !== character.id : areOpposed(character, other)))
    .map(({ id }) => id);

export const make = (character: Character, move: Move): Promise<boolean> =>
  session.act(aimed(move, targetsOf(character)));

/** With no digit, they are all listed. */
export function makeNumbered(character: Character, digit?: string): unknown {
  const moves = inTheOpen(movesFor(character));
  const move = moves[Number(digit) - 1];
  if (move) return make(character, move);
  if (digit ?? moves.length === 0) return notices.tell(`${character.name} has no action ${digit ?? 'of their own'}.`);
  const items = moves.map((one) => ({ label: one.label, run: () => make(character, one) }));
  return navigation.openMenu(character.name, [items]);
}

/** What each of those who may act between turns could do now. */
export const movesOnOffer = (): { character: Character; moves: Move[] }[] =>
  offersOf(session).map(({ character, actions }) => ({
    character,
    moves: movesOf(session, character, []).filter(
      ({ design }) => design && actions.some(({ label }) => label === design.name),
    ),
  }));

export function listOffers(): void {
  const offers = movesOnOffer();
  if (offers.length === 0) return notices.tell('Nobody can act between these turns.');
  const groups = offers.map(({ character, moves }) =>
    moves.map((move) => ({ label: `${character.name}: ${move.label}`, run: () => make(character, move) })),
  );
  navigation.openMenu('As this turn ends', groups);
}
