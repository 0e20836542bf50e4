// An effect's name is what the players read. A spell that they have yet to identify runs under a false one.
import { z } from 'zod';
import type { Effect } from './effect';

const disguises = z.object({ trueNames: z.record(z.string(), z.string()) });

/** Part of an effect's `data`: the true name behind each false one. Renaming the effect ends its disguise. */
export type Disguises = z.infer<typeof disguises>;

type Named = Pick<Effect, 'name' | 'data'>;

/** Undefined if it goes by its true name. */
export function trueNameOf({ name, data }: Named): string | undefined {
  const trueNames = data.trueNames && disguises.safeParse(data).data?.trueNames;
  return trueNames && Object.hasOwn(trueNames, name) ? trueNames[name] : undefined;
}

/** The GM reads the true name, marked as one that the players do not know. */
export const markedName = (name: string, trueName: string | undefined): string =>
  trueName === undefined ? name : `${trueName} (unknown)`;

export const nameForGm = (effect: Named): string => markedName(effect.name, trueNameOf(effect));
