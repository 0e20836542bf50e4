// Working out what a grid holds: where its headings are, what kind of thing it lists, and what each column is.
import type { MagicSystem } from '../../casting/system';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { grouped } from '../../words';
import { itemKind, type ItemKind } from '../batch';
import { AS_TEXT, SKIPPED, type Corrections } from '../preview';
import { squashed } from './cells';
import { columnsOf, type Column } from './columns';

export interface Grid {
  /** The worksheet's name, or the file's. */
  name: string;
  rows: string[][];
  /** Its text stopped short of a line's end. */
  endsAbruptly?: boolean;
  /** Cells that are copied often come without their headings. */
  isPasted?: boolean;
}

const MAX_COLUMNS = 500;
export const TOO_MANY_ROWS = `This has far more rows than the ${grouped(LIMITS.libraryEntries)} entries that a library holds.`;

/** Cells without their padding, visible or not. */
export function tidied(rows: readonly string[][]): string[][] {
  const tidy = rows.map((cells) => {
    if (cells.findLastIndex(Boolean) >= MAX_COLUMNS) refuse(`A spreadsheet can have at most ${MAX_COLUMNS} columns.`);
    return cells.slice(0, MAX_COLUMNS).map((cell) =>
      cell
        .replace(/[\u200b\u2060\ufeff]/g, '')
        .trim()
        .normalize(),
    );
  });
  if (tidy.filter((cells) => cells.some(Boolean)).length > LIMITS.libraryEntries * 2) refuse(TOO_MANY_ROWS);
  return tidy;
}

export interface Layout {
  kind: ItemKind;
  /** -1 if there are no headings. */
  headingRow: number;
  headings: string[];
  /** A column's key, `SKIPPED` or `AS_TEXT`, for each column of the grid. */
  uses: string[];
}

/** How far down the headings may be, below titles and notes. */
export const OPENING_ROWS = 50;

const KIND_WORDS: [ItemKind, RegExp][] = [
  ['character', /party|character|player|hero|(?<![a-z])pcs?(?![a-z])/i],
  ['creature', /creature|monster|bestiary|foe|enem|npc/i],
  ['encounter', /encounter/i],
  ['condition', /condition/i],
  ['spell', /spell|grimoire/i],
];

const spellings = new WeakMap<readonly Column[], Map<string, string>[]>();

