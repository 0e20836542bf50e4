import { randomUUID } from 'node:crypto';
import { readdirSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { Backups } from '@main/safekeeping/backups';
import { copyExactly } from '@main/safekeeping/exact-copy';
import { anyGame } from '@shared/games/any-game';
import { temporaryFile } from '../../support/folder';
import { copyOf, FIXTURE, gameIn, wholeHistory } from '../campaign/files';
import { atTheTable, doChore, temporaryFolder } from './table';

async function withBackups(path, root = temporaryFolder()) {
  const { game, copy, file } = await atTheTable(path);
  const backups = new Backups(root, file);
  const files = () => backups.list().map(({ id }) => backups.fileOf(id));
  return { game, copy, file, root, files, backUp: () => backups.take('session', (to) => copy.copyTo(to)) };
}

function anotherCampaign() {
  const path = temporaryFile();
  OpenCampaign.create(path, 'Other', anyGame).close();
  return path;
}

test('the latest ten are kept, each as the game then stood', async () => {
  const { game, files, backUp } = await withBackups();
  for (let blow = 1; blow <= 12; blow++) await backUp(game.damage('A', 1));
  expect(files().map((file) => gameIn(file).pool('A'))).toEqual([8, 9, 10, 11, 12, 13, 14, 15, 16, 17]);
});

test('they are found, with their history, after the campaign itself is ruined', async () => {
  const { file, root, backUp } = await withBackups();
  await backUp();
  writeFileSync(file, 'Ruined');
  const [backups, restored] = [new Backups(root, file), temporaryFile()];
  await copyExactly(backups.fileOf(backups.list()[0].id), restored, doChore);
  expect(wholeHistory(gameIn(restored))).toEqual(wholeHistory(gameIn(copyOf(FIXTURE))));
});

test('they follow a campaign that is renamed and moved, and not its namesake', async () => {
  const { copy, file, root, backUp } = await withBackups();
  await backUp();
  await copy.finish();
  const moved = temporaryFile('Season two.spellwarden');
  renameSync(file, moved);
  expect(new Backups(root, moved).list()).toMatchObject([{ formerName: 'Test' }]);
  expect(new Backups(root, anotherCampaign()).list()).toEqual([]);
});

test('another campaign in the same place does not push them out', async () => {
  const first = await withBackups();
  await first.backUp();
  await first.copy.finish();
  renameSync(anotherCampaign(), first.file);
  const second = await withBackups(first.file, first.root);
  for (let count = 0; count < 11; count++) await second.backUp();
  expect([second.files().length, gameIn(second.files().at(-1)).active]).toEqual([11, 'A']);
});

test('the draft of one that a crash cut short is cleared away, and nobody else’s file is', async () => {
  const { files, backUp } = await withBackups();
  await backUp();
  const folder = dirname(files()[0]);
  for (const name of [`.${randomUUID()}.part`, '.download.part']) writeFileSync(join(folder, name), 'SQLite');
  await backUp();
  expect(readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual(['.download.part']);
});

test('one that has itself been damaged is not restored', async () => {
  const { files, backUp } = await withBackups();
  await backUp();
  truncateSync(files()[0], 3 * 4096);
  await expect(copyExactly(files()[0], temporaryFile(), doChore)).rejects.toThrow('the file is damaged');
});
