// The bar takes the formulas that game files do.
import { expect, test } from 'vitest';
import { playing } from '../../../support/game-files';
import { Typist } from './typist';

const GAME = `game: Dunes
stats:
  wits: { default: 2 }
  dash: { default: 3 }
  carry: { formula: 5 + dash }
pools: { health: { max: 20 }, charges: { max: 2 } }`;

const dunes = () =>
  playing(GAME, new Typist()).play('add Ana pc init 9', 'add Bo pc init 5', 'set wits 4 Bo', 'add Orc init 1', 'start');

test.each([
  ['d20+wits', 'd20+2'],
  ['d20 + @wits', 'd20+2'],
  ['d20+dash+carry', 'd20+11'],
  ['wits d6', '2d6'],
  ['if wits > 1 then d8 else d4', 'd8'],
  ['if 1 > 2 then d8 else d4', 'd4'],
])('roll %s', (typed, rolled) => {
  expect(dunes().type(`roll ${typed}`).entries.at(-1).roll.expression).toBe(rolled);
});

test('a slip is told as one of dice, unless a stat shows that a formula was meant', () => {
  expect(() => dunes().type('roll d2o')).toThrow('Cannot read “o”');
  expect(() => dunes().type('roll d20+wits+dahs')).toThrow('“dahs” has no value here');
});

test('damage and healing use the stats of whoever deals them', () => {
  const game = dunes().load(1, 1).play('damage d6+wits Orc', 'damage d6+wits Orc by Bo', 'heal dash Orc');
  expect(game.pool('Orc')).toBe(20 - 3 - 5 + 3);
});

test('a stat that is a formula says so when it is set', () => {
  expect(() => dunes().type('set carry 9 Ana')).toThrow('Carry is worked out by a formula');
});

test('one of a pool is told in the singular', () => {
  const game = dunes().type('spend 1 charges Ana');
  expect(game.log.at(-1)).toContain('Ana spends 1 Charge ');
  expect(() => game.type('spend 2 charges Ana')).toThrow('Ana has 1 Charge, and this takes 2.');
});
