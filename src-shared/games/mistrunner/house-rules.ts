import { z } from 'zod';
import { whole } from '../../base/schemas';
import { houseRulesReader } from '../../mechanics/sheets';

export const houseRules = z.object({
  die: whole(2, 20)
    .default(10)
    .meta({
      title: 'The skill die',
      description: 'A skill roll is one of these for each level. The magic chapter names no die.',
      widget: 'die',
      sides: [4, 6, 8, 10, 12, 20],
      assumed: true,
    }),
  result: z
    .enum(['highestPlusEssence', 'highest', 'sum'])
    .default('highestPlusEssence')
    .meta({
      title: 'A skill roll’s result',
      description: 'How a pool of dice becomes one total.',
      labels: { highestPlusEssence: 'The highest plus Essence', highest: 'The highest', sum: 'The sum' },
      assumed: true,
    }),
  sumScale: whole(1, 9)
    .default(2)
    .meta({
      title: 'With the sum, TNs are multiplied by',
      description: 'A simple save has as many dice, and it takes as many points over a TN to count as one.',
      shownWhen: { result: ['sum'] },
      assumed: true,
    }),
  save: z
    .enum(['diePlusEssence', 'die'])
    .default('diePlusEssence')
    .meta({
      title: 'A simple save',
      description: 'How someone without the caster’s skill resists.',
      labels: { diePlusEssence: 'One die plus Essence', die: 'One die' },
      assumed: true,
    }),
  averageTask: whole(1, 99)
    .default(6)
    .meta({ title: 'An average task', description: 'The TN for identifying a common spell.', assumed: true }),
  trouble: whole(0, 100).default(50).meta({
    title: 'Chance of trouble, in percent',
    description: 'For a cast with missing or substitute components.',
    assumed: true,
  }),
  vesselBreaks: z
    .enum(['whenEmptied', 'onFirstUse'])
    .default('whenEmptied')
    .meta({
      title: 'A vessel is destroyed',
      description: 'The chapter lets its points be drawn a few at a time, and also has one use destroy it.',
      labels: { whenEmptied: 'When emptied', onFirstUse: 'On first use' },
    }),
  counterCost: z
    .enum(['free', 'asCast'])
    .default('free')
    .meta({
      title: 'Countering costs',
      description: 'The chapter likens it to resisting, which is free.',
      labels: { free: 'No Pa', asCast: 'Pa as a cast, with the power as TN' },
    }),
});

export const houseRulesOf = houseRulesReader(houseRules);
