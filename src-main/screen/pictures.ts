// Pictures in the campaign file, by the hash of their bytes. `tidying.ts` drops those that nothing can reach.
import { createHash } from 'node:crypto';
import { refuse } from '@shared/base/refusal';
import { SCREEN_LIMITS } from '@shared/contract/screen';
import { PICTURE_TYPE } from '@shared/features/views/view';
import type { Database } from '../campaign/database';

export type Picture = Uint8Array<ArrayBuffer>;

/** The console has already scaled it down and made it WebP, since decoding a stranger's file belongs in a sandbox. */
export function addPicture(database: Database, bytes: Uint8Array): string {
  const { pictureMegabytes } = SCREEN_LIMITS;
  if (bytes.length > pictureMegabytes * 2 ** 20) refuse(`A picture can be at most ${pictureMegabytes} MB.`);
  if (!/^RIFF.{4}WEBP$/s.test(String.fromCharCode(...bytes.subarray(0, 12)))) refuse('That is not a WebP picture.');
  const hash = createHash('sha256').update(bytes).digest('hex');
  database.write(() => database.run('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)', hash, PICTURE_TYPE, bytes));
  return hash;
}

export const readPicture = (database: Database, hash: string): Picture | null =>
  database.get<{ bytes: Picture }>('SELECT bytes FROM pictures WHERE hash = ?', hash)?.bytes ?? null;
