// Brings in a folder of notes. Its pictures are scaled down here, since decoding a stranger's file belongs in a sandbox.
import { LIMITS } from '@shared/base/limits';
import { Refusal, refuse } from '@shared/base/refusal';
import { grouped, plural } from '@shared/base/words';
import {
  embeddedIn,
  isHousekeeping,
  isNote,
  pictureFinder,
  type LeftOut,
  type Note,
} from '@shared/features/notebook/vault';
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/library/intake/batch';
import { call } from '../bridge';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { scaledDown } from '../screen/scale-down';
import ImportedNotes from './ImportedNotes.svelte';

async function storePictures(files: Map<string, File>, notes: Note[], leftOut: LeftOut[]) {
  const find = pictureFinder([...files.keys()]);
  const wanted = new Set(notes.flatMap(embeddedIn).map(find));
  const pictures: Record<string, string> = {};
  for (const [path, file] of files) {
    try {
      if (!wanted.has(path)) refuse('It is not a note, or a picture that a note embeds.');
      notices.tell(`Storing picture ${Object.keys(pictures).length + 1}…`);
      const added = await call('addPicture', await scaledDown(file, 'backdrop'));
      pictures[path] = added.ok ? added.value : refuse(added.reason);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leftOut.push({ path, reason: error.message });
    }
  }
  return pictures;
}

async function bringIn(picked: File[]): Promise<void> {
  const [from = ''] = picked[0]?.webkitRelativePath.split('/') ?? [];
  const paths = picked.map((file) => [file.webkitRelativePath.slice(from.length + 1), file] as const);
  const { notes = [], others = [] } = Object.groupBy(
    paths.filter(([path]) => !isHousekeeping(path)),
    ([path]) => (isNote(path) ? 'notes' : 'others'),
  );
  if (notes.length === 0) refuse('That folder has no Markdown notes in it.');
  if (notes.length > LIMITS.libraryEntries)
    refuse(`The library holds at most ${grouped(LIMITS.libraryEntries)} entries.`);
  if (notes.reduce((size, [, file]) => size + file.size, 0) > MAX_FILE_BYTES) refuse(TOO_LARGE);

  const read = [];
  for (const [path, file] of notes) {
    const contents = await file
      .arrayBuffer()
      .catch(() => refuse(`${path} could not be read, so nothing was imported.`));
    read.push({ path, bytes: new Uint8Array(contents) });
  }
  const leftOut: LeftOut[] = [];
  const texts = read.map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) }));
  const pictures = await storePictures(new Map(others), texts, leftOut);
  const done = await notices.reporting(
    call('importNotes', { from: from.slice(0, LIMITS.name), notes: read, pictures }),
  );
  if (!done) return;

  const replaced = done.replaced > 0 ? `, and ${grouped(done.replaced)} replaced one of the same name` : '';
  const summary = `${plural(done.pages, 'page')} came from ${from}${replaced}. Undo takes it all back.`;
  leftOut.unshift(...done.leftOut);
  if (leftOut.length === 0) return notices.tell(summary);
  notices.dismiss();
  navigation.open(ImportedNotes, { summary, leftOut });
}

/** The system's own dialog picks the folder, and the console is handed its files with no path outside it. */
export function importNotes(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true });
  input.addEventListener('change', () => {
    bringIn([...(input.files ?? [])]).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      notices.show({ tone: 'problem', text: error.message });
    });
  });
  input.click();
}

export async function exportNotes(): Promise<void> {
  const folder = await notices.reporting(call('exportNotes'));
  if (folder) notices.tell(`Saved the folder ${folder}.`);
}
