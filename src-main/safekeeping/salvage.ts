// Makes a campaign from the rows of a damaged one that can still be read.
import type { DatabaseSync, SQLInputValue } from 'node:sqlite';
import { COLUMNS, type TableName } from '../campaign/checksum';
import { Database } from '../campaign/database';
import { faultAtAGlance, formatOf } from '../campaign/file-layout';
import { FileTrouble } from '../campaign/file-trouble';
import { Journal } from '../campaign/journal';
import { withFile } from '../campaign/sqlite';

/** What makes a row worth taking. The journal is left behind: one wrong step in it would spoil every undo beyond. */
const READABLE = {
  meta: "json_valid(value) AND key IN ('identity', 'cursor', 'screenSettings')",
  entities: 'json_valid(value)',
  log: "json_valid(entry) AND iif(json_valid(entry), json_type(entry, '$.text') = 'text', 0)",
  library: 'json_valid(entry)',
  pictures: '1',
} satisfies Partial<Record<TableName, string>>;

export function salvage(damaged: string, draft: string): void {
  withFile(damaged, (source) => {
    const fault = faultAtAGlance(source, damaged);
    if (fault && fault !== 'damaged') throw new FileTrouble('Nothing could be read', fault);
    Database.create(draft, (copy) => {
      for (const [table, condition] of Object.entries(READABLE)) {
        const columns = COLUMNS[table as TableName];
        const insert = `INSERT OR REPLACE INTO ${table} VALUES (${columns.map(() => '?').join()})`;
        const select = `SELECT ${columns.join()} FROM ${table} WHERE ${condition} ORDER BY 1`;
        for (const row of rowsOf(source, select)) copy.run(insert, ...row);
      }
      const journal = new Journal(copy);
      copy.run('UPDATE log SET abandoned = 1 WHERE step > ?', journal.cursor);
      journal.forgetUpTo(journal.cursor);
      copy.format = formatOf(source);
    }).close();
  });
}

/** Reading stops at a broken page, so the rows beyond it are read from the other end. */
function* rowsOf(source: DatabaseSync, select: string): Generator<SQLInputValue[]> {
  for (const direction of ['ASC', 'DESC']) {
    try {
      for (const row of source.prepare(`${select} ${direction}`).iterate()) yield Object.values(row);
      return;
    } catch {
      continue;
    }
  }
}
