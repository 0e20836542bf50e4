// Holds what was written to a schema, forgiving case and spacing, and says in a GM's words what does not fit.
// It fills in no defaults, so that a tidy file comes out as it went in.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { isFields, type Json, type JsonObject } from '../base/schemas';
import { expression } from '../dice/fields';
import { nameKey, parseFormula } from '../dice/formula';
import { attempt } from '../base/refusal';
import { step, STEPS, verbOf } from '../model/steps';
import { nearest, noSuch, quoted, type Path, type Report } from './faults';

type Schema = z.core.$ZodType;

/** A place in the file where a value of some schema stands. */
export interface Site<Value> {
  path: Path;
  value: Value;
}

/** Every value that fitted, by its schema, for the checks that look across the whole file. */
export class Sites {
  // A schema that is given a description is a copy, but with the same definition.
  private readonly byDefinition = new Map<object, Site<unknown>[]>();

  add(schema: Schema, site: Site<unknown>): void {
    const sites = this.byDefinition.get(schema._zod.def) ?? [];
    sites.push(site);
    this.byDefinition.set(schema._zod.def, sites);
  }

  of<Of extends Schema>(schema: Of): Site<z.input<Of>>[] {
    return (this.byDefinition.get(schema._zod.def) ?? []) as Site<z.input<Of>>[];
  }
}

const isSame = (a: Schema, b: Schema) => a._zod.def === b._zod.def;

function bare(schema: Schema): Schema {
  const isWrapper = [z.ZodOptional, z.ZodDefault, z.ZodPrefault, z.ZodNullable, z.ZodLazy].some(
    (kind) => schema instanceof kind,
  );
  return isWrapper ? bare((schema as z.ZodOptional).unwrap()) : schema;
}

const isKeyed = (schema: Schema) => schema instanceof z.ZodObject || schema instanceof z.ZodRecord;
const lowerFirst = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
const subjectOf = (path: Path) => quoted(`${path.findLast((part) => typeof part === 'string') ?? 'the file'}`);

const KEYWORDS = new Set(['and', 'or', 'not', 'if', 'then', 'else']);

/** "might + weapon_bonus" for "might + weapon bonus", if that makes it a formula. */
function withNamesJoined(text: string): string | undefined {
  const joined = text.replace(/(?<![\p{L}\d])(\p{L}{2,}) +(?=(\p{L}{2,}))/gu, (all, word: string, next: string) =>
    KEYWORDS.has(nameKey(word)) || KEYWORDS.has(nameKey(next)) ? all : `${word}_`,
  );
  return attempt(() => parseFormula(joined)).ok ? joined : undefined;
}

const VERBS = Object.keys(STEPS);
const VERBS_BY_KEY = new Map(VERBS.map((verb) => [nameKey(verb), verb]));

const keyIndexes = new WeakMap<object, Map<string, string>>();

function keyIn(shape: z.ZodRawShape, written: string): string | undefined {
  const index = keyIndexes.get(shape) ?? new Map(Object.keys(shape).map((key) => [nameKey(key), key]));
  keyIndexes.set(shape, index);
  return index.get(nameKey(written));
}

export class Tidier {
  readonly sites = new Sites();
  /** The words of steps and keys that were left out. One may have been meant to name a value for later steps. */
  readonly strays: string[] = [];

  constructor(private readonly report: Report) {}

  /** Whatever does not fit is reported and left out, so that the rest can still be checked. */
  tidy(outer: Schema, written: Json | undefined, path: Path): Json | undefined {
    if (path.length > 2 * LIMITS.gameDepth) return this.fault(path, 'this is nested too deeply.');
    const schema = bare(outer);
    const isBlank = written === null || written === undefined;
    if (isBlank && !(schema instanceof z.ZodObject)) {
      if (z.safeParse(outer, null).success) return null;
      if (outer._zod.optin) return undefined;
      return this.fault(path, `${subjectOf(path)} needs a value.`);
    }
    const isDie = z.globalRegistry.get(outer)?.widget === 'die';
    const value = this.valueFor(schema, (isDie ? sidesIn(written) : written) ?? {}, path);
    if (value !== undefined) this.sites.add(schema, { path, value });
    return value;
  }

