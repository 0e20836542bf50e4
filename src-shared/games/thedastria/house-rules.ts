import { z } from 'zod';
import { houseRulesReader } from '../../mechanics/sheets';
import { stuntDesign } from './stunts';

export const houseRules = z.object({
  result: z
    .enum(['highest', 'sum'])
    .default('highest')
    .meta({
      title: 'A test’s result',
      description:
        'The sum suits the parent game’s scale: it rolls at least three dice, counts the Dragon Die, and built-in Difficulties rise by 7.',
      labels: { highest: 'The highest die', sum: 'The sum of all dice' },
    }),
  advancedStunts: z
    .enum(['off', 'expertise', 'school'])
    .default('off')
    .meta({
      title: 'Advanced stunts',
      description: 'Stunts that you write, offered beside the six standard ones.',
      labels: { off: 'Off', expertise: 'With Spell Expertise', school: 'For any mage, by school' },
    }),
  stunts: z
    .array(stuntDesign)
    .default([])
    .meta({
      title: 'Your advanced stunts',
      description: 'The chapter lists none, so these are yours to write.',
      add: 'Add a stunt',
      shownWhen: { advancedStunts: ['expertise', 'school'] },
    }),
});

export const houseRulesOf = houseRulesReader(houseRules);
