import { z } from 'zod';
import { id, jsonObject, whole, type Id, type JsonObject } from '../base/schemas';
import type { Roll } from '../dice/roll';
import { messageText } from '../features/seats/intent';
import { TRUSTS, type SeatMessage, type Trust } from '../features/seats/view';
import { call, nothing } from './call';

export interface ListedSeat {
  key: string;
  name: string;
  characters: Id[];
  trust: Trust;
  isConnected: boolean;
  /** How many messages have gone either way. */
  written: number;
  /** The latest from the player, until the GM has seen it. */
  unread: string | null;
}

export interface ListedRequest {
  key: string;
  seat: string;
  text: string;
  detail: string;
  /** An action or an answer is edited in its prompt, and a change of a pool by its amount. */
  edit: 'prompt' | { by: number } | null;
}

/** What the seats have to do with a waiting prompt. */
export interface SeatsInPrompt {
  values: JsonObject;
  /** The fields that a seat has changed since the GM did, whose value in the GM's draft no longer counts. */
  overtaken?: string[];
  thrown: Record<string, Roll>;
  /** By name. */
  answered: string[];
  awaited: string[];
  /** Those whose answers are in `values` and `thrown`, but wait among the requests. */
  asking?: string[];
}

export interface SeatsStatus {
  seats: ListedSeat[];
  /** Oldest first. */
  requests: ListedRequest[];
  prompts: Record<string, SeatsInPrompt | undefined>;
  /** Why no seat can answer those prompts just now: the players' screen, or a result that is held. */
  standstill: 'blank' | 'frozen' | 'held' | null;
}

export const NO_SEATS: SeatsStatus = { seats: [], requests: [], prompts: {}, standstill: null };

const key = z.string();

export const verdict = z.object({
  request: key,
  verdict: z.enum(['accept', 'edit', 'decline']),
  /** Another amount for a change of a pool. */
  by: whole().optional(),
  anyway: z.boolean().optional(),
});
export type Verdict = z.infer<typeof verdict>;

export const SEAT_CALLS = {
  seats: call<SeatsStatus>().taking(nothing),
  /** Gives the id of the prompt in which it can be edited, if it is in one. */
  settleRequest: call<string | undefined>().taking(verdict),
  changeSeat: call<void>().taking(
    z.object({ seat: key, characters: z.array(id).optional(), trust: z.enum(TRUSTS).optional() }),
  ),
  endSeat: call<void>().taking(key),
  /** They then count as seen. */
  readMessages: call<SeatMessage[]>().taking(key),
  sendMessage: call<void>().taking(z.object({ seat: key, text: messageText })),
  /** The GM has begun to fill in a prompt, so no seat's answer may send it. `values` are the GM's so far. */
  holdPrompt: call<void>().taking(z.object({ prompt: key, values: jsonObject })),
};

export interface SeatEvents {
  seats: SeatsStatus;
}
