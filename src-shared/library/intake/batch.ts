// What every reader makes of its file, whichever tool wrote it.
import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { attempt } from '../../base/refusal';
import { id, jsonObject, name, note, shortText, whole } from '../../base/schemas';
import { grouped, listed, shortened } from '../../base/words';
import { sharedKind } from '../../kernel/library';

export const MAX_FILE_BYTES = 50 * 2 ** 20;
export const TOO_LARGE = 'A file can be at most 50 MB, also once unpacked.';
export const TOO_MANY_COMBATANTS = `An encounter can have at most ${grouped(LIMITS.combatants)} combatants.`;

export const itemKind = z.enum(['character', ...sharedKind.options]);
export type ItemKind = z.infer<typeof itemKind>;

/** A library entry or a character. It has only the fields that the file gave, and names where the game has ids. */
export const item = z.object({
  kind: itemKind,
  name: z
    .string()
    .transform((written) => written.replace(/[\s\p{Cc}]+/gu, ' '))
    .pipe(name),
  description: note.optional(),
  tags: z.array(shortText).max(100, 'An entry can have at most 100 tags.').optional(),
  source: shortText.optional(),
  data: jsonObject,
  /** The rest is for characters. */
  health: whole().optional(),
  counters: z
    .array(z.object({ name, value: whole(0), max: whole(0) }))
    .max(100, 'A character can bring at most 100 counters.')
    .optional(),
  startsAway: z.boolean().optional(),
});
export type Item = z.infer<typeof item>;

const fighterEffect = z.object({
  name,
  secret: z.boolean().default(false),
  /** It ends at the `turns`th such edge from now, of the fighter with the key `of`. */
  until: z.object({ of: id, edge: z.enum(['start', 'end']), turns: whole(1, 1_000_000) }).optional(),
  endsWithRound: z.boolean().optional(),
  passesTurns: z.boolean().optional(),
});

export const fighter = item.pick({ name: true, data: true, health: true, counters: true }).extend({
  /** Names it within its fight. */
  key: id,
  /** What the library would call it, if not by its name. */
  creature: z.string().optional(),
  /** What the players call it, if not by its name. */
  alias: shortText.optional(),
  initiative: z.number().min(-LIMITS.amount).max(LIMITS.amount).nullable(),
  /** Those with the same group share a turn. */
  group: z.string().optional(),
  remarks: z.array(z.string()).default([]),
  temporaryHealth: whole(0).default(0),
  hidden: z.boolean().default(false),
  active: z.boolean().default(false),
  effects: z.array(fighterEffect).max(100, 'A combatant can bring at most 100 effects.').default([]),
});
export type Fighter = z.infer<typeof fighter>;

export const fight = z.object({
  /** Null if they are gathered, but it has not begun. */
  round: whole(1, 1_000_000).nullable(),
  /** The GM's name for it. */
  title: z.string().optional(),
  lowestFirst: z.boolean().optional(),
  /** Among equal initiatives, in the order of their turns. */
  fighters: z.array(fighter).min(1).max(LIMITS.combatants, TOO_MANY_COMBATANTS),
});
export type Fight = z.infer<typeof fight>;

export interface Omission {
  /** Where it is in the file: "Row 7". */
  place: string;
  name: string;
  reason: string;
}

/** How much of one part of a stat block the rules will carry out. */
export interface Mark {
  name: string;
  runs: 'all' | 'part' | 'text';
  /** Of one that runs in part: the sentences that stay text. */
  left?: string[];
}

export interface Find {
  place: string;
  item: Item;
  remarks?: string[];
  marks?: Mark[];
  /** A creature that only an encounter mentions, or a spell that only its caster does. Any other of its name is preferred. */
  isStandIn?: boolean;
  /** Set if its text is only that of cells which no field holds: their headings. The entry's other text then stays. */
  headings?: readonly string[];
}

/** Where something is in the file, and what it is called. */
export type Source = Pick<Omission, 'place' | 'name'>;

interface Topic {
  omission: Omission;
  /** As it was given for the first record. */
  reason: string;
  names: Set<string>;
  /** The next few that it concerns. */
  others: string[];
}

const MOST_NAMED = 5;

/** All that was read from one file, and all that was not. */
export class Haul {
  readonly finds: Find[] = [];
  readonly leftOut: Omission[] = [];
  fight: Fight | null = null;
  private readonly topics = new Map<string, Topic>();

  constructor(
    /** The format, in words. */
    readonly format: string,
    /** Its items are complete, so an update keeps nothing of the entry that it replaces. */
    readonly isWhole = false,
  ) {}

  /** One bad part costs only itself. */
  tolerate<T>(place: string, name: unknown, read: () => T): T | undefined {
    const reading = attempt(read);
    if (reading.ok) return reading.value;
    this.leaveOut(place, name, reading.reason);
    return undefined;
  }

  take(place: string, name: unknown, read: () => Item, details: Omit<Find, 'place' | 'item'> = {}): void {
    this.tolerate(place, name, () => this.finds.push({ place, item: read(), ...details }));
  }

  leaveOut(place: string, name: unknown, reason: string): void {
    this.leftOut.push({ place, name: typeof name === 'string' ? shortened(name) : '', reason });
  }

  /** A topic takes one line, however many records it concerns, so that it cannot bury the rest. */
  lose({ place, name }: Source, reason: string, topic = reason): void {
    const earlier = this.topics.get(topic);
    if (!earlier) {
      const omission = { place, name: shortened(name), reason };
      this.leftOut.push(omission);
      this.topics.set(topic, { omission, reason, names: new Set([name]), others: [] });
    } else if (!earlier.names.has(name)) {
      const { names, others } = earlier;
      names.add(name);
      if (others.length < MOST_NAMED) others.push(shortened(name));
      const more = names.size - 1 - others.length;
      const who = listed(more > 0 ? [...others, `${grouped(more)} more`] : others);
      earlier.omission.reason = `${earlier.reason} Likewise for ${who}.`;
    }
  }
}

/** The Markdown stat block of the library's creature of that name. */
export type Bestiary = (name: string) => string | undefined;

/** A game's own reader of its stat blocks. Each gives null if it finds none. */
export interface BlockReader {
  text(text: string): Haul | null;
  json(file: unknown, bestiary: Bestiary): Haul | null;
  /** With rules for what another importer left as text, if it finds any. */
  completed(item: Item): Pick<Find, 'item' | 'marks'> | undefined;
}
