// A whole game, as data.
import { z } from 'zod';
import { name, shortText, whole } from '../base/schemas';
import { expression } from '../dice/fields';
import { rules } from '../model/rules';

const stat = z.strictObject({
  name: shortText.optional(),
  default: whole().optional().meta({ description: 'With none, a prompt asks for it when it is first needed.' }),
  min: whole().optional(),
  max: whole().optional(),
  formula: expression.optional().meta({ description: 'It is worked out, and not typed.' }),
});

const pool = z.strictObject({
  name: shortText.optional(),
  max: expression.optional(),
  min: whole().optional(),
  starts: whole().optional(),
  refills: z.enum(['rest', 'long rest']).optional(),
  shared: z.boolean().optional(),
  style: z.enum(['bar', 'pips']).optional(),
});

export const gameDesign = rules.extend({
  game: name,
  round: shortText.optional(),
  initiative: expression.optional(),
  stats: z.record(name, stat).optional(),
  /** `health` is everyone's health. */
  pools: z.record(name, pool).optional(),
});
export type GameDesign = z.input<typeof gameDesign>;
