// What can happen, as facts with ids. The rules record these, and `kernel/wording` alone finds words for them.
import type { Id } from '../base/schemas';
import type { Line } from './line';

/** A roll, or a fixed figure, has been judged. */
export interface CheckEvent {
  type: 'check';
  who: Id;
  /** Whom it was made against. If they are hidden, the players hear nothing of it. */
  whom: Id | null;
  /** Its id in the game. */
  check: string;
  label?: string;
  outcome: string;
  /** For a roll to hit. It need not be given where the outcome is called `hit` or `miss`. */
  hits?: boolean;
  total: number | null;
  against: number | null;
  isOverruled?: boolean;
  /** The game's own sentence for it. The figures are added to it. */
  told?: Line;
}

/** Someone does something. It is logged ahead of the dice just thrown for it. */
export interface ActionEvent {
  type: 'action';
  kind: 'attack' | 'cast' | 'action';
  who: Id;
  whom: Id[];
  /** What it is aimed at, if at nobody: "the door". */
  object: string;
  name: string;
  told?: Line;
}

/** A row of one of the game's tables has come up. */
export interface RowEvent {
  type: 'row';
  table: string;
  who: Id | null;
  title: string;
  text: string;
  isMishap: boolean;
}

export type LogEvent = CheckEvent | ActionEvent | RowEvent;
