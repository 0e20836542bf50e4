import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addPicture } from '@main/screen/pictures';
import { settleLeftovers } from '@main/working-copy/leftovers';
import { refuse } from '@shared/base/refusal';
import { temporaryFile } from '../../support/folder';
import { copyOf, FIXTURE, gameIn, wholeHistory } from '../campaign/files';
import { pictureOf, TestScreen } from '../screen/screen';
import { atTheTable, connect, doChore, rewrite, rowsIn, temporaryFolder, upToDateFile } from './table';

/** The same campaign, played on elsewhere. */
function playedElsewhere(file) {
  const theirs = copyOf(file);
  gameIn(theirs).damage('A', 9);
  return copyOf(theirs);
}

test('a step is shown before the file is touched, and then a plain copy of the file has every row', async () => {
  const { game, copy, file } = await atTheTable();
  const before = readFileSync(file);
  game.damage('A', 3).next().undo().run('saveEntry', { kind: 'creature', name: 'Imp', data: {} });
  expect(readFileSync(file).equals(before)).toBe(true);
  await copy.save();
  const { outbox, origin, ...rows } = rowsIn(copy.campaign.path);
  expect([outbox.length, origin]).toEqual([5, [{ file }]]);
  expect(rowsIn(copyOf(file))).toEqual(rows);
  expect(gameIn(copyOf(file)).pool('A')).toBe(17);
});

test('a long evening does not pile up in the working copy’s log or outbox', async () => {
  const { game, copy, file } = await atTheTable();
  for (let note = 0; note < 40; note++) {
    game.run('note', { text: `${note} `.padEnd(100_000, 'la ') });
    await copy.save();
  }
  expect(statSync(`${copy.campaign.path}-wal`).size).toBeLessThan(9 * 2 ** 20);
  expect(rowsIn(copy.campaign.path).outbox.length).toBeLessThan(20);
  expect(gameIn(file).log).toEqual(game.log);
});

describe('an older file', () => {
  test('is offered for a backup as it was, and is then upgraded', async () => {
    let offered;
    const beforeUpgrade = async (file) => void (offered = readFileSync(file));
    const { copy, file } = await atTheTable(copyOf(FIXTURE), { beforeUpgrade });
    await copy.finish();
    expect(offered.equals(readFileSync(FIXTURE))).toBe(true);
    expect(connect(file).prepare('PRAGMA user_version').get().user_version).toBeGreaterThan(1);
    expect(wholeHistory(gameIn(file))).toEqual(wholeHistory(gameIn(copyOf(FIXTURE))));
  });

  test('stays as it is if that backup fails', async () => {
    const file = copyOf(FIXTURE);
    await expect(atTheTable(file, { beforeUpgrade: async () => refuse('No room.') })).rejects.toThrow('No room');
    expect(readFileSync(file).equals(readFileSync(FIXTURE))).toBe(true);
  });
});

// Permissions do not bind root, but byte 18 of SQLite's header binds everyone.
const setWritable = (file, version) => rewrite(file, (bytes) => (bytes[18] = version));
const diary = (file) => writeFileSync(file, 'Dear diary, '.repeat(500));

describe('play goes on, and a copy has the whole history, when the file', () => {
  test.each([
    ['is deleted', (file) => rmSync(file), 'moved'],
    ['is overwritten by another version', (file) => copyFileSync(playedElsewhere(file), file), 'changed'],
    ['is replaced by another version', (file) => renameSync(playedElsewhere(file), file), 'changed'],
    ['is put back as it was before', (file, earlier) => copyFileSync(earlier, file), 'changed'],
    ['is overwritten by something else', diary, 'changed'],
  ])('%s, with or without a step to notice it', async (_, befall, fault) => {
    const { game, copy, file } = await atTheTable();
    const earlier = copyOf(file);
    game.damage('A', 2);
    await copy.save();
    befall(file, earlier);
    const theirs = fault === 'changed' && readFileSync(file);
    await copy.save();
    expect(copy.fault).toBe(fault);

    const history = wholeHistory(game.damage('A', 5));
    await copy.finish();
    expect(copy.fault).toBe(fault);
    if (theirs) expect(readFileSync(file).equals(theirs)).toBe(true);
    const kept = temporaryFile();
    await copy.copyTo(kept);
    expect(wholeHistory(gameIn(kept))).toEqual(history);
  });
});

describe('the file catches up once it is no longer', () => {
  function lock(file) {
    const other = connect(file);
    other.exec('BEGIN IMMEDIATE');
    return () => other.exec('ROLLBACK');
  }
  function move(file) {
    const away = temporaryFile();
    renameSync(file, away);
    return () => copyFileSync(away, file);
  }
  const protect = (file) => setWritable(file, 3) && (() => setWritable(file, 1));

  test.each([
    ['locked', lock],
    ['moved', move],
    ['readOnly', protect],
  ])('%s', async (fault, befall) => {
    const { game, copy, file } = await atTheTable();
    const heard = [];
    copy.on('troubleChanged', () => heard.push(copy.fault));
    const putRight = befall(file);
    game.damage('A', 1).damage('A', 2);
    await copy.save();
    putRight();
    await copy.save();
    expect([heard, gameIn(file).pool('A')]).toEqual([[fault, null], 17]);
  });
});

