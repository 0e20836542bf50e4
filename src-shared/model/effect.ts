import { z } from 'zod';
import { id, jsonObject, shortText, type Id } from '../base/schemas';
import { storedCommand } from './command';
import type { Duration } from './durations';
import { effectDesign } from './steps';

const anchor = z.object({ of: id, edge: z.enum(['start', 'end']) });

const ending = z.discriminatedUnion('kind', [
  // Rounds, time and turns are all a moment on the clock, so time left is calculated and never counted down.
  z.object({
    kind: z.literal('clock'),
    at: z.int(),
    /** In the round that begins at that moment, it lasts until this point in the order. */
    anchor: anchor.nullable(),
    /** Its anchor in a paused fight, which means nothing in the order of any other. */
    pausedAt: z.object({ fight: id, anchor }).optional(),
    shownAs: z.enum(['rounds', 'time', 'turn', 'turns']),
  }),
  z.object({ kind: z.literal('encounter'), encounter: id.nullable() }),
  z.object({ kind: z.enum(['day', 'rest', 'longRest', 'scene', 'removed']) }),
]);
export type Ending = z.infer<typeof ending>;
export type ClockEnding = Extract<Ending, { kind: 'clock' }>;

export const effect = effectDesign.omit({ duration: true }).extend({
  id,
  bearer: id.nullable(),
  /** What it is on when nobody bears it: "the party", "the door". */
  place: shortText,
  source: id.nullable(),
  /** A long cast's targets. It is called off when the last of them leaves. */
  aimedAt: z.array(id).optional(),
  began: z.int(),
  ends: ending,
  count: z.int(),
  nextTick: z.int().nullable(),
  /** The clock when its bearer was left behind in a paused encounter. */
  frozenAt: z.int().nullable(),
  suppressed: z.boolean(),
  /** Effects that suppress this one for as long as they run. */
  suppressors: z.array(id),
  /** Effects that end when this one does. */
  sustains: z.array(id),
  /** It is there only for those, and ends with the last of them. */
  isHolder: z.boolean().optional(),
  /** Each command is given the `effect` and its `bearer`, as is `onExpiry`. */
  buttons: z.array(z.object({ label: z.string(), command: storedCommand })),
  /** Runs when its time is up, but not when it is removed. */
  onExpiry: storedCommand.nullable(),
  /** The name of the spell that made it, if one did. */
  spell: z.string().nullable(),
  /** The magic system's own facts, such as the DC to break free. */
  data: jsonObject,
});
export type Effect = z.infer<typeof effect>;

/** All about a new effect that is not in its design. */
export interface Placement extends Partial<
  Pick<Effect, 'place' | 'source' | 'aimedAt' | 'buttons' | 'onExpiry' | 'spell' | 'data' | 'isHolder'>
> {
  bearer: Id | null;
  /** How many of one that stacks. */
  count?: number;
  /** The count is what a blow dealt: of that type, or of all if it is empty. */
  countsDamage?: string;
  /** A stack that its bearer has already comes to `count`, and does not grow by it. */
  setsCount?: boolean;
  secret?: boolean;
  dependsOn?: Id | null;
  /** Used instead of the design's duration. */
  ends?: Ending;
  /** Likewise: a duration whose dice have been rolled. */
  lasts?: Duration;
  /** If its bearer has it already, that one lasts longer instead. */
  renews?: boolean;
  /** Leaves the log to the caller. */
  silent?: boolean;
}

/** Whether it runs for a number of its bearer's turns, and so to the end of the last of them. */
export const countsOwnTurns = ({ anchor, shownAs }: ClockEnding): boolean =>
  anchor?.edge === 'end' && shownAs !== 'turn';
