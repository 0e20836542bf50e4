import { expect, test } from 'vitest';
import { grouped, withRanges } from '@shared/base/words';
import { threeInAFight } from '../../support/game';

test.each([
  [999, '999'],
  [1000, '1,000'],
  [-1234567, '-1,234,567'],
  [1234.5678, '1,234.5678'],
])('%d is written %s', (count, text) => expect(grouped(count)).toBe(text));

const rats = (...numbers) => numbers.map((number) => `Rat ${number}`);

test.each([
  [rats(1, 2, 3, 4), rats(1, 2, 3, 4)],
  [
    ['Ana', ...rats(8, 9, 10, 11, 12, 14)],
    ['Ana', 'Rat 8–12', 'Rat 14'],
  ],
  [Array(5).fill('Rat'), Array(5).fill('Rat')],
])('%j is listed as %j', (names, listed) => expect(withRanges(names)).toEqual(listed));

test('a horde arrives in one short line, in a fight or outside one', () => {
  const game = threeInAFight().run('add', { name: 'Skeleton', count: 37, initiative: '1' });
  expect(game.log.at(-1)).toBe('Joining the fight: Skeleton 1–37');
  expect(game.run('end').run('add', { name: 'Pedlar' }).log.at(-1)).toBe('Arriving: Pedlar');
});
