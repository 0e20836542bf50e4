// Dealing initiative from one deck, which is shuffled after a round with a joker in it, or when it runs short.
// The hidden only borrow their cards and draw last, so that nothing dealt in the open depends on them.
import { refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { record } from '../kernel/log';
import { rollsRealDice, type Run } from '../kernel/run';
import type { Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { cardIn, DECK, faceOf, isJoker } from '../model/cards';
import type { Character } from '../model/character';
import { atTheTable, isHidden } from '../model/people';
import { snapshot } from '../model/snapshot';
import { cardOf, isTeamInSight, sortTeamsIn, teamsInOrder } from './order';

/** The card dealt to each team, by its leader. */
type Hands = Record<Id, number>;

const readCard = (text: string) =>
  text.trim() === '' ? null : (cardIn(text) ?? refuse(`“${text}” is not a card. Try KS, 10H or joker.`));

/** Asks for the cards of those who use real dice, and so a real deck. Whoever is left blank is dealt one. */
export function askForCards(run: Run, characters: readonly Character[]): Hands {
  const asked = run.once('cards?', ({ state }) =>
    characters.filter(({ id }) => rollsRealDice(state, { by: id })).map(({ id }) => id),
  );
  const holders = characters.filter(({ id }) => asked.includes(id));
  if (holders.length === 0) return {};
  return run.ask('cards!', 'Initiative cards', (form) => {
    form.note('Type each card, as KS, 10H or joker. Whoever is left blank is dealt one.');
    const hands: Hands = {};
    for (const { id, name } of holders) {
      const card = readCard(form.row(id, name).text('card', '', { label: 'Card', read: readCard }));
      if (card === null) continue;
      if (Object.values(hands).includes(card))
        form.object(
          `A deck has one ${faceOf(card)?.name}${isJoker(card) ? ', and one black and one red in all' : ''}.`,
        );
      hands[id] = card;
    }
    form.submitAs('Deal');
    return { hands };
  }).hands;
}

const cardsHeld = (state: Campaign, isCounted: (character: Character) => boolean): number[] =>
  atTheTable(snapshot(state)).flatMap((one) => (isCounted(one) ? (cardOf(state, one.id) ?? []) : []));

/** Takes the last round's cards in, before `count` teams in sight are dealt new ones. */
export function gatherCards(table: Table, count: number): void {
  const { encounter } = table.state.world;
  if (!encounter) return;
  const seen = [...new Set([...(encounter.dealt ?? []), ...cardsHeld(table.state, (one) => !isHidden(one))])];
  const isShuffled = seen.some(isJoker) || (seen.length > 0 && seen.length + count > DECK.length);
  if (isShuffled) record(table, { type: 'shuffle', isAfterJoker: seen.some(isJoker) });
  encounter.dealt = isShuffled ? [] : seen;
  for (const place of Object.values(encounter.places)) delete place.card;
}

/** Gives each leader a card. `known` are those that have been turned up already. */
export function deal(table: Table, leaders: readonly Id[], known: Hands = {}): Hands {
  const { state } = table;
  const [seen = [], unseen = []] = [true, false].map((sight) =>
    leaders.filter((id) => isTeamInSight(state, id) === sight),
  );
  const inHand = new Set(cardsHeld(state, (one) => !isHidden(one)));
  const hands: Hands = {};
  const give = (id: Id, card: number) => inHand.add((hands[id] = card));
  const draw = (ids: readonly Id[]) => {
    for (const id of ids) if (known[id] !== undefined) give(id, known[id]);
    for (const id of ids) if (known[id] === undefined) give(id, topCard(table, inHand));
  };

  draw(seen);
  const open = new Set(inHand);
  for (const card of cardsHeld(state, isHidden)) inHand.add(card);
  draw(unseen);
  // A borrowed card that has now come up in the open is changed for another.
  const borrowers = (state.world.encounter ? teamsInOrder(state) : []).filter(
    ([id = '']) => open.has(cardOf(state, id) ?? 0) && !leaders.includes(id) && !isTeamInSight(state, id),
  );
  for (const ids of borrowers) {
    const initiative = topCard(table, inHand);
    inHand.add(initiative);
    sortTeamsIn(state, [{ ids, initiative }]);
  }
  return hands;
}

/** When the deck is spent it draws from the discards, and with more than 54 hands from a second deck. */
function topCard({ state, faces }: Table, inHand: ReadonlySet<number>): number {
  const free = DECK.filter((card) => !inHand.has(card));
  const dealt = new Set(state.world.encounter?.dealt);
  const pile = [free.filter((card) => !dealt.has(card)), free].find(({ length }) => length > 0) ?? DECK;
  return pile[faces(pile.length) - 1] ?? refuse('The deck has no such card.');
}

/** A card for someone who arrives, or who draws again. */
export function drawCards(run: Run, characters: readonly Character[]): Hands {
  const known = askForCards(run, characters);
  return run.once('cards', (table) => {
    const hands = deal(
      table,
      characters.map(({ id }) => id),
      known,
    );
    if (table.state.world.encounter)
      for (const { id } of characters) record(table, { type: 'card', who: id, card: hands[id] ?? 0 });
    return hands;
  });
}
