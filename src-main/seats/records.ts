// What is kept of the seats. It is in the campaign's `meta`, so it is outside undo and no part of a copy to share.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { id, jsonObject } from '@shared/base/schemas';
import { rollSchema } from '@shared/dice/roll';
import { TRUSTS, type SeatMessage } from '@shared/features/seats/view';
import { storedCommand } from '@shared/model/command';
import type { Database } from '../campaign/database';

const [SEATS, MESSAGES] = ['seats', 'seatMessages '];
const MESSAGES_KEPT = 60;

const key = z.string();
const rolls = z.record(key, rollSchema);
const reply = { chosen: z.object({ values: jsonObject, offered: z.record(key, z.array(key)) }), typed: rolls };

/** What main has made of an intent. */
const deed = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sit'), characters: z.array(id) }),
  z.object({
    kind: z.literal('act'),
    character: id,
    command: storedCommand,
    hasPrompt: z.boolean(),
    /** The one in which it was asked for. */
    fight: id.nullable().default(null),
    aimedAt: z.array(id).default([]),
    ...reply,
  }),
  z.object({ kind: z.literal('answer'), characters: z.array(id), prompt: key, ...reply }),
  z.object({ kind: z.literal('adjust'), character: id, owner: id.nullable(), pool: key, by: z.int() }),
  z.object({ kind: z.literal('endTurn'), character: id, moment: key }),
]);
export type Deed<Kind = string> = Extract<z.infer<typeof deed>, { kind: Kind }>;

/** Its words are public, since the seat is shown them too. */
const request = z.object({ key, seat: key, text: z.string(), detail: z.string(), deed });
export type SeatRequest = z.infer<typeof request>;

const seat = z.object({
  key,
  /** Of its token, which only the phone has. */
  hash: z.string(),
  name: z.string(),
  /** False while it has only asked. */
  isAdmitted: z.boolean(),
  characters: z.array(id),
  trust: z.enum(TRUSTS),
  /** The ids of its latest intents, so that a retry acts once. */
  done: z.array(key),
  /** The random key by which it knows each waiting prompt. */
  prompts: z.record(key, key),
  /** Those who have ended a turn that the players still see as theirs. */
  ended: z.array(id),
  news: z.object({ key, text: z.string() }).nullable(),
  sent: z.int(),
  received: z.int(),
  unread: z.string().nullable(),
});
export type Seat = z.infer<typeof seat>;

/** What has come in from the seats for one waiting prompt. */
const gathering = z.object({
  /** It waits for the GM, even when every seat has answered. */
  isHeld: z.boolean(),
  /** The seats' and the GM's, whoever changed each last. */
  values: jsonObject,
  /** The keys of those that a seat has changed after they were first entered. */
  overtaken: z.array(key).default([]),
  thrown: rolls,
  /** The name of the seat that has answered for each character. */
  from: z.record(id, z.string()),
});
export type Gathering = z.infer<typeof gathering>;

const kept = z.object({
  link: z.string(),
  seats: z.array(seat),
  requests: z.array(request),
  gatherings: z.record(key, gathering),
  /** Those of prompts that Redo can bring back. */
  undone: z.record(key, gathering).default({}),
});
type Kept = z.infer<typeof kept>;

const messages = z.array(z.object({ isFromGm: z.boolean(), text: z.string() })).catch([]);

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export class SeatRecords {
  kept: Kept;
  private saved: string;
  private readonly read = new Map<string, SeatMessage[]>();

  /** Seats count only under the link by which they were taken. So a new link ends them, and a stranger's file has none. */
  constructor(
    private readonly database: Database,
    linkToken: string,
  ) {
    const link = hashOf(linkToken);
    const stored = kept.safeParse(database.meta(SEATS)).data;
    this.kept =
      linkToken && stored?.link === link ? stored : { link, seats: [], requests: [], gatherings: {}, undone: {} };
    this.saved = JSON.stringify(this.kept);
  }

  /** If it cannot be written, it is taken back. */
  save(alongside?: () => void): void {
    const { database } = this;
    const json = JSON.stringify(this.kept);
    if (json === this.saved && !alongside) return;
    const wanted = JSON.stringify(this.kept.seats.map((one) => MESSAGES + one.key));
    try {
      database.write(() => {
        database.setMeta(SEATS, this.kept);
        alongside?.();
        database.run(
          'DELETE FROM meta WHERE key LIKE ? AND key NOT IN (SELECT value FROM json_each(?))',
          `${MESSAGES}%`,
          wanted,
        );
      });
    } catch (error) {
      this.forgetUnsaved();
      throw error;
    }
    this.saved = json;
  }

  forgetUnsaved(): void {
    if (JSON.stringify(this.kept) !== this.saved) this.kept = JSON.parse(this.saved) as Kept;
  }

  messagesOf({ key }: Seat): SeatMessage[] {
    const all = this.read.get(key) ?? messages.parse(this.database.meta(MESSAGES + key));
    this.read.set(key, all);
    return all;
  }

  addMessage(seat: Seat, message: SeatMessage): void {
    const all = [...this.messagesOf(seat), message].slice(-MESSAGES_KEPT);
    seat[message.isFromGm ? 'received' : 'sent']++;
    seat.unread = message.isFromGm ? null : message.text;
    this.save(() => this.database.setMeta(MESSAGES + seat.key, all));
    this.read.set(seat.key, all);
  }
}
