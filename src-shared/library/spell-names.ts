// A campaign knows a creature's spells by id, and a file knows them by name.
import { z } from 'zod';
import { entryOf } from '../base/maps';
import { isFields, type JsonObject } from '../base/schemas';
import type { GameSystem } from '../kernel/system';
import { fieldsOf, shapeOf } from './shapes';

/** Gives nothing for a spell that is to be dropped. */
type Convert = (spell: string) => string | undefined;

/** A profile with each mention of a spell converted, in its list and wherever its sheet has one. */
export function withSpells(system: GameSystem, profile: JsonObject, convert: Convert): JsonObject {
  const converted = { ...profile };
  if (profile.spells) converted.spells = mentions(profile.spells, convert) as string[];
  if (profile.sheet) converted.sheet = within(system.sheet, profile.sheet, convert) as JsonObject;
  return converted;
}

function mentions(value: unknown, convert: Convert): unknown {
  if (!Array.isArray(value)) return typeof value === 'string' ? convert(value) : value;
  return value.flatMap((spell: unknown) => (typeof spell === 'string' ? (convert(spell) ?? []) : [spell]));
}

function rekeyed(bySpell: object, convert: Convert): unknown {
  return Object.fromEntries(
    Object.entries(bySpell).flatMap(([spell, value]: [string, unknown]) => {
      const key = convert(spell);
      return key === undefined ? [] : [[key, value] as const];
    }),
  );
}

const mentioning = new WeakMap<z.core.$ZodType, boolean>();

/** Most sheets have no place for a spell, and a search reads hundreds of them. */
const canMention = (schema: z.core.$ZodType): boolean =>
  entryOf(mentioning, schema, () => {
    const { core, widget, bySpell } = shapeOf(schema);
    if (widget === 'knownSpells' || bySpell) return true;
    if (core instanceof z.ZodArray) return canMention(core.element);
    return core instanceof z.ZodObject && fieldsOf(core).some(([, field]) => canMention(field));
  });

function within(schema: z.core.$ZodType, value: unknown, convert: Convert): unknown {
  if (!canMention(schema)) return value;
  const { core, widget, bySpell } = shapeOf(schema);
  if (widget === 'knownSpells') return mentions(value, convert);
  if (bySpell && isFields(value)) return rekeyed(value, convert);
  if (core instanceof z.ZodArray && Array.isArray(value)) return value.map((one) => within(core.element, one, convert));
  if (!(core instanceof z.ZodObject) || !isFields(value)) return value;
  const shape = core.shape as Record<string, z.ZodType>;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => {
      const fieldSchema = Object.hasOwn(shape, key) ? shape[key] : undefined;
      return [key, fieldSchema ? within(fieldSchema, field, convert) : field];
    }),
  );
}
