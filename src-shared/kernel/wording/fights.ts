// Fights and turns, and who comes, goes, falls and gets up.
import { plural } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import { cardInWords } from '../../model/cards';
import type { FateEvent, FightEvent, OrderEvent, RosterEvent, TurnEvent } from '../../model/events';
import { say, series, type Line } from '../../model/line';
import { stillHere } from '../../model/people';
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

export function orderInWords(state: Campaign, event: OrderEvent): Line {
  switch (event.type) {
    case 'order': {
      const standings = event.standings.map(({ who, initiative, card }) => {
        const one = named(state, who);
        return initiative === null ? say`${one}` : say`${one} (${card === undefined ? initiative : cardInWords(card)})`;
      });
      const isNumbered = event.standings.some(({ initiative }) => initiative !== null);
      return say`${isNumbered ? 'The order' : 'In the fight'}: ${series(standings, ', ')}`;
    }
    case 'turnOrder':
      return say`The turn order changes. ${TURN_ORDER_NAMES[event.kind]}`;
    case 'card':
      return say`${named(state, event.who)} draws ${cardInWords(event.card)}`;
    case 'shuffle':
      return say`The deck is shuffled${event.isAfterJoker ? ', after a joker' : ''}`;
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

export function tellTurn(state: Campaign, { change, who }: TurnEvent): Telling {
  const [kind, words] = TURNS[change];
  return { kind, line: say`${series(stillHere(state, who))}${words}` };
}

const HEADINGS = { arrived: 'Arriving', joined: 'Joining the fight', left: 'Leaving the fight' };

export const tellRoster = (state: Campaign, { change, who }: RosterEvent): Telling => ({
  kind: 'roster',
  line: say`${HEADINGS[change]}: ${series(stillHere(state, who))}`,
  entrants: change === 'joined' ? stillHere(state, who).map(entrantOf) : undefined,
});

const FATES = { defeated: 'defeated', down: 'down', up: 'back up' };

export const tellFate = (state: Campaign, { who, fate, called }: FateEvent): Telling => ({
  kind: 'roster',
  line: say`${named(state, who)} is ${called ?? FATES[fate]}`,
  isFate: true,
  statistic: { target: named(state, who) },
});
