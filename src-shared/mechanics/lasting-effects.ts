// Which cast each running effect came from.
import type { z } from 'zod';
import type { Campaign } from '../model/campaign';
import type { Effect } from '../model/effect';

/** The running effects that share each `data.cast`, with that data, oldest first. */
export function effectsByCast<Data>(state: Campaign, schema: z.ZodType<Data>): (Data & { effects: Effect[] })[] {
  const fromSpells = Object.values(state.world.effects).filter(({ data }) => 'cast' in data);
  return [...Map.groupBy(fromSpells, ({ data }) => data.cast).values()].flatMap((effects) => {
    const { data } = schema.safeParse(effects[0]?.data);
    return data ? [{ ...data, effects }] : [];
  });
}
