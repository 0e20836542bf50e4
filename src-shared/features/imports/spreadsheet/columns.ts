// The columns that each kind of thing can have: ours, and whatever the magic system's schemas add.
import { z } from 'zod';
import { refuse } from '../../../base/refusal';
import { isFields, name, note, shortText } from '../../../base/schemas';
import { capitalized } from '../../../base/words';
import { valueAt } from '../../../kernel/changes';
import type { GameSystem } from '../../../kernel/system';
import type { Item, ItemKind } from '../../../library/intake/batch';
import { creature } from '../../../library/creature';
import { preparedEncounter } from '../../../library/prepared';
import { fieldsOf, shapeOf } from '../../../library/shapes';
import { profile } from '../../../model/character';
import { effectDesign } from '../../../model/steps';
import { hasDie, readHealth, readWhole } from '../numbers';
import { forTheEye, isDefault, isNone, readCell, squashed, writeCell } from './cells';

export interface Column {
  /** Its path in an item: `data.sheet.level`. */
  key: string;
  title: string;
  aliases: readonly string[];
  /** Too long or too intricate for a line of the preview. */
  isLong?: boolean;
  read: (item: Item, text: string) => void;
  /** Empty if the item says nothing of it. */
  write: (item: Item) => string;
  /** For the eye alone: it need not read back. */
  show?: (item: Item) => string;
}

/** Headings that other people's sheets have, by our column's key. */
const ALIASES: Record<string, string> = {
  description: 'desc, short desc, short description, full description, text, summary, details',
  tags: 'tag, folder, category, keywords',
  'data.maxHealth':
    'health, hp, hit points, life, life points, stamina, max hp, hp max, maximum hp, max health, maximum health, max hit points, hit point maximum, hits',
  health: 'current hp, hp current, current health, current hit points, hp left',
  'data.healthDice': 'hit dice, hd, hp dice, hp formula',
  'data.defence': 'defence, defense, def, ac, armor class, armour class',
  'data.initiativeBonus': 'initiative, init, ini, init bonus, init mod, initiative modifier, initiative mod',
  'data.side': 'team, faction',
  'data.attacks': 'attack, weapons',
  'data.spells': 'known spells, spells known',
  'data.notes': 'note, gm notes, comment, comments, remarks',
  'data.level': 'lvl, spell level, base level',
  'data.sheet.level': 'lvl',
  'data.duration': 'duration',
  'data.castingTime': 'cast time',
};

const aliasesOf = (key: string) => ALIASES[key]?.split(', ') ?? [];

function put(item: Item, path: readonly string[], value: unknown): void {
  if (value === undefined) return;
  let parent: Record<string, unknown> = item;
  for (const key of path.slice(0, -1)) parent = (parent[key] ??= {}) as Record<string, unknown>;
  parent[path.at(-1) ?? ''] = value;
}

function field(key: string, title: string, schema: z.ZodType, aliases: string[] = []): Column {
  const path = key.split('.');
  const written = (item: Item, write: typeof writeCell) => {
    const value = valueAt(item, path);
    return isDefault(schema, value) ? '' : write(schema, value);
  };
  const { core, widget } = shapeOf(schema);
  return {
    key,
    title,
    aliases: [...aliasesOf(key), ...aliases],
    isLong: widget === 'lines' || core instanceof z.ZodRecord,
    read: (item, text) => put(item, path, readCell(schema, text)),
    write: (item) => written(item, writeCell),
    show: (item) => written(item, forTheEye),
  };
}

/** A column for each field. Those of an inner object are headed "Outer: Inner". */
function fields(schema: z.ZodObject, path: string, outer = ''): Column[] {
  return fieldsOf(schema).flatMap(([key, inner]) => {
    const { core, isNullable, section, widget, bySpell, title = capitalized(key) } = shapeOf(inner);
    if (key === 'name' && path === 'data') return [];
    if (core instanceof z.ZodObject && !isNullable) return fields(core, `${path}.${key}`, `${outer}${title}: `);
    const initials = title.includes(' ') ? [title.replace(/(\S)\S*\s*/g, '$1')] : [];
    const short = widget === 'modifier' || widget === 'die' ? [title.slice(0, 3), `${title} mod`, `${title} die`] : [];
    const aliases = [title, key, `${section ?? ''} ${title}`, ...initials, ...short];
    // A file knows spells by name, where the schema has ids.
    return field(`${path}.${key}`, outer + title, widget === 'knownSpells' || bySpell ? byName(core) : inner, aliases);
  });
}

const names = z.array(shortText).default([]);

function byName(core: z.ZodType): z.ZodType {
  if (core instanceof z.ZodRecord) return z.record(shortText, core.valueType).default({});
  return core instanceof z.ZodArray ? names : shortText.optional();
}

