// Renaming something in a game, along with every use of it.
import { refuse } from '../../base/refusal';
import { checked, name as nameSchema, type JsonObject } from '../../base/schemas';
import { checkSheet } from '../../definition/checking/sheet';
import { RENAMED_PARTS, type RenamedPart } from '../../definition/design';
import type { Path } from '../../definition/faults';
import type { Layout } from '../../definition/layout';
import { NewNames } from '../../definition/new-names';
import { hasNamed, isFollowedBy } from '../../definition/renamed';
import { asFields, valueAt, visitAll, type Place } from '../../definition/written';
import { nameKey } from '../../dice/formula';
import type { GameSystem } from '../../kernel/system';
import { HEALTH } from '../../table/pools';
import { freeName } from './blanks';
import type { Edit } from './edits';

/** A part of the file, or `outcomes`. */
const kindAt = (path: Path): string | undefined =>
  path.length === 2 ? `${path[0]}` : path.length === 4 && path[2] === 'outcomes' ? 'outcomes' : undefined;

/** A line of the command bar has its names as words, after the verb. */
function inCommand(line: string, from: string, to: string): string {
  const [verb, ...words] = line.split(' ');
  const count = from.split(' ').length;
  const at = words.findIndex((_, first) => nameKey(words.slice(first, first + count).join(' ')) === nameKey(from));
  return at < 0 ? line : [verb, ...words.toSpliced(at, count, to)].join(' ');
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
  const from = `${path.at(-1)}`;
  const names = new NewNames(new Map([[kind, new Map([[nameKey(from), to]])]]));
  const inText = (text: string, place: Place) => {
    if (place.path[0] !== 'sample' || place.path[1] !== 'play') return names.inValue(text, place);
    return kind === 'outcomes' || kind === 'settings' ? text : inCommand(text, from, to);
  };
  const edits: Edit[] = [];
  visitAll(layout, written, [], (place) => {
    const { value } = place;
    const changed = typeof value === 'string' ? inText(value, place) : value;
    const key = Object.keys(asFields(value)).find((one) => names.of(one, place.layout.keysRefer) !== undefined);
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
}

/** The parts whose keys formulas read, with a word for one of each. */
const READ: Partial<Record<string, string>> = {
  stats: 'stat',
  pools: 'pool',
  settings: 'setting',
  'spell fields': 'field',
};

function isReadable(part: string, name: string): boolean {
  let isSound = true;
  if (READ[part]) checkSheet({ game: '', [part]: { [name]: {} } }, () => (isSound = false));
  return isSound;
}

/** The key for something whose own name formulas could not use: “Weapon stat”. */
function standIn(written: JsonObject, path: Path, name: string): string {
  const [part, noun = ''] = [`${path[0]}`, READ[`${path[0]}`]];
  if (part === 'stats' && nameKey(name) === HEALTH) refuse('Everyone has health already. It is under Pools.');
  if (part === 'stats' && nameKey(name) === 'defence') refuse('Everyone has a defence already. It is under Basics.');
  const others = [...new Set([part, 'stats', 'pools'])]
    .flatMap((one) => Object.entries(asFields(written[one])))
    .filter(([key]) => key !== path[1]);
  if (others.some(([, one]) => asFields(one).name === name)) refuse(`There is already a “${name}”.`);
  const words = (name.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ').slice(0, 30);
  const key = [`${words} ${noun}`, `${noun} ${words}`].find((one) => isReadable(part, one)) ?? noun;
  return freeName(key.trim(), Object.fromEntries(others));
}

/** A shown name that only made up for a stand-in key goes when that key does. */
function showing(written: JsonObject, path: Path, name: string, key: string): Edit[] {
  const place = [...path, 'name'];
  if (name !== key) return [{ does: 'set', path: place, value: name }];
  const shown = valueAt(written, place);
  return typeof shown === 'string' && !isReadable(`${kindAt(path)}`, shown) ? [{ does: 'remove', path: place }] : [];
}

type Pair = [old: string, now: string];

/** Notes the new name of whatever the campaign, played by `inPlay`, has values for or may name in its own steps. */
function noting(written: JsonObject, path: Path, to: string, inPlay: GameSystem): Edit[] {
  const part = RENAMED_PARTS.find((one) => one === kindAt(path));
  if (!part) return [];
  const from = `${path[1]}`;
  const noted = asFields(written.renamed);
  const again = Number(noted.again ?? 0);
  // One that the campaign has followed is of no more use once its old name means something again.
  const pendingIn = (one: RenamedPart) =>
    (Object.entries(asFields(noted[one])) as Pair[]).filter(
      (pair) => !(isFollowedBy(inPlay, one, pair, again) && hasNamed(inPlay, one, pair[0])),
    );
  const earlier = pendingIn(part);
  const isFrom = (name: string) => nameKey(`${name}`) === nameKey(from);
  const isPending = earlier.some((pair) => pair.some(isFrom) && hasNamed(inPlay, part, pair[0]));
  const pairs = [
    ...earlier.map(([old, now]): Pair => [old, isFrom(now) ? to : now]),
    ...(hasNamed(inPlay, part, from) && !isPending ? [[from, to] as Pair] : []),
  ].filter(([old, now]) => old !== now);
  const isRepeated = pairs.some((pair) => hasNamed(inPlay, part, pair[0]) && isFollowedBy(inPlay, part, pair, again));

  const parts = RENAMED_PARTS.map((one) => [one, one === part ? pairs : pendingIn(one)] as const);
  const value: JsonObject = Object.fromEntries(
    parts.filter(([, some]) => some.length > 0).map(([one, some]) => [one, Object.fromEntries(some)]),
  );
  if (Object.keys(value).length === 0)
    return written.renamed === undefined ? [] : [{ does: 'remove', path: ['renamed'] }];
  if (again > 0 || isRepeated) value.again = again + Number(isRepeated);
  return [{ does: 'set', path: ['renamed'], value }];
}

export function renaming(layout: Layout, written: JsonObject, path: Path, typed: string, inPlay?: GameSystem) {
  const name = checked(nameSchema, typed);
  // Every game has health by that key, whatever it is called.
  if (kindAt(path) === 'pools' && nameKey(`${path[1]}`) === HEALTH)
    return { edits: [{ does: 'set', path: [...path, 'name'], value: name }] as Edit[], uses: 0, path };
  const to = isReadable(`${kindAt(path)}`, name) ? name : standIn(written, path, name);
  checkFree(written, path, to);
  const uses = usesOf(layout, written, path, to);
  const notes = inPlay ? noting(written, path, to, inPlay) : [];
  return {
    edits: [...uses, ...showing(written, path, name, to), { does: 'rename', path, to }, ...notes] as Edit[],
    uses: uses.length,
    path: path.with(-1, to),
    isStandIn: to !== name,
  };
}
