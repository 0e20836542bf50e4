// Looking into a schema, so that files can carry a magic system's own fields without the core knowing them.
import { z } from 'zod';

export interface Shape {
  /** Without its defaults and its leave to be missing. */
  core: z.ZodType;
  isNullable: boolean;
  /** What it is when it is left out. */
  byDefault: unknown;
  title?: string;
  section?: string;
  widget?: string;
  /** Of a record whose keys are spells. */
  bySpell?: boolean;
  placeholder?: string;
  labels?: Record<string, string>;
}

const shapes = new WeakMap<z.core.$ZodType, Shape>();

export function shapeOf(schema: z.core.$ZodType): Shape {
  const shape = shapes.get(schema) ?? unwrapped(schema as z.ZodType);
  shapes.set(schema, shape);
  return shape;
}

function unwrapped(schema: z.ZodType): Shape {
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault;
  const inner = isWrapper ? shapeOf(schema.unwrap()) : schema instanceof z.ZodPipe ? shapeOf(schema.in) : undefined;
  return {
    core: schema,
    ...inner,
    ...schema.meta(),
    byDefault: schema.safeParse(undefined).data,
    isNullable: schema instanceof z.ZodNullable || inner?.isNullable === true,
  };
}

export const fieldsOf = (schema: z.ZodObject): [key: string, schema: z.ZodType][] =>
  Object.entries(schema.shape as Record<string, z.ZodType>);
