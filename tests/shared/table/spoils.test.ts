import { expect, test } from 'vitest';
import { unseenOnOffer } from '@shared/commands/unseen-fallen';
import { systemFrom } from '@shared/definition/system';
import { systemOf } from '@shared/games/registry';
import { exportsOf } from '../../support/evening';
import { Typist } from '../features/command-line/typist';

/** By the SRD an Ogre is worth 450 XP, and a Mage 2,300. */
const twoHeroes = (...lines) =>
  new Typist(systemOf('fifth-edition')).play(
    'add Ana pc fighter 1 init 20',
    'add Bo pc fighter 1 init 19',
    'add Ogre init 5',
    ...lines,
  );
const won = (game) => game.play('defeat Ogre, Mage', 'end');
const ambushed = () => won(twoHeroes('add Mage hidden init 1', 'start'));
const xp = (game) => ['Ana', 'Bo'].map((name) => game.pool(name, 'xp'));

test('a foe who was never seen adds to nothing that the players get', async () => {
  const [haunted, plain] = [ambushed(), twoHeroes('start', 'defeat Ogre', 'end')];
  expect(xp(haunted)).toEqual([225, 225]);
  expect(haunted.campaign.playerView()).toEqual(plain.campaign.playerView());
  expect(await exportsOf(haunted, 'players')).toEqual(await exportsOf(plain, 'players'));
});

test('the GM is offered it, and can count it once', () => {
  const game = ambushed();
  expect(unseenOnOffer(game.campaign).names).toBe('Mage');
  expect(xp(game.run('countUnseen'))).toEqual([1375, 1375]);
  expect(game.publicLog.join()).not.toContain('Mage');
  expect([unseenOnOffer(game.campaign), game.refusal('countUnseen')]).toEqual([
    undefined,
    'Nobody who fell unseen is left to count.',
  ]);
  expect([xp(game.undo()), unseenOnOffer(game.campaign).names]).toEqual([[225, 225], 'Mage']);
});

test.each([
  ['was revealed', 1375, ['add Mage hidden init 1', 'start', 'reveal Mage']],
  ['fought, and then hid', 1375, ['add Mage init 1', 'start', 'damage 1 Mage', 'hide Mage']],
  ['was hidden on arriving', 225, ['add Mage init 1', 'hide Mage', 'start']],
  ['was seen only before the fight', 225, ['add Mage init 1', 'damage 1 Mage', 'hide Mage', 'start']],
])('with a Mage who %s, each gains %i', (_, each, lines) => {
  expect(xp(won(twoHeroes(...lines)))).toEqual([each, each]);
});

test('in any game, only the triggers that go by the fallen run again, and nothing is offered where none does', () => {
  const glory = { on: 'fight end', do: [{ gain: 'fallen.bounty', pool: 'glory' }] };
  const fatigue = { on: 'fight end', do: [{ gain: 1, pool: 'fatigue' }] };
  const [game, unrewarded] = [[glory, fatigue], [fatigue]].map((triggers) => {
    const pools = { glory: { shared: true }, fatigue: { shared: true } };
    return new Typist(systemFrom({ game: 'Bounties', format: 1, stats: { bounty: { default: 7 } }, pools, triggers }))
      .play('add Ana pc', 'add Spy hidden', 'set bounty 7 Spy', 'start')
      .play('defeat Spy', 'end');
  });
  const pools = () => [game.pool(null, 'glory'), game.pool(null, 'fatigue')];
  expect([pools(), game.run('countUnseen') && pools()]).toEqual([
    [0, 1],
    [7, 1],
  ]);
  expect(unseenOnOffer(unrewarded.campaign)).toBeUndefined();
});
