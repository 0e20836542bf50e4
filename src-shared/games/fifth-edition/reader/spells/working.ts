// What a reader makes of a spell's text.
import type { Steps } from '../../../../model/steps';

export interface Working {
  steps: Steps;
  /** The same in the game's plain spell fields, if they can say it. */
  fields?: object;
  aim?: 'friend' | 'self' | 'nobody';
  /** Its steps meet the target's wards themselves, after the part that no ward can stop. */
  hasOwnWards?: boolean;
  left: string[];
}
