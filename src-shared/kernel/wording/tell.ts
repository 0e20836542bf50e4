// The one place where an event becomes words. They are fixed at once, so what was secret when it happened stays so.
import { listed } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import type { LogEvent } from '../../model/events';
import { say, secretly } from '../../model/line';
import { entrantOf } from './audiences';
import { tellAction, tellCheck, tellRoll, tellRow } from './deeds';
import { tellEffect, tellEffectTest } from './effects';
import { orderInWords, tellFate, tellFight, tellRoster, tellTurn } from './fights';
import { tellMovement, tellRecovery, tellTemporaryHealth } from './pools';
import { named, type Telling } from './telling';
import { tellRewind, timeEventInWords } from './time';

export function tell(state: Campaign, event: LogEvent): Telling {
  switch (event.type) {
    case 'action':
      return tellAction(state, event);
    case 'check':
      return tellCheck(state, event);
    case 'row':
      return tellRow(state, event);
    case 'roll':
      return tellRoll(state, event);
    case 'movement':
      return tellMovement(state, event);
    case 'temporaryHealth':
      return tellTemporaryHealth(state, event);
    case 'effect':
      return tellEffect(state, event);
    case 'effectTest':
    case 'effectTests':
      return tellEffectTest(state, event);
    case 'fight':
      return tellFight(event);
    case 'order': {
      const entrants = event.standings.map(({ who }) => entrantOf(named(state, who)));
      return { kind: 'roster', line: orderInWords(state, event), entrants };
    }
    case 'turnOrder':
    case 'card':
    case 'shuffle':
      return { kind: 'roster', line: orderInWords(state, event) };
    case 'recovery':
      return tellRecovery(state, event);
    case 'round':
      return { kind: 'round', line: say`Round ${event.round}` };
    case 'turn':
      return tellTurn(state, event);
    case 'roster':
      return tellRoster(state, event);
    case 'fate':
      return tellFate(state, event);
    case 'time':
      return { kind: 'time', line: timeEventInWords(state, event) };
    case 'back':
    case 'rewind':
    case 'lostCast':
    case 'lostArrival':
      return tellRewind(state, event);
    case 'sheet': {
      const { name, from, to } = event;
      const was = from && from !== to ? `, and was ${from}` : '';
      return { kind: 'pool', line: secretly(say`${named(state, event.who)}’s ${name} is ${to}${was}`) };
    }
    case 'level':
    case 'learning': {
      const who = named(state, event.who);
      const deed =
        event.type === 'level' ? `reaches level ${event.level}` : `learns ${listed(event.spells)}${event.terms ?? ''}`;
      return { kind: 'result', line: secretly(say`${who} ${deed}`, who.side === 'foe') };
    }
    case 'unseenCounted':
      return { kind: 'notice', line: secretly(`The fallen now include ${event.names}`) };
    case 'loot':
      return { kind: 'result', line: say`Loot: ${event.told}` };
    case 'scene':
      return { kind: 'scene', line: say`${event.name}` };
    case 'session': {
      const line = say`Session ${event.session} ${event.change === 'began' ? 'begins' : 'ends'}`;
      return { kind: 'session', line, title: event.title };
    }
    case 'import': {
      const { of, name } = event;
      const words = of === 'file' ? `${name} is imported` : `The encounter is ${name}`;
      return { kind: 'roster', line: secretly(words) };
    }
    case 'overruling':
      return { kind: 'notice', line: secretly(`The GM overrules: ${event.reason}`) };
    case 'note':
    case 'notice':
      return { kind: event.type, line: event.told };
    case 'say':
      return { kind: 'result', line: event.told };
  }
}
