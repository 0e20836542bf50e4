// What each block of the log holds, so that a search reads only the blocks with a match in them.
// SQLite takes 65 ms to try 100,000 rows one by one, and its full-text index misses short words and parts of words.
import { folded } from '@shared/base/words';
import type { Entry } from '@shared/model/entry';
import type { Database } from '../campaign/database';

const BLOCK = 500;

export const searchable = ({ title = '', text }: Pick<Entry, 'title' | 'text'>): string => folded(`${title} ${text}`);

interface Digest {
  /** Each entry's searchable text, a line each. */
  text: string;
  kinds: string[];
  sessions: number[];
}

export interface Block {
  first: number;
  last: number;
}

export class LogDigest {
  /** By first id. Rows are never removed or reworded, so the digest of a full block stays true. */
  private readonly full = new Map<number, Digest>();

  constructor(private readonly database: Database) {}

  /** Newest first. */
  *blocks(): Generator<Block> {
    const newest = this.database.get<{ id: number | null }>('SELECT max(id) AS id FROM log')?.id ?? -1;
    for (let first = Math.floor(newest / BLOCK) * BLOCK; first >= 0; first -= BLOCK)
      yield { first, last: Math.min(first + BLOCK - 1, newest) };
  }

  of({ first, last }: Block): Digest {
    const digest = this.full.get(first) ?? this.read(first, last);
    if (last - first + 1 === BLOCK) this.full.set(first, digest);
    return digest;
  }

  private read(first: number, last: number): Digest {
    const row = this.database.get<Record<keyof Digest, string | null>>(
      `SELECT group_concat(folded_text, char(10)) AS text, group_concat(DISTINCT kind) AS kinds,
         group_concat(DISTINCT session) AS sessions
       FROM log WHERE id BETWEEN ? AND ?`,
      first,
      last,
    );
    return {
      text: row?.text ?? '',
      kinds: row?.kinds?.split(',') ?? [],
      sessions: row?.sessions?.split(',').map(Number) ?? [],
    };
  }
}
