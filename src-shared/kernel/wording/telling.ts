import { refuse } from '../../base/refusal';
import type { Id } from '../../base/schemas';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Entry, Statistic } from '../../model/entry';
import type { Line } from '../../model/line';

/** A statistic before it is put in each audience's terms. */
export interface Counted extends Omit<Statistic, 'actor' | 'target' | 'subject'> {
  actor?: Character | undefined;
  target?: Character | undefined;
  subject?: string | Line;
  /** The players may not know the resulting value, nor the overkill that would give it away. */
  secretValue?: boolean;
}

/** How an event reads, and how it is filed. */
export interface Telling extends Pick<
  Entry,
  'kind' | 'title' | 'roll' | 'quiet' | 'isFate' | 'entrants' | 'again' | 'amends' | 'retells'
> {
  line: Line;
  /** The value that it left, which ends the line. A correction is worded without it. */
  result?: Line;
  statistic?: Counted;
}

/** Also someone who has just been removed, whose record outlasts them. */
export const named = (state: Campaign, id: Id): Character =>
  state.characters[id] ?? refuse('That character is no longer in the game.');

export const namedIfAny = (state: Campaign, id: Id | null | undefined): Character | undefined =>
  id ? state.characters[id] : undefined;
