// The library as the campaign file holds it. The journal records changes to these rows, and never what the game
// brings, so undo does not depend on the version of a game.
import { refuse } from '@shared/base/refusal';
import type { Id } from '@shared/base/schemas';
import { folded } from '@shared/base/words';
import { isSame, type Change } from '@shared/kernel/changes';
import type { LibraryEntry } from '@shared/kernel/library';
import type { Database } from './database';
import { fromRow } from './file-trouble';

export interface Row extends LibraryEntry {
  /**
   * Missing in the GM's own entries. A `kept` row stands for the game's entry of its name, and is shown only if the
   * game no longer has one. A `deleted` row hides the game's entry of its id.
   */
  standing?: 'kept' | 'deleted';
}

export const deletedRow = ({ id, kind, name }: Pick<Row, 'id' | 'kind' | 'name'>): Row => ({
  ...{ id, kind, name, description: '', tags: [], data: {} },
  standing: 'deleted',
});

export class LibraryRows {
  constructor(private readonly database: Database) {}

  get(id: Id): Row | undefined {
    return this.where('id = ?', Number(id))[0];
  }

  where(condition: string, ...values: (string | number)[]): Row[] {
    return this.database
      .all<{ entry: string }>(`SELECT entry FROM library WHERE ${condition}`, ...values)
      .map(({ entry }) => fromRow<Row>(entry));
  }

  /** A standing takes the place of the kind in its column, so that a search by kind finds only the GM's own. */
  put(row: Row): void {
    this.database.run(
      'INSERT OR REPLACE INTO library VALUES (?, ?, ?, ?)',
      Number(row.id),
      row.standing ?? row.kind,
      folded(row.name),
      JSON.stringify(row),
    );
  }

  apply(changes: readonly Change[]): void {
    for (const { path, before, after } of changes) {
      const [id = ''] = path;
      if (!isSame(this.get(id), before)) refuse('The campaign’s history does not fit its library.');
      if (after) this.put(after as Row);
      else this.database.run('DELETE FROM library WHERE id = ?', Number(id));
    }
  }
}
