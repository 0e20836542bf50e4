// A file between its arrival and the GM's Enter. Nothing here changes the campaign.
import { Haul, MAX_FILE_BYTES, TOO_LARGE } from '@shared/imports/batch';
import type { Batch } from '@shared/imports/command';
import { readDocument } from '@shared/imports/documents';
import type { Choices, GridPreview, Preview } from '@shared/imports/preview';
import { review } from '@shared/imports/review';
import type { Grid } from '@shared/imports/spreadsheet/layout';
import { readGrids } from '@shared/imports/spreadsheet/read';
import { LIMITS } from '@shared/limits';
import { attempt, refuse } from '@shared/refusal';
import type { OpenCampaign } from '../campaign/open-campaign';
import { gridFromText } from './delimited';
import { decode, isText, plainText } from './text-file';
import { gridsFromWorkbook, isOldOffice, isZip } from './workbook';

type Source =
  { kind: 'workbook'; grids: Grid[] } | { kind: 'file'; bytes: Uint8Array } | { kind: 'pasted'; text: string };

const NOT_FOR_US =
  'This is not a file that Spellwarden imports. It takes CSV, TSV and xlsx spreadsheets, its own packs, and the files of Improved Initiative and Obsidian’s Initiative Tracker.';

export class PendingImport {
  private batch: Batch | undefined;

  private constructor(
    readonly campaign: OpenCampaign,
    private readonly fileName: string,
    private readonly source: Source,
  ) {}

  /** Text is what was pasted, and bytes are a file. */
  static async of(campaign: OpenCampaign, fileName: string, content: Uint8Array | string): Promise<PendingImport> {
    if (content.length > MAX_FILE_BYTES) refuse(TOO_LARGE);
    return new PendingImport(campaign, fileName, await sourceOf(content));
  }

  /** The first reading refuses a wrong file. A later one only reports, so that the GM can change a choice back. */
  preview(choices: Choices): Preview {
    const { campaign, fileName } = this;
    const isFirst = this.batch === undefined;
    const decoded = this.source.kind === 'file' ? decode(this.source.bytes, choices.encoding) : undefined;
    const reading = attempt(() => this.read(decoded?.text ?? '', choices));
    if (!reading.ok && isFirst) refuse(reading.reason);
    const { haul, grids } = reading.ok ? reading.value : { haul: new Haul('Unreadable'), grids: [] };

    const reviewed = reading.ok ? attempt(() => review(campaign, campaign.library, haul)) : reading;
    if (grids.length === 0 && isFirst) {
      if (!reviewed.ok) refuse(reviewed.reason);
      if (reviewed.value.rows.length + haul.leftOut.length === 0) refuse('There is nothing in this file to import.');
    }
    this.batch = reviewed.ok ? reviewed.value.batch : { items: [], isWhole: false, fight: null };
    return {
      fileName,
      format: haul.format,
      encoding: decoded?.encoding ?? null,
      grids,
      rows: reviewed.ok ? reviewed.value.rows : [],
      leftOut: haul.leftOut.toSorted((a, b) => byPlace(a.place, b.place)),
      fightRound: this.batch.fight?.round ?? null,
      problem: reviewed.ok ? null : reviewed.reason,
    };
  }

  /** The command that imports what the latest preview showed. */
  command({ updates = true, withFight = true } = {}) {
    const { items = [], isWhole, fight } = this.batch ?? {};
    if (items.length === 0 && !(withFight && fight)) refuse('There is nothing to import.');
    const from = this.fileName.slice(0, LIMITS.name);
    return { type: 'importBatch', from, items, isWhole, fight: withFight ? fight : null, updates };
  }

  private read(decoded: string, choices: Choices): { haul: Haul; grids: GridPreview[] } {
    const { source, fileName } = this;
    const { system } = this.campaign;
    if (source.kind === 'workbook') return readGrids(system, 'Excel workbook', source.grids, choices, fileName);
    const raw = source.kind === 'pasted' ? source.text : decoded;
    if (!isText(raw)) refuse(NOT_FOR_US);
    const text = plainText(raw);
    if (!text.trim()) refuse('This file is empty.');
    const haul = readDocument(system, fileName, text);
    if (haul) return { haul, grids: [] };

    const grid = { ...gridFromText(system, fileName, text), isPasted: source.kind === 'pasted' };
    const reading = readGrids(system, 'Spreadsheet', [grid], choices);
    const isNameless = reading.grids.every(({ columns }) => columns.every(({ use }) => use !== 'name'));
    if (isNameless && !grid.isPasted && !/\.[ct]sv$/i.test(fileName)) refuse(NOT_FOR_US);
    return reading;
  }
}

const byPlace = new Intl.Collator('en', { numeric: true }).compare;

async function sourceOf(content: Uint8Array | string): Promise<Source> {
  if (typeof content === 'string') return { kind: 'pasted', text: content };
  if (isOldOffice(content)) refuse('This is an old or password-protected Office file. Save it as .xlsx or .csv.');
  return isZip(content)
    ? { kind: 'workbook', grids: await gridsFromWorkbook(content) }
    : { kind: 'file', bytes: content };
}
