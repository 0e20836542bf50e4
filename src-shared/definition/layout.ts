// The game file's schema, as forms, completion and renaming need it. A key that the schema gains is here by itself.
import { z } from 'zod';
import { entryOf } from '../base/maps';
import { isFields, jsonObject, note, type Json } from '../base/schemas';
import { expression, formula } from '../dice/fields';
import { nameKey } from '../dice/formula';
import { shapeOf } from '../library/shapes';
import { steps, STEPS, template, type Verb } from '../model/steps';
import { gameDesign, spell } from './design';
import { referencesOf, type NameKind } from './references';

export type Plain = string | number | boolean;

interface Facts {
  /** The key under which its owner stands: `pools` for a pool's `max`, and `spend step` for that step's `pool`. */
  holder: string;
  key: string;
  isNeeded: boolean;
  /** What it is when it is left out. */
  usual?: Json;
  title?: string;
  description?: string;
  placeholder?: string;
  labels?: Record<string, string>;
  suggestions?: string[];
  refers?: NameKind;
  keysRefer?: NameKind;
}

type Form =
  /** `dice` is a formula that is always text, and `value` is anything at all. */
  | { kind: 'formula' | 'dice' | 'template' | 'text' | 'lines' | 'number' | 'truth' | 'value' | 'steps' }
  | { kind: 'choice'; options: Plain[] }
  | { kind: 'list'; item: Layout; takesOne?: boolean }
  | { kind: 'named'; item: Layout }
  /** A plain value in its place is short for its key `short`. */
  | { kind: 'fields'; id: string; keys: Layout[]; short?: string }
  | { kind: 'either'; options: Layout[] };

export type Layout = Facts & Form;
export type LayoutOf<Kind extends Layout['kind']> = Layout & { kind: Kind };

type Schema = z.core.$ZodType;

const isSame = (a: Schema, b: Schema) => a._zod.def === b._zod.def;
const coreOf = (schema: Schema) => shapeOf(schema).core;

export const isPlain = (layout: Layout): boolean =>
  !['steps', 'list', 'named', 'fields', 'either'].includes(layout.kind);

function layoutOf(schema: Schema, holder: string, key: string): Layout {
  const { core, byDefault, title, placeholder, labels, ...meta } = shapeOf(schema);
  const { description, suggestions } = meta as Pick<Facts, 'description' | 'suggestions'>;
  const facts = {
    ...{ holder, key, title, description, placeholder, labels, suggestions },
    isNeeded: !schema._zod.optin,
    usual: byDefault as Json | undefined,
    ...referencesOf(holder, key),
  };
  return { ...facts, ...formOf(core, facts) };
}

function formOf(core: z.ZodType, facts: Facts): Form {
  const inner = (schema: Schema) => layoutOf(schema, facts.holder, facts.key);
  if (isSame(core, steps)) return { kind: 'steps' };
  if (isSame(core, expression)) return { kind: 'formula' };
  if (isSame(core, formula)) return { kind: 'dice' };
  if (isSame(core, template)) return { kind: 'template' };
  if (isSame(core, note)) return { kind: 'lines' };
  if (isSame(core, jsonObject)) return { kind: 'named', item: { ...facts, keysRefer: undefined, kind: 'value' } };
  if (core instanceof z.ZodString) return { kind: 'text' };
  if (core instanceof z.ZodNumber) return { kind: 'number' };
  if (core instanceof z.ZodBoolean) return { kind: 'truth' };
  if (core instanceof z.ZodEnum || core instanceof z.ZodLiteral)
    return { kind: 'choice', options: [...(core._zod.values as Set<Plain>)] };
  if (core instanceof z.ZodArray) return { kind: 'list', item: inner(core.element) };
  if (core instanceof z.ZodRecord) return { kind: 'named', item: inner(core.valueType) };
  if (core instanceof z.ZodObject) return fieldsOf(core, facts.key);
  return core instanceof z.ZodUnion ? oneOf(core, core.options.map(inner)) : { kind: 'value' };
}

