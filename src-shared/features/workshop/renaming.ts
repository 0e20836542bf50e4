// Renaming something in a game, along with every use of it.
import { refuse } from '../../base/refusal';
import { checked, name as nameSchema, type JsonObject } from '../../base/schemas';
import { checkSheet } from '../../definition/checking/sheet';
import type { Path } from '../../definition/faults';
import type { Layout } from '../../definition/layout';
import { PEOPLE } from '../../definition/names';
import type { NameKind } from '../../definition/references';
import { hasNamed, isFollowedBy, type RenamedPart } from '../../definition/renamed';
import { asFields, valueAt, visitAll, type Place } from '../../definition/written';
import { nameKey } from '../../dice/formula';
import type { GameSystem } from '../../kernel/system';
import { HEALTH } from '../../table/pools';
import type { Edit } from './edits';

/** A part of the file, or `outcomes`. */
const kindAt = (path: Path): string | undefined =>
  path.length === 2 ? `${path[0]}` : path.length === 4 && path[2] === 'outcomes' ? 'outcomes' : undefined;

const ON_SHEETS = ['stats', 'pools', 'conditions'];
/** What comes before the dot, for names that never stand alone. */
const PREFIXES: Record<string, string> = { settings: 'rules', 'spell fields': 'spell' };
const IN_QUOTES = ['conditions', 'classes', 'outcomes', 'damage types', 'actions', 'spells'];
/** Keys that may name several kinds of thing. */
const ALSO: Partial<Record<NameKind, string[]>> = {
  subjects: ['checks', 'stats', 'actions'],
  tags: ['conditions'],
};

/** Text in quotes, a die's label, or a dotted name that is not the end of some dice. */
const TOKEN = /"[^"]*"|'[^']*'|\[[^\]]*\]|(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}_][\p{L}\p{N}_]*)*/gu;

/** As a formula has to spell it. */
export const asWord = (name: string): string => name.replace(/[\s\p{Pd}]/gu, '_');

class Renaming {
  constructor(
    private readonly kind: string,
    private readonly from: string,
    private readonly to: string,
  ) {}

  isOld(name: string): boolean {
    return nameKey(name) === nameKey(this.from);
  }

  names(refers: NameKind | undefined): boolean {
    return refers !== undefined && (refers === this.kind || (ALSO[refers]?.includes(this.kind) ?? false));
  }

  inValue(text: string, { layout, path }: Place): string {
    if (path[0] === 'sample' && path[1] === 'play') return this.inCommand(text);
    const isClass = this.kind === 'classes' && path.slice(-2).some((part) => nameKey(`${part}`) === 'class');
    if ((this.names(layout.refers) || isClass) && this.isOld(text)) return this.to;
    if (layout.refers === 'subjects' && this.names('subjects'))
      return text.replace(/\S+/g, (word) => (this.isOld(word) ? this.to : word));
    if (layout.kind === 'template') return text.replace(/(?<=\{)[^{}]+(?=\})/g, (inner) => this.inFormula(inner));
    // The last word of a length of time is its unit.
    if (layout.key === 'for' || layout.key === 'duration')
      return text.replace(/^.*(?=\s\S+$)/, (amount) => this.inFormula(amount));
    return ['formula', 'dice'].includes(layout.kind) ? this.inFormula(text) : text;
  }

  /** A line of the command bar has its names as words, after the verb. */
  private inCommand(line: string): string {
    if (this.kind === 'outcomes' || this.kind === 'settings') return line;
    const [verb, ...words] = line.split(' ');
    const count = this.from.split(' ').length;
    const at = words.findIndex((_, from) => this.isOld(words.slice(from, from + count).join(' ')));
    return at < 0 ? line : [verb, ...words.toSpliced(at, count, this.to)].join(' ');
  }

