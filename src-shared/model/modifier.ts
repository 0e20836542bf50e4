// A standing change to checks, stats or damage. Effects, conditions and sheets all carry these.
import { z } from 'zod';
import { name, shortText, whole } from '../base/schemas';
import { expression } from '../dice/fields';

/** What a modifier can be on in any game. A game adds its own. */
export const CORE_STATS = {
  defence: 'Defence',
  reduction: 'Damage reduction',
  attack: 'Rolls to hit',
  'damage dealt': 'Damage dealt',
  'damage taken': 'Damage taken',
};

const oneOrMore = z.union([shortText, z.array(shortText)]);

export const modifier = z.strictObject({
  on: z
    .union([name, z.array(name)])
    .default('defence')
    .meta({
      title: 'Changes',
      description:
        'A stat, “health” for its maximum, “damage taken”, “damage dealt”, “healing”, “health lost”, “effect”, or the checks that have all of these words.',
      widget: 'stat',
    }),
  add: expression.optional().meta({ title: 'By', placeholder: '1 or 1d4' }),
  label: shortText.optional().meta({ description: 'Its name in a prompt, if not that of its source.' }),
  aimed: z
    .boolean()
    .optional()
    .meta({ description: 'It applies to checks and damage aimed at its bearer, and not to their own.' }),
  if: expression.optional().meta({ description: 'It applies only while this holds. `other` is the other party.' }),
  offered: z.boolean().optional().meta({ description: 'The GM ticks it in the prompt, as for cover.' }),
  type: oneOrMore.optional().meta({
    description:
      'The kinds of damage that it softens or of effect that it forbids, or a stat that lists them; or the kind of damage that it adds.',
  }),
  unless: oneOrMore.optional().meta({ description: 'Damage or a check with any of these tags is left alone.' }),
  times: z.number().min(0).optional().meta({ description: 'Multiplies damage taken or dealt, or a stat.' }),
  becomes: expression.optional().meta({
    description:
      'For damage taken or a stat: what the `amount` counts as, after all else. This makes thresholds, wounds and limits.',
  }),
  most: z
    .boolean()
    .optional()
    .meta({ description: 'For healing given by a step: each die counts as its highest face.' }),
  roll: z.enum(['advantage', 'disadvantage']).optional().meta({ description: 'Any number of each cancel out.' }),
  dice: expression.optional().meta({ description: 'So many more of the check’s dice, or a die that joins its pool.' }),
  reroll: whole(1).optional().meta({ description: 'A die that shows this or less is rolled again, once.' }),
  step: whole().optional().meta({ description: 'The check’s first die is so many sizes larger.' }),
  widen: whole().optional().meta({ description: 'Added to `widened`, which a critical outcome can read.' }),
  result: name.optional().meta({ description: 'The check has this outcome, with no roll.' }),
  turns: z.record(name, name).optional().meta({ description: 'One outcome becomes another, as a hit a critical.' }),
  assumed: shortText.optional().meta({ description: 'What it takes for granted that no rulebook says.' }),
  forbid: z.boolean().optional().meta({
    description:
      'The check or action cannot be attempted, the effect put on them, or healing given or health taken by a step.',
  }),
});
export type Modifier = z.infer<typeof modifier>;

export const asList = (some: string | readonly string[] | undefined): readonly string[] =>
  typeof some === 'string' ? [some] : (some ?? []);
