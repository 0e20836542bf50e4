import { expect, test } from 'vitest';
import { anyGame } from '@shared/games/any-game';
import { Typist } from '../features/command-line/typist';

test('Any game’s sample opens on its caster’s turn, and her fire counts double against the troll', () => {
  const game = new Typist(anyGame, { sample: true });
  expect(game.active).toBe('Isolde');
  // 5 - 1 fails against 13. The troll had 42 - 9, and takes (3 + 4) × 2.
  game.type('cast Ember lash at Bridge troll = 5, 3 4');
  expect(game.log.join('\n')).toContain('19/42');
});
