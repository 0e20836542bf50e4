import { describe, expect, test } from 'vitest';
import { systemOf } from '@shared/games/registry';
import { z } from 'zod';
import { figuresOf } from '@shared/features/chronicle/figures';
import { anyGame } from '@shared/games/any-game';
import { instant } from '@shared/kernel/procedure';
import { addEffect } from '@shared/table/effects';
import { copyOf, exportsOf } from '../../support/evening';
import { threeInAFight } from '../../support/game';
import { movesOf, playRandomly, startingGame } from '../../support/random-play';
import { recording } from '../../support/recording';

const toldToPlayers = async (game) => Object.values(await exportsOf(game, 'players')).join();

test('every line of the table’s own has its event', () => {
  const game = threeInAFight();
  for (const seed of movesOf(1, 500)) playRandomly(game, seed, { without: ['attack'] });
  const lines = game.entries.filter(({ kind, standing }) => kind !== 'correction' && standing !== 'cancelled');
  expect(lines.filter(({ event }) => !event).map(({ text }) => text)).toEqual([]);
  expect(new Set(lines.map(({ event }) => event.type)).size).toBeGreaterThan(10);
});

test('a blow is kept as ids and amounts, and keeps its words through a rename', () => {
  const game = threeInAFight().damage('B', 26);
  const [source, owner] = game.ids('A', 'B');
  game.run('editCharacter', { id: owner, changes: { name: 'Snik' } });
  expect(game.entry('takes')).toMatchObject({
    text: 'B takes 26 damage from A → 0/20',
    event: { type: 'movement', kind: 'damage', source, owner, pool: 'health', amount: 26, moved: -20, overkill: 6 },
  });
});

test('a name that looks like a result is left alone when a correction moves the values', async () => {
  const game = threeInAFight().add('X → 5/20', { side: 'party', health: 20, initiative: 1 }).damage('X → 5/20', 10);
  const entry = game.entry('takes 10').id;
  game.damage('X → 5/20', 5).run('correct', { entry, amount: 1 });
  expect(await toldToPlayers(game)).toContain('X → 5/20 takes 5 damage from A → 14/20');
});

describe('a spell that the players have yet to identify', () => {
  const data = { trueNames: { 'Unknown spell': 'Grave Chill' } };
  const design = { name: 'Unknown spell', duration: '2 rounds', tick: { amount: '2' } };
  const chill = instant(z.object({ bearer: z.string() }), (table, { bearer }) => {
    addEffect(table, design, { bearer, data });
  });
  const chilled = () => {
    const game = threeInAFight({ ...anyGame, procedures: { ...recording.procedures, chill } });
    const [whom, who] = game.ids('A', 'B');
    const cast = { type: 'action', kind: 'cast', who, whom: [whom], object: '', name: 'Grave Chill' };
    return game.run('record', { event: { ...cast, disguise: 'an unknown spell' } }).run('chill', { bearer: whom });
  };

  test('has its true name in every line of the GM’s, and in none of theirs', async () => {
    const game = chilled();
    const { id } = game.effect('Unknown spell');
    game.run('correct', { entry: game.entry('for 2 rounds').id, amount: 3 });
    game.run('editEffect', { id, suppressed: true }).run('editEffect', { id, suppressed: false });
    game.next(3).run('correct', { entry: game.entry('takes 2').id, amount: 1 });
    game.run('editEffect', { id, design: { duration: '1d4 minutes' } }).run('end');
    game.run('wait', { seconds: 600 }).keepWaiting();
    while (game.state.world.jump) game.run('finishWaiting').keepWaiting();

    expect(game.log).toEqual(
      expect.arrayContaining([
        'B casts Grave Chill at A',
        'A takes 1 damage (Grave Chill)',
        'Grave Chill (unknown) on A ends',
      ]),
    );
    expect([...game.log, ...Object.values(await exportsOf(game))].join()).not.toMatch(/unknown spell/i);
    expect(game.publicLog).toContain('Unknown spell on A ends');
    expect(await toldToPlayers(game)).not.toContain('Grave Chill');
    expect(figuresOf(await copyOf(game, 'players')).casters[0].spells).toEqual([
      { name: 'an unknown spell', casts: 1 },
    ]);
  });

  test('is not named by correcting its line once it is known', () => {
    const game = chilled();
    const entry = game.entry('for 2 rounds').id;
    game.run('editEffect', { id: game.effect('Unknown spell').id, design: { name: 'Grave Chill' } });
    expect(game.run('correct', { entry, amount: 3 }).publicLog).toContain('Unknown spell on A for 3 rounds');
  });
});

