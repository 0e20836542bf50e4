// A game's rules, as the data that the mechanics run.
import { z } from 'zod';
import { name, shortText } from '../base/schemas';
import { modifier } from './modifier';
import { action, checkDesign, effectDesign, tableDesign, trigger } from './steps';

/** An effect has a condition's rules for as long as it has its name, or has it as a tag. */
export const condition = effectDesign.omit({ name: true }).extend({
  /** What its steps read of the action that left it, for when the GM starts it by hand. */
  keeps: z.record(name, z.union([z.number(), shortText])).optional(),
});
export type Condition = z.input<typeof condition>;

export const rules = z.object({
  checks: z.record(name, checkDesign).optional(),
  conditions: z.record(name, condition).optional(),
  tables: z.record(name, tableDesign).optional(),
  /** `attack`, `cast` and `test` are what the commands of those names run. */
  actions: z.record(name, action).optional(),
  triggers: z.array(trigger).optional(),
  /** Everyone has these. */
  modifiers: z.array(modifier).optional(),
  damageTypes: z.array(shortText).optional(),
  /** What a critical outcome does to damage. It doubles the dice, if left out. */
  critical: z.enum(['double dice', 'double', 'maximum', 'nothing']).optional(),
  /** Of several modifiers from sources of one name only the strongest counts, unless this is `all`. */
  stacking: z.enum(['strongest', 'all']).optional(),
});
export type Rules = z.input<typeof rules>;
