import { z } from 'zod';
import { checked, type JsonObject } from '../base/schemas';
import { formula } from '../dice/fields';
import { newId, type Table } from '../kernel/table';
import { profile, type Character } from '../model/character';
import { counterDesign } from '../model/counter';

export const creature = profile.extend({
  healthDice: formula.default('').meta({
    title: 'Health dice',
    placeholder: '2d6+2',
    description: 'Rolled for each one added, if there is no maximum.',
  }),
  counters: z.array(counterDesign).max(100).optional().meta({ title: 'Pools', add: 'Add a pool' }),
});
export type Creature = z.infer<typeof creature>;

/** The dice that a newcomer made from these fields rolls for health. Empty if it rolls none. */
export function healthDiceOf({ healthDice, maxHealth }: JsonObject, evenIfFixed = false): string {
  return typeof healthDice === 'string' && (evenIfFixed || typeof maxHealth !== 'number') ? healthDice : '';
}

/** Gives a newcomer the pools of its own that the creature's fields list. */
export function giveCounters(table: Table, { id: owner }: Character, { counters }: JsonObject): void {
  for (const design of (counters && checked(creature.shape.counters, counters)) || []) {
    const id = newId(table);
    table.state.counters[id] = { ...design, id, owner };
  }
}

/** The fields of the library's creature of that name, if it has one. */
export const creatureFields = ({ library }: Table, name: string): JsonObject =>
  library.named('creature', name)?.data ?? {};
