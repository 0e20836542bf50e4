// An Arylon campaign from the first release. `tests/fixtures/format-1-arylon.ts` tells how it was played.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { ArylonGame, STRONG } from '../../shared/games/arylon/table';
import { temporaryFile } from '../../support/folder';

function opened() {
  const path = temporaryFile();
  writeFileSync(
    path,
    gunzipSync(readFileSync(join(import.meta.dirname, '../../fixtures/format-1-arylon.spellwarden.gz'))),
  );
  const game = new ArylonGame();
  game.campaign = OpenCampaign.open(path, game.options);
  onTestFinished(() => game.campaign.close());
  const about = (words) => game.prompts.findLast(({ title }) => title.includes(words)).id;
  const answer = (words, values = {}, faces = {}) => game.run('answer', { prompt: about(words), values, faces });
  return { game, answer, cancel: (words) => game.run('cancel', { prompt: about(words) }) };
}

test('every waiting prompt goes on from where it was', () => {
  const { game, answer, cancel } = opened();
  const effect = { effect: '2' };
  const orc = (name) => game.pool(`${name}’s orc`);
  expect(game.prompts).toHaveLength(18);

  answer('Ada casts', { threshold: '10' });
  for (const name of ['Ada', 'Bo']) answer(`${name}’s Fireball: beat 10`, {}, { dice: STRONG });
  for (const name of ['Ada', 'Bo', 'Cy']) {
    answer(`${name}’s Fireball: place`, {}, effect);
    expect([game.toll(name), orc(name)]).toEqual([[17, 1], 30]);
  }
  cancel('Di’s Fireball');
  expect(game.toll('Di')).toEqual([16, 7]);

  answer('Ed’s rival counters');
  answer('Ed’s rival’s counter', {}, { dice: '6 8 6 10' });
  answer('Flo’s rival counters', {}, { dice: '2 2 2 2' });
  for (const name of ['Ed', 'Flo', 'Gus']) answer(`${name}’s rival`);
  for (const name of ['Flo', 'Hal']) answer(`${name}’s Fireball stands`, {}, effect);
  expect(['Ed', 'Flo', 'Gus', 'Hal'].map(orc)).toEqual([40, 36, 40, 36]);
  expect([game.toll('Flo’s rival'), game.toll('Gus’s rival')]).toEqual([
    [15, 6],
    [15, 0],
  ]);

  answer('Ivy’s Rime', {}, { damage: '4' });
  answer('Frozen lasts', {}, { duration: '3' });
  answer('Jo’s Fireball', {}, { duration: '2' });
  expect([orc('Ivy'), game.left('Frozen'), game.left('Singed brows')]).toEqual([26, '3 h', '2 h']);

  answer('Kit casts', { threshold: '5', targets: game.ids('Orc') });
  answer('Kit’s Frost Lance', {}, { dice: '6 6 2 2' });
  answer('Kit’s Frost Lance', {}, effect);
  expect([game.pool('Orc'), game.character('Kit').spells.at(-1)]).toEqual([31, game.spell('Frost Lance')]);

  answer('Lu counters');
  answer('Lu’s counter', {}, { dice: '5 5 2 2' });
  answer('Lu’s Counterspell');
  expect(game.toll('Lu')).toEqual([20, 0]);

  answer('Max: Evoking', {}, { dice: '2 3 4' });
  for (const name of ['Max', 'Nan']) answer(`${name}’s Evoking`);
  expect([game.entry('Max fails').text, game.entry('Nan passes').text]).toEqual([
    'Max fails the Evoking test, with a d8 effect die (7 against 9)',
    'Nan passes the Evoking test, with a d8 effect die (12 against 9)',
  ]);

  answer('Finn finishes', {}, { dice: '7 6 2 2', [`${game.id('Fay')}.dice`]: '6 6 2 2' });
  answer('Finn’s Rite');
  answer('held spells');
  answer('Thunder Glyph goes off', { targets: game.ids('Orc') }, effect);
  answer('A mishap for Bea');
  expect(['Finn', 'Fay', 'Vonn', 'Bea'].map((name) => game.toll(name))).toEqual([
    [10, 0],
    [24, 0],
    [21, 1],
    [28, 5],
  ]);
  expect([game.pool('Orc', 'stun'), game.left('Sanctuary'), game.prompts]).toEqual([8, '8 h', []]);
});

function withNoPrompts() {
  const all = opened();
  while (all.game.prompts.length > 0) all.game.cancel();
  return all;
}

test('its timers run out as they would have, and a held spell lapses in an hour', () => {
  const { game, answer } = withNoPrompts();
  game.run('wait', { seconds: 3600 });
  answer('Thunder Glyph goes off', { targets: game.ids('Orc') }, { effect: '2' });
  answer('Tam finishes', {}, { dice: '7 6 2 2', [`${game.id('Tess')}.dice`]: '6 6 2 2' });
  answer('Tam’s Rite');
  expect([game.pool('Orc', 'stun'), game.toll('Tam'), game.toll('Tess')]).toEqual([8, [10, 0], [24, 0]]);
  expect(game.effects('Vonn')).toEqual([]);
  expect(
    game
      .run('wait', { seconds: 2 * 86_400 })
      .keepWaiting()
      .effects('Bea'),
  ).toEqual(['Open to possession']);
});

test('its buttons work, and its spells still cast', () => {
  const { game } = withNoPrompts();
  game.press('Spell burn', 'Healed').press('Casting Rite of Sanctuary', 'Interrupt');
  expect(['Bea', 'Tam', 'Tess'].flatMap((name) => game.effects(name))).toEqual([]);
  game.press('Thunder Glyph', 'Fire it').answer({ targets: game.ids('Orc') }, { effect: '2' });
  expect([game.pool('Orc', 'stun'), game.cast('Fireball', 10, STRONG, { targets: ['Orc'] }).pool('Orc')]).toEqual([
    8, 30,
  ]);
});

test('it can be undone to its beginning, and redone', () => {
  const { game } = opened();
  const present = game.state;
  while (game.campaign.undoable.undo) game.undo();
  expect([game.state.characters, game.prompts]).toEqual([{}, []]);
  while (game.campaign.undoable.redo) game.redo();
  expect(game.state).toEqual(present);
});
