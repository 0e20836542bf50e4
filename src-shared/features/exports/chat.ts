// A recap in plain text, since no two chats agree on markup.
import { shortened } from '../../base/words';
import { sessionName, type Copy } from '../chronicle/copy';
import { recapWithin } from '../chronicle/recap';
import { NOTHING_TO_TELL } from '../chronicle/story';
import { timersInWords } from '../chronicle/timers';

/** Discord's limit, the tightest of the common chats. */
const LONGEST_MESSAGE = 2000;
const LONGEST_TIMERS = 300;

/** Each session fits one message. */
export function chatRecap({ campaign, sessions, timers }: Copy): string {
  const running = timers.length > 0 && shortened(`Still running: ${timersInWords(timers).join(', ')}`, LONGEST_TIMERS);
  const messages = sessions.map((session) => {
    const heading = `${campaign} · ${sessionName(session)}\n\n`;
    const footing = running && session === sessions.at(-1) ? `\n\n${running}` : '';
    const recap = recapWithin(session, LONGEST_MESSAGE - heading.length - footing.length);
    return heading + (recap || NOTHING_TO_TELL) + footing;
  });
  return messages.join('\n\n') || `${campaign}\n\n${NOTHING_TO_TELL}`;
}
