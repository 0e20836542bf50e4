import { z } from 'zod';
import { id, type Id } from '../base/schemas';
import { rollSchema } from '../dice/roll';
import { storedCommand } from './command';
import { turnOrder } from './turn-order';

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
  /** They took part in this fight in plain sight, before they were hidden. */
  wasSeen: z.boolean().optional(),
  /** The card that they hold. A move by hand changes their initiative, and leaves this. */
  card: z.number().optional(),
  /** The fight's `spotlights` when they last had it. */
  lastSpotlight: z.int().optional(),
});
export type Place = z.infer<typeof place>;

const sideCounts = z.object({ party: z.number(), foes: z.number() });
export type SideCounts = z.infer<typeof sideCounts>;

export const encounter = z.object({
  id,
  name: z.string(),
  /** Otherwise its name is the GM's secret. */
  isNamePublic: z.boolean().optional(),
  round: z.int(),
  /** The kind of order that it was last arranged for. After every step that is the campaign's. */
  turnOrder: turnOrder.default('rolled'),
  lowestFirst: z.boolean().default(false),
  sides: sideCounts.optional(),
  /** The counts whose triggers have run in this round, and the initiative that the round has reached. */
  counted: z.array(z.number()).optional(),
  countedTo: z.number().optional(),
  /** The cards dealt in the open since the last shuffle. */
  dealt: z.array(z.number()).optional(),
  /** How often the spotlight has been handed out. */
  spotlights: z.int().optional(),
  /** By initiative, with each group's members side by side. */
  order: z.array(id),
  places: z.record(id, place),
  active: z.array(id),
  /** The active turn has ended but for these waiting procedures, such as a save. */
  closing: z.array(id).optional(),
  /** Who has been picked to follow it. */
  chosen: id.optional(),
  /** The active have the spotlight a second time in one round. That is no new turn, and has no upkeep. */
  isEncore: z.boolean().optional(),
  /** It is paused, with its ticking effects timed for the clock. One paused by an earlier release has them as they were. */
  isLeftToClock: z.boolean().optional(),
  /** So are its other timers. One paused by an earlier release has not had that done either. */
  areRoundsLeftToClock: z.boolean().optional(),
  /** The round in which each one who left had acted, so that leaving and returning grants no second turn. */
  departed: z.record(id, z.int()),
  /**
   * The latest turn that the players could see. Their marker and round stay here while the hidden act,
   * or go on to the next such turn if its owner has left.
   */
  shown: z.object({
    round: z.int(),
    active: z.array(id),
    /** Those whose holds lapsed with that round, once a later one has opened. */
    holding: z.array(id).optional(),
    /** That round's order and cards, once a later round has others. */
    lineUp: z.object({ order: z.array(id), cards: z.record(id, z.number()) }).optional(),
  }),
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

/** Whether they have this round's turn ahead of them, held or not. */
export function isTurnToCome(fight: Encounter | null, who: Id): boolean {
  const own = fight?.places[who];
  return !!fight && !!own && (own.holding || own.lastTurn < fight.round);
}
