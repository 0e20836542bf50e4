// A campaign played through a real working copy. Its chores are the real ones, done on the test's own thread.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { onTestFinished } from 'vitest';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { CHORES } from '@main/working-copy/chores';
import { WorkingCopy } from '@main/working-copy/working-copy';
import { anyGame } from '@shared/games/any-game';
import { temporaryFile } from '../../support/folder';
import { TestGame } from '../../support/game';
import { copyOf, FIXTURE } from '../campaign/files';

export const doChore = async (name, ...values) => CHORES[name](...values);

export const temporaryFolder = () => dirname(temporaryFile());

/** The fixture's fight, in today's format. */
export function upToDateFile() {
  const file = copyOf(FIXTURE);
  OpenCampaign.open(file).close();
  return file;
}

export async function atTheTable(file = upToDateFile(), { beforeUpgrade = async () => undefined } = {}) {
  const root = temporaryFolder();
  const copy = await WorkingCopy.open(file, { root, doChore, beforeUpgrade });
  const game = new TestGame(anyGame);
  game.campaign = copy.campaign;
  onTestFinished(() => copy.campaign.database.sqlite.isOpen && copy.finish());
  return { game, copy, file, root };
}

export function rewrite(path, change) {
  const bytes = readFileSync(path);
  change(bytes);
  writeFileSync(path, bytes);
  return path;
}

export function connect(path) {
  const sqlite = new DatabaseSync(path);
  onTestFinished(() => sqlite.close());
  return sqlite;
}

/** Every row of a file, read apart from the product. */
export function rowsIn(path) {
  const sqlite = new DatabaseSync(path, { readOnly: true });
  const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").all();
  const rows = tables.map(({ name }) => [name, sqlite.prepare(`SELECT * FROM ${name} ORDER BY 1`).all()]);
  sqlite.close();
  return Object.fromEntries(rows);
}
