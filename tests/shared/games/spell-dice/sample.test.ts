import { expect, test } from 'vitest';
import { spellDice } from '@shared/games/spell-dice/system';
import { TestGame } from '../../../support/game';

test('the sample opens in round 2 on Mira’s turn, and her third die can break time', () => {
  const game = new TestGame(spellDice, { sample: true });
  expect([game.round, game.active]).toEqual([2, 'Mira']);

  game.run('cast', { caster: game.id('Mira'), spell: game.spell('Avarice') });
  game.answer({ extraPower: 1 }, { roll: '1 1 1' });
  expect(game.pool('Mira', 'power')).toBe(14);
  game.finish();
  expect([game.round, game.active, game.pool('Mira', 'power')]).toEqual([2, 'Brannoc', 17]);

  game.campaign.undo();
  expect([game.active, game.prompts.length]).toEqual(['Mira', 0]);
});
