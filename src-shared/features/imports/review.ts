// Checking a haul against the campaign, and saying what importing it would do.
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { checked, type JsonObject } from '../../base/schemas';
import { folded, grouped, listed, shortened } from '../../base/words';
import { isSame } from '../../kernel/changes';
import { Library, type LibraryEntry, type Shelf } from '../../kernel/library';
import type { Game } from '../../kernel/table';
import {
  fight,
  item as itemSchema,
  type Fight,
  type Fighter,
  type Find,
  type Haul,
  type Item,
} from '../../library/intake/batch';
import { dataOf, entryOf, isShelved, merged, textOf, withOldText } from '../../library/intake/merging';
import { inParts } from '../../library/intake/parts';
import { dataSchema, entrySummary } from '../../library/kinds';
import { preparedEncounter } from '../../library/prepared';
import type { Character } from '../../model/character';
import { everyone } from '../../model/people';
import { healthOf } from '../../table/pools';
import type { PreviewRow } from './preview';
import { checkedByColumn, columnsOf, factsOf } from './spreadsheet/columns';

/** Stands for the id of a spell that the same file brings. */
const SPELL_TO_COME = '999999999';

interface Accepted {
  place: string;
  item: Item;
  /** Before any text of its namesake was added. */
  asRead: Item;
}

const keyOf = ({ kind, name }: Pick<Item, 'kind' | 'name'>) => `${kind} ${folded(name)}`;

export interface Review {
  rows: PreviewRow[];
  /** What would change anything, in the parts that it is imported in. */
  parts: Item[][];
  fight: Fight | null;
}

/** Whatever cannot come in is added to the haul's omissions. `onProgress` hears the share that is done. */
export function review(game: Game, shelf: Shelf, haul: Haul, onProgress?: (share: number) => void): Review {
  const { system } = game;
  const characters = new Map(everyone(game.state).map((character) => [folded(character.name), character]));
  const library = new Library(shelf);
  library.readAhead(haul.finds.map(({ item }) => item));
  /** The rows that have each name, as JSON, once there is a second. */
  const variants = new Map<string, Map<string, string>>();
  const accepted = new Map<string, Accepted>();
  const changing: Item[] = [];
  const isKnown = (kind: 'spell' | 'creature', name: string) =>
    accepted.has(keyOf({ kind, name })) || library.named(kind, name) !== undefined;

  const namesakeOf = ({ kind, name }: Item) => {
    if (kind !== 'character') return library.named(kind, name);
    const character = characters.get(folded(name));
    return character && { kind, data: character };
  };

  /** A second Guard becomes "Guard (2)", unless it only repeats another. */
  const setApart = (item: Item, place: string, twin: Accepted): Item => {
    const earlier = variants.get(keyOf(item)) ?? new Map([[JSON.stringify(twin.asRead), twin.place]]);
    const repeated = earlier.get(JSON.stringify(item));
    if (repeated) refuse(`It repeats ${repeated.toLowerCase()}.`);
    variants.set(keyOf(item), earlier.set(JSON.stringify(item), place));
    let number = earlier.size;
    const numbered = () => ({ ...item, name: `${item.name.slice(0, LIMITS.name - 10)} (${number})` });
    while (accepted.has(keyOf(numbered()))) number++;
    return numbered();
  };

  const reviewOne = ({ place, item: given, remarks: noted = [], headings, marks }: Find): PreviewRow => {
    const columns = columnsOf(system, given.kind);
    const asRead = checkedByColumn(columns, itemSchema, given);
    const twin = accepted.get(keyOf(asRead));
    const named = twin ? setApart(asRead, place, twin) : asRead;
    const namesake = headings && namesakeOf(named);
    const item = namesake ? checkedByColumn(columns, itemSchema, withOldText(named, headings, namesake)) : named;
    const unknown = new Set<string>();
    const findSpell = (name: string) =>
      isKnown('spell', name) ? (library.named('spell', name)?.id ?? SPELL_TO_COME) : void unknown.add(name);
    const data = dataOf(system, item, findSpell, (schema, value) => checkedByColumn(columns, schema, value, 'data.'));
    const remarks = [...noted];
    if (unknown.size > 0) remarks.push(`Left off its spells, as the library has none so called: ${some(unknown)}.`);
    if (item.kind === 'encounter') {
      const { troops } = checked(preparedEncounter, data);
      const bare = troops.filter(({ creature, health }) => !health && !isKnown('creature', creature));
      if (bare.length > 0)
        remarks.push(`Not in the library, so with no health: ${some(bare.map(({ creature }) => creature))}.`);
    }

    if (twin) remarks.push(`Numbered, because ${twin.place.toLowerCase()} has the same name.`);
    accepted.set(keyOf(item), { place, item, asRead: named });
    const change = isShelved(item)
      ? changeToEntry(game, library.named(item.kind, item.name), (before) =>
          entryOf(item, data, haul.isWhole ? undefined : before),
        )
      : changeToCharacter(game, characters.get(folded(item.name)), item, data);
    if (change !== 'same') changing.push(item);
    return {
      ...{ place, kind: item.kind, name: item.name, remarks, change },
      ...(marks && { block: { marks, text: textOf(item) ?? '' } }),
      // Putting a row into words takes as long as reading it, and few are ever looked at.
      get details() {
        return detailsOf(game, item);
      },
    };
  };

  const rows = inOrderOfNeed(haul.finds).flatMap((find, at) => {
    if (at % 1000 === 0) onProgress?.(at / haul.finds.length);
    if (find.isStandIn && isKnown(find.item.kind === 'spell' ? 'spell' : 'creature', find.item.name)) return [];
    return haul.tolerate(find.place, find.item.name, () => reviewOne(find)) ?? [];
  });
  checkRoom(game, shelf, rows);

  const fighters = (haul.fight?.fighters ?? []).filter((fighter) =>
    haul.tolerate('The fight', fighter.name, () => dataOf(system, { ...fighter, kind: 'character' }, () => undefined)),
  );
  const ongoing =
    haul.fight &&
    fighters.length > 0 &&
    haul.tolerate('The fight', '', () => checked(fight, { ...haul.fight, fighters }));
  const fightRows = ongoing ? fighters.map((one) => fighterRow(game, one, characters.has(folded(one.name)))) : [];
  return { rows: [...rows, ...fightRows], parts: inParts(changing, namesakeOf), fight: ongoing || null };
}

