// Rewrites a file as today's schemas read it, so that a field which has gained a default has it in the history too.
import { changesBetween, reversed, valueAt, type Change } from '@shared/kernel/changes';
import type { Campaign } from '@shared/model/campaign';
import type { Database } from './database';
import { parsedRow, readState, readUnchecked, rowKeysOf, writeState } from './entities';
import { Journal, travelled } from './journal';

/** The state, in a file that is made to agree with it. Undo only applies a step to the very values that it left. */
export function openState(database: Database): Campaign {
  const stored = readUnchecked(database);
  const state = readState(database, stored);
  if (changesBetween(stored, state).length > 0) database.write(() => restate(database));
  return state;
}

/** Only the rows that a step touched are parsed for it, so a long history costs little. */
export function restate(database: Database): void {
  const stored = readUnchecked(database);
  writeState(database, readState(database, stored));

  const journal = new Journal(database);
  let later = travelled(stored, journal.changesOf(journal.cursor + 1, Number.MAX_SAFE_INTEGER).changes);
  for (const { step } of database.all<{ step: number }>('SELECT step FROM journal ORDER BY step DESC')) {
    const { changes } = journal.changesOf(step, step);
    const earlier = travelled(later, reversed(changes));
    const restated = [...rowKeysOf(changes)].flatMap((key) => rowChanges(key.split('/'), earlier, later));
    database.run('UPDATE journal SET changes = ? WHERE step = ?', JSON.stringify(restated), step);
    later = earlier;
  }
}

const rowChanges = (path: string[], earlier: object, later: object): Change[] =>
  changesBetween(parsedRow(path, valueAt(earlier, path)), parsedRow(path, valueAt(later, path)), path);
