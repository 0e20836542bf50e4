import { describe, expect, test } from 'vitest';
import { TestGame, threeInAFight } from '../../support/game';

const resume = (game) => game.run('resumeEncounter', { id: Object.keys(game.state.world.paused)[0] });

test('starting rolls only for those without initiative, with one form for all real dice', () => {
  const game = new TestGame().add('A', { realDice: true }).add('B', { realDice: true }).add('C', { initiative: 10 });
  game.add('D', { initiativeBonus: 2 }).run('start');
  expect(game.page().fields.map(({ key }) => key)).toEqual(game.ids('A', 'B'));
  game.load(9).answer({}, { [game.id('A')]: '3', [game.id('B')]: '17' });
  expect(game.order).toEqual(['B', 'D', 'C', 'A']);
});

test('cancelling an arrival’s initiative does not leave them hidden', () => {
  const game = threeInAFight().add('Ana', { side: 'party', realDice: true });
  game.run('cancel', { prompt: game.prompts[0].id }).add('Ana', { initiative: 1 });
  expect(game.campaign.playerView().order.at(-1).members[0].name).toBe('Ana');
});

test('ending clears initiative and defeated foes, and leaves wounds and effects', () => {
  const game = threeInAFight().damage('A', 4).damage('B', 20).afflict('C', 'Prone');
  game.afflict('A', 'Rage', 'until end of encounter').run('end');
  expect([game.order, game.pool('A'), game.effects('A'), game.effects('C')]).toEqual([['A', 'C'], 16, [], ['Prone']]);
  expect(game.load(1, 2).run('start').order).toEqual(['C', 'A']);
});

test('an ending by mistake is undone with its order, turn and timers', () => {
  const game = threeInAFight().next(10).afflict('A', 'Blessed', '3 rounds').damage('C', 20);
  const { state } = game;
  expect(game.run('end').undo().state).toEqual(state);
});

describe('a paused fight', () => {
  function afterAnotherFight() {
    const game = threeInAFight().next(7).afflict('A', 'Blessed', '4 rounds').afflict('C', 'Bleeding', '3 rounds');
    game.run('pause').add('Rat', { initiative: 1 }).load(9).run('start');
    return game.damage('A', 5).next(4).damage('Rat', 1).run('end');
  }

  test('resumes as it was, but for what happened to those who were in both', () => {
    const game = resume(afterAnotherFight());
    expect([game.round, game.active, game.order]).toEqual([3, 'B', ['A', 'B', 'C']]);
    expect([game.pool('A'), game.left('Blessed')]).toEqual([15, '2 rounds']);
    expect([game.pool('C'), game.left('Bleeding')]).toEqual([20, '3 rounds']);
  });

  test('keeps its foes’ effects frozen through a long wait', () => {
    const game = resume(afterAnotherFight().run('wait', { seconds: 86_400 }));
    expect([game.effects('A'), game.pool('C'), game.left('Bleeding')]).toEqual([[], 20, '3 rounds']);
  });

  test('is as far as Back goes', () => {
    expect(resume(afterAnotherFight()).refusal('back')).toContain('resumed');
  });
});

test('the away are out of the order, the players’ screen and rests', () => {
  const game = threeInAFight().add('Bo', { side: 'party', health: 9, initiative: 1 }).damage('Bo', 4).damage('A', 4);
  game.run('sendAway', { ids: game.ids('Bo') });
  expect([game.order.length, game.campaign.playerView().order.length]).toEqual([3, 3]);
  game
    .run('end')
    .run('rest', { seconds: 8 * 3600 })
    .finish();
  expect([game.pool('A'), game.pool('Bo')]).toEqual([20, 5]);
});
