// Time that passes, and time that runs back.
import { timeInWords } from '../../model/calendar';
import type { Campaign } from '../../model/campaign';
import { spanInWords } from '../../model/durations';
import type { RewindEvent, TimeEvent } from '../../model/events';
import { aside, say, secretly, series, type Line } from '../../model/line';
import { stillHere } from '../../model/people';
import { named, type Telling } from './telling';

export function timeEventInWords(state: Campaign, event: TimeEvent): Line {
  switch (event.change) {
    case 'wait':
      return say`Time passes: ${spanInWords(event.seconds)}`;
    case 'rest': {
      const who = event.who.length > 0 ? aside(say` for ${series(stillHere(state, event.who))}`) : '';
      return say`A rest of ${spanInWords(event.seconds)}${who}`;
    }
    case 'cutShort':
      return say`The wait is cut short at ${timeInWords(event.at)}`;
    case 'set':
      return say`The clock is set to ${timeInWords(event.at)}`;
    case 'day':
      return say`A new day begins${event.day === null ? '' : `: day ${event.day}`}`;
  }
}

export function tellRewind(state: Campaign, event: RewindEvent): Telling {
  switch (event.type) {
    case 'back': {
      const names = stillHere(state, event.who).map(({ name }) => name);
      const line = secretly(names.length > 0 ? `Back to ${names.join(', ')}’s turn` : 'Back one turn');
      return { kind: 'notice', line, amends: { kind: 'takenBack', afterStep: event.afterStep } };
    }
    case 'rewind': {
      const where = event.stopsAtResume ? 'where the fight was resumed, in' : 'the start of';
      const line = say`Time runs back to ${where} round ${event.round}`;
      return { kind: 'rewind', line, amends: { kind: 'unmade', afterStep: event.afterStep } };
    }
    case 'lostCast': {
      const line = say`${named(state, event.who)} had cast ${event.spell}, and may try again`;
      return { kind: 'result', line, again: event.again, quiet: true };
    }
    case 'lostArrival': {
      const again = { type: 'bringBack', ids: [event.who] };
      return { kind: 'result', line: say`${named(state, event.who)} has not arrived yet`, again, quiet: true };
    }
  }
}
