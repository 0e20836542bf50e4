import type { z } from 'zod';
import type { JsonObject } from '../base/schemas';
import { formula } from '../dice/fields';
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
