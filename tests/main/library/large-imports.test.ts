import { expect, test } from 'vitest';
import { takeParts, travel } from '@main/library/import-steps';
import { LongWork } from '@main/long-work';
import { attempt } from '@shared/base/refusal';
import { partlyImported } from '@shared/library/intake/parts';
import { TestGame } from '../../support/game';
import { namesOf, open } from './support';

const RATS = `Name,HP\n${Array.from({ length: 1000 }, (_, at) => `Rat ${at},3`).join('\n')}\n`;

/** A campaign with the app's long work around it. `afterStep` is called as each step is published. */
function atTheDesk() {
  const game = new TestGame();
  const desk = { game, afterStep: () => undefined };
  const host = { campaign: () => game.campaign, send: () => undefined, publish: () => desk.afterStep() };
  const work = new LongWork(host);
  return Object.assign(desk, {
    work,
    rats: () => namesOf(game, 'creature').length,
    half: () => partlyImported(game.campaign.undoable.undo),
    travel: (way) => travel(host, work, way),
    async bringIn(text, options) {
      const commands = (await open(game, 'rats.csv', text)).commands(options);
      return takeParts(host, work, commands.length, async (at) => commands[at]);
    },
    async stoppedAtOnce(doing) {
      desk.afterStep = () => work.stop();
      await expect(doing()).rejects.toThrow('was stopped');
      desk.afterStep = () => undefined;
    },
  });
}

test('an import of several steps is one Undo and one Redo', async () => {
  const desk = atTheDesk();
  await desk.bringIn(RATS);
  expect(desk.game.campaign.step).toBeGreaterThan(2);
  expect([desk.rats(), desk.game.campaign.undoable.undo]).toEqual([1000, 'Import rats.csv']);
  await desk.travel('undo');
  expect([desk.rats(), desk.game.campaign.undoable]).toEqual([0, { undo: null, redo: 'Import rats.csv' }]);
  await desk.travel('redo');
  expect([desk.rats(), desk.half()]).toEqual([1000, null]);
});

test('one that is stopped is known to be half done, and importing again brings the rest', async () => {
  const desk = atTheDesk();
  await desk.stoppedAtOnce(() => desk.bringIn(RATS));
  expect([desk.rats() > 0, desk.rats() < 1000, desk.half()]).toEqual([true, true, 'rats.csv']);
  await desk.bringIn(RATS);
  expect([desk.rats(), desk.half()]).toEqual([1000, null]);
});

test.each([
  ['undo', 0],
  ['redo', 1000],
])('an Undo that is stopped is known to be half done, and %s finishes it', async (way, rats) => {
  const desk = atTheDesk();
  await desk.bringIn(RATS);
  await desk.stoppedAtOnce(() => desk.travel('undo'));
  expect(desk.half()).toBe('rats.csv');
  await desk.travel(way);
  expect([desk.rats(), desk.half()]).toEqual([rats, null]);
});

test('it is whole even if its last part changes nothing', async () => {
  const desk = atTheDesk();
  await desk.bringIn(RATS);
  await desk.bringIn(RATS.replaceAll(',3', ',4').replace('\n', '\nBat,1\n'), { updates: false });
  expect([desk.rats(), desk.half()]).toEqual([1001, null]);
});

test('no other step comes between its own', async () => {
  const desk = atTheDesk();
  const reasons = [];
  desk.afterStep = () => reasons.push(attempt(() => desk.work.checkTableIsFree()).reason);
  await desk.bringIn(RATS);
  expect(new Set(reasons)).toEqual(new Set(['Importing is under way. Wait for it, or press Esc to stop it.']));
  desk.work.checkTableIsFree();
});
