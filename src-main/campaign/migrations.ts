// The changes of format, oldest first. Import no schema here: a migration must mean in ten years what it means today.
import type { Database } from './database';
import { arylon } from './format-2/arylon/migration';
import { withoutFightName } from './format-2/fight-names';
import { foeSecrets } from './format-2/foe-secrets';
import { heldResult } from './format-2/held-result';
import { withEvent } from './format-2/log-events';
import { mistrunnerPrompts, mistrunnerTimers } from './format-2/mistrunner';
import { modifiers } from './format-2/modifiers';
import { spellDice } from './format-2/spell-dice';
import { seededEntries } from './format-2/seeded-entries';
import { withTargetsAsBefore } from './format-2/spell-targets';
import { withoutStrayVariables } from './format-2/stray-variables';
import { thedastria } from './format-2/thedastria';
import { waitingAttacks } from './format-2/waiting-attacks';

/** Pure functions from one format to the next. They give new values, and leave the old ones as they are. */
export interface Migration {
  state?: (state: object) => object;
  /** `system` is the id of the campaign's game, on which the shape of a spell or a sheet depends. */
  libraryEntry?: (entry: object, system: string) => object;
  /** A correction holds a second wording, in `amends.replacement`. */
  logEntry?: (entry: object) => object;
  /** Not pure: for what needs more than one row to go by. It runs before the others, on the file as it was. */
  file?: (database: Database) => void;
}

/** One migration that does what these do, in order. */
export const inTurn = (migrations: readonly Migration[]): Required<Migration> => ({
  file: (database) => migrations.forEach(({ file }) => file?.(database)),
  state: (old) => migrations.reduce((value, { state }) => state?.(value) ?? value, old),
  libraryEntry: (old, system) =>
    migrations.reduce((value, { libraryEntry }) => libraryEntry?.(value, system) ?? value, old),
  logEntry: (old) => migrations.reduce((value, { logEntry }) => logEntry?.(value) ?? value, old),
});

const TO_FORMAT_2: Migration[] = [
  // First, since it knows entries as format 1 wrote them.
  seededEntries,
  { libraryEntry: withoutStrayVariables },
  { libraryEntry: withTargetsAsBefore },
  heldResult,
  foeSecrets,
  { logEntry: withoutFightName },
  { logEntry: withEvent },
  modifiers,
  waitingAttacks,
  thedastria,
  spellDice,
  arylon,
  mistrunnerPrompts,
  mistrunnerTimers,
];

export const MIGRATIONS: readonly Migration[] = [inTurn(TO_FORMAT_2)];

export const formatAfter = (migrations: readonly Migration[]): number => 1 + migrations.length;

export const FORMAT_VERSION = formatAfter(MIGRATIONS);
