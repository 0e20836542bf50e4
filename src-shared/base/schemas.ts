// Small schemas that many others are made of. A schema's `meta` tells the generic form how to draw it.
import { z } from 'zod';
import { LIMITS } from './limits';
import { attempt, refuse } from './refusal';
import { grouped } from './words';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };
export type JsonObject = Record<string, Json | undefined>;

export const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const jsonObject = z.custom<JsonObject>(isFields, 'Expected a set of fields.');

/** Ids are whole numbers written as text, so that a map by id always lists its values oldest first. */
export const id = z.string().regex(/^[1-9]\d{0,8}$/, 'That is not an id.');
export type Id = string;

const nameLength = z.string().trim().max(LIMITS.name, `A name can have at most ${LIMITS.name} characters.`);
export const shortText = nameLength;
export const name = nameLength.min(1, 'A name is needed.');
export const note = z.string().max(LIMITS.note, `A note can have at most ${grouped(LIMITS.note)} characters.`);

export function whole(min: number = -LIMITS.amount, max: number = LIMITS.amount) {
  return z
    .int('A whole number is needed.')
    .min(min, `The least is ${grouped(min)}.`)
    .max(max, `The most is ${grouped(max)}.`);
}

/** Text that is empty or that `read` accepts. */
export function textReadBy(read: (text: string) => unknown) {
  return z
    .string()
    .trim()
    .check((context) => {
      const reading = attempt(() => context.value && read(context.value));
      if (!reading.ok) context.issues.push({ code: 'custom', message: reading.reason, input: context.value });
    });
}

/** Validates input from outside, refusing with the field at fault. */
export function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.findLast((part) => typeof part === 'string');
  const words = field?.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return refuse(words ? `Check “${words}”: ${issue?.message}` : (issue?.message ?? 'That is not valid.'));
}