  private inFormula(formula: string): string {
    const { kind, to } = this;
    return formula.replace(TOKEN, (token) => {
      if (token.startsWith('[')) return token;
      if (/^["']/.test(token)) {
        const quote = to.includes(token.charAt(0)) ? '"' : token.charAt(0);
        return IN_QUOTES.includes(kind) && this.isOld(token.slice(1, -1)) ? `${quote}${to}${quote}` : token;
      }
      const parts = token.split('.');
      const head = nameKey(parts[0] ?? '');
      const at = ON_SHEETS.includes(kind) ? Number(PEOPLE.includes(head)) : head === PREFIXES[kind] ? 1 : -1;
      return this.isOld(parts[at] ?? '') ? parts.with(at, asWord(to)).join('.') : token;
    });
  }
}

/** Two checks may each have a Miss. What cannot be told apart is left, and still means the other's. */
function isOwnOutcome(written: JsonObject, renamed: Path, { path, layout }: Place): boolean {
  const [, check = '', , outcome = ''] = renamed.map(String);
  if (path[0] === 'checks') return path[1] === check;
  const isSame = (a: unknown, b: string) => typeof a === 'string' && nameKey(a) === nameKey(b);
  if (layout.holder === 'check step' && layout.keysRefer)
    return isSame(valueAt(written, [...path.slice(0, -1), 'check']), check);
  const hasIt = (name: string) =>
    Object.keys(asFields(valueAt(written, ['checks', name, 'outcomes']))).some((one) => isSame(one, outcome));
  return !Object.keys(asFields(written.checks)).some((name) => name !== check && hasIt(name));
}

function usesOf(layout: Layout, written: JsonObject, path: Path, to: string): Edit[] {
  const kind = kindAt(path);
  if (!kind) return [];
  const renaming = new Renaming(kind, `${path.at(-1)}`, to);
  const edits: Edit[] = [];
  visitAll(layout, written, [], (place) => {
    const { value } = place;
    const changed = typeof value === 'string' ? renaming.inValue(value, place) : value;
    const keys = renaming.names(place.layout.keysRefer) ? Object.keys(asFields(value)) : [];
    const key = keys.find((one) => renaming.isOld(one));
    if (changed === value && key === undefined) return;
    if (kind === 'outcomes' && !isOwnOutcome(written, path, place)) return;
    edits.push(
      key === undefined
        ? { does: 'set', path: place.path, value: changed }
        : { does: 'rename', path: [...place.path, key], to },
    );
  });
  return edits;
}

export const countUses = (layout: Layout, written: JsonObject, path: Path): number =>
  usesOf(layout, written, path, '\0').length;

/** Uses that took a name which already means something could never be told apart again. */
function checkFree(written: JsonObject, path: Path, to: string): void {
  const part = `${kindAt(path)}`;
  const rivals = ['stats', 'pools'].includes(part) ? [['stats'], ['pools']] : [path.slice(0, -1)];
  const taken = rivals.flatMap((outer) => Object.keys(asFields(valueAt(written, outer))));
  const key = (name: string) => (/\p{L}/u.test(name) ? nameKey(name) : name);
  if (taken.some((name) => name !== path.at(-1) && key(name) === key(to))) refuse(`There is already a “${to}”.`);
  if (part === 'outcomes' && /^\d+$/.test(to)) refuse('An outcome needs a word in its name.');
  if (!['stats', 'pools', 'settings', 'spell fields'].includes(part)) return;
  checkSheet({ game: '', [part]: { [to]: {} } }, () =>
    refuse(`Formulas would read “${to}” as something else. Pick another name, and have it shown as ${to}.`),
  );
}

const WITH_VALUES: RenamedPart[] = ['stats', 'pools', 'settings', 'classes', 'conditions'];

/** Notes the new name of whatever the campaign, played by `inPlay`, has values for. */
function noting(written: JsonObject, path: Path, to: string, inPlay: GameSystem): Edit[] {
  const part = WITH_VALUES.find((one) => one === kindAt(path));
  if (!part) return [];
  const from = `${path[1]}`;
  const { [part]: noted, ...others } = asFields(written.renamed);
  const earlier = (Object.entries(asFields(noted)) as [string, string][]).filter(
    (pair) => !(isFollowedBy(inPlay, part, pair) && hasNamed(inPlay, part, pair[0])),
  );
  const isFrom = (name: string) => nameKey(`${name}`) === nameKey(from);
  const isPending = earlier.some((pair) => pair.some(isFrom) && hasNamed(inPlay, part, pair[0]));
  const pairs = [
    ...earlier.map(([old, now]) => [old, isFrom(now) ? to : now] as const),
    ...(hasNamed(inPlay, part, from) && !isPending ? [[from, to] as const] : []),
  ].filter(([old, now]) => old !== now);
  if (pairs.length > 0) return [{ does: 'set', path: ['renamed', part], value: Object.fromEntries(pairs) }];
  if (noted === undefined) return [];
  return [{ does: 'remove', path: Object.keys(others).length > 0 ? ['renamed', part] : ['renamed'] }];
}

export function renaming(layout: Layout, written: JsonObject, path: Path, typed: string, inPlay?: GameSystem) {
  const to = checked(nameSchema, typed);
  // Every game has health by that key, whatever it is called.
  if (kindAt(path) === 'pools' && nameKey(`${path[1]}`) === HEALTH)
    return { edits: [{ does: 'set', path: [...path, 'name'], value: to }] as Edit[], uses: 0, path };
  checkFree(written, path, to);
  const uses = usesOf(layout, written, path, to);
  const notes = inPlay ? noting(written, path, to, inPlay) : [];
  return {
    edits: [...uses, { does: 'rename', path, to }, ...notes] as Edit[],
    uses: uses.length,
    path: path.with(-1, to),
  };
}
