// The schemas of what a game has the GM fill in: its sheet, its settings and its spells.
import { z } from 'zod';
import { shortText, whole } from '../base/schemas';
import { capitalized } from '../base/words';
import { nameKey } from '../dice/formula';
import type { FieldDesign, StatDesign } from './design';

export type Keyed<Design> = Design & { key: string; name: string };

/** Values are stored by `nameKey`, so that they outlive a change in how their name is written. */
export const keyed = <Design extends { name?: string }>(designs: Record<string, Design> = {}): Keyed<Design>[] =>
  Object.entries(designs).map(([written, design]) => ({
    ...design,
    key: nameKey(written),
    name: design.name ?? capitalized(written.replaceAll('_', ' ')),
  }));

export const holdsNumber = ({ options, list, default: usual = 0 }: StatDesign): boolean =>
  !options && !list && typeof usual === 'number';

export const DIE_SIZES = [4, 6, 8, 10, 12, 20];

/** `defaultVaries` for a stat that a class can give another default. */
export function schemaOf(field: Keyed<StatDesign>, { defaultVaries = false, inGrid = false } = {}): z.ZodType {
  const { name: title, text: description, section, options, min, max, default: usual } = field;
  const plain: z.ZodType = options
    ? z.enum(options)
    : holdsNumber(field)
      ? whole(min, max)
      : typeof usual === 'boolean'
        ? z.boolean()
        : shortText;
  const sides = DIE_SIZES.filter((size) => size >= (min ?? 0) && size <= (max ?? 12));
  const drawn = field.die ? { widget: 'die', sides } : {};
  const filled = usual === undefined || defaultVaries ? plain.optional() : plain.default(usual);
  return filled.meta({ title, description, section, inGrid, ...drawn });
}

export const shapeOf = (fields: Record<string, FieldDesign> | undefined): z.ZodRawShape =>
  Object.fromEntries(keyed(fields).map((field) => [field.key, schemaOf(field)]));
