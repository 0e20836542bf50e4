// A roll of a `skill` at a TN that costs Pa. A cast is one, and so are summoning, storing and enchanting.
import type { ActionDesign, Steps } from '../../../model/steps';
import { SCALE } from './checks';

export const hidden = (steps: Steps): ActionDesign => ({ hidden: true, do: steps });

/** A TN's parts, with the one that the house rule of sums adds. */
export const scaled = (parts: string) => `${parts} + ((${parts}) * (${SCALE} - 1))[as dice are added up]`;

export const COST = { let: 'cost', label: 'Pa', be: `(ceil(tn / ${SCALE}))[at the TN]` };

export const priced = (parts: string): Steps => [{ let: 'tn', label: 'TN', be: scaled(parts) }, COST];

export const EFFORT = {
  'roll the skill': hidden([
    { step: 'mistrunner/able' },
    { step: 'mistrunner/rolling' },
    {
      check: 'Casting',
      with: 'skill',
      against: 'tn',
      as: 'roll',
      label: '{rolling}',
      says: { Success: '{who} makes the roll', Failure: '{who} misses the roll' },
      shows: {},
    },
    { let: 'total', be: 'roll.total' },
    { let: 'margin', be: `max(0, floor((total - tn) / ${SCALE}))` },
  ]),

  /** The TN, less 1 for each point over it, plus 1 for each point under. */
  'lose Pa': hidden([
    { lose: `max(0, cost - floor((total - tn) / ${SCALE}))`, pool: 'pa', paid: true },
    { odds: 'Done for the day', tone: 'bad', if: 'pa <= 0' },
  ]),
};
