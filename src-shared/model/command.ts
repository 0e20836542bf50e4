import { z } from 'zod';
import type { JsonObject } from '../base/schemas';

/** Any command, of the core or of a magic system, before it is validated. */
export type AnyCommand = JsonObject & { type: string };

/** A command kept for later. It is validated when it runs. */
export const storedCommand = z.custom<AnyCommand>(
  (value) => z.object({ type: z.string() }).safeParse(value).success,
  'That is not a command.',
);
