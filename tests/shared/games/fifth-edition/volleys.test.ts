import { expect, test } from 'vitest';
import { fight } from './table';

const claw = { name: 'Claw', toHit: 'd20+5', damage: 'd6+2' };
const actions = { Multiattack: { targets: 'any', do: [{ attacks: 2 }] } };
const mauling = () => fight().add('Bear', { health: 30, initiative: 1, attacks: [claw], actions });

test('once the first roll is typed, the damage and the next attack are asked for', () => {
  const game = mauling().type('use Multiattack at Bran by Bear');
  const awaited = () => game.page().fields.find(({ kind }) => kind === 'roll').key;
  game.answer({}, { [awaited()]: '15' });
  expect(game.prompts[0].title).toBe('Claw 1 hits Bran: Bear rolls damage');
  for (const faces of ['3', '16', '6']) game.answer({}, { [awaited()]: faces });
  expect([game.pool('Bran'), game.prompts]).toEqual([44 - 5 - 8, []]);
});

test('dice that are typed for someone who has dropped hit nobody else', () => {
  const game = mauling().damage('Mira', 30);
  expect(() => game.type('use Multiattack at Mira by Bear = 15, 3, 16, 6')).toThrow(
    'Mira has dropped before Bear’s Claw 2. Leave out the dice from there on.',
  );
  game.type('use Multiattack at Mira by Bear = 15, 3');
  expect(['Mira', 'Bran', 'Odile'].map((name) => game.pool(name))).toEqual([0, 44, 38]);
});
