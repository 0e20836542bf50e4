import { expect, test } from 'vitest';
import { fieldsOf } from '@shared/base/schema-fields';
import { defenceByRules, withRulesValues } from '../../src-renderer/console/forms/by-the-rules';
import { Typist } from '../shared/features/command-line/typist';
import { playing } from '../support/game-files';

test('an empty field shows what the class gives, and a typed one shows nothing more', () => {
  const game = playing(
    `
game: Brine
format: 1
defence: 7 + nerve
stats: { brawn: { default: 1 }, nerve: { default: 1 } }
classes: { Deckhand: { stats: { brawn: 3, nerve: 2 } } }
`,
    new Typist(),
  ).play('add Ana pc Deckhand', 'set nerve 5 Ana');
  const { campaign } = game;
  const fields = withRulesValues(campaign, game.character('Ana'), fieldsOf(campaign.system.sheet));
  expect(Object.fromEntries(fields.map(({ key, placeholder }) => [key, placeholder]))).toEqual({ brawn: '3' });
  expect(defenceByRules(campaign, game.character('Ana'))).toBe('12');
});
