// An effect's name is what the players read. A spell that they have yet to identify runs under a false one.
import { z } from 'zod';
import type { Effect } from './effect';

const disguises = z.object({ trueNames: z.record(z.string(), z.string()) });

/** Part of an effect's `data`: the true name behind each false one. Renaming the effect ends its disguise. */
export type Disguises = z.infer<typeof disguises>;

export function nameForGm({ name, data }: Pick<Effect, 'name' | 'data'>): string {
  const trueNames = data.trueNames && disguises.safeParse(data).data?.trueNames;
  return trueNames && Object.hasOwn(trueNames, name) ? `${trueNames[name]} (unknown)` : name;
}
