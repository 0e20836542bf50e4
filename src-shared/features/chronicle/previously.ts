import type { SessionCopy } from './copy';
import { recapWithin } from './recap';

/** With nothing logged for this long, the console offers a new session. */
export const IDLE_HOURS = 6;

export const LAST_NOTES = 4;

/** As much as can be read from across a room. */
const LONGEST_RECAP = 1200;

/** From the players' view and their copy of the log alone. Their screen shows the party and its timers beside it. */
export function previouslyMessage(
  { campaign, scene, time }: Record<'campaign' | 'scene' | 'time', string>,
  session: SessionCopy | undefined,
): string {
  const place = [scene, time].filter(Boolean).join(' · ');
  const parts = [`Previously, in ${campaign}`, session && recapWithin(session, LONGEST_RECAP), `We left off: ${place}`];
  return parts.filter(Boolean).join('\n\n');
}
