import { describe, expect, test } from 'vitest';
import { searchLog } from '@main/chronicle/search-log';
import { activityOf, latestSession, sessionsOf } from '@main/chronicle/sessions';
import { chronicleQuery } from '@shared/contract/chronicle';
import { anyGame } from '@shared/games/any-game';
import { copyOf } from '../../support/evening';
import { TestGame, threeInAFight } from '../../support/game';

const search = (game, query) => searchLog(game.campaign.log, chronicleQuery.parse(query));
const found = (game, query) => search(game, query).map(({ text }) => text);
const noted = (...texts) => texts.reduce((game, text) => game.run('note', { text }), new TestGame());
const hurt = (game, name, amount) => game.run('damage', { targets: game.ids(name), amount: `${amount}` });

describe('searching', () => {
  const notes = ['Fireball at dawn', 'Bo’s 50% share', '赤い竜の巣', 'ДРАКОН спит', 'a_b "OR" (c*', 'Snowball'];
  const game = noted(...notes);

  test.each([
    ['ball', [5, 0]],
    ["bo's", [1]],
    ['竜', [2]],
    ['дракон', [3]],
    ['%', [1]],
    ['_', [4]],
    ['"or" (c*', [4]],
    ['wyvern', []],
  ])('%s is found literally, newest first', (text, expected) => {
    expect(found(game, { text })).toEqual(expected.map((at) => notes[at]));
  });

  test('filters by topic, secrecy and session', () => {
    const game = hurt(threeInAFight(), 'B', 3).run('note', { text: 'One' }).run('startSession');
    game.run('note', { text: 'Two', isPublic: true });
    expect(found(game, { topics: ['Notes', 'Wounds'] })).toEqual(['Two', 'One', 'B takes 3 damage from A → 17/20']);
    expect(found(game, { only: 'secret' })).toEqual(['One']);
    expect(found(game, { topics: ['Notes'], only: 'public' })).toEqual(['Two']);
    expect(found(game, { topics: ['Notes'], session: 1 })).toEqual(['One']);
  });

  test('finds the notes and rolls of an abandoned branch only when asked, and never its wounds', () => {
    const game = threeInAFight().run('note', { text: 'A fine idea' }).run('roll', { dice: 'd20', label: 'Luck' });
    hurt(game, 'B', 3);
    for (let steps = 0; steps < 3; steps++) game.campaign.undo();
    game.next();
    const topics = ['Notes', 'Rolls', 'Wounds'];
    expect(found(game, { topics })).toEqual([]);
    expect(search(game, { topics, withUndone: true })).toMatchObject([
      { text: 'Luck', standing: 'undone' },
      { text: 'A fine idea', standing: 'undone' },
    ]);
  });

  test('finds a corrected entry by its new words alone', () => {
    const game = hurt(threeInAFight(), 'B', 12);
    game.run('correct', { entry: game.entries.at(-1).id, target: game.id('C') });
    expect(search(game, { text: 'C takes' })).toMatchObject([{ kind: 'damage', standing: 'corrected' }]);
    expect(found(game, { text: 'B takes' })).toEqual([]);
  });

  test('gives, as the console’s log does, the values that a correction has made true', () => {
    const game = hurt(hurt(threeInAFight(), 'B', 12), 'B', 3);
    game.run('correct', { entry: game.entry('takes 12').id, amount: 2 });
    const line = 'B takes 3 damage from A → 15/20';
    expect(found(game, { text: 'takes 3' })).toEqual([line]);
    expect(game.campaign.log.page({ limit: 2 })[0].text).toBe(line);
  });

  test('fills a page although Back took the newest matches away, and goes on from there', () => {
    const game = [1, 2, 3].reduce((game, amount) => hurt(game, 'B', amount), threeInAFight());
    [1, 1, 1].reduce((game, amount) => hurt(game, 'C', amount), game.next()).run('back');
    const amounts = (entries) => entries.map(({ event }) => event.amount);
    const page = search(game, { text: 'takes', limit: 2 });
    expect(amounts(page)).toEqual([3, 2]);
    expect(amounts(search(game, { text: 'takes', limit: 2, before: page[1].id }))).toEqual([1]);
  });
});

test('a correction reaches a blow that is pages back in a long log, and searches find all', async () => {
  const game = hurt(threeInAFight(), 'B', 12);
  const blow = game.entries.at(-1);
  const chatter = Array.from({ length: 4500 }, (_, at) => ({ ...blow, kind: 'note', text: `${at}`, event: undefined }));
  game.campaign.log.append(blow.step + 1, chatter);
  game.campaign.journal.cursor = ++game.campaign.step;
  expect(found(game, { text: '"takes 2"' })).toEqual([]);
  game.run('correct', { entry: blow.id, amount: 2 }).run('note', { text: 'At 1234 paces' });
  expect(search(game, { text: '"takes 2"' })).toMatchObject([{ id: blow.id }]);
  expect(found(game, { text: '1234' })).toEqual(['At 1234 paces', '1234']);
  expect(search(game, { topics: ['Wounds'] })).toHaveLength(1);
  const newer = found(game, { topics: ['Notes'], limit: 1000, before: blow.id + 1201 });
  expect(newer).toEqual(
    chatter
      .slice(200, 1200)
      .map(({ text }) => text)
      .reverse(),
  );

  const [{ passages }] = (await copyOf(game)).sessions;
  expect(passages.find(({ kind }) => kind === 'damage').text).toMatch(/^B takes 2 damage/);
  expect(passages.slice(-4501, -1).map(({ text }) => text)).toEqual(chatter.map(({ text }) => text));
});

describe('game sessions', () => {
  function counting() {
    const ended = [];
    const game = threeInAFight({ ...anyGame, reactions: { session: ({ state }) => ended.push(state.session) } });
    return { game, ended, isInSession: () => activityOf(game.campaign).isInSession };
  }

  test('starting the next ends this one, and Undo takes both back', () => {
    const { game, ended } = counting();
    game.run('startSession', { title: 'The stair' });
    expect(ended).toEqual([1]);
    expect(sessionsOf(game.campaign)).toMatchObject([
      { number: 1, title: '' },
      { number: 2, title: 'The stair' },
    ]);
    game.campaign.undo();
    expect([game.state.session, sessionsOf(game.campaign).length]).toEqual([1, 1]);
  });

  test('one ended by hand is still the one to export, and prep notes do not start the next', () => {
    const { game, ended, isInSession } = counting();
    expect(isInSession()).toBe(true);
    game.run('endSession');
    expect(latestSession(game.campaign, 'gm')).toBe(1);
    game.run('note', { text: 'Bring maps' });
    expect(isInSession()).toBe(false);
    game.run('startSession', { endsLast: false });
    expect([game.state.session, isInSession(), ended]).toEqual([2, true, [1]]);
  });

  test('an earlier session’s export has none of today’s timers', async () => {
    const game = threeInAFight().run('startSession');
    game.run('effect', { design: { name: 'Torch', duration: '1 hour' } });
    expect((await copyOf(game, 'gm', 1)).timers).toEqual([]);
    expect((await copyOf(game, 'gm', 2)).timers).toMatchObject([{ name: 'Torch', on: 'the party' }]);
  });
});
