// What a phone may send. It is never a command: main checks it against the seat, and builds one.
import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { checked, whole } from '../../base/schemas';
import { SEAT_LIMITS, type Wish } from './view';

const key = z.string().max(1000);
const text = z.string().max(LIMITS.expressionLength);
const values = z.record(key, z.union([text, whole(), z.boolean(), z.array(key)]));
const faces = z.record(key, text);

const id = z.string().regex(/^[\w-]{8,40}$/, 'An id has 8 to 40 letters and digits.');
const of = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ id, type: z.literal(type), ...shape });

const name = z
  .string()
  .trim()
  .max(SEAT_LIMITS.name, `A name can have at most ${SEAT_LIMITS.name} characters.`)
  .regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u, 'A name is one plain line.');

export const messageText = z
  .string()
  .trim()
  .min(1, 'A message needs some words.')
  .max(SEAT_LIMITS.message, `A message can have at most ${SEAT_LIMITS.message} characters.`);

const intent = z.discriminatedUnion(
  'type',
  [
    of('look', {}),
    of('greet', {}),
    of('ask', { name, characters: z.array(key).min(1, 'Pick a character.') }),
    of('tryAction', { character: key, action: key, values }),
    of('act', { moment: key, character: key, action: key, values, faces }),
    of('tryAnswer', { prompt: key, values }),
    of('answer', { prompt: key, values, faces }),
    of('adjust', { character: key, pool: key, from: whole(), by: whole() }),
    of('endTurn', { moment: key, character: key }),
    of('withdraw', { request: key }),
    of('message', { text: messageText }),
    of('leave', {}),
  ],
  'That is nothing that a seat can do.',
);

export type Intent<Type extends Wish['type'] = Wish['type']> = Extract<Wish, { type: Type }> & { id: string };

export const readIntent = (raw: unknown): Intent => checked(intent, raw);
