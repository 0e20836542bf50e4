// A session as a few paragraphs of plain text for the group. It is told from a copy, so it knows no more than that does.
import { shortened } from '../../base/words';
import { spanInWords } from '../../model/durations';
import type { Passage, SessionCopy } from './copy';
import { fightStory, limitReached, mishapsIn } from './fight-story';
import { rareThrows } from './rare-throws';

/** It begins the paragraph that names a scene. */
export const SCENE_MARK = '◆';

const LONGEST_NOTE = 400;
const NOTES_IN_BRIEF = 3;

/** Runs of passages that belong to one fight, or to none. A fight that was paused goes on where it began. */
function stretchesOf(passages: readonly Passage[]): Passage[][] {
  const stretches: Passage[][] = [];
  for (const passage of passages) {
    const own = passage.fight ? stretches.findLast(([first]) => first?.fight === passage.fight) : stretches.at(-1);
    if (own?.[0]?.fight === passage.fight) own.push(passage);
    else stretches.push([passage]);
  }
  return stretches;
}

/** What is worth a paragraph by itself. */
function remarkOn({ kind, text, beat, isSecret }: Passage): string | [] {
  if (kind === 'scene') return `${SCENE_MARK} ${text}`;
  if (kind === 'note') return `${isSecret ? 'Secret: ' : ''}${shortened(text.replace(/\s+/g, ' '), LONGEST_NOTE)}`;
  if (beat?.is === 'loot') return text;
  return beat?.is === 'rest' ? `The party rested for ${spanInWords(beat.seconds)}.` : [];
}

function told(passages: readonly Passage[], isBrief: boolean): string {
  const notes = passages.filter(({ kind }) => kind === 'note');
  const leftOut = new Set(isBrief ? notes.slice(0, -NOTES_IN_BRIEF) : []);
  const standing = passages.filter((passage) => !passage.isUnmade && !leftOut.has(passage));
  const paragraphs = stretchesOf(standing).flatMap((stretch) =>
    stretch[0]?.fight
      ? [fightStory(stretch, isBrief), ...stretch.flatMap(remarkOn)]
      : stretch.flatMap((passage) => [mishapsIn([passage]), limitReached(passage), remarkOn(passage)].flat()),
  );
  return [...paragraphs, rareThrows(standing).join(' ')].filter(Boolean).join('\n\n');
}

/** As the log tells it. */
export const draftRecap = ({ passages }: Pick<SessionCopy, 'passages'>): string => told(passages, false);

/** The GM's wording, if they have given one. */
export const recapOf = (session: SessionCopy): string => session.editedRecap ?? draftRecap(session);

/** Told more briefly if it must be. The GM's own wording is never cut. */
export function recapWithin(session: SessionCopy, longest: number): string {
  const whole = recapOf(session);
  const isKept = session.editedRecap !== undefined || whole.length <= longest;
  return isKept ? whole : shortened(told(session.passages, true), longest);
}

export const paragraphsOf = (recap: string): string[] => recap.split(/\s*\n\s*\n\s*/).filter(Boolean);
