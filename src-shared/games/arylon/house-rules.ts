import { z } from 'zod';
import { whole } from '../../base/schemas';
import { houseRulesReader } from '../../mechanics/sheets';

export const houseRules = z.object({
  botches: z.boolean().default(true).meta({
    title: 'Botches',
    description: 'Three hitches (dice that show 1) fail the roll, whatever its total.',
  }),
  hitchAdds: z
    .enum(['one', 'nothing'])
    .default('one')
    .meta({
      title: 'A hitch in the total',
      description: 'A die that shows 1 may still be placed.',
      labels: { one: 'Adds 1', nothing: 'Adds 0' },
    }),
  mysticismInMana: z.boolean().default(true).meta({
    title: 'Mysticism counts toward mana',
    description: 'The book’s rule adds the highest Mysticism die, but its example leaves it out.',
  }),
  veil: z
    .enum(['sum', 'bestTwo'])
    .default('sum')
    .meta({
      title: 'The Veil’s roll',
      description: 'The book speaks of two dice, and then rolls three for a fireball.',
      labels: { sum: 'The sum of its dice', bestTwo: 'Its best two dice' },
    }),
  thresholdCosts: z
    .enum(['plusOne', 'value'])
    .default('plusOne')
    .meta({
      title: 'Mana for the threshold',
      description: 'One of the book’s examples pays 15 for a threshold of 14, and another 11 for 11.',
      labels: { plusOne: 'Its value plus 1', value: 'Its value' },
    }),
  formidable: whole(1, 99).default(24).meta({
    title: 'A formidable ritual',
    description: 'From this threshold up, a ritual needs more than one caster.',
    assumed: true,
  }),
});
export type HouseRules = z.infer<typeof houseRules>;

export const houseRulesOf = houseRulesReader(houseRules);
