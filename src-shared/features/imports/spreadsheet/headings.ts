// Finding a grid's headings, and our column for each.
import type { GameSystem } from '../../../kernel/system';
import { itemKind } from '../../../library/intake/batch';
import { squashed } from './cells';
import { columnsOf, type Column } from './columns';

/** How far down the headings may be, below titles and notes. */
export const OPENING_ROWS = 50;

const THING = '(character|char|pc|npc|creature|monster|mob|enem(y|ie)|foe|spell|condition|encounter|combatant)s?';

const PLAIN_NAME = new RegExp(`^(${THING})?name$`);

/** What heads the names, squashed, the surest first: beside a "Character", "Player" is somebody else's name. */
const NAME_HEADINGS = [
  'names?',
  `${THING}(name|title)s?|nameof(the)?${THING}`,
  'nom|nombre|nome|namen|naam|navn|namn|nimi|nazwa|imie|jmeno|nazev|nev|isim|bezeichnung|имя|название|ονομα|名前|名称|名字',
  THING,
  'title|who|hero(es)?|adventurer|beast|adversary|opponent|villain|unit|(party)?member|cantrip|power|status',
  'charakter|kreatur|zauber|personnage|monstre|sort|personaje|criatura|monstruo|hechizo|personaggio|mostro',
  '(?!player|file|user).+names?',
  'players?(names?)?',
].map((words) => new RegExp(`^(${words})$`));

/** "HP (max)" and "Range [ft]" */
const unbracketed = (heading: string) => heading.slice(0, 200).replace(/[([].*/s, '');

function namesAt(headings: readonly string[], isFree: (at: number) => boolean): number | undefined {
  const words = headings.map((heading) => squashed(unbracketed(heading)));
  const places = NAME_HEADINGS.map((pattern) => words.findIndex((word, at) => isFree(at) && pattern.test(word)));
  return places.find((at) => at >= 0);
}

const spellings = new WeakMap<readonly Column[], Map<string, string>[]>();

/** The key of our column for each heading. A title counts before an alias, and no column is given twice. */
export function matched(columns: readonly Column[], headings: readonly string[]): (string | undefined)[] {
  const lookups = spellings.get(columns) ?? [
    new Map(columns.map(({ title, key }) => [squashed(title), key])),
    new Map(
      columns.toReversed().flatMap(({ aliases, key }) => aliases.map((alias) => [squashed(alias), key] as const)),
    ),
  ];
  spellings.set(columns, lookups);
  const keys = headings.map((): string | undefined => undefined);
  for (const texts of [headings, headings.map(unbracketed)]) {
    for (const lookup of lookups) {
      texts.forEach((text, at) => {
        const key = text ? lookup.get(squashed(text)) : undefined;
        if (!keys.includes(key)) keys[at] ??= key;
      });
    }
  }
  const nameAt = keys.includes('name') ? undefined : namesAt(headings, (at) => !keys[at]);
  return withCurrentHealth(columns, headings, nameAt === undefined ? keys : keys.with(nameAt, 'name'));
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
  return keys.with(max, 'data.maxHealth').with(left, isKept ? 'health' : undefined);
}

/** The row that has the most of our headings, and how many. The row is -1 if none has any. */
export function findHeadings(system: GameSystem, rows: readonly string[][]): { row: number; score: number } {
  let best = { row: -1, score: 0, merit: 0 };
  for (let row = 0, seen = 0; row < rows.length && seen < OPENING_ROWS; row++) {
    const cells = rows[row] ?? [];
    const filled = cells.filter(Boolean);
    if (filled.length === 0) continue;
    seen++;
    const score = Math.max(
      ...itemKind.options.map((kind) => matched(columnsOf(system, kind), cells).filter(Boolean).length),
    );
    // A title such as "Monsters" could be a heading too, and so could a line that groups the headings.
    const saysName = filled.some((cell) => PLAIN_NAME.test(squashed(cell)));
    const merit = score * 4 + (saysName ? 6 : 0) + (filled.length > 1 ? 1 : 0);
    if (score > 0 && merit > best.merit) best = { row, score, merit };
  }
  return best;
}
