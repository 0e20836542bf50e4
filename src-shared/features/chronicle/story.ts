// A session's passages set out by scene, fight, round and turn, for the formats that people read.
import type { Passage } from './copy';

export interface Turn {
  /** "Mira’s turn". Null for what happens outside anyone's turn. */
  opening: Passage | null;
  passages: Passage[];
}

export interface Section {
  /** An interlude is what goes on outside a fight, with no heading of its own. */
  kind: 'scene' | 'fight' | 'round' | 'interlude';
  heading: string;
  /** How many headings it stands under. */
  depth: number;
  /** Calendar time, in seconds. */
  time: number;
  isUnmade: boolean;
  /** Only those in which something happened. */
  turns: Turn[];
}

export function storyOf(passages: readonly Passage[]): Section[] {
  const sections: Section[] = [];
  let sceneDepth = 0;
  let fight: number | null = null;

  const open = (kind: Section['kind'], heading: string, { time }: Passage): Section => {
    const depth = kind === 'scene' ? 0 : sceneDepth + Number(kind === 'round');
    const section = { kind, heading, depth, time, isUnmade: false, turns: [] };
    sections.push(section);
    return section;
  };

  for (const passage of passages) {
    const { kind, text, round } = passage;
    if (kind === 'scene') {
      open('scene', text, passage);
      sceneDepth = 1;
    } else if (kind === 'encounter') {
      open('fight', text, passage);
    } else if (passage.fight !== fight && passage.fight !== null) {
      // The session began in the middle of it.
      open('fight', 'The fight goes on', passage);
      if (kind !== 'round' && kind !== 'rewind' && round) open('round', `Round ${round}`, passage);
    } else if (passage.fight !== fight && sections.at(-1)?.kind !== 'interlude') {
      open('interlude', '', passage);
    }
    fight = passage.fight;

    if (kind === 'round') open('round', text, passage);
    else if (kind === 'rewind') open('round', `Round ${round}, again`, passage);
    // A fight's last word, that it has ended or is paused, is no part of anyone's turn.
    else if (passage.closesFight) open('interlude', '', passage);
    if (kind !== 'scene' && kind !== 'encounter' && kind !== 'round')
      tell(sections.at(-1) ?? open('interlude', '', passage), passage);
  }
  return sections.map((section) => ({ ...section, turns: section.turns.filter((turn) => turn.passages.length > 0) }));
}

function tell(section: Section, passage: Passage): void {
  section.isUnmade ||= passage.isUnmade && section.kind === 'round';
  const turn = section.turns.at(-1);
  if (passage.kind === 'turn') section.turns.push({ opening: passage, passages: [] });
  else if (turn) turn.passages.push(passage);
  else section.turns.push({ opening: null, passages: [passage] });
}

export const QUIET_ROUND = 'Nothing of note.';
export const NOTHING_TO_TELL = 'There is nothing to tell yet.';
