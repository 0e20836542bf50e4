// A system that the app has never heard of, and that no file outside this folder names.
import { expect, test } from 'vitest';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { fractionInWords } from '@shared/dice/fraction';
import { procedure } from '@shared/kernel/procedure';
import { castInput } from '@shared/mechanics/casts';
import { temporaryFile } from '../../../support/folder';
import { TestGame } from '../../../support/game';
import { candles } from './system';

function casting(options) {
  const game = new TestGame(candles, options).add('Orc', { health: 20 });
  game.add('Wick', { side: 'party', spells: [game.spell('Singe')], sheet: { candles: 3 } });
  return game.run('cast', { caster: game.id('Wick') });
}

test('a new system prompts, has odds, casts, undoes and rests', () => {
  const game = casting();
  expect(fractionInWords(game.page({ burnt: 2 }).odds().chances[0].chance)).toBe('11/36');
  expect(() => game.answer({ burnt: 4 })).toThrow('Wick has 3 Candles');

  game.answer({ burnt: 2 }, { roll: '6 6' });
  expect([game.pool('Orc'), game.pool('Wick', 'candles')]).toEqual([14, 1]);
  expect([game.undo().pool('Orc'), game.redo().pool('Orc')]).toEqual([20, 14]);
  expect(game.run('rest').finish().pool('Wick', 'candles')).toBe(3);
});

test('a prompt that waited through a change of its rules is cancelled, with a notice', () => {
  const game = casting({ path: temporaryFile() });
  game.campaign.close();
  const cast = procedure(castInput, () => undefined, 2);
  game.campaign = OpenCampaign.open(game.campaign.path, { systems: [{ ...candles, procedures: { cast } }] });
  expect([game.prompts, game.log.at(-1)]).toEqual([[], expect.stringContaining('rules have changed')]);
  game.campaign.close();
});
