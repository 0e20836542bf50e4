import { z } from 'zod';
import { isFields, type JsonObject } from '../base/schemas';

/** Any command, of the core or of a magic system, before it is validated. */
export type AnyCommand = JsonObject & { type: string };

/** A command kept for later. It is validated when it runs. */
export const storedCommand = z.custom<AnyCommand>(
  (value) => isFields(value) && typeof value.type === 'string',
  'That is not a command.',
);
