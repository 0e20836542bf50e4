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

describe('an effect of 3 rounds ticks 3 times', () => {
  const wait = (game, seconds) => game.run('wait', { seconds });
  const playOn = (game) => resume(game).next(15);
  const ways = {
    'ended, and waited out': (game) => wait(game.run('end'), 60),
    'won, and waited out': (game) => wait(game.run('defeat', { ids: game.ids('C') }).run('end'), 60),
    'paused, and waited out': (game) => wait(game.run('pause'), 60),
    'paused, and resumed': (game) => playOn(game.run('pause')),
    'paused for a round': (game) => playOn(wait(game.run('pause'), 6)),
    'paused for two rounds': (game) => playOn(wait(wait(game.run('pause'), 6), 6)),
    'paused for three rounds': (game) => playOn(wait(game.run('pause'), 18)),
    'paused for another fight': (game) => playOn(game.run('pause').run('start').next().run('end')),
  };
  /** B is of the party here, and so leaves a paused fight with them. */
  const gathered = () =>
    new TestGame()
      .add('A', { side: 'party', initiative: 20 })
      .add('B', { side: 'party', health: 20, initiative: 15 })
      .add('C', { initiative: 10 });
  const bleed = (game, when) => game.afflict('B', 'Bleeding', '3 rounds', { tick: { when, amount: '1' } });

  describe.each(['turnStart', 'turnEnd'])('at %s', (when) => {
    test.each(Object.keys(ways))('in a fight that is %s, whenever it began', (way) => {
      const ticks = {};
      for (const begins of ['before the fight', 0, 1, 2])
        for (const turns of [0, 1, 2, 4, 8]) {
          const game = gathered();
          if (typeof begins === 'number') bleed(game.run('start').next(begins), when);
          else bleed(game, when).run('start');
          ticks[`${begins}, ${turns}`] = 20 - ways[way](game.next(turns)).pool('B');
        }
      expect(Object.entries(ticks).filter(([, count]) => count !== 3)).toEqual([]);
    });
  });

  test('on a foe who was left behind for several waits', () => {
    const game = threeInAFight().afflict('C', 'Bleeding', '3 rounds').run('pause');
    expect(wait(resume(wait(wait(game, 60), 60)).run('end'), 60).pool('C')).toBe(17);
  });

  test('if the fight ends while its bearer holds', () => {
    const game = bleed(gathered().run('start'), 'turnEnd').next().run('hold');
    expect(wait(game.run('end'), 60).pool('B')).toBe(17);
  });
});

describe('a timer across a pause', () => {
  const party = () =>
    new TestGame()
      .add('Ana', { side: 'party', initiative: 20 })
      .add('Bo', { side: 'party', initiative: 15 })
      .add('Cy', { side: 'party', initiative: 10 })
      .run('start');
  function startAnother(game, ...names) {
    names.forEach((name, at) => game.run('setInitiative', { ids: game.ids(name), dice: `${19 - at}` }));
    return game.run('start');
  }

  test('of 3 rounds lasts 3 in another fight, though its bearer now goes last', () => {
    const game = party().afflict('Ana', 'Haste', '3 rounds').run('hold').run('pause');
    expect(startAnother(game, 'Bo', 'Cy', 'Ana').left('Haste')).toBe('3 rounds');
    expect([game.next(8).left('Haste'), game.next().effects('Ana')]).toEqual(['1 round', []]);
  });

  test('still ends where it began, once its own fight is resumed', () => {
    const game = party().next().afflict('Ana', 'Haste', '3 rounds').next(2).run('pause');
    resume(startAnother(game, 'Bo', 'Cy', 'Ana').run('end'));
    expect([game.next(6).round, game.active, game.effects('Ana')]).toEqual([4, 'Ana', ['Haste']]);
    expect(game.next().effects('Ana')).toEqual([]);
  });

  test.each(['3 rounds', '2 turns', 'until start of their next turn', 'until end of their next turn'])(
    'of “%s” never reads more than it did',
    (duration) => {
      const grown = [];
      for (const bearer of ['Ana', 'Bo', 'Cy'])
        for (const begins of ['at first', 'a turn on', 'between the fights', 'in the other fight'])
          for (const turns of [0, 1, 3])
            for (const order of [
              ['Bo', 'Cy', 'Ana'],
              ['Cy', 'Ana', 'Bo'],
            ]) {
              const game = party();
              const steps = [
                'at first',
                () => game.next(),
                'a turn on',
                () => game.next(turns),
                () => game.run('pause'),
                'between the fights',
                () => startAnother(game, ...order),
                'in the other fight',
                () => game.next(turns),
                () => (turns === 1 ? game.run('end') : game),
                () => resume(game),
                () => game.next(),
              ];
              const read = steps.flatMap((step) => {
                if (step === begins) game.afflict(bearer, 'Haste', duration);
                else if (typeof step === 'function') step();
                const left = game.effect('Haste') && game.left('Haste');
                return left ? Math.ceil(parseInt(left) / (left.endsWith(' s') ? 6 : 1)) : [];
              });
              if (read.some((rounds, at) => rounds > read[at - 1]))
                grown.push(`${[bearer, begins, turns, order]}: ${read}`);
            }
      expect(grown).toEqual([]);
    },
  );
});
