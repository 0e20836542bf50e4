import { strToU8, zipSync } from 'fflate';
import { packFile, spreadsheetFile } from '@main/library/library-files';
import { PendingImport } from '@main/library/pending-import';
import { Refusal } from '@shared/base/refusal';

const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));

/** Opens a file as the app does, and gives its preview with a way to accept it. */
export async function open(game, name, content, choices = {}) {
  const pending = await PendingImport.of(game.campaign, name, choices.pasted ? content : bytesOf(content));
  const previewed = (chosen) => ({
    ...pending.preview({ grids: {}, ...chosen }),
    revise: previewed,
    commands: (options) => pending.commands({ updates: true, withFight: true, ...options }),
    accept(options) {
      const thread = game.campaign.step + 1;
      for (const command of pending.commands({ updates: true, withFight: true, ...options }))
        game.campaign.run({ ...command, thread });
    },
  });
  return previewed(choices);
}

export async function bringIn(game, name, content, choices) {
  const preview = await open(game, name, content, choices);
  preview.accept();
  return preview;
}

/** The reason that a file is refused for, or null. */
export const refusalOf = (game, name, content) =>
  open(game, name, content).then(
    () => null,
    (error) => (error instanceof Refusal ? error.message : Promise.reject(error)),
  );

const unpaced = () => Promise.resolve();

export const packText = async (campaign, filter) => (await packFile(campaign, filter, unpaced)).join('');

export const spreadsheetText = async (campaign, kind, filter) =>
  (await spreadsheetFile(campaign, { ...filter, kind }, unpaced)).join('');

export const entry = (game, kind, name) => game.campaign.library.named(kind, name);

export const namesOf = (game, kind) => game.campaign.library.all(kind).map(({ name }) => name);

export const troopsOf = (game, name) => entry(game, 'encounter', name).data.troops;

/** A preview's omissions, each as a line. */
export const omissionsOf = ({ leftOut }) => leftOut.map(({ place, name, reason }) => `${place} | ${name} | ${reason}`);

/** The least that makes an xlsx file. `sheets` are rows of cells by name, or a sheet's own XML. */
export function workbook(sheets, extraParts = {}) {
  const names = Object.keys(sheets);
  const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const cell = (value, address) => {
    if (value === null) return '';
    if (value.date) return `<c r="${address}" s="1"><v>${value.date}</v></c>`;
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    return `<c r="${address}" t="inlineStr"><is><t>${escape(value)}</t></is></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${'ABCDEFGHIJ'[column]}${at + 1}`)).join('')}</row>`;
  const relation = (type, id, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => relation('worksheet', `s${at}`, `worksheets/sheet${at}.xml`)).join('')}${relation('styles', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...extraParts,
  };
  Object.values(sheets).forEach((rows, at) => {
    const data = typeof rows === 'string' ? rows : rows.map(row).join('');
    parts[`xl/worksheets/sheet${at}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
  });
  const files = Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}
