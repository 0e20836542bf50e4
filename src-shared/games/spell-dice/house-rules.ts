import { z } from 'zod';
import { houseRulesReader } from '../../mechanics/sheets';

export const houseRules = z.object({
  ownMatches: z
    .enum(['replace', 'add'])
    .default('replace')
    .meta({
      title: 'A spell’s own identical-dice result',
      description: 'Some spells have their own entry for a combination.',
      labels: { replace: 'Replaces the general one', add: 'Is added to it' },
    }),
  powerAfterRewind: z
    .enum(['returns', 'staysSpent'])
    .default('returns')
    .meta({
      title: 'The Power for a cast that broke time',
      description: 'Three or four 1s undo the round or the encounter, and that cast with it.',
      labels: { returns: 'Comes back', staysSpent: 'Stays spent' },
    }),
});

export const houseRulesOf = houseRulesReader(houseRules);
