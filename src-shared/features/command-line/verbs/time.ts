// Passing time.
import { unquoted } from '../../../base/names';
import { refuse } from '../../../base/refusal';
import { checked, name as nameSchema } from '../../../base/schemas';
import { calendarTime, timeInWords } from '../../../model/calendar';
import { secondsOf, spanInWords } from '../../../model/durations';
import { checkJump } from '../../../table/clock';
import type { Context } from '../intent';
import { doing, phrases, type Verb } from '../verb';

function readJump(text: string, { game: { state } }: Context): { seconds: number; inWords: string } {
  const seconds = secondsOf(text, state.settings.roundSeconds);
  checkJump(state, seconds);
  return { seconds, inWords: `${spanInWords(seconds)}, until ${timeInWords(calendarTime(state.world) + seconds)}` };
}

const lengths = (...usual: string[]): Verb['offers'] => [
  [/^(for)?$/i, phrases(...usual)],
  [/\d$/, phrases('minutes', 'hours', 'days', 'rounds', 'seconds')],
];

export const timeVerbs: Verb[] = [
  {
    name: 'wait',
    usage: 'wait time',
    example: 'wait 10 minutes',
    summary: 'Let time pass',
    read(text, context) {
      const { seconds, inWords } = readJump(text, context);
      return doing({ type: 'wait', seconds }, `Wait ${inWords}`);
    },
    offers: lengths('1 minute', '10 minutes', '1 hour', '1 day'),
  },
  {
    name: 'rest',
    usage: 'rest [time]',
    example: 'rest 8 hours',
    summary: 'Rest the party, with a preview of what each regains',
    read(text, context) {
      if (context.game.state.world.encounter) refuse('Nobody can rest in a fight. End it or pause it first.');
      if (!text) return doing({ type: 'rest' }, 'Rest, after choosing for how long');
      const { seconds, inWords } = readJump(text, context);
      return doing({ type: 'rest', seconds }, `Rest for ${inWords}`);
    },
    offers: lengths('1 hour', '8 hours'),
  },
  {
    name: 'scene',
    usage: 'scene name',
    example: 'scene The crypt',
    summary: 'Begin a named scene',
    read(text) {
      const name = checked(nameSchema, unquoted(text));
      return doing({ type: 'scene', name }, `Begin the scene “${name}”`);
    },
  },
];
