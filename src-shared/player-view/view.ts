// All that the players' process ever receives. A field is secret until someone adds it here.
// It has no ids, since their gaps would count the hidden.

export interface PublicPool {
  name: string;
  value: number;
  max: number | null;
  style: 'bar' | 'pips';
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
}

export interface PublicCombatant {
  name: string;
  side: 'party' | 'ally' | 'foe';
  health: PublicHealth | null;
  condition: 'standing' | 'down' | 'defeated';
  pools: PublicPool[];
  effects: PublicTimer[];
}

/** One turn of the round, and those who share it. */
export interface PublicSlot {
  members: PublicCombatant[];
  turn: 'active' | 'next' | 'waiting' | 'holding' | 'done';
}

export interface PublicRoll {
  /** Changes with each new public roll. */
  serial: number;
  label: string;
  expression: string;
  dice: { sides: number | 'F'; face: number; label?: string; dropped?: boolean; marked?: boolean }[];
  total: number;
  /** The public lines that followed from it. */
  outcome: string[];
}

export interface PlayerView {
  campaign: string;
  hue: number;
  scene: string;
  time: string;
  round: number | null;
  order: PublicSlot[];
  pools: PublicPool[];
  /** Soonest first. */
  timers: PublicTimer[];
  roll: PublicRoll | null;
}

/** Null is a blank screen. */
export type Projection = PlayerView | null;

export const PROJECTION_CHANNEL = 'projection';
