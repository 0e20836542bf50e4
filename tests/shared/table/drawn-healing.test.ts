// Healing that is worked out from a blow follows the blow's correction.
import { expect, test } from 'vitest';
import { SpellDiceGame } from '../games/spell-dice/table';
import { ThedastriaGame } from '../games/thedastria/table';

const correct = (game, words, change) => game.run('correct', { entry: game.entry(words).id, ...change });

/** Mage, on 5 of 20, drains 6 + 2 from Ogre. */
function drained(game = new ThedastriaGame()) {
  game.damage('Mage', 15).cast('Drain Life', '6 2 3', { at: ['Ogre'] });
  return game.load(6).resist({ Ogre: 1 });
}

test.each([
  [{ cancel: true }, [40, 5]],
  [{ amount: 2 }, [38, 7]],
  [{ amount: 12 }, [28, 17]],
  [{ amount: 0 }, [40, 5]],
])('Drain Life, corrected with %j', (change, pools) => {
  const game = drained();
  expect([game.pool('Ogre'), game.pool('Mage')]).toEqual([32, 13]);
  correct(game, 'Ogre takes 8', change);
  expect([game.pool('Ogre'), game.pool('Mage')]).toEqual(pools);
  expect(game.undo().pool('Mage')).toBe(13);
});

test('it follows a second correction, and a new target who has less to give', () => {
  const game = drained(new ThedastriaGame().damage('Wolf', 37));
  const entry = game.entry('Ogre takes 8').id;
  game.run('correct', { entry, amount: 2 }).run('correct', { entry, amount: 5 });
  expect(game.pool('Mage')).toBe(10);
  expect(game.run('correct', { entry, target: game.id('Wolf') }).pool('Mage')).toBe(8);
});

test('it comes back when a blow that was corrected to nothing is corrected again', () => {
  const game = drained();
  const entry = game.entry('Ogre takes 8').id;
  expect(game.run('correct', { entry, amount: 0 }).run('correct', { entry, amount: 5 }).pool('Mage')).toBe(10);
});

test('healing from a blow to several loses only the share that is corrected', () => {
  const game = new ThedastriaGame().damage('Mage', 15);
  game.write('Leech', { drains: true, mostTargets: 2, full: { damage: '4' } });
  game.cast('Leech', '6 2 3', { at: ['Ogre', 'Wolf'] });
  expect(correct(game, 'Wolf takes 4', { cancel: true }).pool('Mage')).toBe(9);
  expect(correct(game, 'Ogre takes 4', { amount: 1 }).pool('Mage')).toBe(6);
});

test.each([
  [{ cancel: true }, 10],
  [{ amount: 3 }, 11],
])('Marrow Tithe, corrected with %j', (change, life) => {
  const game = new SpellDiceGame().damage('Mira', 10).begin('Marrow Tithe', ['Orc'], { anyway: true });
  game.answer({}, { roll: '6 5' }).resist({ Orc: 1 });
  expect(game.pool('Mira')).toBe(13);
  expect(correct(game, 'Orc loses 6', change).pool('Mira')).toBe(life);
});
