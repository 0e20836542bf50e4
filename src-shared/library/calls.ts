import { z } from 'zod';
import { call } from '../call';
import { id } from '../schemas';
import { entryKind, type LibraryEntry } from './library';

export const libraryQuery = z.object({
  kind: entryKind.optional(),
  /** Part of a name. */
  text: z.string().max(200).default(''),
  ids: z.array(id).max(10_000).optional(),
  limit: z.int().min(1).max(10_000).default(200),
});

export const LIBRARY_CALLS = {
  library: call<LibraryEntry[]>().taking(libraryQuery),
};
