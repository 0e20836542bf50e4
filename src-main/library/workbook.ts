// Excel's xlsx, which is a zip archive of XML.
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/imports/batch';
import { tidied, type Grid } from '@shared/imports/spreadsheet/layout';
import { Refusal, refuse } from '@shared/refusal';

/** The reader fills in every cell up to the farthest one, so one value in a far corner could use up all memory. */
const MAX_CELLS = 10_000_000;

/** Small enough that one piece cannot unpack to much more than the limit. */
const PIECE_BYTES = 16 * 1024;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

export const isOldOffice = (bytes: Uint8Array): boolean => bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11;

export async function gridsFromWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  try {
    checkContents(bytes);
    const sheets = await readWorkbook(Buffer.from(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: tidied(data.map((cells) => cells.map(asText))) }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('This workbook is damaged or cut off.');
  }
}

function asText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell === 'string') return cell.replace(/\r\n?/g, '\n');
  return typeof cell === 'number' || typeof cell === 'boolean' ? `${cell}` : '';
}

/** Counts what really comes out, because the sizes that an archive declares can be false. */
function checkContents(bytes: Uint8Array): void {
  const names: string[] = [];
  unzipSync(bytes, { filter: ({ name }) => names.push(name) < 0 });
  if (!names.includes('xl/workbook.xml'))
    refuse('This archive is not an Excel workbook. Save the spreadsheet as .xlsx or .csv.');

  let size = 0;
  const parts: Uint8Array[][] = [];
  const archive = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    if (file.name.endsWith('.xml')) parts.push(pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    if (size > MAX_FILE_BYTES) refuse(TOO_LARGE);
  }
  const cells = parts.reduce((total, pieces) => total + extentOf(Buffer.concat(pieces).toString('latin1')), 0);
  if (cells > MAX_CELLS) refuse('This workbook reaches over more than 10 million cells. Copy the table to a new one.');
}

function extentOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', digits, isEmpty] of xml.matchAll(
    /[\s"']r\s*=\s*["']([A-Z]*)(\d+)["'](?=[^<>]{0,300}?(\/?)>)/g,
  )) {
    rows = Math.max(rows, Number(digits));
    const column = [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
    if (!isEmpty) columns = Math.max(columns, column);
  }
  return rows * columns;
}
