import { expect, test } from 'vitest';
import { lastTarget } from '../../src-renderer/console/table/last-target';
import { TestGame } from '../support/game';

function fight() {
  const game = new TestGame().add('Ana', { side: 'party', health: 20, initiative: 9 });
  game.add('Orc', { health: 9, initiative: 8 }).add('Rat', { health: 5, defence: 99, initiative: 7 });
  return game.add('Bo', { side: 'party', health: 20, initiative: 6 }).run('start');
}
const proposed = (game) =>
  ['damage', 'heal'].map((of) => game.state.characters[lastTarget(game.campaign, game.entries, of)]?.name);

test('with no target yet, damage is proposed for the first foe and healing for the active one', () => {
  expect(proposed(fight())).toEqual(['Orc', 'Ana']);
});

test('each side has its own last target', () => {
  const game = fight().damage('Rat', 1).damage('Bo', 1);
  expect(proposed(game)).toEqual(['Rat', 'Bo']);
  expect(proposed(game.next())).toEqual(['Bo', 'Rat']);
});

test('a target counts though the attack missed, and no longer once it is defeated', () => {
  const game = fight();
  game
    .load(2)
    .run('attack', { target: game.id('Rat') })
    .finish();
  expect(proposed(game)[0]).toBe('Rat');
  expect(proposed(game.damage('Rat', 5))[0]).toBe('Orc');
});
