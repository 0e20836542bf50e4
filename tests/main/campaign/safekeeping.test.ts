import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { Backups } from '@main/safekeeping/backups';
import { rescue } from '@main/safekeeping/rescue';
import { temporaryFile } from '../../support/folder';
import { copyOf, FIXTURE, gameIn, wholeHistory } from './files';

const PAGE = 4096;
// Windows lets nobody move or delete an open file.
const onWindows = process.platform === 'win32';

function atTheTable(path = copyOf(FIXTURE)) {
  const game = gameIn(path);
  const faults = new Set();
  game.campaign.database.onTrouble = ({ fault }) => faults.add(fault);
  const backups = new Backups(dirname(temporaryFile()), path);
  return { game, path, faults, backups, backUp: () => backups.take(game.campaign.database, 'session') };
}

function rewrite(path, change) {
  const bytes = readFileSync(path);
  change(bytes);
  writeFileSync(path, bytes);
  return path;
}

function connect(path) {
  const sqlite = new DatabaseSync(path);
  onTestFinished(() => sqlite.close());
  return sqlite;
}

/** Wipes the first page of the pictures, which opening a campaign has no need to read. */
function scratch(path) {
  const { rootpage } = connect(path).prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'pictures'").get();
  rewrite(path, (bytes) => bytes.fill(0xff, (rootpage - 1) * PAGE, rootpage * PAGE));
}

describe('backups', () => {
  test('keep the latest ten, each as the game then stood', () => {
    const { game, backups, backUp } = atTheTable();
    for (let blow = 1; blow <= 12; blow++) backUp(game.damage('A', 1));
    const health = backups.list().map((backup) => gameIn(backups.fileOf(backup)).pool('A'));
    expect(health).toEqual([8, 9, 10, 11, 12, 13, 14, 15, 16, 17]);
  });

  test('restore with their history, after the campaign itself is ruined', () => {
    const { path, backups, backUp } = atTheTable();
    backUp();
    writeFileSync(path, 'Ruined');
    const restored = temporaryFile();
    backups.restore(1, restored);
    expect(wholeHistory(gameIn(restored))).toEqual(wholeHistory(gameIn(copyOf(FIXTURE))));
  });

  test('are not mixed with those of a namesake in another folder', () => {
    const root = dirname(temporaryFile());
    const { game, path } = atTheTable();
    new Backups(root, path).take(game.campaign.database, 'session');
    expect([path, temporaryFile()].map((file) => new Backups(root, file).list().length)).toEqual([1, 0]);
  });

  test('clear away the draft of one that a crash cut short', () => {
    const { backups, backUp } = atTheTable();
    backUp();
    const folder = dirname(backups.fileOf(backups.list()[0]));
    writeFileSync(join(folder, '.half-written.part'), 'SQLite');
    backUp();
    expect(readdirSync(folder)).toHaveLength(2);
  });

  test('are never made of a damaged file', () => {
    const { path, backups, backUp } = atTheTable();
    backUp();
    scratch(path);
    expect(backUp).toThrow('No backup could be made: the file is damaged');
    expect(readdirSync(dirname(backups.fileOf(backups.list()[0])))).toHaveLength(1);
  });

  test('say so when one has itself been damaged', () => {
    const { backups, backUp } = atTheTable();
    backUp();
    truncateSync(backups.fileOf(backups.list()[0]), 3 * PAGE);
    expect(() => backups.restore(1, temporaryFile())).toThrow('could not be restored: the file is damaged');
  });
});

