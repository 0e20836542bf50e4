// A file between its arrival and the GM's Enter. Nothing here changes the campaign.
import { LIMITS } from '@shared/base/limits';
import { attempt, refuse } from '@shared/base/refusal';
import { rehearse } from '@shared/features/command-line/samples';
import { complete } from '@shared/features/imports/completing';
import { readDocument } from '@shared/features/imports/documents';
import { isGameFile, offerOf } from '@shared/features/imports/game-file';
import type { Acceptance, Choices, GridPreview, Preview } from '@shared/features/imports/preview';
import { review, type Review } from '@shared/features/imports/review';
import type { Grid } from '@shared/features/imports/spreadsheet/layout';
import { readGrids } from '@shared/features/imports/spreadsheet/read';
import { writtenGameIn } from '@shared/features/workshop/written-game';
import type { Shelf } from '@shared/kernel/library';
import type { Game } from '@shared/kernel/table';
import { Haul, MAX_FILE_BYTES, TOO_LARGE } from '@shared/library/intake/batch';
import { gridFromText } from './delimited';
import { decode, isPlainAscii, isText, plainText } from './text-file';
import { gridsFromWorkbook, isOldOffice, isZip } from './workbook';

type Source =
  | { kind: 'workbook'; grids: Grid[] }
  | { kind: 'file'; bytes: Uint8Array; decoded?: ReturnType<typeof decode> }
  | { kind: 'pasted'; text: string };

const NOT_FOR_US =
  'This is not a file that Spellwarden imports. It takes CSV, TSV and xlsx spreadsheets, its own packs and game files, and the files of Improved Initiative and Obsidian’s Initiative Tracker.';

/** Reading the rows is about this much of a preview's work. */
const READING = 0.6;

type Destination = Game & { library: Shelf };

export class PendingImport {
  /** Null if the latest preview has nothing that can be imported. */
  private reviewed: (Review & { isWhole: boolean }) | null | undefined;
  /** Kept, so that choosing another column does not parse the file again. */
  private grid: Grid | undefined;

  private constructor(
    private readonly campaign: Destination,
    private readonly fileName: string,
    private readonly source: Source,
  ) {}

  /** Text is what was pasted, and bytes are a file. */
  static async of(campaign: Destination, fileName: string, content: Uint8Array | string): Promise<PendingImport> {
    if (content.length > MAX_FILE_BYTES) refuse(TOO_LARGE);
    return new PendingImport(campaign, fileName, await sourceOf(content));
  }

  /** The first reading refuses a wrong file. A later one only reports, so that the GM can change a choice back. */
  preview(choices: Choices, onProgress?: (share: number) => void): Preview {
    const { campaign, fileName } = this;
    const isFirst = this.reviewed === undefined;
    const { text, encoding } = this.decoded(choices.encoding);
    onProgress?.(READING / 4);
    if (isText(text) && isGameFile(fileName, plainText(text))) {
      const nothing = { grids: [], rows: [], leftOut: [], fightRound: null, problem: null };
      const game = offerOf(plainText(text), { rehearse, study: writtenGameIn });
      return { ...nothing, fileName, format: 'Game file', encoding, game };
    }
    const reading = attempt(() => this.read(text, choices));
    if (!reading.ok && isFirst) refuse(reading.reason);
    const { haul, grids } = reading.ok ? reading.value : { haul: new Haul('Unreadable'), grids: [] };
    complete(campaign.system, campaign.library, haul);

    const report = (share: number) => onProgress?.(READING + share * (1 - READING));
    const reviewed = reading.ok ? attempt(() => review(campaign, campaign.library, haul, report)) : reading;
    if (grids.length === 0 && isFirst) {
      if (!reviewed.ok) refuse(reviewed.reason);
      if (reviewed.value.rows.length + haul.leftOut.length === 0) refuse('There is nothing in this file to import.');
    }
    this.reviewed = reviewed.ok && reviewed.value.rows.length > 0 ? { ...reviewed.value, isWhole: haul.isWhole } : null;
    return {
      fileName,
      format: haul.format,
      encoding,
      grids,
      rows: this.reviewed?.rows ?? [],
      leftOut: haul.leftOut.toSorted((a, b) => byPlace(a.place, b.place)),
      fightRound: this.reviewed?.fight?.round ?? null,
      problem: reviewed.ok ? null : reviewed.reason,
    };
  }

  /** The commands that import what the latest preview showed. */
  commands({ updates, withFight }: Acceptance): object[] {
    const { parts, isWhole, fight } = this.reviewed ?? refuse('There is nothing to import.');
    const from = this.fileName.slice(0, LIMITS.name);
    return parts.map((items, at) => {
      const isLast = at === parts.length - 1;
      const part = parts.length > 1 ? { isLast } : undefined;
      return { type: 'importBatch', from, items, isWhole, fight: isLast && withFight ? fight : null, updates, part };
    });
  }

  private decoded(chosen: string | undefined): { text: string; encoding: string | null } {
    const { source } = this;
    if (source.kind !== 'file') return { text: source.kind === 'pasted' ? source.text : '', encoding: null };
    if (!source.decoded || (chosen && chosen !== source.decoded.encoding)) {
      source.decoded = decode(source.bytes, chosen);
      this.grid = undefined;
    }
    const { text, encoding } = source.decoded;
    return { text, encoding: chosen || !isPlainAscii(text) ? encoding : null };
  }

  private read(raw: string, choices: Choices): { haul: Haul; grids: GridPreview[] } {
    const { source, fileName } = this;
    const { system } = this.campaign;
    if (source.kind === 'workbook') return readGrids(this.campaign, 'Excel workbook', source.grids, choices, fileName);
    if (!this.grid) {
      if (!isText(raw)) refuse(NOT_FOR_US);
      const text = plainText(raw);
      if (!text.trim()) refuse('This file is empty.');
      const haul = readDocument(system, this.campaign.library, fileName, text);
      if (haul) return { haul, grids: [] };
      this.grid = { ...gridFromText(system, fileName, text), isPasted: source.kind === 'pasted' };
    }

    const reading = readGrids(this.campaign, 'Spreadsheet', [this.grid], choices);
    const isNameless = reading.grids.every(({ columns }) => columns.every(({ use }) => use !== 'name'));
    if (isNameless && source.kind === 'file' && !/\.[ct]sv$/i.test(fileName)) refuse(NOT_FOR_US);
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
