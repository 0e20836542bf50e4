// Writes an export in slices short enough that the game goes on meanwhile.
import { setImmediate } from 'node:timers/promises';
import type { Copy } from '@shared/features/chronicle/copy';
import type { ExportFormat } from '@shared/model/export-formats';
import { writeWhole } from '../saving/write-whole';
import { TEXT_OF } from './formats';

/** In characters. */
const SLICE = 200_000;

/** Makes a PDF of a page of HTML. */
type Print = (page: string) => Promise<Uint8Array>;

export async function writeExport(path: string, copy: Copy, format: ExportFormat, print: Print): Promise<void> {
  const slices = sliced(TEXT_OF[format](copy));
  if (format !== 'pdf') return writeWhole(path, slices);

  let page = '';
  for await (const slice of slices) page += slice;
  return writeWhole(path, await print(page));
}

async function* sliced(pieces: Iterable<string>): AsyncGenerator<string> {
  let slice = '';
  for (const piece of pieces) {
    slice += piece;
    if (slice.length < SLICE) continue;
    yield slice;
    slice = '';
    await setImmediate();
  }
  yield slice;
}
