import { expect, test } from 'vitest';
import { thedastria } from '@shared/games/thedastria/system';
import { TestGame } from '../../../support/game';

test('the sample opens on a mage’s turn, a round before a Harrowing’s test and the end of a long cast', () => {
  const game = new TestGame(thedastria, { sample: true });
  expect([game.round, game.active, game.prompts]).toEqual([4, 'Ember Quill', []]);

  game.run('cast', { caster: game.id('Ember Quill'), spell: game.spell('Glyph of Warding') });
  expect(game.answer({}, { roll: '2 3 4 1' }).prompts[0].title).toContain('A mishap');
  game.answer({ skip: true }).next(6);
  expect(game.prompts.map(({ title }) => title)).toEqual(['Harrowing: Thistledown, 2 minutes into the Fade']);
  expect(game.answer({}, { roll: '5 1 1' }).next(3).prompts[0].title).toBe('Slate finishes Rock Armor');
});
