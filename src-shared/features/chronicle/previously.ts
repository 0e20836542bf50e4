import { shortened } from '../../base/words';
import type { LoggedEntry } from '../../model/entry';

/** With nothing logged for this long, the console offers a new session. */
export const IDLE_HOURS = 6;

export const LAST_NOTES = 4;

/** As much of each as can be read from across a room. */
const LONGEST_NOTE = 240;

/** From the players' view and the notes' public wording alone. Their screen shows the party and its timers beside it. */
export function previouslyMessage(
  { campaign, scene, time }: Record<'campaign' | 'scene' | 'time', string>,
  notes: readonly LoggedEntry[],
): string {
  return [
    `Previously, in ${campaign}`,
    ...notes.flatMap((note) => (note.public ? shortened(note.public.text, LONGEST_NOTE) : [])),
    `We left off: ${[scene, time].filter(Boolean).join(' · ')}`,
  ].join('\n\n');
}
