// What an asset does in a fight.
import { expect, test } from 'vitest';
import { oddsIn } from '../../mechanics/salt-marsh';
import { ArylonGame } from './table';

const FOUR = '5 5 2 2';
const STAFF = { attacks: [{ name: 'Staff', toHit: '2d6', damage: '1d6' }], defence: 7 };

function attacks(game, attacker, target) {
  return game.run('attack', { attacker: game.id(attacker), target: game.id(target) });
}

test('a spectral ally is a third die in an attack, of which the best two count', () => {
  const game = new ArylonGame(STAFF).add('Knight', { defence: 12 }).cast('Spectral Ally', 3, FOUR);
  // Two or three sixes among three dice: 15 + 1 of 216 throws.
  expect(oddsIn(attacks(game, 'Vonn', 'Knight'))['Hits Knight']).toBe('2/27');
  expect(game.answer({}, { roll: '6 1 6' }).finish().entry('hits Knight').text).toContain('12 against 12');
});

test.each([
  ['Spectral Ally', 6, 8],
  ['Animal Form', 10, 10],
])('%s at d%i raises a Defence of 7 to %i', (spell, die, defence) => {
  const game = new ArylonGame({ ...STAFF, levels: { [spell]: die } }).cast(spell, 3, FOUR);
  const { fields } = attacks(game, 'Orc', 'Vonn').page();
  expect(fields.find(({ label }) => label === 'Defence').value).toBe(defence);
});

test('Bear form’s d10 joins Strength and Fight', () => {
  const game = new ArylonGame({ sheet: { strength: 4, fight: 4 }, levels: { 'Animal Form': 10 } });
  attacks(game.cast('Animal Form', 3, FOUR), 'Vonn', 'Orc').answer({}, { roll: '2 3 9' });
  expect(game.entry('rolls to hit').roll.total).toBe(12);
});

test.each([
  ['an attack that rolls it uses it up', {}, '1 1 1', []],
  ['one that leaves it out does not', { modifiers: [] }, '1 1', ['High ground']],
])('of a single-use asset, %s', (_, values, roll, left) => {
  const game = new ArylonGame(STAFF).add('Knight', { defence: 12 });
  game.afflict('Vonn', 'High ground', '', { singleUse: true, modifiers: [{ on: 'asset', add: 8 }] });
  expect(attacks(game, 'Vonn', 'Knight').answer(values, { roll }).finish().effects('Vonn')).toEqual(left);
});

test('an asset on the sheet is only offered', () => {
  const game = new ArylonGame({ ...STAFF, sheet: { assets: [{ name: 'Runed blade', die: 8 }] } });
  attacks(game, 'Vonn', 'Orc');
  expect(game.field('roll').request.dice).toBe('2d6');
  expect(game.field('roll', { modifiers: ['Runed blade'] }).request.dice).toMatch(/d6, ?d6, ?d8\}kh2/);
});