test('in real play of a game with unidentified spells, only the players read “Unknown spell”', () => {
  const games = [1, 2, 3].map((run) => {
    const game = startingGame(systemOf('mistrunner'), { seed: run });
    for (const move of movesOf(run, 150)) playRandomly(game, move);
    return game;
  });
  expect(games.flatMap(({ publicLog }) => publicLog).join()).toContain('Unknown spell');
  expect(games.flatMap(({ log }) => log).filter((line) => line.includes('Unknown spell'))).toEqual([]);
});

describe('a correction keeps what was secret at the time:', () => {
  const lurking = () => threeInAFight().add('Lurker', { hidden: true, health: 9, initiative: 1 });
  const publicLine = (game, id) => game.entries.find((entry) => entry.id === id).public;

  test.each([
    ['who struck', (game) => game.damage('A', 5, { by: game.id('Lurker') }), 'A takes 3 damage'],
    ['that anyone was struck', (game) => game.damage('Lurker', 5), undefined],
    ['an effect on the hidden', (game) => game.afflict('Lurker', 'Haste', '5 rounds'), undefined],
  ])('%s', (_, act, told) => {
    const game = act(lurking());
    const { id: entry } = game.entries.at(-1);
    game.run('reveal', { ids: game.ids('Lurker') }).run('correct', { entry, amount: 4 });
    expect(publicLine(game.run('correct', { entry, amount: 3 }), entry)?.text).toBe(told);
  });

  test.each([
    [(game) => game.damage('A', 5, { by: game.id('B') }), 'A takes 3 damage from Rider'],
    [(game) => game.afflict('B', 'Haste', '5 rounds'), 'Haste on Rider for 3 rounds'],
  ])('who was behind an alias (%#)', (act, told) => {
    const game = threeInAFight();
    const { id: entry } = act(game.run('setAlias', { id: game.id('B'), alias: 'Rider' })).entries.at(-1);
    game.run('setAlias', { id: game.id('B'), alias: '' }).run('correct', { entry, amount: 3 });
    expect(publicLine(game, entry).text).toBe(told);
  });

  test('a secret effect', () => {
    const game = threeInAFight().afflict('A', 'Curse', '5 rounds', { secret: true });
    const { id: entry } = game.entries.at(-1);
    game.run('editEffect', { id: game.effect('Curse').id, secret: false }).run('correct', { entry, amount: 3 });
    expect(publicLine(game, entry)).toBeUndefined();
  });

  test('but a blow that is moved from the hidden to someone in sight is told', () => {
    const game = lurking().damage('Lurker', 5);
    const { id: entry } = game.entries.at(-1);
    expect(publicLine(game.run('correct', { entry, target: game.id('A') }), entry).text).toBe('A takes 5 damage');
  });
});

test('the JSON log has the fields of version 1 and no ids, and its amounts include overkill', async () => {
  const game = threeInAFight();
  game.damage('A', 26, { by: game.id('B') });
  for (const audience of ['gm', 'players']) {
    const { version, sessions } = JSON.parse((await exportsOf(game, audience)).json);
    expect([version, sessions[0].entries.find(({ kind }) => kind === 'damage')]).toEqual([
      1,
      {
        ...{ kind: 'damage', text: 'A takes 26 damage from B → 0/20', time: 18 * 3600, fight: 1, round: 1 },
        ...{ actor: 'B', target: 'A', subject: 'Health', amount: -26, value: 0 },
      },
    ]);
  }
});
