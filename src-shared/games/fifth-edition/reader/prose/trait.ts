import type { Modifier } from '../../../../model/modifier';
import type { ActionDesign, Steps, Trigger } from '../../../../model/steps';

/** What a feature that runs by itself adds to its creature. */
export interface Trait {
  /** A word for the sheet's list of features. */
  feature?: string;
  stats?: Record<string, number>;
  pools?: Record<string, number>;
  modifiers?: Modifier[];
  triggers?: Trigger[];
  actions?: Record<string, ActionDesign>;
  /** Its weapon attacks are magical. */
  isMagical?: boolean;
  /** It is not dead at 0 hit points, unless it then fails to regenerate. */
  diesLate?: boolean;
  /** What it does as it dies, for a regeneration that fails to run. */
  lastAct?: Steps;
  isPartial?: boolean;
}
