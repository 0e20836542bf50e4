// What the console is told about a file before anything is imported, and what it can say back.
import { z } from 'zod';
import type { Mistake } from '../../definition/faults';
import { itemKind, type ItemKind, type Mark, type Omission } from '../../library/intake/batch';
import type { GameFile } from '../../model/campaign';

export const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16, big-endian)',
  'windows-1252': 'Western (Windows-1252)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO 8859-2)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  shift_jis: 'Japanese (Shift_JIS)',
  gb18030: 'Chinese (GB 18030)',
  big5: 'Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
};

/** What a column can be, beside the key of one of ours. */
export const [SKIPPED, AS_TEXT] = ['skipped', 'asText'];

/** What the GM has corrected in the preview. */
const corrections = z.object({
  kind: z.enum([...itemKind.options, 'skipped']).optional(),
  hasHeadings: z.boolean().optional(),
  /** By the column's place. */
  columns: z.record(z.string(), z.string()).default({}),
});
export type Corrections = z.infer<typeof corrections>;

/** All that the GM can decide about how a file is read. */
export const choices = z.object({
  encoding: z.string().max(40).optional(),
  /** The kind that the GM was looking at, for a spreadsheet that could be of several. */
  expected: itemKind.optional(),
  /** By the worksheet's place. */
  grids: z.record(z.string(), corrections).default({}),
});
export type Choices = z.infer<typeof choices>;

/** The GM's last word on a preview. */
export const acceptance = z.object({ updates: z.boolean(), withFight: z.boolean() });
export type Acceptance = z.infer<typeof acceptance>;

export interface PreviewRow {
  place: string;
  kind: ItemKind | 'combatant';
  name: string;
  /** What was understood, in a line. */
  details: string;
  remarks: string[];
  /** For a stat block: what will run, and the block itself in Markdown. */
  block?: { marks: Mark[]; text: string };
  change: 'new' | 'update' | 'same';
}

export interface GridPreview {
  name: string;
  kind: ItemKind | 'skipped';
  hasHeadings: boolean;
  /** Those that have anything in them. */
  columns: { at: number; heading: string; example: string; use: string }[];
  uses: { value: string; label: string }[];
}

export interface Preview {
  fileName: string;
  format: string;
  /** Null where there were no bytes of text to decode, or it makes no difference. */
  encoding: string | null;
  grids: GridPreview[];
  rows: PreviewRow[];
  leftOut: Omission[];
  /** The round of the fight in progress, if the file has one. */
  fightRound: number | null;
  /** Why nothing can be imported as it is now read. Other choices may mend that. */
  problem: string | null;
  /** A game file has no rows. The console takes it up with a command of its own. */
  game?: GameOffer;
}

/** A mistake or a warning, with its line of the file. */
export type QuotedFault = Mistake & { text: string };

export type GameOffer = { file: GameFile; warnings: QuotedFault[] } | { mistakes: QuotedFault[] };

export interface Tally extends Pick<PreviewRow, 'kind' | 'change'> {
  count: number;
}

/** A preview as the console gets it, small whatever the file. It asks for further pages of rows as they are shown. */
export interface Overview extends Preview {
  tallies: Tally[];
  leftOutCount: number;
}

export const ROWS_PER_PAGE = 100;
const MOST_OMISSIONS_SHOWN = 500;

export function overviewOf({ rows, leftOut, ...rest }: Preview): Overview {
  const tallies = [...Map.groupBy(rows, ({ kind }) => kind)].flatMap(([kind, ofKind]) =>
    [...Map.groupBy(ofKind, ({ change }) => change)].map(([change, { length }]) => ({ kind, change, count: length })),
  );
  return {
    ...rest,
    rows: rows.slice(0, ROWS_PER_PAGE),
    tallies,
    leftOut: leftOut.slice(0, MOST_OMISSIONS_SHOWN),
    leftOutCount: leftOut.length,
  };
}
