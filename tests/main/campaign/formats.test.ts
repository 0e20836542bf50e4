import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '@main/campaign/migrations';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { searchLog } from '@main/chronicle/search-log';
import { chronicleQuery } from '@shared/contract/chronicle';
import { temporaryFile } from '../../support/folder';
import { copyOf, FIXTURE, gameIn, wholeHistory } from './files';

const creatures = (game) => game.campaign.library.all('creature').map(({ name }) => name);

describe('a campaign of format 1', () => {
  test('opens in the middle of its fight', () => {
    const game = gameIn(copyOf(FIXTURE));
    expect([game.order, game.round, game.active]).toEqual([['A', 'B', 'C'], 2, 'A']);
    expect(['A', 'B', 'C'].map((name) => game.pool(name))).toEqual([20, 20, 14]);
    expect([game.effects('B'), game.effects('C')]).toEqual([['Hexed'], ['Cursed']]);
    expect(creatures(game)).toEqual(['Bog hag']);
    expect(game.log.join()).toContain('Cursed');
    expect(game.publicLog.join()).toContain('Hexed');
    expect(game.publicLog.join()).not.toContain('Cursed');
  });

  test('has its attack still waiting for damage', () => {
    const game = gameIn(copyOf(FIXTURE)).answer({}, { damage: '4' });
    expect([game.pool('B'), game.prompts]).toEqual([16, []]);
  });

  test('undoes to the empty table, and redoes past where it was left', () => {
    const game = gameIn(copyOf(FIXTURE));
    const left = game.state;
    while (game.campaign.undoable.undo) game.undo();
    expect([game.state.characters, game.log, creatures(game)]).toEqual([{}, [], []]);
    while (game.campaign.undoable.redo) game.redo();
    expect([game.pool('A'), creatures(game)]).toEqual([18, ['Bog hag', 'Will-o’-wisp']]);
    expect(game.undo().undo().state).toEqual(left);
  });
});

test('a campaign of format 2 opens with its own game, goes on with its action, and undoes to the empty table', () => {
  const file = temporaryFile();
  writeFileSync(file, gunzipSync(readFileSync(FIXTURE.replace('1.spellwarden', '2.spellwarden.gz'))));
  const faces = [8, 8, 3];
  const game = gameIn(file, { faces: () => faces.shift() });
  expect([game.campaign.system.name, game.pool('Ana'), game.effects('Ana')]).toEqual(['Night Ferry', 6, ['Chilled']]);
  expect(game.redo().pool('Eel')).toBe(7);
  // 8 and 8 are Smooth even when Chilled, and deal the 3 rolled and 1 for rank.
  expect(game.finish().pool('Eel')).toBe(3);
  expect(wholeHistory(game).at(-1).state.characters).toEqual({});
});

describe('a migration', () => {
  const mapValues = (record, change) => Object.fromEntries(Object.entries(record).map(([id, it]) => [id, change(it)]));
  const knighted = (named) => ({ ...named, name: `Sir ${named.name}` });
  const heralded = (wording) => ({ ...wording, text: `Hark! ${wording.text}`, public: undefined });
  const knighting = {
    state: (state) => ({
      ...state,
      characters: mapValues(state.characters, knighted),
      world: { ...state.world, effects: mapValues(state.world.effects, knighted) },
    }),
    libraryEntry: knighted,
    logEntry: ({ amends, ...entry }) => ({
      ...heralded(entry),
      amends: amends?.replacement ? { ...amends, replacement: heralded(amends.replacement) } : amends,
    }),
  };
  const migrations = [...MIGRATIONS, knighting];

  test('reaches every step that can be undone or redone', () => {
    const before = wholeHistory(gameIn(copyOf(FIXTURE)));
    expect(before.length).toBeGreaterThan(12);
    expect(wholeHistory(gameIn(copyOf(FIXTURE), { migrations }))).toEqual(
      before.map(({ state, creatures }) => ({ state: knighting.state(state), creatures: creatures.map(knighted) })),
    );
  });

  test('reaches the log, undone entries included, and what a search of it finds', () => {
    const [old, game] = [{}, { migrations }].map((options) => gameIn(copyOf(FIXTURE), options).redo());
    expect(game.log).toEqual(old.log.map((text) => `Hark! ${text}`));
    const found = ({ campaign }, query) => searchLog(campaign.log, chronicleQuery.parse(query)).length;
    expect(found(old, { only: 'public' })).toBeGreaterThan(5);
    expect([found(game, { text: 'hark' }), found(game, { only: 'public' })]).toEqual([found(old, {}), 0]);
  });

  test('blanks a frozen screen, whose view is of the old format', () => {
    const path = copyOf(FIXTURE);
    gameIn(path).campaign.setScreenMode({ isFrozen: true });
    expect(gameIn(path, { migrations }).campaign.screenMode).toEqual({ isBlank: true, frozen: null });
  });

  test('leaves Back working', () => {
    const game = gameIn(copyOf(FIXTURE), { migrations }).run('back');
    expect([game.round, game.active, game.effects('Sir B')]).toEqual([1, 'Sir C', ['Sir Hexed']]);
  });

  test('runs once, and later ones follow in order', () => {
    const path = copyOf(FIXTURE);
    OpenCampaign.open(path, { migrations }).close();
    expect(gameIn(path, { migrations: [...migrations, knighting] }).active).toBe('Sir Sir A');
    expect(() => OpenCampaign.open(path)).toThrow('newer Spellwarden');
  });

  test.each([
    ['its result is unfit', { migrations: [...MIGRATIONS, { state: (old) => ({ ...old, session: '' }) }] }, 'session'],
    [
      'a library entry comes out unfit',
      { migrations: [...MIGRATIONS, { ...knighting, libraryEntry: (old) => ({ ...old, tags: 1 }) }] },
      'tags',
    ],
  ])('leaves the file as it was if %s', (_, options, cause) => {
    const path = copyOf(FIXTURE);
    expect(() => OpenCampaign.open(path, options)).toThrow(cause);
    expect(readFileSync(path).equals(readFileSync(FIXTURE))).toBe(true);
  });
});
