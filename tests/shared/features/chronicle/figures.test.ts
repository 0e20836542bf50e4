import { describe, expect, test } from 'vitest';
import { ordinal } from '@shared/base/words';
import { figuresOf } from '@shared/features/chronicle/figures';
import { copyOf, exportsOf } from '../../../support/evening';
import { threeInAFight } from '../../../support/game';
import { recording } from '../../../support/recording';

const figures = async (game, audience) => figuresOf(await copyOf(game, audience));
const wounds = async (game, audience) =>
  Object.fromEntries((await figures(game, audience)).fighters.map(({ name, dealt, taken }) => [name, [dealt, taken]]));
const hurt = (game, name, amount, by) => game.damage(name, amount, { by: game.id(by) });
const rename = (game, from, name) => game.run('editCharacter', { id: game.id(from), changes: { name } });

describe('who is who', () => {
  test.each(['gm', 'players'])('someone renamed keeps one row of each part, across sessions (%s)', async (audience) => {
    const game = threeInAFight(recording);
    const act = (name, foe) => {
      const who = game.id(name);
      game.run('record', { event: { type: 'action', kind: 'cast', who, whom: [], object: '', name: 'Wink' } });
      hurt(hurt(game, foe, 3, name), name, 2, foe).run('roll', { dice: 'd6', by: who });
    };
    act('A', 'B');
    rename(rename(game, 'A', 'Ana'), 'B', 'Snik').run('startSession');
    act('Ana', 'Snik');

    const { casters, luck, pools } = await figures(game, audience);
    expect(await wounds(game, audience)).toEqual({ Ana: [6, 4], Snik: [4, 6] });
    expect(casters).toEqual([{ name: 'Ana', casts: 2, spells: [{ name: 'Wink', casts: 2 }] }]);
    expect(luck.rollers).toMatchObject([{ name: 'Ana', dice: 2 }]);
    expect(pools.find(({ owner }) => owner === 'Ana').points.map(({ value }) => value)).toEqual([20, 18, 16]);
  });

  test('two of one name have a row each', async () => {
    const game = hurt(threeInAFight(), 'B', 5, 'A').run('end');
    game.run('remove', { ids: game.ids('B') }).add('B', { health: 9 });
    expect(await wounds(hurt(game, 'B', 2, 'A'))).toEqual({ A: [7, 0], B: [0, 5], 'B (2nd)': [0, 2] });
    expect([1, 3, 4, 11, 12, 21, 113].map(ordinal).join()).toBe('1st,3rd,4th,11th,12th,21st,113th');
  });

  test('the players cannot join an alias to the one behind it', async () => {
    const game = hurt(threeInAFight(), 'A', 1, 'B');
    hurt(game.run('setAlias', { id: game.id('B'), alias: 'Rider' }), 'A', 2, 'B');
    hurt(game.run('setAlias', { id: game.id('B'), alias: '' }), 'A', 4, 'B');
    expect(await wounds(game)).toEqual({ A: [0, 7], B: [7, 0] });
    expect(await wounds(game, 'players')).toEqual({ A: [0, 7], B: [5, 0], Rider: [2, 0] });
  });

  test.each([
    ['hide', 'reveal'],
    ['sendAway', 'bringBack'],
  ])('nor two names, if the change came between %s and %s', async (leave, comeBack) => {
    const game = hurt(threeInAFight(), 'A', 1, 'B');
    const ids = game.ids('B');
    rename(game.run(leave, { ids }), 'B', 'Werewolf').run(comeBack, { ids }).finish();
    hurt(game, 'A', 2, 'Werewolf');
    expect(await wounds(game)).toEqual({ A: [0, 3], Werewolf: [3, 0] });
    expect(await wounds(game, 'players')).toEqual({ A: [0, 3], B: [1, 0], Werewolf: [2, 0] });
  });

  test('a name that was changed and changed back unseen leaves no trace', async () => {
    const game = hurt(threeInAFight(), 'A', 1, 'B');
    const ids = game.ids('B');
    rename(rename(game.run('hide', { ids }), 'B', 'Werewolf'), 'Werewolf', 'B').run('reveal', { ids });
    expect(await wounds(hurt(game, 'A', 2, 'B'), 'players')).toEqual({ A: [0, 3], B: [3, 0] });
  });
});

test('hits and misses are counted, and for the players only those that they saw', async () => {
  const game = threeInAFight(recording).add('Lurker', { hidden: true, initiative: 1 });
  const check = (who, whom, outcome, more) => {
    const event = { type: 'check', who: game.id(who), whom: game.id(whom), check: 'attack', outcome, ...more };
    game.run('record', { event: { ...event, total: 12, against: 10 } });
  };
  check('A', 'B', 'hit');
  check('A', 'B', 'miss');
  check('A', 'C', 'critical', { hits: true });
  check('A', 'Lurker', 'hit');
  check('Lurker', 'A', 'miss');
  check('B', 'A', 'success', { check: 'grapple' });
  check('C', 'A', 'hit');
  game.undo();

  expect((await figures(game)).attackers).toEqual([
    { name: 'A', hits: 3, misses: 1 },
    { name: 'Lurker', hits: 0, misses: 1 },
  ]);
  expect((await figures(game, 'players')).attackers).toEqual([{ name: 'A', hits: 2, misses: 1 }]);
  const { html } = await exportsOf(game);
  expect(html).toMatch(/<h2>Hits and misses<\/h2>[^]*75% hit/);
});

test('a real attack counts as a hit or a miss', async () => {
  const game = threeInAFight().add('Knight', { health: 30, defence: 12, initiative: 1 });
  for (const face of [12, 11, 19])
    game
      .run('attack', { target: game.id('Knight') })
      .load(face)
      .finish();
  expect((await figures(game)).attackers).toEqual([{ name: 'A', hits: 2, misses: 1 }]);
});

describe('damage beyond 0 health', () => {
  test('is not counted', async () => {
    const game = hurt(hurt(hurt(threeInAFight(), 'A', 15, 'B'), 'A', 50, 'C'), 'A', 4, 'B');
    for (const audience of ['gm', 'players'])
      expect(await wounds(game, audience)).toEqual({ A: [0, 20], B: [15, 0], C: [5, 0] });
  });

  test('nor in a long run of ticks', async () => {
    const game = threeInAFight().run('end');
    game.afflict('A', 'Burning', '1 hour', { tick: { amount: '3' } }).run('wait', { seconds: 3600 });
    while (game.keepWaiting().state.world.jump) game.run('finishWaiting');
    expect(await wounds(game)).toEqual({ A: [0, 20] });
  });

  test('stays in the players’ count where leaving it out would tell them a foe’s health', async () => {
    const game = hurt(threeInAFight(), 'B', 50, 'A');
    expect([(await wounds(game)).B, (await wounds(game, 'players')).B]).toEqual([
      [0, 20],
      [0, 50],
    ]);
  });

  test('counts as far as a correction gives it health to take, and that only once', async () => {
    const game = hurt(threeInAFight(), 'A', 3, 'C');
    const mistake = game.entry('takes 3').id;
    hurt(hurt(game, 'A', 19, 'B'), 'A', 10, 'C').run('correct', { entry: mistake, cancel: true });
    expect(await wounds(game)).toEqual({ A: [0, 20], B: [19, 0], C: [1, 0] });
  });
});
