// What the GM reads of a fight.
import { expect, test } from 'vitest';
import { toNumber } from '@shared/dice/fraction';
import { fight } from './table';

test('a kind of damage is named once, for the GM and for the players', () => {
  const game = fight().play('set resistances fire Ogre', 'damage 8 fire Ogre', 'damage 3 cold Ogre');
  expect(game.log.slice(-2)).toEqual([
    'Ogre takes 4 damage from Mira, 8 fire, halved by resistance = 4 → 96/100',
    'Ogre takes 3 damage from Mira (cold) → 93/100',
  ]);
  expect(game.publicLog.at(-2)).toBe('Ogre takes 4 damage from Mira (fire)');
});

test('a blow that Shield turns aside is not set beside the armour that it beat', () => {
  const game = fight().play('attack Mira by Bran = 8');
  expect(game.entry('Bran misses').text).toBe('Bran misses Mira with Longsword (15)');
});

test('a death save leads with its chance to pass, and counts in the singular', () => {
  const game = fight().play('damage 44 Bran').next();
  const chances = game.page().odds().chances;
  expect(chances.slice(0, 4).map(({ label, chance }) => [label, toNumber(chance)])).toEqual([
    ['Success', 0.55],
    ['Back up on a 20', 0.05],
    ['Failure', 0.45],
    ['Counts twice on a 1', 0.05],
  ]);
  expect(game.load(5).answer().log.at(-1)).toBe('Bran gains 1 Failed death save → 1/3');
});
