import { expect, test } from 'vitest';
import { MistrunnerGame } from './table';

test('the sample opens in round 2 on Ysolde’s turn, and its signature moments are a few turns away', () => {
  const game = new MistrunnerGame({ sample: true });
  expect([game.round, game.active, game.prompts]).toEqual([2, 'Ysolde', []]);
  expect(game.seenByPlayers).not.toMatch(/Mist eel|Grave Chill|Drowning Dirge/);

  game.run('cast', { caster: game.id('Ysolde') });
  expect(game.dice()).toBe('5d10kh+2');
  game.total(11).load(1, 4).answer();
  expect([game.pa('Ysolde'), game.pool('Marsh witch')]).toEqual([34, 12]);

  expect(game.next().active).toBe('Odo');
  game.press('Casting an unknown spell', 'Identify').totals({ Odo: 7 });
  game.press('Unknown spell', 'Counter').total(9);
  expect([game.effects('Marsh witch'), game.effects('Kestrel')]).toEqual([['Casting Drowning Dirge'], []]);

  game.withItem('destroy', 'Bell of the drowned', 'Marsh witch').answer();
  expect(game.pool('Marsh witch')).toBe(3);

  while (game.prompts.length === 0) game.next();
  expect([game.round, game.prompts[0].title]).toEqual([3, 'Marsh witch finishes Drowning Dirge']);
  expect(game.field('components').value).toBe('none');
});

test('a summary names the three best skills, and counts the rest', () => {
  const game = new MistrunnerGame({ sample: true });
  const summaries = ['Marsh witch', 'Ysolde'].map((name) =>
    game.campaign.system.summary(game.campaign, game.character(name)),
  );
  expect(summaries[0]).toMatch(/^Necromancy 3, .*Water.* 2, .*Fire.* 1, Essence \+1$/);
  expect(summaries[1]).toMatch(/, 1 more, Essence \+1$/);
});
