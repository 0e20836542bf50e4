// All that a seat's phone ever receives. A field is secret until someone adds it here.
// It has no ids. Whatever a phone has to name goes by its public words, or by a random key.
import type { PoolStyle } from '../../model/counter';

export const SEAT_LIMITS = {
  intentBytes: 16_000,
  intentsASecond: 10,
  requestsOfASeat: 5,
  /** Of those who ask for a seat, and apart from that of those who have one. */
  requestsInAll: 20,
  name: 40,
  message: 500,
} as const;

/** How often a phone says that it is still there. A stream that has died can look open for a quarter of an hour. */
export const GREETING_MS = 8000;

/** From the least to the most. */
export const TRUSTS = ['asks', 'usual', 'trusted'] as const;
export type Trust = (typeof TRUSTS)[number];

export interface SeatDie {
  sides: number | 'F';
  face?: number;
  label?: string;
  dropped?: boolean;
  marked?: boolean;
}

export interface SeatOption {
  key: string;
  label: string;
  hint?: string;
  die?: SeatDie;
  /** For an option that is someone. */
  side?: 'party' | 'ally' | 'foe';
}

export interface Figure {
  label: string;
  total: number;
  isSigned?: boolean;
  /** "14 threshold + 3 distance" */
  parts: string;
}

export type SeatValue = string | number | boolean | string[];

/** `none` is a label for ticking nothing, where that is a choice of its own. */
export type SeatChoice = { key: string; label: string; help?: string } & (
  | { kind: 'number'; value: number; min: number; max: number }
  | { kind: 'toggle'; value: boolean }
  | { kind: 'text'; value: string }
  | { kind: 'choice'; value: string; options: SeatOption[] }
  | { kind: 'several'; value: string[]; options: SeatOption[]; most?: number; none?: string }
);

export interface AskedRoll {
  key: string;
  label: string;
  /** Empty if it rests on a secret. */
  notation: string;
  dice: SeatDie[];
  takesTotal: boolean;
  /** Its roller is set to use real dice. */
  isReal: boolean;
}

export interface SeatOdds {
  /** One with a `depth` is part of the nearest before it that has less. */
  chances: { label: string; percent: string; share: number; tone: 'good' | 'bad' | 'plain'; depth?: number }[];
  averages: { label: string; mean: string }[];
  /** Some were left out, since they rest on a secret. */
  isPartial: boolean;
}

type Chances = SeatOdds['chances'];

/** Those that are `kept` of a list. A part whose whole is left out stands by itself. */
export function someOf(all: Chances, kept: Chances): Chances {
  return kept.map((one) => {
    const { depth = 0, ...alone } = one;
    const whole = all.slice(0, all.indexOf(one)).findLast((other) => (other.depth ?? 0) < depth);
    return whole && kept.includes(whole) ? one : alone;
  });
}

/** A public choice of the GM's, such as a position. */
export interface SeatTerm {
  label: string;
  shown: string;
}

export type SeatCost = Figure & { isGain?: boolean };

/** "−1". It goes after the pool's name, which then need not agree with it in number. */
export const changeBy = ({ total, isGain }: SeatCost): string => `${isGain ? '+' : '−'}${total}`;

/** A seat's part of a prompt. */
export interface SeatPage {
  title: string;
  choices: SeatChoice[];
  terms: SeatTerm[];
  /** The GM has a ruling to make first, and any dice are asked for then. */
  isForGm: boolean;
  notes: string[];
  costs: SeatCost[];
  rolls: AskedRoll[];
  odds: SeatOdds | null;
  /** Why it cannot be sent as it stands. */
  obstacle: string | null;
}

export interface SeatPrompt extends SeatPage {
  key: string;
  /** The public line of what someone else has done to bring it about. */
  context: string | null;
}

export interface SeatAction {
  key: string;
  label: string;
  kind: 'attack' | 'spell' | 'action' | 'test';
  /** The group that the game puts it in. */
  menu?: string;
  /** A few words beside the label. */
  detail: string;
  text: string;
  unavailable: string | null;
}

export interface SeatPool {
  key: string;
  name: string;
  value: number;
  /** "13/20" */
  text: string;
  max: number | null;
  /** The least and the most that it can be set to. */
  min: number;
  ceiling: number;
  style: PoolStyle;
  isHealth: boolean;
  isShared: boolean;
}

export interface SeatEffect {
  name: string;
  left: string;
  share: number | null;
  isSuppressed: boolean;
  /** The game's own words on it, if it has any. */
  gist: string;
  rules: string;
}

export interface SeatCharacter {
  name: string;
  summary: string;
  portrait: string | null;
  isDown: boolean;
  /** The game's word for it, if they are defeated. */
  defeatedAs: string | null;
  temporaryHealth: number;
  pools: SeatPool[];
  figures: Figure[];
  traits: { name: string; shown: string }[];
  items: { name: string; shown: string }[];
  actions: SeatAction[];
}

export interface SeatRoll {
  /** Its place among the public lines. Null for one that waits for the others in its prompt. */
  serial: number | null;
  label: string;
  notation: string;
  dice: SeatDie[];
  total: number;
  isReal: boolean;
  /** What came of it. */
  lines: string[];
}

export interface SeatMessage {
  isFromGm: boolean;
  text: string;
}

/** The parts that are about the game. While a seat is paused, they stay as they were. */
export interface SeatGame {
  hue: number;
  /** Names the present turn, so that an intent which comes after it is known to be late. */
  moment: string;
  /** By the character's name, as are `effects`. */
  turns: Record<string, 'now' | 'next' | 'ended' | undefined>;
  characters: SeatCharacter[];
  /** Those of them who are not with the party. */
  away: string[];
  effects: Record<string, SeatEffect[] | undefined>;
  /** The party's characters who have no seat. */
  free: string[];
  roll: SeatRoll | null;
}

/** A phone is sent only the parts that have changed. */
export interface SeatView extends Partial<SeatGame> {
  standing: 'asking' | 'seated' | 'ended';
  name: string;
  trust: Trust;
  /** Why the game is not on show, if it is not. */
  pause: string | null;
  prompts: SeatPrompt[];
  /** Its part of a prompt is in, and the prompt waits for someone else. */
  isAhead: boolean;
  /** The characters that it waits for. With none, it waits for the GM. */
  awaited: string[];
  requests: { key: string; text: string; detail: string; characters: string[] }[];
  /** What became of its latest request, if it was not carried out. */
  news: { key: string; text: string } | null;
  messages: SeatMessage[];
  /** How many the GM has sent in all, which goes on counting when old ones are dropped. */
  received: number;
}

/** What main answers to an intent. */
export type SeatReply = { ok: true; page?: SeatPage; token?: string; free?: string[] } | { ok: false; reason: string };

type Values = Record<string, SeatValue>;

/** Real dice as they were typed, by the key of their roll. */
type Faces = Record<string, string>;

/** What a phone can send, each with an `id`. `look`, `greet` and `try` change nothing. */
export type Wish =
  | { type: 'look' }
  | { type: 'greet' }
  | { type: 'ask'; name: string; characters: string[] }
  | { type: 'tryAction'; character: string; action: string; values: Values }
  | { type: 'act'; moment: string; character: string; action: string; values: Values; faces: Faces }
  | { type: 'tryAnswer'; prompt: string; values: Values }
  | { type: 'answer'; prompt: string; values: Values; faces: Faces }
  | { type: 'adjust'; character: string; pool: string; from: number; by: number }
  | { type: 'endTurn'; moment: string; character: string }
  | { type: 'withdraw'; request: string }
  | { type: 'message'; text: string }
  | { type: 'leave' };
