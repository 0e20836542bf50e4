// A game file that is laid over this one.
import { expect, test } from 'vitest';
import { playing } from '../../../support/game-files';
import { Fifth } from './table';

const HOUSE = `game: House rules
extend: Fifth Edition
creatures:
  Stirrer: { health: 9, stats: { str: 14, attack_count: 2 }, attacks: [{ name: Ladle, damage: '3' }] }
`;

const OWN_DICE = `${HOUSE}checks:
  attack:
    dice: 2d10 + str_mod
    against: target.defence
    readings: { shieldable: false, parriable: false, deflectable: false }
    outcomes:
      Critical hit: { when: natural = 20, like: Hit, critical: true }
      Hit: total >= against
      Miss: otherwise
`;

const kitchen = (text) => playing(text, new Fifth()).play('add Ada pc hp 20 ac 12', 'add Stirrer');

test.each([
  [[5, 4], 20],
  [[5, 5], 17],
])('a weapon with no roll to hit makes the file’s own attack check: %j + 2 against AC 12 leaves %i', (faces, left) => {
  const game = kitchen(OWN_DICE).load(...faces);
  expect([game.play('attack Ada by Stirrer').pool('Ada'), game.loaded]).toEqual([left, []]);
});

test('it does so for each of several attacks', () => {
  expect(kitchen(OWN_DICE).load(5, 4, 5, 5).play('use Extra Attack at Ada by Stirrer').pool('Ada')).toBe(17);
});

test('it always hits where the check still rolls the weapon’s dice', () => {
  const game = kitchen(HOUSE).load(1).play('attack Ada by Stirrer');
  expect([game.pool('Ada'), game.loaded]).toEqual([17, [1]]);
});