  private valueFor(schema: Schema, written: Json, path: Path): Json | undefined {
    if (isSame(schema, expression)) return this.formula(written, path);
    if (isSame(schema, step)) {
      const tidied = this.step(written, path);
      const lost = isFields(written)
        ? Object.entries(written).filter(([key]) => !(isFields(tidied) && nameKey(key) in tidied))
        : [];
      for (const [, value] of lost) if (typeof value === 'string') this.strays.push(value);
      return tidied;
    }
    if (schema instanceof z.ZodUnion) return this.oneOf(schema, written, path);
    if (schema instanceof z.ZodObject) return this.fields(schema, written, path);
    if (schema instanceof z.ZodRecord) return this.named(schema, written, path);
    if (!(schema instanceof z.ZodArray)) return this.plain(schema, written, path);
    const items = (Array.isArray(written) ? written : [written]).map((item, at) =>
      this.tidy(schema.element, item, [...path, at]),
    );
    const kept = items.filter((item) => item !== undefined);
    return items.length === 0 ? this.plain(schema, kept, path) : kept;
  }

  private formula(written: Json, path: Path): Json | undefined {
    if (typeof written === 'object') return this.notText(path);
    const reading = attempt(() => parseFormula(written));
    if (reading.ok) return written;
    const joined = withNamesJoined(`${written}`);
    const advice = joined ? `a name has no spaces. Write ${quoted(joined)}.` : lowerFirst(reading.reason);
    return this.fault(path, `in ${quoted(`${written}`)}: ${advice}`);
  }

  private step(written: Json, path: Path): Json | undefined {
    if (!isFields(written)) return this.fault(path, 'a step is a verb and what it acts on, as in "- damage: 2d6".');
    const keys = Object.keys(written);
    const verbs = keys.flatMap((key) => VERBS_BY_KEY.get(nameKey(key)) ?? []);
    const [verb, second] = verbs.filter((one) => one !== 'if');
    if (second) return this.fault(path, `"${verb}" and "${second}" are two steps. Begin each with its own "- ".`);
    const stranger = keys.find((key) => !keyIn(STEPS.if.shape, key));
    if (verb ?? (verbs.length > 0 && !stranger))
      return this.tidy(STEPS[verbOf({ [verb ?? 'if']: true })], written, path);
    const misspelt = keys.find((key) => !VERBS_BY_KEY.has(nameKey(key)) && nearest(key, VERBS)) ?? stranger ?? '';
    return this.fault(
      path,
      noSuch('step', misspelt, VERBS, 'The usual ones are check, damage, effect, spend and gain.'),
    );
  }

  private oneOf(schema: z.ZodUnion, written: Json, path: Path): Json | undefined {
    const options = schema.options.map(bare);
    const plainOnes = options.filter((one) => !isKeyed(one) && !(one instanceof z.ZodArray));
    const fitting = Array.isArray(written)
      ? options.find((one) => one instanceof z.ZodArray)
      : isFields(written)
        ? options.find(isKeyed)
        : (plainOnes.find((one) => z.safeParse(one, asExpected(one, written, false)).success) ??
          plainOnes.find((one) => one._zod.def.type === typeof written));
    return this.tidy(fitting ?? plainOnes[0] ?? options[0] ?? schema, written, path);
  }

