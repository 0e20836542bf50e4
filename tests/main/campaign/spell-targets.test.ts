import { expect, test } from 'vitest';
import { MIGRATIONS } from '@main/campaign/migrations';
import { systemOf } from '@shared/games/registry';
import { TestGame } from '../../support/game';
import { bringIn, entry } from '../library/support';

const limitsOf = (system, data) => {
  const spell = systemOf(system).spell.parse(data);
  return (spell.levels ?? [spell]).map(({ mostTargets }) => mostTargets);
};

test.each([
  ['spell-dice', {}, [null], [1]],
  ['thedastria', {}, [null], [1]],
  ['mistrunner', {}, [null], [1]],
  ['arylon', {}, [null], [1]],
  ['arylon', { levels: [{ die: 6, mostTargets: 2 }, { die: 8 }] }, [2, null], [2, 1]],
])('a released spell of %s takes as many targets as it did', async (system, data, asBefore, asNew) => {
  const spell = { kind: 'spell', name: 'Zap', description: '', tags: [], data };
  expect(limitsOf(system, MIGRATIONS[0].libraryEntry({ id: '9', ...spell }, system).data)).toEqual(asBefore);

  for (const [version, limits] of [
    [1, asBefore],
    [2, asNew],
  ]) {
    const game = new TestGame(systemOf(system));
    await bringIn(game, 'pack.json', JSON.stringify({ format: 'spellwarden-pack', version, system, entries: [spell] }));
    expect(limitsOf(system, entry(game, 'spell', 'Zap').data)).toEqual(limits);
  }
});
