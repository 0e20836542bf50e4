// Fights and turns, and who comes, goes, falls and gets up.
import type { Id } from '../../base/schemas';
import { plural } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import { cardInWords } from '../../model/cards';
import type { FateEvent, FightEvent, OrderEvent, RosterEvent, TurnEvent } from '../../model/events';
import { asLine, say, series, type Line } from '../../model/line';
import { isInGame, stillHere } from '../../model/people';
import { TURN_ORDER_NAMES } from '../../model/turn-order';
import { entrantOf } from './audiences';
import { named, type Telling } from './telling';

export function tellFight({ change, name, isNamePublic, round }: FightEvent): Telling {
  const unnamed = change === 'began' ? 'A fight' : 'The fight';
  const fight = { gm: name || unnamed, players: (isNamePublic && name) || unnamed };
  switch (change) {
    case 'began':
      return { kind: 'encounter', line: say`${fight} begins` };
    case 'resumed':
      return { kind: 'encounter', line: say`${fight} resumes` };
    case 'paused':
      return { kind: 'result', line: say`${fight} is paused in round ${round}`, quiet: true };
    case 'ended':
      return { kind: 'result', line: say`${fight} ends after ${plural(round, 'round')}`, quiet: true };
  }
}

const TURNS = {
  began: ['turn', '’s turn'],
  held: ['turn', '’s turn is held'],
  resumed: ['turn', '’s held turn'],
  again: ['turn', '’s spotlight again'],
  lapsed: ['result', '’s hold lapses'],
  passed: ['result', ' cannot act, and their turns are passed'],
} as const;

const HEADINGS = { arrived: 'Arriving', joined: 'Joining the fight', left: 'Leaving the fight' };

/** The lines that say who is there and whose turn it is. They can be worded again with other names. */
export function rollCallInWords(event: OrderEvent | TurnEvent | RosterEvent, nameOf: (id: Id) => Line): Line {
  switch (event.type) {
    case 'order': {
      const standings = event.standings.map(({ who, initiative, card }) => {
        const one = nameOf(who);
        return initiative === null ? one : say`${one} (${card === undefined ? initiative : cardInWords(card)})`;
      });
      const isNumbered = event.standings.some(({ initiative }) => initiative !== null);
      return say`${isNumbered ? 'The order' : 'In the fight'}: ${series(standings, ', ')}`;
    }
    case 'turnOrder':
      return say`The turn order changes. ${TURN_ORDER_NAMES[event.kind]}`;
    case 'card':
      return say`${nameOf(event.who)} draws ${cardInWords(event.card)}`;
    case 'shuffle':
      return say`The deck is shuffled${event.isAfterJoker ? ', after a joker' : ''}`;
    case 'turn':
      return say`${series(event.who.map(nameOf))}${TURNS[event.change][1]}`;
    case 'roster':
      return say`${HEADINGS[event.change]}: ${series(event.who.map(nameOf))}`;
  }
}

export const orderInWords = (state: Campaign, event: OrderEvent | TurnEvent | RosterEvent): Line =>
  rollCallInWords(event, (id) => asLine(named(state, id)));

const withoutTheGone = <Event extends { who: Id[] }>(state: Campaign, event: Event): Event => ({
  ...event,
  who: event.who.filter((id) => isInGame(state, id)),
});

export const tellTurn = (state: Campaign, event: TurnEvent): Telling => ({
  kind: TURNS[event.change][0],
  line: orderInWords(state, withoutTheGone(state, event)),
});

export const tellRoster = (state: Campaign, event: RosterEvent): Telling => ({
  kind: 'roster',
  line: orderInWords(state, withoutTheGone(state, event)),
  entrants: event.change === 'left' ? undefined : stillHere(state, event.who).map(entrantOf),
});

const FATES = { defeated: 'defeated', down: 'down', up: 'back up' };

export const tellFate = (state: Campaign, { who, fate, called }: FateEvent): Telling => ({
  kind: 'roster',
  line: say`${named(state, who)} is ${called ?? FATES[fate]}`,
  isFate: true,
  statistic: { target: named(state, who) },
});
