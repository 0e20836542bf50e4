// A game's rules, as the data that the mechanics run.
import { z } from 'zod';
import { name, shortText } from '../base/schemas';
import { modifier } from './modifier';
import { about, action, checkDesign, effectDesign, tableDesign, trigger } from './steps';

/** An effect has a condition's rules for as long as it has its name, or has it as a tag. */
export const condition = effectDesign.omit({ name: true }).extend({
  also: about(z.array(name), 'Other names that mean this one, such as another spelling.'),
  sourced: about(
    z.boolean(),
    'Each who inflicts it leaves an effect of their own. If left out, they do if its rules name their `source`.',
  ),
  keeps: about(
    z.record(name, z.union([z.number(), shortText])),
    'What its steps read of the action that left it, for when the GM starts it by hand.',
  ),
});
export type Condition = z.input<typeof condition>;

export const rules = z.object({
  checks: about(z.record(name, checkDesign), 'The rolls that decide things. `attack` is the one that attacks make.'),
  conditions: about(
    z.record(name, condition),
    'An effect has a condition’s rules while it has that name, or has it as a tag.',
  ),
  tables: about(z.record(name, tableDesign), 'To roll on.'),
  actions: about(
    z.record(name, action),
    'Buttons that everyone has. `attack`, `cast` and `test` replace what the commands of those names run.',
  ),
  triggers: about(z.array(trigger), 'Steps that run by themselves.'),
  modifiers: about(z.array(modifier), 'Everyone has these.'),
  damageTypes: about(z.array(shortText), 'The kinds that damage can be of.'),
  critical: about(
    z.enum(['double dice', 'double', 'maximum', 'nothing']),
    'What a critical outcome does to damage. It doubles the dice, if left out.',
  ),
  stacking: about(
    z.enum(['strongest', 'all']),
    'Of several modifiers from sources of one name only the strongest counts, unless this is `all`.',
  ),
});
export type Rules = z.input<typeof rules>;