test('a step that the working copy has no room for is refused, and changes nothing', async () => {
  const { game, copy } = await atTheTable();
  const shown = game.state;
  copy.campaign.database.get('PRAGMA max_page_count = 1');
  expect(game.refusal('note', { text: 'Long ago. '.repeat(9000) })).toContain('was not done: the disk is full');
  expect(game.state).toBe(shown);
  copy.campaign.database.get('PRAGMA max_page_count = 100000');
  game.damage('A', 1);
  await copy.save();
  expect(gameIn(copy.file).pool('A')).toBe(19);
});

describe('after a crash, a step that was shown but not yet delivered', () => {
  /** The files as they are at this instant, with the GM's file put back to that instant after the table has closed. */
  async function crashed() {
    const { game, copy, file, root } = await atTheTable();
    game.damage('A', 4);
    const [left, asItWas] = [temporaryFolder(), readFileSync(file)];
    cpSync(root, left, { recursive: true, filter: (name) => !name.endsWith('-shm') });
    await copy.finish();
    writeFileSync(file, asItWas);
    return { left, file };
  }

  test('reaches the file', async () => {
    const { left, file } = await crashed();
    expect(gameIn(copyOf(file)).pool('A')).toBe(20);
    await settleLeftovers(left, doChore, () => refuse('Nothing should need keeping.'));
    expect([gameIn(file).pool('A'), readdirSync(left)]).toEqual([16, []]);
  });

  test('is kept if the file has changed, and waits for another launch if it cannot be', async () => {
    const { left, file } = await crashed();
    copyFileSync(playedElsewhere(file), file);
    await settleLeftovers(left, doChore, async () => false);
    const kept = temporaryFile();
    await settleLeftovers(left, doChore, ({ copyTo }) => copyTo(kept).then(() => true));
    expect([gameIn(kept).pool('A'), gameIn(file).pool('A'), readdirSync(left)]).toEqual([16, 11, []]);
  });
});

describe('what is left of the past', () => {
  const picture = (subject) => Buffer.from(`RIFF0000WEBP a picture of ${subject}`);
  const found = (file) =>
    ['nobody', 'the old face', 'the new face', 'Undone plot', 'Abandoned plot', 'Standing plot'].filter((text) =>
      readFileSync(file).includes(text),
    );

  async function played() {
    const table = await atTheTable(upToDateFile());
    const { game, copy } = table;
    addPicture(copy.campaign.database, picture('nobody'));
    for (const subject of ['the old face', 'the new face']) {
      const portrait = addPicture(copy.campaign.database, picture(subject));
      game.run('editCharacter', { id: game.id('A'), changes: { portrait } });
    }
    game.run('note', { text: 'Abandoned plot' }).undo().run('note', { text: 'Standing plot' });
    game.run('note', { text: 'Undone plot' }).undo();
    await copy.save();
    return table;
  }

  test('in a copy, and in the closed file, is what undo and the chronicle can reach', async () => {
    const { copy, file } = await played();
    const spare = temporaryFile();
    await copy.copyTo(spare);
    await copy.finish();
    const reachable = ['the old face', 'the new face', 'Undone plot', 'Abandoned plot', 'Standing plot'];
    expect([found(spare), found(file)]).toEqual([reachable, reachable]);
  });

  test('includes the pictures that only the players’ screen names', async () => {
    const { game, copy, file } = await atTheTable();
    const screen = new TestScreen(game);
    const subjects = ['face', 'frozen map', 'shown map', 'ready map', 'removed map'];
    const [portrait, frozen, shown, ready, removed] = subjects.map((subject) => screen.addPicture(subject));
    game.add('Wolf', { side: 'foe' }).run('editCharacter', { id: game.id('Wolf'), changes: { portrait } });
    screen.set({ holdsResults: true, picture: frozen, gallery: [frozen, removed] });
    game
      .damage('A', 3)
      .run('remove', { ids: game.ids('Wolf') })
      .run('end');
    expect(JSON.stringify(game.state)).not.toContain(portrait);
    expect(JSON.stringify(screen.showing.screenful())).toContain(portrait);

    const picturesIn = (path) => subjects.filter((subject) => readFileSync(path).includes(pictureOf(subject)));
    const [held, clean] = [temporaryFile(), temporaryFile()];
    await copy.copyTo(held);
    expect(picturesIn(held)).toEqual(['face', 'frozen map', 'removed map']);

    screen.set({ isFrozen: true });
    screen.set({ picture: shown, gallery: [ready] });
    await copy.save();
    await copy.copyTo(clean, 'clean');
    await copy.finish();
    expect(picturesIn(file)).toEqual(['face', 'frozen map', 'shown map', 'ready map']);
    expect(picturesIn(clean)).toEqual(['shown map', 'ready map']);
  });

  test('in a clean copy is nothing, and it plays on from the table as it stands', async () => {
    const { game, copy } = await played();
    const clean = temporaryFile();
    await copy.copyTo(clean, 'clean');
    expect(found(clean)).toEqual(['the new face', 'Standing plot']);
    const shared = gameIn(clean);
    expect([shared.state, shared.log]).toEqual([game.state, game.log]);
    expect(shared.campaign.undoable).toEqual({ undo: null, redo: null });
    expect([shared.damage('A', 3).pool('A'), shared.undo().pool('A')]).toEqual([17, 20]);
  });
});
