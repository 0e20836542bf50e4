import Papa from 'papaparse';
import type { Copy } from '@shared/features/chronicle/copy';
import { html } from '@shared/features/exports/html';
import { json } from '@shared/features/exports/json';
import { markdown } from '@shared/features/exports/markdown';
import { rows } from '@shared/features/exports/rows';
import type { ExportFormat } from '@shared/model/export-formats';
import { PAGE_STYLE } from './page-style';

/** Each format's text, a piece at a time. A PDF's is the page that it is printed from. */
export const TEXT_OF: Record<ExportFormat, (copy: Copy) => Iterable<string>> = {
  md: markdown,
  html: (copy) => html(copy, PAGE_STYLE),
  pdf: (copy) => html(copy, PAGE_STYLE),
  csv,
  json,
};

/** Without it, Excel reads UTF-8 as a legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Papa's own test misses a cell of several lines, and spreadsheets skip leading spaces. */
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/;

function* csv(copy: Copy): Generator<string> {
  yield BYTE_ORDER_MARK;
  for (const row of rows(copy)) yield `${Papa.unparse([row], { escapeFormulae: FORMULA })}\r\n`;
}
