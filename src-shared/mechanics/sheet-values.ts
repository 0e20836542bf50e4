// All that can be set on someone by name: the fields of their sheet, their pools, and their health and defence.
import { exactly, findNamed, matching, unquoted, type Named } from '../base/names';
import { refuse } from '../base/refusal';
import { fieldsOf, type FieldSpec } from '../base/schema-fields';
import { isFields, type Json, type JsonObject } from '../base/schemas';
import { folded, listed, signed } from '../base/words';
import { nameKey } from '../dice/formula';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { HEALTH, poolsOf, type Pool } from '../table/pools';

type Path = (string | number)[];
type Spec = Pick<FieldSpec, 'type' | 'options' | 'widget'>;

export interface SheetValue extends Named {
  /** Other names that it answers to. */
  aliases: string[];
  spec: Spec;
  value: Json | undefined;
  /** Where it is in a profile, or else the pool whose present value it is. */
  at: Path | Pool;
}

export const NUMBER: Spec = { type: 'number', options: [] };

function fieldsIn(specs: FieldSpec[], values: unknown, path: Path, group = ''): SheetValue[] {
  const given = (isFields(values) ? values : {}) as JsonObject;
  return specs.flatMap((spec): SheetValue[] => {
    const { key, title, type, fields } = spec;
    const [value, at] = [given[key], [...path, key]];
    if (type === 'object') return fieldsIn(fields, value, at, key);
    if (type !== 'list')
      return [{ name: title, aliases: [key, `${group} ${key}`], spec, value: value ?? spec.default, at }];
    // A row such as "Stealth, d8" goes by its name, and stands for its first number.
    const figure = fields.find((field) => field.type === 'number' || field.widget === 'die');
    return (Array.isArray(value) ? value : []).flatMap((row, index) =>
      figure && isFields(row) && typeof row.name === 'string'
        ? {
            name: row.name,
            aliases: [],
            spec: figure,
            value: row[figure.key] ?? figure.default,
            at: [...at, index, figure.key],
          }
        : [],
    );
  });
}

/** Of two with one title, the later goes by its place as well: "Ranks creation". */
const toldApart = (all: SheetValue[]): SheetValue[] =>
  all.map((one) => (exactly(all, one.name) === one ? one : { ...one, name: one.aliases.at(-1)?.trim() ?? one.name }));

function poolValues({ state }: Game, pool: Pool): SheetValue[] {
  const { key, name, value, max } = pool;
  const isHealth = key === HEALTH;
  const names = [name, ...(key in state.counters ? [] : [key]), ...(isHealth ? ['hp'] : [])];
  const most = {
    name: `Maximum ${name}`,
    aliases: names.flatMap((one) => [`max ${one}`, `maximum ${one}`]),
    spec: NUMBER,
    value: max,
    at: isHealth ? ['maxHealth'] : ['maxima', key],
  };
  // With no maximum, health is only the damage taken, so the number is taken for the maximum.
  if (isHealth && max === null) return [{ ...most, aliases: [...most.aliases, ...names] }];
  const hasOwnMaximum = max !== null && pool.owner !== null && !(key in state.counters);
  return [{ name, aliases: names, spec: NUMBER, value, at: pool }, ...(hasOwnMaximum ? [most] : [])];
}

/** With nobody, only the party's pools. */
export function sheetValuesOf(game: Game, character: Character | undefined): SheetValue[] {
  const { system } = game;
  const shared = poolsOf(game, null).flatMap((pool) => poolValues(game, pool));
  if (!character) return shared;
  const { defence, initiativeBonus } = character;
  return [
    ...toldApart(fieldsIn(fieldsOf(system.sheet), character.sheet, ['sheet'])),
    ...poolsOf(game, character.id).flatMap((pool) => poolValues(game, pool)),
    {
      name: system.terms.defence,
      aliases: ['defence', 'defense', 'def', 'ac'],
      spec: NUMBER,
      value: defence,
      at: ['defence'],
    },
    { name: 'Initiative bonus', aliases: [], spec: NUMBER, value: initiativeBonus, at: ['initiativeBonus'] },
    ...shared,
  ];
}

export function exactValue(all: readonly SheetValue[], text: string): SheetValue | undefined {
  const key = nameKey(unquoted(text));
  const isIt = (name: string) => nameKey(name) === key;
  return all.find(({ name }) => isIt(name)) ?? all.find(({ aliases }) => aliases.some(isIt));
}

const SWITCH = new Map([
  ...['yes', 'on', 'true'].map((word) => [word, true] as const),
  ...['no', 'off', 'false'].map((word) => [word, false] as const),
]);

/** Reads what was typed for it. The sheet's schema has the last word on bounds. */
export function readValue({ name, spec }: Pick<SheetValue, 'name' | 'spec'>, text: string): Json {
  const word = folded(text).replace(/^[−–]/, '-');
  const digits = spec.widget === 'die' ? word.replace(/^1?d/, '') : word;
  if (spec.type === 'text') return unquoted(text);
  if (spec.type === 'boolean') return SWITCH.get(word) ?? refuse(`${name} is “yes” or “no”, not “${text}”.`);
  if (spec.type === 'number')
    return /^[-+]?\d+$/.test(digits) ? Number(digits) + 0 : refuse(`${name} takes a whole number, not “${text}”.`);

  const options = spec.options.map(({ raw }) => ({ raw, name: valueInWords(spec, raw) }));
  const found = options.find(({ raw }) => nameKey(`${raw}`) === nameKey(digits));
  const names = options.map((option) => option.name);
  if (!found && matching(options, text).length === 0) refuse(`${name} is ${listed(names, 'or')}, not “${text}”.`);
  return (found ?? findNamed(options, text, name)).raw;
}

export function valueInWords({ widget, options }: Spec, value: Json | undefined): string {
  if (value === undefined || typeof value === 'object') return '';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (widget === 'die') return `d${value}`;
  if (widget === 'modifier' && typeof value === 'number') return signed(value);
  return options.find(({ raw }) => raw === value)?.label ?? `${value}`;
}

function withValueAt(values: Json | undefined, [key, ...rest]: Path, value: Json): Json {
  if (key === undefined) return value;
  if (Array.isArray(values)) return values.map((one, at) => (at === key ? withValueAt(one, rest, value) : one));
  const fields = isFields(values) ? values : {};
  return { ...fields, [key]: withValueAt(fields[key], rest, value) };
}

/** The fields of the profile that change. */
export function changesFor(character: Character, [field = '', ...rest]: Path, value: Json): JsonObject {
  return { [field]: withValueAt((character as JsonObject)[field], rest, value) };
}
