import { z } from 'zod';
import { id, name, shortText, whole } from '../base/schemas';
import { formula } from '../dice/fields';

const refillMoment = z.enum(['never', 'turn', 'encounter', 'rest', 'longRest', 'day']);
export type RefillMoment = z.infer<typeof refillMoment>;

/** A clock is a circle with a segment for each point. */
const poolStyle = z.enum(['pips', 'bar', 'clock']);
export type PoolStyle = z.infer<typeof poolStyle>;

export const counterDesign = z.object({
  name: name.meta({ title: 'Name', placeholder: 'Hero points', wide: true }),
  start: whole().default(0).meta({ title: 'Starts at' }),
  min: whole().default(0).meta({ title: 'Least' }),
  max: whole().nullable().default(null).meta({ title: 'Most', placeholder: 'No limit' }),
  style: poolStyle.default('pips').meta({ title: 'Shown as' }),
  refill: refillMoment.default('never').meta({
    title: 'Refills',
    labels: {
      never: 'Never',
      turn: 'At turn start',
      encounter: 'When a fight ends',
      rest: 'On any rest',
      longRest: 'On a long rest',
      day: 'At a new day',
    },
  }),
  refillBy: formula.default('').meta({ title: 'Refills by', placeholder: 'To the full' }),
  whenFull: shortText.optional().meta({ title: 'When it fills', placeholder: 'The guards arrive', wide: true }),
  secret: z.boolean().default(false).meta({ title: 'Secret', description: 'Kept off the players’ screen.' }),
});

/** One of the GM's own pools: a character's, or the party's when it has no owner. Its value is in the world. */
export const counter = counterDesign.extend({ id, owner: id.nullable() });
export type Counter = z.infer<typeof counter>;
