import type { z } from 'zod';
import { formula, type JsonObject } from '../schemas';
import { profile } from '../state/character';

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