/** Our column for each heading. A title counts before an alias, and no column is given twice. */
function matched(columns: readonly Column[], headings: readonly string[]): (string | undefined)[] {
  const lookups = spellings.get(columns) ?? [
    new Map(columns.map(({ title, key }) => [squashed(title), key])),
    new Map(
      columns.toReversed().flatMap(({ aliases, key }) => aliases.map((alias) => [squashed(alias), key] as const)),
    ),
  ];
  spellings.set(columns, lookups);
  const keys = headings.map((): string | undefined => undefined);
  // "HP (max)" and "Range [ft]" are tried last, without the brackets.
  for (const texts of [headings, headings.map((heading) => heading.slice(0, 200).replace(/[([].*/s, ''))]) {
    for (const lookup of lookups) {
      texts.forEach((text, at) => {
        const key = text ? lookup.get(squashed(text)) : undefined;
        if (!keys.includes(key)) keys[at] ??= key;
      });
    }
  }
  return withCurrentHealth(columns, headings, keys);
}

/** Beside a "Max HP", a plain "HP" is what is left. */
function withCurrentHealth(columns: readonly Column[], headings: readonly string[], keys: (string | undefined)[]) {
  const { title = '', aliases = [] } = columns.find(({ key }) => key === 'data.maxHealth') ?? {};
  const words = [title, ...aliases].map(squashed);
  const isHealth = (heading: string) => heading !== '' && words.includes(squashed(heading));
  const max = headings.findIndex((heading) => /max/i.test(heading) && isHealth(heading));
  const left = headings.findIndex((heading) => !/max/i.test(heading) && isHealth(heading));
  if (max < 0 || left < 0) return keys;
  const isKept = columns.some(({ key }) => key === 'health') && !keys.includes('health');
  return keys.with(max, 'data.maxHealth').with(left, isKept ? 'health' : SKIPPED);
}

/** The row that has the most of our headings, with how many each kind finds in it. */
export function findHeadings(system: MagicSystem, rows: readonly string[][]) {
  const candidates = rows.flatMap((cells, row) => (cells.some(Boolean) ? [{ cells, row }] : []));
  let best = { row: -1, score: 0, scores: new Map<ItemKind, number>() };
  for (const { cells, row } of candidates.slice(0, OPENING_ROWS)) {
    const scores = new Map(
      itemKind.options.map((kind) => [kind, matched(columnsOf(system, kind), cells).filter(Boolean).length]),
    );
    const score = Math.max(...scores.values());
    if (score > best.score) best = { row, score, scores };
  }
  return best;
}

/** `expected` is the kind that the GM was looking at. */
export function layoutOf(system: MagicSystem, grid: Grid, corrected: Corrections, expected?: ItemKind): Layout {
  const found = findHeadings(system, grid.rows);
  const width = grid.rows.reduce((widest, cells) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  const filled = grid.rows.slice(0, OPENING_ROWS).map((cells) => cells.filter(Boolean).length);
  const likely = found.row >= 0 ? found.row : filled.indexOf(Math.max(...filled));
  const hasHeadings =
    corrected.hasHeadings ??
    (!grid.isPasted || found.score > 1 || /^name$/i.test(grid.rows[found.row]?.find(Boolean) ?? ''));
  const headingRow = hasHeadings ? likely : -1;
  const headings = Array.from({ length: width }, (_, at) => grid.rows[headingRow]?.[at] ?? '');

  const chosen = corrected.kind === 'skipped' ? undefined : corrected.kind;
  const kind = chosen ?? guessKind(grid, found, expected);
  const columns = columnsOf(system, kind);
  const guesses = matched(columns, headings).map((key, at) => key ?? (headings[at] ? AS_TEXT : SKIPPED));
  if (headingRow < 0)
    guesses[Math.max(0, grid.rows.find((cells) => cells.some(Boolean))?.findIndex(Boolean) ?? 0)] = 'name';

  const isOffered = (use = '') => use === SKIPPED || use === AS_TEXT || columns.some(({ key }) => key === use);
  const given = Object.values(corrected.columns).filter((use) => use !== SKIPPED && use !== AS_TEXT);
  const uses = guesses.map((guess, at) => {
    const use = corrected.columns[at];
    return use !== undefined && isOffered(use) ? use : given.includes(guess) ? SKIPPED : guess;
  });
  return { kind, headingRow, headings, uses };
}

function guessKind({ name, rows }: Grid, found: ReturnType<typeof findHeadings>, expected?: ItemKind): ItemKind {
  const headings = rows[found.row] ?? [];
  const scoreOf = (kind: ItemKind) => found.scores.get(kind) ?? 0;
  // Characters and creatures have nearly the same columns, so only the words around them can decide.
  const bodyScore = Math.max(scoreOf('character'), scoreOf('creature'));
  const fits = (kind: ItemKind) =>
    (kind === 'character' || kind === 'creature' ? bodyScore : scoreOf(kind)) === found.score;
  const namedIn = (text: string) => KIND_WORDS.filter(([, words]) => words.test(text)).map(([kind]) => kind);
  const hasWounded = rows.slice(0, OPENING_ROWS).some((cells) => cells.some((cell) => /^\d+ ?\/ ?\d\d+$/.test(cell)));
  const hints: (ItemKind | undefined)[] = [
    ...namedIn(name),
    ...namedIn(
      headings.filter((heading) => /^(player|character|creature|monster|spell)( name)?$/i.test(heading)).join(),
    ),
    expected,
    ...namedIn(rows.slice(0, Math.max(0, found.row)).join()),
    hasWounded || scoreOf('character') > scoreOf('creature') ? 'character' : undefined,
    headings.some((heading) => /^(school|casting time|components)$/i.test(heading)) ? 'spell' : undefined,
    'creature',
    ...itemKind.options,
  ];
  return hints.find((kind) => kind && fits(kind)) ?? 'creature';
}
