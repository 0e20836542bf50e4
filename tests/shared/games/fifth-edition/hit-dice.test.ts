// What a short rest offers waits only for as long as it has a point.
import { expect, test } from 'vitest';
import { Fifth } from './table';

const titles = (game) => game.prompts.map(({ title }) => title);
const offered = () =>
  new Fifth()
    .play('add Bo pc fighter 5', 'add Mira pc wizard 5', 'damage 10 Bo', 'damage 10 Mira')
    .type('rest 1 hour')
    .answer();
const BOTH = ['Bo spends hit dice', 'Mira spends hit dice'];

test('a long rest takes the offers away, and Undo brings them back', () => {
  const game = offered();
  expect(titles(game)).toEqual(BOTH);
  game.type('rest 8 hours').answer();
  expect([titles(game), game.pool('Bo'), game.pool('Bo', 'hitdice')]).toEqual([[], 44, 5]);
  expect(game.log.join()).not.toMatch(/hit dice|cancelled/i);
  expect(titles(game.undo())).toEqual(BOTH);
});

test.each(['heal 10 Bo', 'damage 34 Bo', 'spend 5 "Hit dice" Bo'])('%s takes away only his', (line) => {
  expect(titles(offered().type(line))).toEqual(['Mira spends hit dice']);
});

test('so does cancelling the blow, while healing that leaves a wound does not', () => {
  const game = offered().type('heal 9 Mira');
  game.run('correct', { entry: game.entry('Bo takes').id, cancel: true });
  expect(titles(game)).toEqual(['Mira spends hit dice']);
});

test('the GM may still have someone who is unhurt spend them', () => {
  const game = new Fifth().play('add Bo pc fighter 5').type('use Spend hit dice by Bo');
  expect(game.answer({ spent: 1 }).finish().pool('Bo', 'hitdice')).toBe(4);
});