/** Spells before those who know them, and creatures before their encounters. */
function inOrderOfNeed(finds: readonly Find[]): Find[] {
  const groups = Map.groupBy(finds, ({ item, isStandIn }) => (isStandIn ? (`spare ${item.kind}` as const) : item.kind));
  const order = ['spell', 'spare spell', 'condition', 'character', 'creature', 'spare creature', 'encounter'] as const;
  return order.flatMap((group) => groups.get(group) ?? []);
}

function changeToEntry(
  { system }: Game,
  before: LibraryEntry | undefined,
  update: (before: LibraryEntry) => Omit<LibraryEntry, 'id'>,
): PreviewRow['change'] {
  if (!before) return 'new';
  const meaning = ({ kind, name, description, tags, data }: Omit<LibraryEntry, 'id'>) => ({
    name,
    description,
    tags,
    data: dataSchema(system, kind).safeParse({ ...data, name }).data,
  });
  const after = { ...before, ...update(before) };
  return isSame(before, after) || isSame(meaning(before), meaning(after)) ? 'same' : 'update';
}

function changeToCharacter(game: Game, before: Character | undefined, item: Item, data: JsonObject) {
  if (!before) return 'new';
  const meaning = (fields: JsonObject) =>
    dataSchema(game.system, 'creature').safeParse({ ...fields, healthDice: '' }).data;
  const isAsHealthy = item.health === undefined || item.health === healthOf(game, before).value;
  const kept = data.healthDice && data.maxHealth === null ? { ...data, maxHealth: before.maxHealth } : data;
  const isAlike = isSame(meaning(before), meaning(merged(before, kept)));
  return isAlike && isAsHealthy && !item.counters?.length ? 'same' : 'update';
}

function checkRoom({ state }: Game, shelf: Shelf, rows: readonly PreviewRow[]): void {
  const fresh = rows.filter(({ change }) => change === 'new');
  const characters = fresh.filter(({ kind }) => kind === 'character').length;
  if (shelf.size() + fresh.length - characters > LIMITS.libraryEntries)
    refuse(`The library holds at most ${grouped(LIMITS.libraryEntries)} entries, and this would take it past that.`);
  if (characters > 0 && everyone(state).length + characters > LIMITS.combatants)
    refuse(`At most ${grouped(LIMITS.combatants)} characters can be in the game.`);
}

function detailsOf({ system }: Game, item: Item): string {
  if (item.kind === 'encounter') return entrySummary(system, { ...item, kind: 'encounter' });
  const facts = factsOf(system, item).map(
    ({ title, value }) => `${title} ${shortened(value.replaceAll(' · ', ' ').replaceAll('\n', ', '))}`,
  );
  const counters = (item.counters ?? []).map(({ name, value, max }) => `${name} ${value}/${max}`);
  return shortened([...facts, ...counters].join(' · '), 400);
}

function fighterRow(game: Game, fighter: Fighter, isKnown: boolean): PreviewRow {
  const { name, alias, initiative, group, health, counters, data, hidden, active, effects, remarks } = fighter;
  const details = [
    initiative !== null && `Initiative ${initiative}`,
    detailsOf(game, { kind: 'character', name, health, counters, data: { maxHealth: data.maxHealth } }),
    fighter.temporaryHealth > 0 && `${fighter.temporaryHealth} temporary`,
    active && 'has the turn',
    group && 'shares a turn',
    hidden && 'hidden',
    alias && `shown as ${alias}`,
    data.notes && 'has notes',
    ...effects.map((effect) => effect.name),
  ];
  const change = isKnown ? 'update' : 'new';
  return {
    place: 'The fight',
    kind: 'combatant',
    name,
    details: details.filter(Boolean).join(' · '),
    remarks,
    change,
  };
}

function some(names: Iterable<string>): string {
  const all = [...new Set(names)].map((name) => shortened(name));
  return listed(all.length > 6 ? [...all.slice(0, 5), `${all.length - 5} more`] : all);
}
