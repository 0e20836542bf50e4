import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeExport } from '@main/chronicle/write-export';
import { writeWhole } from '@main/saving/write-whole';
import { copyOf, exportsOf } from '../../support/evening';
import { threeInAFight } from '../../support/game';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'spellwarden-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const exportTo = async (name, game = threeInAFight()) => writeExport(join(folder, name), await copyOf(game), 'md');

test('an export of many slices replaces the old file whole', async () => {
  const game = threeInAFight();
  for (const sign of 'é竜xyz') game.run('note', { text: sign.repeat(90_000) }).next(3);
  writeFileSync(join(folder, 'log.md'), 'last week');
  await exportTo('log.md', game);
  expect(readFileSync(join(folder, 'log.md'), 'utf8')).toBe((await exportsOf(game)).md);
  expect(readdirSync(folder)).toEqual(['log.md']);
});

test('a failure half way keeps the old file and leaves no other', async () => {
  writeFileSync(join(folder, 'log.md'), 'last week');
  async function* broken() {
    yield 'this w';
    throw new Error('Out of ink');
  }
  await expect(writeWhole(join(folder, 'log.md'), broken())).rejects.toThrow('Out of ink');
  expect(readFileSync(join(folder, 'log.md'), 'utf8')).toBe('last week');
  expect(readdirSync(folder)).toEqual(['log.md']);
});

test('a place that cannot be written to is named with the reason', async () => {
  await expect(exportTo('gone/log.md')).rejects.toThrow('log.md could not be saved: no such file or directory.');
  mkdirSync(join(folder, 'taken.md'));
  await expect(exportTo('taken.md')).rejects.toThrow('taken.md could not be saved');
  expect(readdirSync(folder)).toEqual(['taken.md']);
});

test('an export never replaces a campaign', async () => {
  await expect(exportTo('Keep.spellwarden')).rejects.toThrow('That is the name of a campaign file.');
  expect(readdirSync(folder)).toEqual([]);
});