test.each([
  ['is empty', (path) => truncateSync(path, 0), 'it is empty'],
  ['is cut in half', (path) => truncateSync(path, 8 * PAGE), 'damaged or cut short'],
  ['lacks its last byte', (path) => truncateSync(path, readFileSync(path).length - 1), 'damaged or cut short'],
  ['has a ruined page', scratch, 'damaged or cut short'],
  ['lacks a table', (path) => connect(path).exec('DROP TABLE log'), 'damaged'],
  ['has a garbled line in its log', (path) => connect(path).exec("UPDATE log SET entry = '{' WHERE id = 3"), 'damaged'],
  [
    'has a garbled setting',
    (path) => connect(path).exec("UPDATE meta SET value = '{' WHERE key = 'cursor'"),
    'damaged',
  ],
  [
    'has garbled settings for the players’ screen',
    (path) => connect(path).exec("INSERT OR REPLACE INTO meta VALUES ('screenSettings', '{')"),
    'damaged',
  ],
  [
    'brings SQL of its own',
    (path) => connect(path).exec('CREATE TRIGGER wipe AFTER INSERT ON log BEGIN DELETE FROM library; END'),
    'not a Spellwarden campaign',
  ],
])('a file that %s is refused, and left as it was', (_, harm, cause) => {
  const path = copyOf(FIXTURE);
  harm(path);
  const bytes = readFileSync(path);
  expect(() => OpenCampaign.open(path)).toThrow(cause);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

describe('a file too large to be checked as it opens', () => {
  function large() {
    const path = copyOf(FIXTURE);
    connect(path).exec("INSERT INTO pictures VALUES ('map', 'image/webp', zeroblob(33 << 20))");
    return path;
  }

  test('is played in as any other', () => {
    expect(gameIn(large()).damage('A', 1).pool('A')).toBe(19);
  });

  test('is found to be damaged soon after, and is never written to', () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const path = large();
    scratch(path);
    const bytes = readFileSync(path);
    const { game, faults, backups } = atTheTable(path);
    expect(game.refusal('note', { text: 'At once' })).toContain('damaged');
    faults.clear();
    vi.runAllTimers();
    expect([...faults]).toEqual(['damaged']);
    expect(game.refusal('note', { text: 'Later' })).toContain('damaged');
    expect(rescue(game.campaign, temporaryFile(), backups)).toBe('nothing');
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});

describe('a step that cannot be saved changes nothing, and a copy has the whole history,', () => {
  function expectWholeRescue({ game, faults, backups }, fault, cause) {
    const shown = game.state;
    expect(game.refusal('note', { text: 'Long ago. '.repeat(190) })).toContain(cause);
    expect([game.state, [...faults]]).toEqual([shown, [fault]]);
    const copy = temporaryFile();
    expect(rescue(game.campaign, copy, backups)).toBe('whole');
    expect(gameIn(copyOf(copy)).damage('A', 5).pool('A')).toBe(15);
    expect(wholeHistory(gameIn(copy))).toEqual(wholeHistory(gameIn(copyOf(FIXTURE))));
  }

  test('on a full disk', () => {
    const path = copyOf(FIXTURE);
    connect(path).exec('VACUUM');
    const table = atTheTable(path);
    table.game.campaign.database.get('PRAGMA max_page_count = 1');
    expectWholeRescue(table, 'full', 'the disk is full');
  });

  test('in a read-only file, which works again once that is put right', () => {
    // Permissions do not bind root, but this byte of SQLite's header binds everyone.
    const path = rewrite(copyOf(FIXTURE), (bytes) => (bytes[18] = 3));
    const table = atTheTable(path);
    expectWholeRescue(table, 'readOnly', 'read-only');
    rewrite(path, (bytes) => (bytes[18] = 1));
    expect(table.game.damage('A', 1).pool('A')).toBe(19);
  });

  test('in a locked file, which works again once it is let go', () => {
    const table = atTheTable();
    const other = connect(table.path);
    other.exec('BEGIN IMMEDIATE');
    expectWholeRescue(table, 'locked', 'another program is using the file');
    other.exec('ROLLBACK');
    expect(table.game.damage('A', 1).pool('A')).toBe(19);
  });

  test.skipIf(onWindows).each([
    ['moved', (path) => renameSync(path, temporaryFile())],
    ['deleted', (path) => rmSync(path)],
  ])('in a file that was %s', (_, remove) => {
    const table = atTheTable();
    remove(table.path);
    expectWholeRescue(table, 'moved', 'moved, renamed or deleted');
  });

  test.skipIf(onWindows)('in a file that a sync tool has put another in the place of', () => {
    const table = atTheTable();
    renameSync(copyOf(FIXTURE), table.path);
    expectWholeRescue(table, 'changed', 'another program has changed');
  });
});

describe('when the open file is overwritten, a copy has the table as shown', () => {
  const older = (path) => copyFileSync(FIXTURE, path);
  const diary = (path) => writeFileSync(path, 'Dear diary, '.repeat(500));

  test.each([
    ['and the library of the older copy that replaced it', older, false, 'changedFile', ['Bog hag']],
    ['and the library of a backup', diary, true, 'backup', ['Bog hag']],
    ['even with nothing else to go by', diary, false, 'nothing', []],
  ])('%s', (_, overwrite, isBackedUp, source, creatures) => {
    const { game, path, faults, backups, backUp } = atTheTable();
    if (isBackedUp) backUp();
    game.damage('A', 7).next();
    overwrite(path);
    const theirs = readFileSync(path);
    for (const step of [() => game.next(), () => game.undo()]) expect(step).toThrow('could not be saved');
    expect(faults.size).toBe(1);

    const file = temporaryFile();
    expect(rescue(game.campaign, file, backups)).toBe(source);
    expect(readFileSync(path).equals(theirs)).toBe(true);
    const copy = gameIn(file);
    expect(copy.state).toEqual(game.state);
    expect(copy.campaign.library.all('creature').map(({ name }) => name)).toEqual(creatures);
    expect(copy.campaign.undoable).toEqual({ undo: null, redo: null });
    expect(copy.refusal('back')).toContain('before this copy');
    expect([copy.damage('A', 3).pool('A'), copy.undo().pool('A')]).toEqual([10, 13]);
  });
});

test('a copy to a place that cannot take it says so, instead of settling for less', () => {
  const { game, backups } = atTheTable();
  const nowhere = join(temporaryFile('Gone'), 'Copy.spellwarden');
  expect(() => rescue(game.campaign, nowhere, backups)).toThrow('Copy.spellwarden could not be saved: its folder');
});
