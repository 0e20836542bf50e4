// Brings in a folder of notes. Its pictures are scaled down here, since decoding a stranger's file belongs in a sandbox.
import { LIMITS } from '@shared/base/limits';
import { Refusal, refuse } from '@shared/base/refusal';
import { grouped } from '@shared/base/words';
import { isHousekeeping, isNote, type LeftOut } from '@shared/features/notebook/vault';
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/library/intake/batch';
import { call } from '../bridge';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { scaledDown } from '../screen/scale-down';
import NotesPreview from './NotesPreview.svelte';

/** Those of an import that is then cancelled are tidied away with any others that nothing names. */
async function storePictures(files: (readonly [string, File])[]) {
  const pictures: Record<string, string> = {};
  const leftOut: LeftOut[] = [];
  for (const [path, file] of files) {
    try {
      notices.tell(`Reading picture ${Object.keys(pictures).length + 1}…`);
      const added = await call('addPicture', await scaledDown(file, 'backdrop'));
      pictures[path] = added.ok ? added.value : refuse(added.reason);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leftOut.push({ path, reason: error.message });
    }
  }
  return { pictures, leftOut };
}

async function offer(picked: File[]): Promise<void> {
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
  const embedded = await notices.reporting(
    call('readNotes', { from: from.slice(0, LIMITS.name), notes: read, others: others.map(([path]) => path) }),
  );
  if (!embedded) return;
  const wanted = new Set(embedded);
  const { pictures, leftOut } = await storePictures(others.filter(([path]) => wanted.has(path)));
  const preview = await notices.reporting(call('previewNotes', { pictures }));
  if (!preview) return;
  notices.dismiss();
  navigation.open(NotesPreview, { from, pages: preview.pages, leftOut: [...leftOut, ...preview.leftOut] });
}

/** The system's own dialog picks the folder, and the console is handed its files with no path outside it. */
export function importNotes(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true });
  input.addEventListener('change', () => {
    offer([...(input.files ?? [])]).catch((error: unknown) => {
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
