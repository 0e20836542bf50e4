// A spell's fields as they are read at the table: all that it says, defaults included, in the editor's own words.
import type { z } from 'zod';
import { fieldsOf, isShown, valueIn, type FieldSpec } from '@shared/base/schema-fields';
import type { Json, JsonObject } from '@shared/base/schemas';

export interface Fact {
  key: string;
  title: string;
  value: string;
}

export const spellFacts = (schema: z.ZodType, data: JsonObject): Fact[] => factsIn(fieldsOf(schema), data, false);

/** A nested switch or choice leaves its default out, or each effect would list all that it does not use. So does any 0 or none. */
function factsIn(fields: FieldSpec[], values: JsonObject, isNested: boolean): Fact[] {
  return fields.flatMap((field) => {
    const raw = valueIn(values, field);
    const isPicked = typeof raw === 'boolean' || field.options.length > 0;
    const isUnused = raw === field.default && ((isNested && isPicked) || raw === 0 || raw === 'none');
    const isWorthSaying = isShown(field, fields, values) && field.widget !== 'tags' && !isUnused;
    const value = isWorthSaying ? inWords(field, raw, isNested) : '';
    return value ? { key: field.key, title: field.title, value } : [];
  });
}

function inWords(field: FieldSpec, value: Json | undefined, isNested: boolean): string {
  if (value === undefined || value === null || value === false) return '';
  if (value === true) return 'Yes';
  if (Array.isArray(value)) {
    const items = value.map((item) => inWords(field, item, isNested)).filter(Boolean);
    return items.join(field.fields.length === 0 ? ', ' : isNested ? '; ' : '\n');
  }
  if (typeof value === 'object') {
    return factsIn(field.fields, value, true)
      .map(({ key, title, value }) => (key === 'name' ? value : `${title}: ${value}`))
      .join(' · ');
  }
  if (field.widget === 'die') return `d${value}`;
  return field.options.find(({ raw }) => raw === value)?.label ?? `${value}`;
}
