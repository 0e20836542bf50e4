// A working copy as an ordinary campaign file: for a backup, a copy, or a table whose own file cannot be saved.
import { Database } from '../campaign/database';
import { isIntact } from '../campaign/file-layout';
import { FileTrouble } from '../campaign/file-trouble';
import { withFile } from '../campaign/sqlite';
import { dropPictures, forgetThePast } from '../campaign/tidying';
import { WITHOUT_OUTBOX } from './outbox';

export type Extent = 'whole' | 'clean';

/** Writes to a draft that is not there yet, and reads all of it back. */
export function snapshot(working: string, draft: string, extent: Extent): void {
  withFile(working, (source) => source.prepare('VACUUM INTO ?').run(draft));
  const copy = Database.open(draft);
  try {
    // A draft that is cut short is thrown away, so it needs no journal file and no syncs.
    copy.sqlite.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; ${WITHOUT_OUTBOX}`);
    copy.write(() => {
      if (extent === 'clean') forgetThePast(copy);
      dropPictures(copy);
    });
    copy.sqlite.exec('VACUUM');
    if (!isIntact(copy.sqlite)) throw new FileTrouble('No copy could be made', 'damaged');
  } finally {
    copy.close();
  }
}
