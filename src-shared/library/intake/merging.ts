// What an item becomes, given what the campaign already has of that name.
import { refuse } from '../../base/refusal';
import { checked, isFields, type Id, type JsonObject } from '../../base/schemas';
import { valueAt } from '../../kernel/changes';
import type { SharedKind, LibraryEntry } from '../../kernel/library';
import type { GameSystem } from '../../kernel/system';
import { dataSchema } from '../kinds';
import { withSpells } from '../spell-names';
import type { Item } from './batch';
import { labelled, paragraphs } from './markdown';

type SpellFinder = (name: string) => Id | undefined;

/** An item's own fields, checked, with ids for its spells, and without any field that the game does not know. */
export function dataOf(
  system: GameSystem,
  { kind, name, data }: Item,
  findSpell: SpellFinder,
  check = checked,
): JsonObject {
  const schema = dataSchema(system, kind === 'character' ? 'creature' : kind);
  const given = kind === 'character' || kind === 'creature' ? withSpells(system, data, findSpell) : data;
  const read = onlyGiven(check(schema, { ...given, name }), given) as JsonObject;
  if (runsCoreCommand(read)) refuse('One of its effects would run a command that is not this game’s magic.');
  return read;
}

/**
 * An effect's tick can run a system's own procedure, or use an action as its triggers can. A stranger's file must not
 * make it reveal or delete things.
 */
function runsCoreCommand(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const type = valueAt(value, ['command', 'type']);
  return (
    (typeof type === 'string' && type !== 'use' && !type.includes('/')) || Object.values(value).some(runsCoreCommand)
  );
}

/** Defaults are left out again, so that an update changes only what the file speaks of. */
function onlyGiven(parsed: unknown, given: unknown): unknown {
  if (Array.isArray(parsed) && Array.isArray(given)) return parsed.map((one, at) => onlyGiven(one, given[at]));
  if (!isFields(parsed) || !isFields(given)) return parsed;
  const kept: Record<string, unknown> = {};
  for (const key in parsed) if (given[key] !== undefined) kept[key] = onlyGiven(parsed[key], given[key]);
  return kept;
}

export function merged(before: JsonObject, after: JsonObject): JsonObject {
  const fields = Object.entries(after).map(([key, value]) => {
    const old = before[key];
    return [key, isFields(old) && isFields(value) ? merged(old, value) : value] as const;
  });
  return { ...before, ...Object.fromEntries(fields) };
}

export function entryOf(
  item: Item & { kind: SharedKind },
  data: JsonObject,
  before: LibraryEntry | undefined,
): Omit<LibraryEntry, 'id'> {
  const source = item.source ?? before?.source;
  return {
    kind: item.kind,
    name: item.name,
    description: item.description ?? before?.description ?? '',
    tags: [...new Set(item.tags ?? before?.tags)].filter(Boolean),
    ...(source && { source }),
    data: before ? merged(before.data, data) : data,
  };
}

type Texted = Pick<Item | LibraryEntry, 'kind' | 'description' | 'data'>;

const hasStatBlock = ({ kind }: Texted) => kind === 'character' || kind === 'creature';

/** The stat block, or the description of what has none. */
export function textOf(item: Texted): string | undefined {
  const text = hasStatBlock(item) ? item.data.statBlock : item.description;
  return typeof text === 'string' ? text : undefined;
}

export const withText = (item: Item, text: string): Item =>
  hasStatBlock(item) ? { ...item, data: { ...item.data, statBlock: text } } : { ...item, description: text };

/** The item with the text that its namesake has, less the lines that an earlier import of these headings put there. */
export function withOldText(item: Item, headings: readonly string[], before: Texted): Item {
  const [text = '', old = ''] = [textOf(item), textOf(before)];
  if (old === text) return item;
  const starts = headings.map((heading) => labelled(heading, ' ').slice(0, -1));
  const isOutdated = (part: string) => !part.includes('\n') && starts.some((start) => part.startsWith(start));
  const fresh = new Set(text.split('\n\n'));
  const kept = old.split('\n\n').filter((part) => !fresh.has(part) && !isOutdated(part));
  return withText(item, paragraphs([text, ...kept]));
}

export const isShelved = (item: Item): item is Item & { kind: SharedKind } => item.kind !== 'character';
