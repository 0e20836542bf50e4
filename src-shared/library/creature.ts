import type { z } from 'zod';
import type { JsonObject } from '../base/schemas';
import { formula } from '../dice/fields';
import type { Table } from '../kernel/table';
import { profile } from '../model/character';

export const creature = profile.extend({
  healthDice: formula.default('').meta({
    title: 'Health dice',
    placeholder: '2d6+2',
    description: 'Rolled for each one added, if there is no maximum.',
  }),
});
export type Creature = z.infer<typeof creature>;

/** The dice that a newcomer made from these fields rolls for health. Empty if it rolls none. */
export function healthDiceOf({ healthDice, maxHealth }: JsonObject, evenIfFixed = false): string {
  return typeof healthDice === 'string' && (evenIfFixed || typeof maxHealth !== 'number') ? healthDice : '';
}

/** The fields of the library's creature of that name, if it has one. */
export const creatureFields = ({ library }: Table, name: string): JsonObject =>
  library.named('creature', name)?.data ?? {};
