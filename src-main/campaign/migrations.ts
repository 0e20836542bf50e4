// The changes of format, oldest first. Import no schema here: a migration must mean in ten years what it means today.

/** Pure functions from one format to the next. They give new values, and leave the old ones as they are. */
export interface Migration {
  state: (state: object) => object;
  libraryEntry?: (entry: object) => object;
  /** A correction holds a second wording, in `amends.replacement`. */
  logEntry?: (entry: object) => object;
}

export const MIGRATIONS: readonly Migration[] = [];

export const formatAfter = (migrations: readonly Migration[]): number => 1 + migrations.length;

export const FORMAT_VERSION = formatAfter(MIGRATIONS);
