import type { ImportedPage } from '@shared/commands/notebook';
import { pagesFrom, type LeftOut, type Note } from '@shared/features/notebook/vault';
import { decode, isText } from '../library/text-file';
import type { Pace } from '../long-work';

interface Folder {
  notes: { path: string; bytes: Uint8Array }[];
  pictures: Record<string, string>;
}

export async function readFolder(folder: Folder, pace: Pace): Promise<{ pages: ImportedPage[]; leftOut: LeftOut[] }> {
  const notes: Note[] = [];
  const unreadable: LeftOut[] = [];
  for (const [at, { path, bytes }] of folder.notes.entries()) {
    const { text } = decode(bytes);
    if (isText(text)) notes.push({ path, text: text.replace(/\r{1,2}\n|\r/g, '\n') });
    else unreadable.push({ path, reason: 'It is not text.' });
    await pace(at / folder.notes.length);
  }
  const { pages, leftOut } = pagesFrom(notes, folder.pictures);
  return { pages, leftOut: [...unreadable, ...leftOut] };
}
