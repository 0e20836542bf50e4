// Reads a zod schema, by way of its JSON Schema, into what a form or a typed line needs to know of its fields.
import { z } from 'zod';
import type { Json, JsonObject } from './schemas';

/** The `meta` that a schema's field may have. One without a title is not drawn. */
interface Meta {
  title?: string;
  description?: string;
  placeholder?: string;
  section?: string;
  labels?: Record<string, string>;
  suggestions?: string[];
  add?: string;
  /** `rules` is drawn by the step builder, and is no field. */
  widget?: 'lines' | 'modifier' | 'die' | 'knownSpells' | 'tags' | 'stat' | 'rules' | 'none';
  sides?: number[];
  wide?: boolean;
  full?: boolean;
  inGrid?: boolean;
  assumed?: boolean;
  shownWhen?: Record<string, Json[]>;
}

interface Node extends Meta {
  type?: string | string[];
  default?: Json;
  enum?: (string | number)[];
  anyOf?: Node[];
  items?: Node;
  properties?: Record<string, Node>;
  required?: string[];
  $ref?: string;
  $defs?: Record<string, Node>;
}

export interface FieldSpec extends Meta {
  key: string;
  title: string;
  type: 'text' | 'number' | 'boolean' | 'enum' | 'list' | 'object';
  default?: Json;
  isNullable: boolean;
  /** May be left unset. */
  isOptional: boolean;
  /** Text that must be filled in, such as a name. */
  isNeeded: boolean;
  options: { value: string; label: string; raw: string | number }[];
  /** Of an object, or of each object in a list. */
  fields: FieldSpec[];
  /** The same for the keys that hold rules. */
  rules: string[];
}

const TYPES: Record<string, FieldSpec['type']> = {
  integer: 'number',
  number: 'number',
  boolean: 'boolean',
  array: 'list',
  object: 'object',
};

const known = new WeakMap<z.ZodType, FieldSpec[]>();

export function fieldsOf(schema: z.ZodType): FieldSpec[] {
  const fields =
    known.get(schema) ?? childrenOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Node);
  known.set(schema, fields);
  return fields;
}

const referredBy = (node: Node | undefined, definitions: Node['$defs']) =>
  definitions?.[node?.$ref?.split('/').at(-1) ?? ''];

const rulesIn = ({ properties = {} }: Node, definitions: Node['$defs']) =>
  Object.entries(properties).flatMap(([key, node]) =>
    (node.widget ?? referredBy(node, definitions)?.widget) === 'rules' ? key : [],
  );

/** The keys of an object that hold steps, actions, modifiers or triggers. */
export const ruleKeysOf = (schema: z.ZodType): string[] =>
  schema instanceof z.ZodObject
    ? Object.keys(schema.shape).filter((key) => (schema.shape[key] as z.ZodType).meta()?.widget === 'rules')
    : [];

function childrenOf(parent: Node, definitions = parent.$defs): FieldSpec[] {
  const { properties = {}, required = [] } = parent;
  return Object.entries(properties).flatMap(([key, outer]) => {
    const node = { ...outer.anyOf?.find(({ type }) => type !== 'null'), ...outer };
    if (!node.title || node.widget === 'none') return [];
    const types = [node.type, ...(node.anyOf ?? []).map(({ type }) => type)].flat();
    const isNullable = types.includes('null');
    const labels = node.labels ?? node.items?.labels;
    const options = (node.enum ?? node.items?.enum ?? []).map((raw) => {
      const value = `${raw}`;
      return { value, raw, label: labels?.[value] ?? value.charAt(0).toUpperCase() + value.slice(1) };
    });
    const type = node.enum ? 'enum' : (TYPES[types[0] ?? ''] ?? 'text');
    const isOptional = isNullable || node.default === undefined;
    // An effect can hold steps that hold effects, so it is written once and referred to.
    const inner = referredBy(node.items, definitions) ?? node.items ?? node;
    return {
      ...node,
      key,
      title: node.title,
      type,
      isNullable,
      isOptional,
      isNeeded: type === 'text' && required.includes(key),
      options,
      fields: childrenOf(inner, definitions),
      rules: rulesIn(inner, definitions),
    };
  });
}

/** A list's new row. What it needs is there and empty, so that a refusal asks for it in the field's own words. */
export const blankRow = ({ fields }: FieldSpec): JsonObject =>
  Object.fromEntries(fields.filter(({ isNeeded }) => isNeeded).map(({ key }) => [key, '']));

export const valueIn = (values: JsonObject, { key, default: fallback }: FieldSpec): Json | undefined =>
  values[key] === undefined ? fallback : values[key];

export function isShown({ shownWhen = {} }: FieldSpec, siblings: readonly FieldSpec[], values: JsonObject): boolean {
  return Object.entries(shownWhen).every(([key, allowed]) => {
    const sibling = siblings.find((other) => other.key === key);
    return allowed.includes((sibling ? valueIn(values, sibling) : values[key]) ?? null);
  });
}