function healthColumns({ terms }: GameSystem, kind: ItemKind): Column[] {
  const total: Column = {
    key: 'data.maxHealth',
    title: terms.health,
    aliases: aliasesOf('data.maxHealth'),
    read(item, text) {
      const { max, dice, current } = isNone(text) ? { max: null, dice: '', current: undefined } : readHealth(text);
      item.data.maxHealth = max;
      if (dice) item.data.healthDice = dice;
      if (current !== undefined && kind === 'character') item.health = current;
    },
    write({ data: { maxHealth, healthDice }, health }) {
      const dice = typeof healthDice === 'string' ? healthDice : '';
      if (typeof maxHealth !== 'number') return hasDie(dice) ? dice : '';
      if (health !== undefined && health !== maxHealth) return `${health}/${maxHealth}`;
      return hasDie(dice) ? `${maxHealth} (${dice})` : `${maxHealth}`;
    },
  };
  const dice = field('data.healthDice', `${terms.health} dice`, shortText.default(''));
  const current: Column = {
    key: 'health',
    title: `Current ${terms.health}`,
    aliases: aliasesOf('health'),
    read: (item, text) => void (item.health = isNone(text) ? undefined : readWhole(text)),
    write: ({ health, data }) => (health === undefined || typeof data.maxHealth === 'number' ? '' : `${health}`),
  };
  const ownDice = (item: Item) => (hasDie(dice.write(item)) ? '' : dice.write(item));
  return [total, kind === 'character' ? current : { ...dice, write: ownDice, show: ownDice }];
}

function profileColumns(system: GameSystem, kind: ItemKind): Column[] {
  const own = (key: keyof typeof profile.shape, title = shapeOf(profile.shape[key]).title ?? key) =>
    field(`data.${key}`, title, profile.shape[key]);
  const [bonus, dice] = [own('initiativeBonus'), own('initiative')];
  return [
    ...healthColumns(system, kind),
    own('defence', system.terms.defence),
    { ...bonus, read: (item, text) => (hasDie(text) ? dice : bonus).read(item, text) },
    ...fields(system.sheet, 'data.sheet'),
    field('data.spells', 'Spells', names),
    own('attacks'),
    kind === 'character' ? field('data.side', 'Side', profile.shape.side.unwrap().default('party')) : own('side'),
    own('statBlock'),
    own('notes'),
    dice,
    own('realDice'),
    field('data.maxima', 'Pool maxima', profile.shape.maxima),
    own('secretPools', 'Secret pools'),
    ...(kind === 'creature' ? [{ ...field('data.counters', 'Own pools', creature.shape.counters), isLong: true }] : []),
    // Under a plain heading such as Actions, a GM's own sheet has prose.
    ...(['actions', 'modifiers', 'triggers', 'innate'] as const).map((key) => ({
      ...own(key, `Rules for ${key}`),
      isLong: true,
    })),
  ];
}

function columnsFor(system: GameSystem, kind: ItemKind): Column[] {
  const own = {
    character: () => profileColumns(system, kind),
    creature: () => profileColumns(system, kind),
    spell: () => fields(system.spell, 'data'),
    condition: () => fields(effectDesign, 'data'),
    encounter: () => fields(preparedEncounter, 'data'),
  }[kind]();
  const description = field('description', kind === 'encounter' ? 'Notes' : 'Description', note.default(''));
  const source = { ...field('source', 'Source', shortText.optional()), isLong: true };
  const shelved = kind === 'character' ? [] : [{ ...description, isLong: true }, field('tags', 'Tags', names), source];
  const heading: Column = {
    ...field('name', 'Name', name),
    read: (item, text) => void (item.name = text),
    write: (item) => item.name,
  };

  // Two columns with one heading could not be told apart when the file comes back.
  const taken = new Set([heading, ...shelved].map(({ title }) => squashed(title)));
  const distinct = own.map((column) => {
    const title = taken.has(squashed(column.title))
      ? `${column.title} (${column.key.split('.').at(-1)})`
      : column.title;
    taken.add(squashed(title));
    return { ...column, title };
  });
  return [heading, ...distinct, ...shelved];
}

const known = new WeakMap<GameSystem, Partial<Record<ItemKind, Column[]>>>();

export function columnsOf(system: GameSystem, kind: ItemKind): Column[] {
  const byKind = known.get(system) ?? {};
  known.set(system, byKind);
  return (byKind[kind] ??= columnsFor(system, kind));
}

/** An item's short fields in words, leaving out those that say nothing. */
export function factsOf(system: GameSystem, item: Item): { key: string; title: string; value: string }[] {
  return columnsOf(system, item.kind).flatMap(({ key, title, isLong, write, show = write }) => {
    const value = key === 'name' || isLong ? '' : show(item);
    return value && value !== '-' ? { key, title, value } : [];
  });
}

/** Checks a value, and refuses in the words of the column that is at fault. */
export function checkedByColumn<T>(columns: readonly Column[], schema: z.ZodType<T>, value: unknown, root = ''): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = `${root}${issue?.path.join('.')}.`;
  const column = columns.find(({ key }) => path.startsWith(`${key}.`));
  const title = column?.title ?? (isFields(value) ? issue?.path.findLast((part) => typeof part === 'string') : '');
  return refuse(title && column?.key !== 'name' ? `${title}: ${issue?.message}` : `${issue?.message}`);
}
