// What a spell leaves running: the buttons that it carries, and which cast it came from.
import { z } from 'zod';
import { sum } from '../base/breakdown';
import { id, type Id } from '../base/schemas';
import type { Game } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Effect } from '../model/effect';
import { characterOf } from '../model/people';
import { modifiersOf } from './stats';

/** The input of an effect's button. */
export const onEffect = z.object({ effect: id });

export type Button = Effect['buttons'][number];

/** Going by tags, a condition that the GM starts by hand gets the same buttons as a spell's. */
export function giveButtons(effect: Effect, byTag: Partial<Record<string, Button>>): void {
  if (effect.buttons.length === 0) effect.buttons = effect.tags.flatMap((tag) => byTag[tag] ?? []);
}

/** The running effects that share each `data.cast`, with that data, oldest first. */
export function effectsByCast<Data>(state: Campaign, schema: z.ZodType<Data>): (Data & { effects: Effect[] })[] {
  const fromSpells = Object.values(state.world.effects).filter(({ data }) => 'cast' in data);
  return [...Map.groupBy(fromSpells, ({ data }) => data.cast).values()].flatMap((effects) => {
    const { data } = schema.safeParse(effects[0]?.data);
    return data ? [{ ...data, effects }] : [];
  });
}

/** What the effects on someone add to a stat, in all. */
export const bonusTo = (game: Game, character: Id, stat: string): number =>
  sum(modifiersOf(game, characterOf(game.state, character), stat).map(({ amount }) => amount));
