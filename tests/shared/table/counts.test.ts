import { expect, test } from 'vitest';
import { inTheMarsh } from '../mechanics/salt-marsh';

test('a question at a count in the order goes with its fight, and other prompts stay', () => {
  const lair = {
    on: 'count',
    at: 15,
    name: 'Lair',
    do: [{ choose: 'depth', from: 1, to: 3, title: 'The lair stirs' }],
  };
  const game = inTheMarsh({ triggers: [lair] }).run('next');
  game.run('use', { action: 'Gaff', by: game.id('Ana'), targets: game.ids('Troll') });
  const titles = () => game.prompts.map(({ title }) => title);
  expect(titles()).toEqual(['The lair stirs', 'Ana: Gaff']);
  game.run('end');
  expect(titles()).toEqual(['Ana: Gaff']);
});
