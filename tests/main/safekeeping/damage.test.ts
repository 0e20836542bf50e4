import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Database } from '@main/campaign/database';
import { faultOf } from '@main/campaign/file-trouble';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { salvage } from '@main/safekeeping/salvage';
import { attempt } from '@shared/base/refusal';
import { temporaryFile } from '../../support/folder';
import { seeded } from '../../support/game';
import { copyOf, FIXTURE, gameIn } from '../campaign/files';
import { atTheTable, connect, rewrite, rowsIn, temporaryFolder, upToDateFile } from './table';

const PAGE = 4096;

/** Wipes the first page of the pictures, which opening a campaign has no need to read. */
function scratch(path) {
  const { rootpage } = connect(path).prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'pictures'").get();
  rewrite(path, (bytes) => bytes.fill(0xff, (rootpage - 1) * PAGE, rootpage * PAGE));
}

const misspell = (path) => rewrite(path, (bytes) => bytes.write('Bog rag', bytes.lastIndexOf('Bog hag')));
const altered = (sql) => (path) => connect(path).exec(sql);

describe.each([
  ['today’s format', upToDateFile],
  ['format 1', () => copyOf(FIXTURE)],
])('a file of %s', (_, make) => {
  test.each([
    ['is empty', (path) => truncateSync(path, 0), 'it is empty'],
    ['is cut in half', (path) => truncateSync(path, 8 * PAGE), 'damaged or cut short'],
    ['lacks its last byte', (path) => truncateSync(path, readFileSync(path).length - 1), 'damaged or cut short'],
    ['has a ruined page', scratch, 'damaged or cut short'],
    ['lacks a table', altered('DROP TABLE log'), 'damaged'],
    ['has a garbled line in its log', altered("UPDATE log SET entry = '{' WHERE id = 3"), 'damaged'],
    ['has a garbled step', altered("UPDATE journal SET changes = '[' WHERE step = 2"), 'damaged'],
    ['has a garbled setting', altered("INSERT OR REPLACE INTO meta VALUES ('screenSettings', '{')"), 'damaged'],
    [
      'brings SQL of its own',
      altered('CREATE TRIGGER wipe AFTER INSERT ON log BEGIN DELETE FROM library; END'),
      'not a Spellwarden campaign',
    ],
  ])('that %s is refused, and left as it was', async (_, harm, cause) => {
    const path = make();
    harm(path);
    const bytes = readFileSync(path);
    await expect(atTheTable(path)).rejects.toThrow(cause);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});

test('with any three bits flipped, a file is refused with a cause or else has every row as it was', () => {
  const [sound, random] = [upToDateFile(), seeded(11)];
  connect(sound).exec('VACUUM');
  const rows = rowsIn(sound);
  let refused = 0;
  for (let trial = 0; trial < 100; trial++) {
    const path = rewrite(copyOf(sound), (bytes) => {
      for (let flip = 0; flip < 3; flip++) bytes[Math.floor(random() * bytes.length)] ^= 1 << Math.floor(random() * 8);
    });
    if (attempt(() => OpenCampaign.open(path).close()).ok) expect(rowsIn(path)).toEqual(rows);
    else refused++;
  }
  // Much of so small a file is room to grow.
  expect(refused).toBeGreaterThan(40);
});

test('a file of format 1 that is refused for three flipped bits is known to be damaged', () => {
  const [random, faults] = [seeded(12), new Set()];
  for (let trial = 0; trial < 100; trial++) {
    const path = rewrite(copyOf(FIXTURE), (bytes) => {
      // Beyond the header, which says what kind of file it is.
      for (let flip = 0; flip < 3; flip++)
        bytes[100 + Math.floor(random() * (bytes.length - 100))] ^= 1 << Math.floor(random() * 8);
    });
    try {
      OpenCampaign.open(path).close();
    } catch (error) {
      faults.add(faultOf(error) ?? error.message);
    }
  }
  expect([...faults]).toEqual(['damaged']);
});

test('a file of format 1 whose history does not fit is damaged, and its table can be salvaged', () => {
  const [path, saved] = [copyOf(FIXTURE), temporaryFile()];
  connect(path).exec(`UPDATE journal SET changes = '[{"path":["nowhere"],"after":1}]' WHERE step = 2`);
  expect(() => OpenCampaign.open(path)).toThrow(expect.objectContaining({ fault: 'damaged' }));
  salvage(path, saved);
  expect(gameIn(saved).state).toEqual(gameIn(upToDateFile()).state);
});

test('a missing row is damage too', () => {
  const path = upToDateFile();
  connect(path).exec('DELETE FROM log WHERE id = 3');
  expect(() => OpenCampaign.open(path)).toThrow('damaged');
});

describe('a file too large to be checked as it opens', () => {
  function large() {
    const path = upToDateFile();
    const database = Database.open(path);
    database.write(() => database.run("INSERT INTO pictures VALUES ('map', 'image/webp', zeroblob(5 << 20))"));
    database.close();
    return path;
  }

  test('is played in as any other', async () => {
    const { game, copy, file } = await atTheTable(large());
    game.damage('A', 1);
    await copy.save();
    expect(gameIn(file).pool('A')).toBe(19);
  });

  test('is found to be damaged before anything is written to it or copied from it', async () => {
    const path = misspell(large());
    const bytes = readFileSync(path);
    const { game, copy } = await atTheTable(path);
    game.damage('A', 1);
    await copy.save();
    expect([copy.isDamaged, readFileSync(path).equals(bytes)]).toEqual([true, true]);
    const folder = temporaryFolder();
    await expect(copy.copyTo(`${folder}/Copy.spellwarden`)).rejects.toThrow('damaged');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('names damage that is read before the check has ended', async () => {
    const path = large();
    connect(path).exec("UPDATE log SET entry = '{' WHERE id = 3");
    const { game } = await atTheTable(path);
    expect(() => game.log).toThrow('Part of the campaign could not be read: the file is damaged');
  });
});

test('damage to the open file is noticed, and the working copy is still whole', async () => {
  const { game, copy, file } = await atTheTable();
  misspell(file);
  game.damage('A', 1);
  await copy.save();
  expect([copy.fault, copy.isDamaged]).toEqual(['damaged', false]);
  const kept = temporaryFile();
  await copy.copyTo(kept);
  expect(gameIn(kept).pool('A')).toBe(19);
});

test('what can be read of a damaged file makes a campaign with its table, log and library', () => {
  const [path, saved] = [upToDateFile(), temporaryFile()];
  const whole = gameIn(copyOf(path));
  connect(path).exec("UPDATE log SET entry = '{' WHERE id = 3; UPDATE journal SET changes = '[' WHERE step = 2");
  scratch(path);
  salvage(path, saved);
  const game = gameIn(saved);
  expect(game.state).toEqual(whole.state);
  expect(game.log).toEqual(whole.entries.filter(({ id }) => id !== 3).map(({ text }) => text));
  expect(game.campaign.library.named('creature', 'Bog hag')).toBeDefined();
  expect([game.damage('A', 3).pool('A'), game.undo().pool('A'), game.campaign.undoable.undo]).toEqual([17, 20, null]);
});