  private fields({ shape, def }: z.ZodObject, written: Json, path: Path): Json | undefined {
    const keys = Object.keys(shape);
    if (!isFields(written)) {
      const hint = keys.includes('default') ? `{ default: ${JSON.stringify(written)} }` : `${keys[0]}: …`;
      return this.fault(path, `${subjectOf(path)} needs keys under it, as in "${hint}".`);
    }
    const fields: [string, Json | undefined][] = [];
    const accountedFor = new Set<string | undefined>();
    for (const [name, value] of Object.entries(written)) {
      const key = keyIn(shape, name);
      accountedFor.add(key ?? nearest(name, keys));
      if (key) fields.push([key, this.tidy(shape[key] as Schema, value, [...path, key])]);
      else if (def.catchall instanceof z.ZodUnknown) fields.push([name, value]);
      else if (value === null && !nearest(name, keys))
        this.fault([...path, name], `${quoted(name)} stands alone. If a value has a comma in it, put it in quotes.`);
      else
        this.fault([...path, name], noSuch('key', name, keys, `Some that fit here: ${keys.slice(0, 8).join(', ')}.`));
    }
    const needed = keys.filter((key) => !(shape[key] as Schema)._zod.optin);
    for (const key of needed.filter((one) => !accountedFor.has(one)))
      this.fault(path, `${subjectOf(path)} lacks "${key}". Add it.`);
    const tidied = withoutGaps(fields);
    return needed.every((key) => key in tidied) ? tidied : undefined;
  }

  private named({ keyType, valueType }: z.ZodRecord, written: Json, path: Path): Json | undefined {
    if (!isFields(written)) {
      const [first] = [written].flat();
      const advice =
        typeof first === 'string' && bare(valueType) instanceof z.ZodNumber
          ? `give each name a number, as in { ${first}: 1 }`
          : 'write each name and a colon on a line of its own, with no "- "';
      return this.fault(path, `under ${subjectOf(path)}, ${advice}.`);
    }
    return withoutGaps(
      Object.entries(written).map(([name, value]) => {
        const isNamed = this.plain(keyType, name, [...path, name]) !== undefined;
        return [name, isNamed ? this.tidy(valueType, value, [...path, name]) : undefined];
      }),
    );
  }

  private plain(schema: Schema, written: Json, path: Path): Json | undefined {
    const value = asExpected(schema, written, true);
    const [issue] = z.safeParse(schema, value).error?.issues ?? [];
    if (!issue) return value;
    if (issue.code === 'invalid_value' && typeof value !== 'object')
      return this.fault(path, noSuch(`choice of ${subjectOf(path)} called`, `${value}`, issue.values.map(String)));
    if (issue.code !== 'invalid_type') return this.fault(path, `${subjectOf(path)}: ${lowerFirst(issue.message)}`);
    if (issue.expected === 'string') return this.notText(path);
    const kind =
      issue.expected === 'boolean'
        ? 'true or false'
        : schema instanceof z.ZodNumber && schema.isInt
          ? 'a whole number'
          : 'a number';
    return this.fault(path, `${subjectOf(path)} must be ${kind}.`);
  }

  private notText(path: Path): undefined {
    return this.fault(path, `${subjectOf(path)} needs text here. If that begins with "{" or "[", put it in quotes.`);
  }

  private fault(path: Path, cause: string): undefined {
    this.report(path, cause);
    return undefined;
  }
}

const withoutGaps = (fields: [string, Json | undefined][]): JsonObject =>
  Object.fromEntries(fields.filter(([, value]) => value !== undefined));

/** The size of a die may be written as it is shown: `d8`. */
export function sidesIn<Written>(written: Written): Written | number {
  const sides = typeof written === 'string' && /^1?[dw](\d{1,5})$/i.exec(written)?.[1];
  return sides ? Number(sides) : written;
}

const TRUTHS = new Map(Object.entries({ yes: true, no: false, on: true, off: false }));

/** A choice in another case, and if `converts`, `3` where text is wanted, `'3'` where a number is, or `yes` for `true`. */
function asExpected(schema: Schema, written: Json, converts: boolean): Json {
  if (typeof written === 'object') return written;
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) {
    const values = [...(schema._zod.values as Set<Json>)];
    return values.find((one) => nameKey(`${one as string}`) === nameKey(`${written}`)) ?? written;
  }
  if (!converts) return written;
  if (schema instanceof z.ZodBoolean) return TRUTHS.get(nameKey(`${written}`)) ?? written;
  if (schema instanceof z.ZodNumber && /^[+-]?\d+(\.\d+)?$/.test(`${written}`)) return Number(written);
  return schema instanceof z.ZodString ? `${written}` : written;
}
