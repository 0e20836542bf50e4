// All that the players' process ever receives. A field is secret until someone adds it here.
// It has no ids, since their gaps would count the hidden.
import type { CardFace } from '../../model/cards';
import type { TurnOrder } from '../../model/turn-order';
import type { PoolStyle } from '../../model/counter';

export interface PublicPool {
  name: string;
  value: number;
  max: number | null;
  style: PoolStyle;
}

export type PublicHealth =
  | { as: 'number'; text: string; share: number | null; temporary: number }
  /** Rounded up to a tenth, so that it does not carry the number. */
  | { as: 'bar'; share: number }
  | { as: 'word'; word: string };

export interface PublicTimer {
  name: string;
  /** Who or what it is on. */
  on: string;
  /** Empty if it lasts until removed. */
  left: string;
  share: number | null;
  suppressed: boolean;
  /** It is also among someone's effects. */
  isBorne?: boolean;
}

export interface PublicCombatant {
  name: string;
  side: 'party' | 'ally' | 'foe' | 'hazard';
  /** The hash of a picture. */
  portrait: string | null;
  health: PublicHealth | null;
  condition: 'standing' | 'down' | 'defeated';
  /** For one who is defeated, the game's own word for that. */
  defeatedAs?: string;
  /** A public effect will have their next turn passed. */
  isHelpless?: boolean;
  pools: PublicPool[];
  effects: PublicTimer[];
}

/** One turn of the round, and those who share it. */
export interface PublicSlot {
  members: PublicCombatant[];
  turn: 'active' | 'next' | 'waiting' | 'holding' | 'done';
  /** For the party, where it is known. Whoever is next is 1 away. */
  turnsAway?: number;
  /** When the order goes by cards. */
  card?: CardFace;
}

export interface PublicRoll {
  /** Changes with each new public roll. */
  serial: number;
  label: string;
  expression: string;
  dice: { sides: number | 'F'; face: number; label?: string; dropped?: boolean; marked?: boolean }[];
  moreDice: number;
  total: number;
}

/** What an act came to for one of its targets: "resists", "9 damage", "defeated". */
export interface Outcome {
  name: string;
  /** What they rolled against it. */
  roll: number | null;
  parts: { text: string; tone: 'plain' | 'damage' | 'healing' | 'effect' | 'fall' }[];
}

export interface PublicChoice {
  who: string;
  questions: {
    text: string;
    options: { label: string; hint: string; cost: string }[];
    dice: { sides: number | 'F'; face: number }[];
  }[];
}

/** The latest cast, attack, roll or public note. */
export interface StageView {
  /** Stays the same while one cast unfolds. */
  serial: number;
  headline: string | null;
  outcomes: Outcome[];
  /** What else followed, with the total of any further roll. */
  lines: { text: string; total: number | null }[];
  moreLines: number;
  mishaps: { title: string; text: string }[];
  rewind: string | null;
  /** What a player has to choose before it goes on. */
  choice: PublicChoice | null;
}

export interface PlayerView {
  campaign: string;
  hue: number;
  scene: string;
  time: string;
  round: number | null;
  /** With none, the slot that is next is the one that has waited longest. */
  turnOrder: TurnOrder;
  order: PublicSlot[];
  pools: PublicPool[];
  /** Soonest first. */
  timers: PublicTimer[];
  /** The roll that opened what is on the stage. */
  roll: PublicRoll | null;
  stage: StageView | null;
}

/** Null is a blank screen. */
export type Projection = PlayerView | null;

/** What the GM has put up for the time between fights. */
export interface Backdrop {
  message: string;
  picture: string | null;
}

export const MARGINS = { min: 0, max: 10 } as const;
export const TEXT_SIZES = { min: 70, max: 140 } as const;

/** One whole message to a window, a phone or the preview. */
export interface Screenful extends Backdrop {
  view: PlayerView;
  /** Both in percent. */
  margin: number;
  textSize: number;
}

/** Why there is no screenful: the GM has blanked the screen, or no campaign is open. */
export type Darkness = 'blank' | 'waiting';

export type Message = Screenful | Darkness;

/** The last thing that the server tells a phone, when the GM shuts it out. */
export type Farewell = 'off' | 'replaced';

export const NOTICES = {
  blank: { title: 'The screen is blank', text: 'The GM will light it again.' },
  waiting: { title: 'Waiting for the GM', text: 'The table appears here once a campaign is open.' },
  connecting: { title: 'Finding the table', text: 'One moment.' },
  lost: { title: 'Out of touch', text: 'The game may have moved on. Reconnecting…' },
  off: { title: 'Switched off', text: 'The GM has switched off phones and TVs. This page comes back by itself.' },
  replaced: { title: 'This link has been replaced', text: 'Ask the GM for the new code.' },
  full: { title: 'Too many are watching', text: 'This page joins as soon as there is room.' },
};
export type NoticeKind = keyof typeof NOTICES;

/** The players' window cannot ask for a picture, so each comes with the first screenful that shows it. */
export interface Delivery {
  /** A `Message`, as JSON: text crosses into the page much faster than a thousand small objects. */
  json: string;
  pictures: Record<string, Uint8Array<ArrayBuffer>>;
}

export function picturesIn(screenful: Screenful | null): Set<string> {
  const hashes = new Set(screenful?.picture ? [screenful.picture] : []);
  for (const { members } of screenful?.view.order ?? [])
    for (const { portrait } of members) if (portrait) hashes.add(portrait);
  return hashes;
}

/** Every picture is stored in this one format. */
export const PICTURE_TYPE = 'image/webp';

export const DELIVERY_CHANNEL = 'delivery';
export const HEARTBEAT_CHANNEL = 'heartbeat';

/** How often a phone or the players' window hears from the app when nothing happens. */
export const HEARTBEAT_MS = 3000;

/** A page that has heard nothing for so long is out of touch. */
export const SILENCE_MS = HEARTBEAT_MS * 2.5;
