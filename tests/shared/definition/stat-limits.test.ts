import { expect, test } from 'vitest';
import { statOf } from '@shared/mechanics/stats';
import { playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';

const GAME = `game: Girdles
stats: { might: { default: 10 } }
pools: { health: { max: 20 } }
conditions:
  Girdled: { modifiers: [{ on: might, becomes: 'max(amount, 19)' }] }
  Grown: { modifiers: [{ on: might, times: 2 }] }
  Fed: { modifiers: [{ on: might, add: 1 }] }
`;

test.each([
  [['Girdled'], 19],
  [['Girdled', 'Fed'], 19],
  [['Girdled', 'Grown', 'Fed'], (10 + 1) * 2],
])('what a stat becomes is worked out after all else: %s', (conditions, might) => {
  const game = playing(GAME, new Typist()).type('add Ana pc', ...conditions.map((name) => `effect ${name} on Ana`));
  expect(statOf(game.campaign, game.character('Ana'), ['might'])).toBe(might);
});
