import { expect, test } from 'vitest';
import { systemFrom } from '@shared/definition/system';
import { someOf } from '@shared/features/seats/view';
import { headlineOf } from '../../../src-renderer/console/prompt/headline';
import { TestGame } from '../../support/game';
import { SALT_MARSH } from './salt-marsh';

test('a critical that is like no other outcome does not lead the odds', () => {
  const outcomes = { Critical: 'total = 20', Success: 'total >= 11', Failure: 'otherwise' };
  const checks = { ...SALT_MARSH.checks, leap: { dice: 'd20', outcomes } };
  const actions = { ...SALT_MARSH.actions, Leap: { do: [{ check: 'leap' }] } };
  const game = new TestGame(systemFrom({ ...SALT_MARSH, checks, actions })).add('Ana');
  game.run('use', { action: 'Leap', by: game.id('Ana') });
  expect(headlineOf(game.page().odds().chances).label).toBe('Success');
});

test('on a phone, a critical is part of a hit only where the hit is listed with it', () => {
  const all = [{ label: 'Hit' }, { label: 'Critical', depth: 1 }];
  expect([someOf(all, all), someOf(all, all.slice(1))]).toEqual([all, [{ label: 'Critical' }]]);
});
