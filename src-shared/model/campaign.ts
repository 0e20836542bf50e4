// The whole state: plain JSON, without the log, the library or anything derived.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { id, jsonObject, name } from '../base/schemas';
import { formula } from '../dice/fields';
import { rollSchema } from '../dice/roll';
import { body, character } from './character';
import { storedCommand } from './command';
import { counter } from './counter';
import { effect } from './effect';
import { encounter } from './encounter';
import { settings } from './settings';

/** A command that stopped at a prompt. It goes on by running again over the steps that it has recorded. */
const waitingProcedure = z.object({
  id,
  command: storedCommand,
  version: z.int(),
  recorded: jsonObject,
  /** Steps of one thread undo together. Null until the first answer, when it was not the GM who began it. */
  thread: z.int().nullable(),
  /** As a log entry's. All that it does follows from them too. */
  follows: z.array(z.string()).optional(),
  /** The players are told nothing of it, and no seat is asked. */
  isSecret: z.boolean().optional(),
});
export type WaitingProcedure = z.infer<typeof waitingProcedure>;

/** A wait or rest that has paused on its way. */
const jump = z.object({
  until: z.int(),
  /** The procedures that it waits for. None means that it met the limit on events. */
  awaits: z.array(id),
  onArrival: storedCommand.nullable(),
  /** Set between its stints, when it has not paused but waits for the console to have it go on. */
  underWay: z.object({ from: z.int(), thread: z.int(), events: z.int(), takesDefaults: z.boolean() }).optional(),
});

/** All that Back and time mishaps rewind. */
const world = z.object({
  /** Seconds of play. It only runs forward; setting the time moves `epoch`. */
  clock: z.int(),
  /** The seconds from the midnight before day 1 to clock 0. */
  epoch: z.int(),
  nextDawn: z.int(),
  /** The clock when the present day began, by dawn or by a night's rest. */
  dayBegan: z.int(),
  bodies: z.record(id, body),
  /** By the id of one of the GM's pools, or the key of one that the game gives the party. */
  counters: z.record(z.string(), z.int()),
  effects: z.record(id, effect),
  /** The last answers to the choices that recall theirs. */
  answers: z.record(z.string(), z.string()).optional(),
  encounter: encounter.nullable(),
  paused: z.record(id, encounter),
  procedures: z.record(id, waitingProcedure),
  jump: jump.nullable(),
});
export type World = z.infer<typeof world>;

export const savedRoll = z.object({ name, dice: formula.min(1, 'Type some dice.') });

/** A campaign's own copy of a GM's game. */
export const gameFile = z.object({
  /** As it was written, with its comments. */
  text: z.string().max(LIMITS.gameFile),
  /** The same as JSON, which opens many times faster. As one string, a change cannot reorder a check's outcomes. */
  design: z.string().max(4 * LIMITS.gameFile),
});
export type GameFile = z.infer<typeof gameFile>;

export const campaign = z.object({
  settings,
  /** With none, the game is the shipped one that the settings name. */
  game: gameFile.optional(),
  /** The last step in which the game renamed something. What came before has the old names, so only Undo goes back to it. */
  renamedAt: z.int().optional(),
  characters: z.record(id, character),
  counters: z.record(id, counter),
  secretEffects: z.record(id, z.literal(true)),
  savedRolls: z.record(id, savedRoll),
  /** Upkeep dice that Back took back, for Next to use again. */
  spareDice: z.record(z.string(), rollSchema),
  session: z.int(),
  /** The recaps that the GM has reworded, by session, each with the draft that they began from. */
  recaps: z.record(z.string(), z.object({ text: z.string(), draft: z.string() })).optional(),
  scene: z.string(),
  /** Public log lines are numbered by themselves, so that no gap betrays a secret one. */
  publicLines: z.int(),
  /** Public lines up to this number are no longer put on the players' screen. */
  stageClearedAt: z.int(),
  /** The turn has stopped at a prompt or with the hidden: the thread that moved it, and `publicLines` as it stopped. */
  passage: z.object({ thread: z.int(), publicLines: z.int() }).optional(),
  /** The foes who fell unseen in the last fight, with the sums of their stats. The GM has yet to count them. */
  unseenFallen: z.object({ names: z.array(z.string()), totals: z.record(z.string(), z.number()) }).optional(),
  nextId: z.int(),
  world,
});
export type Campaign = z.infer<typeof campaign>;
