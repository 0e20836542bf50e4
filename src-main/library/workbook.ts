// Excel's xlsx, which is a zip archive of XML.
import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { sum } from '@shared/base/breakdown';
import { Refusal, refuse } from '@shared/base/refusal';
import { UNCALCULATED } from '@shared/features/imports/spreadsheet/cells';
import { tidied, type Grid } from '@shared/features/imports/spreadsheet/layout';
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/library/intake/batch';

/** The reader fills in every cell up to the farthest one, so one value in a far corner could use up all memory. */
const MAX_CELLS = 10_000_000;

/** Small enough that one piece cannot unpack to much more than the limit. */
const PIECE_BYTES = 16 * 1024;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

export const isOldOffice = (bytes: Uint8Array): boolean => bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11;

export async function gridsFromWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts = xmlParts(bytes);
    if (sum(parts.map(([, xml]) => extentOf(xml))) > MAX_CELLS)
      refuse('This workbook reaches over more than 10 million cells. Copy the table to a new one.');
    const files = parts.map(([name, xml]) => [name, Buffer.from(withErrorsAsText(xml), 'latin1')] as const);
    const sheets = await readWorkbook(Buffer.from(zipSync(Object.fromEntries(files), { level: 0 })));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: tidied(data.map((cells) => cells.map(asText))) }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('This workbook is damaged or cut off.');
  }
}

function asText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell === 'string') return cell.replace(/\r\n?/g, '\n');
  // Excel shows 15 digits, which hides the error in a formula's 0.30000000000000004.
  if (typeof cell === 'number') return `${Number(cell.toPrecision(15))}`;
  return typeof cell === 'boolean' ? `${cell}` : '';
}

/** A cell that holds at most a formula and a value. */
const CELL = /<(\w+:|)c\s([^<>]*[^<>/])(?:\/>|>((?:[^<]*<\/?(?:\w+:)?[fv]\b[^<>]*>){0,4})\s*<\/\1c>)/g;

/** The reader takes an error, or a formula that was never calculated, for an empty cell. */
function withErrorsAsText(xml: string): string {
  return xml.replace(CELL, (cell, prefix: string, attributes: string, contents: string = '') => {
    const [typeAttribute = '', type] = /\bt=["'](\w+)["']/.exec(attributes) ?? [];
    const [valueTag, value] = /<(?:\w+:)?v\b[^<>]*>([^<]*)/.exec(contents) ?? [];
    // A formula may well give empty text.
    const isUncalculated = /<(\w+:)?f\b/.test(contents) && !(type === 'str' ? valueTag : value);
    if (type !== 'e' && !isUncalculated) return cell;
    const text = `<${prefix}v>${value || (isUncalculated ? UNCALCULATED : '#ERROR!')}</${prefix}v>`;
    return `<${prefix}c ${attributes.replace(typeAttribute, '')} t="str">${text}</${prefix}c>`;
  });
}

/** Each with a character for a byte. Counts what really comes out, because the sizes that an archive declares can be false. */
function xmlParts(bytes: Uint8Array): [name: string, xml: string][] {
  const names: string[] = [];
  unzipSync(bytes, { filter: ({ name }) => names.push(name) < 0 });
  if (!names.includes('xl/workbook.xml'))
    refuse('This archive is not an Excel workbook. Save the spreadsheet as .xlsx or .csv.');

  let size = 0;
  const parts = new Map<string, Uint8Array[]>();
  const archive = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    if (/\.(xml|rels)$/.test(file.name)) parts.set(file.name, pieces);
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
  return [...parts].map(([name, pieces]) => [name, Buffer.concat(pieces).toString('latin1')]);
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
