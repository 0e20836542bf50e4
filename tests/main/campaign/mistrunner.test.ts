import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { MistrunnerGame } from '../../shared/games/mistrunner/table';
import { temporaryFile } from '../../support/folder';

const FILE = gunzipSync(readFileSync(join(import.meta.dirname, '../../fixtures/format-1-mistrunner.spellwarden.gz')));

function opened() {
  const [game, path] = [new MistrunnerGame(), temporaryFile()];
  writeFileSync(path, FILE);
  game.campaign = OpenCampaign.open(path, game.options);
  onTestFinished(() => game.campaign.close());
  return game;
}

/** With only one of its prompts left, counted in the order in which they were opened. */
function at(place) {
  const game = opened();
  for (const { id } of game.prompts.toSpliced(place, 1)) game.run('cancel', { prompt: id });
  return game;
}

describe('a Mistrunner campaign of format 1', () => {
  test('has all of its prompts, and undoes to the empty table and back', () => {
    const game = opened();
    expect(game.prompts).toHaveLength(13);
    const left = game.state;
    while (game.campaign.undoable.undo) game.undo();
    expect(game.state.characters).toEqual({});
    while (game.campaign.undoable.redo) game.redo();
    expect(game.state).toEqual(left);
  });

  test('goes on with a long cast whose time was up', () => {
    const game = at(0).total(9).totals({ 'Foe of I': 1 });
    expect([game.pa('I'), game.effects('Foe of I')]).toEqual([45, ['Grave Chill']]);
  });

  test('goes on with a cast that was yet to be rolled', () => {
    const game = at(1).total(9).load(4).totals({ 'Foe of A': 1 });
    expect([game.pa('A'), game.pool('Foe of A')]).toEqual([45, 24]);
  });

  test('goes on with a resistance roll, and takes no Pa again', () => {
    const game = at(2).load(4).totals({ 'Foe of B': 9 });
    expect([game.pa('B'), game.pool('Foe of B')]).toEqual([45, 24]);
  });

  test('goes on with the choice of a mishap', () => {
    expect(at(3).load(4).answer({ result: 'Backfire' }).pool('C')).toBe(30 - (4 + 1) * 2);
  });

  test('goes on with identifying a spell as it is cast', () => {
    const game = at(4);
    game
      .totals({ A: 6 }, { who: game.ids('A') })
      .load(4)
      .totals({ 'Foe of D': 1 });
    expect([game.publicLog.includes('The spell is Cinder Lash'), game.pool('Foe of D')]).toEqual([true, 24]);
  });

  test('goes on with real dice for damage', () => {
    expect(at(5).answer({}, { damage: '4' }).pool('Foe of E')).toBe(24);
  });

  test('goes on with resisting a spell gone awry', () => {
    expect(at(6).load(4).totals({ 'Foe of F': 1 }).pool('Foe of F')).toBe(20);
  });

  test('goes on with summoning, countering, identifying and a test', () => {
    expect(at(7).total(9).effect('Raw magic').count).toBe(3);
    expect(at(8).total(9).effects('A')).toEqual([]);
    expect(at(9).totals({ L: 6 }).effects('A')).toEqual(['Grave Chill']);
    expect(at(10).totals({ M: 6 }).log.at(-1)).toMatch(/^M passes the Fire test/);
  });

  test('goes on with an imposed backfire, and with placing a ward', () => {
    expect(at(11).answer({}, { damage: '4' }).pool('N')).toBe(26);
    expect(at(12).answer().effect('Ward').data.power).toBe(8);
  });

  test('has long work that can be finished or interrupted', () => {
    const game = opened().press('Casting Cinder Lash', 'Finish now').total(9).load(4).totals({ 'Foe of G': 1 });
    expect([game.pa('G'), game.pool('Foe of G')]).toEqual([45, 24]);
    expect(game.press('Enchanting Wand', 'Finish now').total(9).items('H')).toEqual(['Wand: Fetish, 3 of 3 points']);
    expect(opened().press('Enchanting Wand', 'Interrupt').effects('H')).toEqual([]);
  });

  test('has spells that still cast, with a casting time', () => {
    const game = opened().cast('Cinder Lash', ['Foe of O'], 'O');
    expect(game.field('time', { form: 'formula' }).value).toBe('2 rounds');
    expect(game.total(9).load(4).totals({ 'Foe of O': 1 }).pool('Foe of O')).toBe(24);
  });
});
