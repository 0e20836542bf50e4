import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Database } from '@main/campaign/database';
import { FORMAT_VERSION } from '@main/campaign/migrations';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { anyGame } from '@shared/games/any-game';
import { temporaryFile } from '../../support/folder';
import { threeInAFight } from '../../support/game';

function onDisk() {
  const game = threeInAFight(anyGame, { path: temporaryFile() });
  onTestFinished(() => game.campaign.close());
  return game;
}

function stateIn(path) {
  const campaign = OpenCampaign.open(path);
  campaign.close();
  return campaign.state;
}

/** With a true checksum, as a stranger's file could have. */
function tampered(sql) {
  const path = temporaryFile();
  copyFileSync(onDisk().campaign.path, path);
  const database = Database.open(path);
  database.write(() => database.run(sql));
  database.close();
  return path;
}

describe('across a restart', () => {
  test('a waiting prompt is still there, and can be answered', () => {
    const game = onDisk().run('attack').answer({}, { roll: '15' }).reopen();
    expect(game.answer({}, { damage: '4' }).pool('B')).toBe(16);
  });

  test('undo and redo go on, and redo does not roll again', () => {
    const game = onDisk().load(3, 4).damage('B', '2d6').next().reopen();
    expect([game.undo().active, game.undo().pool('B')]).toEqual(['A', 20]);
    expect(game.reopen().load(6, 6).redo().pool('B')).toBe(13);
  });

  test('Back still finds the turn before', () => {
    expect(onDisk().next().damage('C', 5).reopen().run('back').pool('C')).toBe(20);
  });

  test('a blank or frozen screen stays so, and undo does not lift it', () => {
    const game = onDisk();
    const shown = game.campaign.projection();
    game.campaign.setScreenMode({ isFrozen: true });
    expect(game.next().reopen().undo().undo().campaign.projection()).toEqual(shown);
    game.campaign.setScreenMode({ isBlank: true });
    expect(game.reopen().campaign.projection()).toBeNull();
  });
});

describe('a file is refused, and left as it was,', () => {
  const text = () => {
    const path = temporaryFile();
    writeFileSync(path, 'Dear diary, '.repeat(500));
    return path;
  };
  test.each([
    ['if it is not a database', text, 'not a Spellwarden campaign'],
    ['if it is another program’s', () => tampered('PRAGMA application_id = 7'), 'not a Spellwarden campaign'],
    ['if it is newer', () => tampered(`PRAGMA user_version = ${FORMAT_VERSION + 1}`), 'newer Spellwarden'],
    [
      'if a row is cut short',
      () => tampered(`UPDATE entities SET value = '{' WHERE key = 'scene'`),
      'damaged, at scene',
    ],
    [
      'if a row is missing',
      () => tampered(`DELETE FROM entities WHERE key = 'world/clock'`),
      'damaged, at world/clock',
    ],
    [
      'if its game is unknown',
      () => tampered(`UPDATE entities SET value = replace(value, 'any-game', 'x')`),
      'the game “x”',
    ],
  ])('%s', (_, make, cause) => {
    const path = make();
    const bytes = readFileSync(path);
    expect(() => OpenCampaign.open(path)).toThrow(cause);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});

test('opening a file that has gone does not leave an empty one', () => {
  const path = temporaryFile();
  expect(() => OpenCampaign.open(path)).toThrow('no longer there');
  expect(existsSync(path)).toBe(false);
});

test('a new campaign does not overwrite an old one', () => {
  const game = onDisk();
  expect(() => OpenCampaign.create(game.campaign.path, 'Other', anyGame)).toThrow();
  expect(stateIn(game.campaign.path)).toEqual(game.state);
});

test('a history that does not fit the state is refused instead of applied', () => {
  const campaign = OpenCampaign.open(tampered(`UPDATE entities SET value = '99' WHERE key = 'nextId'`));
  expect(() => campaign.undo()).toThrow('does not fit');
  campaign.close();
});
