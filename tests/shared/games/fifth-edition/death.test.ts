// What those who are out of the fight are called.
import { expect, test } from 'vitest';
import { playerView } from '@shared/features/views/build';
import { sheetOf } from '@shared/features/seats/sheet';
import { exportsOf } from '../../../support/evening';
import { playing } from '../../../support/game-files';
import { Typist } from '../../features/command-line/typist';
import { fight } from './table';

test('one of the party is dead, and a foe is defeated', () => {
  const game = fight().play('damage 100 Bran', 'defeat Ogre');
  expect(game.publicLog).toEqual(expect.arrayContaining(['Bran is dead', 'Ogre is defeated']));
  expect(() => game.play('defeat Bran')).toThrow('Bran is already dead.');
});

test('the players’ screen, the phone and the recap have the word', async () => {
  const game = fight().play('damage 100 Bran');
  expect(JSON.stringify(playerView(game.campaign, []))).toContain('"condition":"defeated","defeatedAs":"dead"');
  expect(sheetOf(game.campaign, game.character('Bran'), new Map()).defeatedAs).toBe('dead');
  expect((await exportsOf(game.play('end'))).chat).toContain('Bran was left dead');
});

test('a game’s one word serves for both sides', () => {
  const game = playing('game: Brawl\nterms: { defeated: taken out }', new Typist());
  game.type('add Bo pc hp 5', 'add Orc hp 5', 'defeat Bo, Orc');
  expect(game.log).toEqual(expect.arrayContaining(['Bo is taken out', 'Orc is taken out']));
});

test('one who is sent to another plane is not dead', () => {
  const game = fight().load(19, 1);
  game.run('cast', {
    caster: game.id('Mira'),
    spell: game.spell('Plane Shift'),
    targets: game.ids('Bran'),
    anyway: true,
  });
  while (game.prompts.length > 0) game.answer({}, {}, true);
  expect([game.effects('Bran'), game.log.includes('Bran is dead')]).toEqual([['On another plane'], false]);
});
