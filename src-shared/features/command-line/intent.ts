import type { Id } from '../../base/schemas';
import type { Command } from '../../commands/catalogue';
import type { LibraryEntry } from '../../kernel/library';
import type { Game } from '../../kernel/table';
import type { TopicName } from '../../mechanics/describing/topics';
import type { ExportFormat } from '../../model/export-formats';

/** What a typed line is read against. */
export interface Context {
  game: Game;
  selected: readonly Id[];
  /** The spells that the characters know, and other library entries that the text may name. */
  library: readonly LibraryEntry[];
}

export type Intent =
  | { kind: 'command'; command: Command }
  | { kind: 'undo' | 'redo' | 'project' | 'blank' | 'import' }
  | { kind: 'look'; topic: TopicName | null }
  /** With no encounters, it is of the table as it is now. */
  | { kind: 'forecast'; encounters: Id[] }
  | { kind: 'export'; format: ExportFormat; audience: 'gm' | 'players' };

export interface Reading {
  intent: Intent;
  /** What Enter will do, in words. */
  preview: string;
}

export interface Completion {
  /** The whole line, once completed. */
  text: string;
  label: string;
  hint?: string;
}
