import { z } from 'zod';
import { id } from '../base/schemas';
import { rollSchema } from '../dice/roll';
import { storedCommand } from './command';

const place = z.object({
  initiative: z.number(),
  /** The round of their latest turn, taken or passed. Turns follow from this, never from a position in the list. */
  lastTurn: z.int(),
  holding: z.boolean(),
  /** Their place had passed when they came, so they wait for the next round unless the GM has them act now. */
  arrivedLate: z.boolean(),
  /** Ahead of the whole order, by an effect that makes them go first. */
  leading: z.boolean(),
  /** The log has said that their turns are being passed. */
  passing: z.boolean(),
});
export type Place = z.infer<typeof place>;

export const encounter = z.object({
  id,
  name: z.string(),
  /** Otherwise its name is the GM's secret. */
  isNamePublic: z.boolean().optional(),
  round: z.int(),
  /** Highest initiative first, with each group's members side by side. */
  order: z.array(id),
  places: z.record(id, place),
  active: z.array(id),
  /** The active turn has ended but for these waiting procedures, such as a save. */
  closing: z.array(id).optional(),
  /** The round in which each one who left had acted, so that leaving and returning grants no second turn. */
  departed: z.record(id, z.int()),
  /** The latest turn that the players could see. Their marker and round stay here while the hidden act. */
  shown: z.object({ round: z.int(), active: z.array(id) }),
  /** Journal steps that serve as checkpoints: the start or latest resume, the round's opening, and the last Next. */
  marks: z.object({ start: z.int(), round: z.int(), turn: z.int().nullable() }),
  /** What the last Next rolled, which Back sets aside for the next one. */
  upkeepDice: z.record(z.string(), rollSchema),
  /** Kept so that a rewind can list what was unmade. */
  casts: z.array(z.object({ caster: id, spell: z.string(), again: storedCommand })),
  /** The library's encounters that it drew on, each with the keys of the reinforcements that have been sent from it. */
  prepared: z.record(id, z.array(z.string())).optional(),
});
export type Encounter = z.infer<typeof encounter>;
