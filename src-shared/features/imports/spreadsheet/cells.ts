// One value of any schema, to and from the text of a cell.
import { z } from 'zod';
import { attempt, refuse } from '../../../base/refusal';
import { isFields } from '../../../base/schemas';
import { capitalized, folded, listed, shortened } from '../../../base/words';
import { isSame } from '../../../kernel/changes';
import { fieldsOf, shapeOf, type Shape } from '../../../library/shapes';
import { readDie, readNumber, readWhole } from '../numbers';

/** The form in which headings and choices are compared: only letters and digits count. */
export const squashed = (text: string): string =>
  folded(text.slice(0, 200))
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** What people write for "none". */
export const isNone = (text: string): boolean => /^([-–—]|n\/a)$/i.test(text);

/** Text that really is a dash is written after a backslash. */
const isDash = (text: string) => isNone(text.replace(/^\\+/, ''));

/** Stands in a workbook's cell whose formula has no stored result. */
export const UNCALCULATED = '#UNCALCULATED!';

/** What a spreadsheet shows in place of a value, and also writes into a CSV file. */
export const isError = (text: string): boolean =>
  /^(#(N\/[AD]|NV|GETTING_DATA|[¡¿]?[\p{Lu}/0]{3,12}[!?])|Err:\d{3})$/u.test(text);

const YES = /^(yes|y|true|x|1([.,]0+)?|on|✓|✔|☑|ja|oui|s[ií]|wahr|vrai|verdadero)$/i;
const NO = /^(no|n|false|0([.,]0+)?|off|✗|☐|nein|non|falsch|faux|falso)$/i;

/** Other games' words for what an empty field means. Each applies where the field's placeholder is one of them. */
const WORDS_FOR_EMPTY = [/^((1|one|an) )?(standard )?action$/i, /^(instant(aneous)?|at once|immediate)$/i];

const CHOICE_ALIASES: Record<string, string[]> = {
  party: ['pc', 'player', 'hero', 'playercharacter'],
  ally: ['friend', 'friendly', 'allied'],
  foe: ['enemy', 'monster', 'hostile'],
};

/** Undefined leaves the field as it is. The schema has the last word on what comes out. */
export function readCell(schema: z.core.$ZodType, text: string): unknown {
  const shape = shapeOf(schema);
  const { core, widget, isNullable, placeholder = '' } = shape;
  if (isNone(text) || WORDS_FOR_EMPTY.some((words) => words.test(placeholder) && words.test(text))) {
    if (isNullable) return null;
    return core instanceof z.ZodString ? '' : core instanceof z.ZodArray ? [] : undefined;
  }
  if (core instanceof z.ZodString) return isDash(text) ? text.slice(1) : text;
  if (widget === 'die') return /^(none|0)$/i.test(text) ? readCell(schema, '-') : readDie(text);
  if (core instanceof z.ZodNumber) return core.format === 'safeint' ? readWhole(text) : readNumber(text);
  if (core instanceof z.ZodBoolean)
    return YES.test(text) || (!NO.test(text) && refuse(`“${shortened(text)}” is neither yes nor no.`));
  if (core instanceof z.ZodEnum) return readChoice(core.options.map(String), shape, text);
  if (core instanceof z.ZodArray && !/^\[\s*["{\]]/.test(text)) return readList(core.element, text);
  if (core instanceof z.ZodObject && !text.startsWith('{')) return readParts(core, text);
  try {
    return JSON.parse(text);
  } catch {
    return /^[[{]/.test(text) ? refuse(`“${shortened(text)}” is not complete.`) : readLoosely(text);
  }
}

function readLoosely(text: string): unknown {
  const number = attempt(() => readNumber(text));
  return number.ok ? number.value : text;
}

function readChoice(options: string[], { labels = {} }: Shape, text: string): string {
  const spellings = (option: string) => [option, labels[option] ?? option, ...(CHOICE_ALIASES[option] ?? [])];
  return (
    options.find((option) => spellings(option).some((spelling) => squashed(spelling) === squashed(text))) ??
    refuse(
      `“${shortened(text)}” is not ${listed(
        options.map((option) => labels[option] ?? option),
        'or',
      )}.`,
    )
  );
}

/** "Undead, Boss", or "Bite | d20+4 | 1d6; Claw | d20+2 | 1d4" for things with parts. */
function readList(element: z.core.$ZodType, text: string): unknown[] {
  const hasParts = shapeOf(element).core instanceof z.ZodObject;
  const items = text.split(/[;\n]/.test(text) || (hasParts && text.includes('|')) ? /[;\n]/ : ',');
  return items.map((one) => one.trim()).flatMap((one) => (one ? [readCell(element, one)] : []));
}

function readParts(schema: z.ZodObject, text: string): unknown {
  const [fields, parts] = [fieldsOf(schema), text.split('|').map((part) => part.trim())];
  if (parts.length > fields.length) refuse(`“${shortened(text)}” has more than ${fields.length} parts.`);
  return Object.fromEntries(
    fields.flatMap(([key, field], at) => (parts[at] ? [[key, readCell(field, parts[at])]] : [])),
  );
}

/** As a person would write it, unless that would read back as something else. */
export function writeCell(schema: z.core.$ZodType, value: unknown): string {
  if (typeof value === 'string' && isDash(value)) return `\\${value}`;
  const text = inWords(schema, value);
  if (typeof value !== 'object' || value === null) return text;
  const read = attempt(() => readCell(schema, text));
  const meaning = (written: unknown) => z.safeParse(schema, written).data ?? written;
  return text && read.ok && isSame(meaning(read.value), meaning(value)) ? text : JSON.stringify(value);
}

function inWords(schema: z.core.$ZodType, value: unknown): string {
  const { core, widget, labels } = shapeOf(schema);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return widget === 'die' ? `d${value}` : `${value}`;
  if (typeof value === 'string') return (core instanceof z.ZodEnum && labels?.[value]) || value || '-';
  if (core instanceof z.ZodArray && Array.isArray(value))
    return value.map((one) => inWords(core.element, one)).join('; ') || '-';
  if (!isFields(value)) return '-';
  if (!(core instanceof z.ZodObject)) return JSON.stringify(value);
  const parts = fieldsOf(core).map(([key, field]) => (isDefault(field, value[key]) ? '' : inWords(field, value[key])));
  return parts.slice(0, parts.findLastIndex(Boolean) + 1).join(' | ');
}

/** Things with parts get a line each, with those of their words and numbers that say something. */
export function forTheEye(schema: z.core.$ZodType, value: unknown, listLabels?: Shape['labels']): string {
  const { core, labels = listLabels } = shapeOf(schema);
  if (core instanceof z.ZodEnum && typeof value === 'string') return labels?.[value] ?? capitalized(value);
  if (core instanceof z.ZodArray && Array.isArray(value))
    return value.map((one) => forTheEye(core.element, one, labels)).join(value.some(isFields) ? '\n' : ', ');
  if (core instanceof z.ZodRecord && isFields(value) && !Object.values(value).some(isFields))
    return Object.entries(value)
      .map(([key, one]) => `${key} ${forTheEye(core.valueType, one)}`)
      .join(', ');
  if (!(core instanceof z.ZodObject) || !isFields(value)) return inWords(schema, value);
  const parts = fieldsOf(core).flatMap(([key, field]) => {
    const { core, byDefault, title = key } = shapeOf(field);
    const part = value[key] === undefined ? byDefault : value[key];
    if (!part || typeof part === 'object') return [];
    if (part === true) return title;
    if (core instanceof z.ZodEnum) return isDefault(field, part) ? [] : `${title}: ${forTheEye(field, part)}`;
    return typeof part === 'number' ? `${title} ${inWords(field, part)}` : inWords(field, part);
  });
  return parts.join(' · ') || 'yes';
}

export const isDefault = (schema: z.core.$ZodType, value: unknown): boolean =>
  value === undefined || isSame(value, shapeOf(schema).byDefault);