const fieldsOf = ({ shape }: z.ZodObject, id: string): Form & { kind: 'fields' } => ({
  kind: 'fields',
  id,
  keys: Object.entries(shape as z.ZodRawShape).map(([key, schema]) => layoutOf(schema, id, key)),
});

function oneOf(union: z.ZodUnion, options: Layout[]): Form {
  const valuesOf = (one: Layout) => (one.kind === 'truth' ? [false, true] : one.kind === 'choice' ? one.options : []);
  if (options.every((one) => valuesOf(one).length > 0)) return { kind: 'choice', options: options.flatMap(valuesOf) };
  if (options.every(isPlain)) return { kind: options[0]?.kind === 'formula' ? 'formula' : 'value' };
  const [first, second] = options;
  const [plain, keyed] = union.options.map(coreOf);
  if (first && isPlain(first) && second?.kind === 'list') return { kind: 'list', item: second.item, takesOne: true };
  // A plain value that refers to something is a name, and no shorthand.
  if (plain && keyed instanceof z.ZodObject && second?.kind === 'fields' && !first?.refers) {
    const short = Object.keys(keyed.shape).find((key) => isSame(coreOf(keyed.shape[key] as Schema), plain));
    if (short) return { kind: 'fields', id: second.id, keys: second.keys, short };
  }
  return { kind: 'either', options };
}

export const objectLayout = (schema: z.ZodObject, id: string): LayoutOf<'fields'> => ({
  ...{ holder: '', key: id, isNeeded: true, description: schema.description },
  ...fieldsOf(schema, id),
});

export const VERBS = Object.keys(STEPS) as Verb[];

const stepLayouts = new Map<Verb, LayoutOf<'fields'>>();

/** Made when it is first wanted, since a launch needs none. */
export const stepLayout = (verb: Verb): LayoutOf<'fields'> =>
  entryOf(stepLayouts, verb, () => objectLayout(STEPS[verb], `${verb} step`));

/** As `verbOf`, for a step that may be misspelt or in any case. */
export function verbIn(step: Json | undefined): Verb | undefined {
  const keys = isFields(step) ? Object.keys(step).map(nameKey) : [];
  const verbs = keys.flatMap((key) => VERBS.find((verb) => verb === key) ?? []);
  return verbs.find((verb) => verb !== 'if') ?? verbs[0];
}

/** What a spell holds is the game's own to say. */
export function gameLayout(spellFields: z.ZodObject): LayoutOf<'fields'> {
  const whole = objectLayout(gameDesign, 'game');
  const item = objectLayout(z.object({ ...spell.shape, ...spellFields.shape }), 'spells');
  const keys = whole.keys.map((one) => (one.key === 'spells' && one.kind === 'named' ? { ...one, item } : one));
  return { ...whole, keys };
}

export const keyIn = ({ keys }: LayoutOf<'fields'>, key: string): Layout | undefined =>
  keys.find((one) => nameKey(one.key) === nameKey(key));

/** The one of its ways of being written that this value takes. */
export function fitting(layout: Layout, value: Json | undefined): Layout {
  const facts = { ...layout, keysRefer: undefined };
  if (layout.kind === 'value' && Array.isArray(value)) return { ...facts, kind: 'list', item: layout };
  if (layout.kind === 'value' && isFields(value)) return { ...facts, kind: 'named', item: layout };
  if (layout.kind !== 'either') return layout;
  const fits = (one: Layout) =>
    Array.isArray(value)
      ? one.kind === 'list'
      : isFields(value)
        ? ['named', 'fields'].includes(one.kind)
        : isPlain(one);
  const found = layout.options.find(fits) ?? layout.options[0] ?? layout;
  return { ...found, isNeeded: layout.isNeeded, description: layout.description };
}

/** The layout of one of the things in a value. Nothing, for a key that has no place there. */
export function within(layout: Layout, part: string | number, inner: Json | undefined): Layout | undefined {
  if (layout.kind === 'fields') return keyIn(layout, `${part}`);
  if (layout.kind === 'list' || layout.kind === 'named') return layout.item;
  const verb = layout.kind === 'steps' && verbIn(inner);
  return verb ? stepLayout(verb) : undefined;
}
