import { expect, test } from 'vitest';
import { systemOf } from '@shared/games/registry';
import { TestGame, threeInAFight } from '../../support/game';

test.each([
  ['spell-dice', '@highest', (outcome) => ({ partial: outcome })],
  ['thedastria', '@dragon', (outcome) => ({ full: outcome })],
  ['mistrunner', '@margin', (outcome) => ({ outcome })],
  ['arylon', '@effect', (outcome) => ({ levels: [{ outcome }] })],
])('in %s a spell can use %s, and a mistyped variable is refused as it is saved', (system, variable, dataWith) => {
  const game = new TestGame(systemOf(system));
  const saving = (damage) => game.refusal('saveEntry', { kind: 'spell', name: 'Zap', data: dataWith({ damage }) });
  expect(saving('d6+@totl')).toMatch(new RegExp(`@totl.*Use .*${variable}`));
  expect(saving(`d6+${variable}`)).toBeNull();
});

test('a tick that names a trait which its bearer lacks says so, and does not hold up the turn', () => {
  const game = threeInAFight().afflict('B', 'Venom', '', { tick: { amount: '@grit' } });
  expect(game.next().active).toBe('B');
  expect(game.log.at(-1)).toMatch(/Venom on B.*@grit/);
  expect(game.pool('B')).toBe(20);
});
