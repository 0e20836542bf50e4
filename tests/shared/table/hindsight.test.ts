// A corrected blow meets its target as they were when it landed.
import { expect, test } from 'vitest';
import { playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';

const GAME = `game: Salt
stats: { plate: { default: 0 } }
pools: { health: { max: 20 }, armour: { max: plate } }
modifiers: [{ on: damage taken, becomes: 'max(0, amount - armour)' }]
triggers: [{ on: damage taken, do: [{ lose: full_amount, pool: armour }] }]
conditions:
  Braced: { modifiers: [{ on: damage taken, times: 0.5 }] }
  Warded:
    modifiers: [{ on: damage taken, add: -5 }]
    triggers: [{ on: damage taken, do: [{ remove: this }] }]`;

function corrected(lines, amount) {
  const game = playing(GAME, new Typist()).play('add Orc', ...lines);
  game.run('correct', { entry: game.entries.find(({ kind }) => kind === 'damage').id, amount });
  return [game.pool('Orc'), game.pool('Orc', 'armour')];
}

test.each([
  ['armour that it wore down', ['set plate 4 Orc', 'damage 4 Orc'], 3, [20, 1]],
  ['armour that it broke', ['set plate 4 Orc', 'damage 2 Orc'], 9, [15, 0]],
  ['a ward that it used up', ['effect Warded on Orc', 'damage 9 Orc'], 7, [18, 0]],
  ['an effect that has run out', ['effect Braced on Orc for 1 minute', 'damage 8 Orc', 'wait 2 minutes'], 12, [14, 0]],
  ['none that came later', ['damage 8 Orc', 'effect Braced on Orc'], 12, [8, 0]],
])('%s', (_, lines, amount, pools) => {
  expect(corrected(lines, amount)).toEqual(pools);
});
