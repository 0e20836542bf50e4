// What can come of a failed formula, or of trouble with components. The chapter leaves the choice to the GM.
import type { Id } from '../../base/schemas';
import type { Outcome } from '../../mechanics/outcomes';

export const MISHAPS = {
  fizzle: { label: 'It fizzles', title: 'Fizzle', text: 'The spell comes to nothing.' },
  backfire: { label: 'It backfires', title: 'Backfire', text: 'The magic turns on its caster.' },
  awry: { label: 'It goes awry', title: 'Gone awry', text: 'The spell lands where it was never meant to.' },
};

/** One mishap, as the GM has settled it. */
export interface Mishap {
  title: string;
  text: string;
  victims: Id[];
  /** Whether the spell itself lands on the victims, and whether they may resist it first. */
  spell: 'lost' | 'lands' | 'resistible';
  /** What they suffer apart from the spell. */
  harm: Outcome;
}
