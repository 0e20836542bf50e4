import { embeddedIn, pictureFinder, type LeftOut, type Note } from '@shared/features/notebook/vault';
import { decode, inPlainLines, isText } from '../library/text-file';
import type { Pace } from '../long-work';

export interface Folder {
  notes: Note[];
  /** The paths of the pictures that they embed. */
  embedded: string[];
  leftOut: LeftOut[];
}

/** `others` are the paths of the files that are no notes. */
export async function readFolder(
  files: readonly { path: string; bytes: Uint8Array }[],
  others: readonly string[],
  pace: Pace,
): Promise<Folder> {
  const find = pictureFinder(others);
  const notes: Note[] = [];
  const leftOut: LeftOut[] = [];
  const wanted = new Set<string | undefined>();
  for (const [at, { path, bytes }] of files.entries()) {
    const { text } = decode(bytes);
    if (isText(text)) {
      const note = { path, text: inPlainLines(text) };
      notes.push(note);
      for (const target of embeddedIn(note)) wanted.add(find(target));
    } else leftOut.push({ path, reason: 'It is not text.' });
    await pace(at / files.length);
  }
  for (const path of others)
    if (!wanted.has(path)) leftOut.push({ path, reason: 'It is not a note, or a picture that a note embeds.' });
  return { notes, embedded: others.filter((path) => wanted.has(path)), leftOut };
}
