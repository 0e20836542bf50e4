import { describe, expect, test } from 'vitest';
import { keyIn } from '@shared/definition/layout';
import { addingStats, asWritten, inheritedUnder, textFrom } from '@shared/features/workshop/beginnings';
import anyGameText from '@shared/games/any-game.yaml?raw';
import { DEFAULT_SYSTEM, SYSTEMS } from '@shared/games/registry';
import { TestGame } from '../../../support/game';
import { FERRY } from '../../definition/ferry';
import { drafted, exactly } from './drafting';

const hero = (sheet, ...conditions) => ({ people: [{ sheet, conditions }] });

describe('the bench', () => {
  test('gives an action’s odds for the stats and conditions that are set', () => {
    const game = drafted(FERRY);
    // 2d8 makes 11 or more in 21 ways, 13 or more in 10, and 6 or less in 15.
    expect(exactly(game.try('actions', 'Vent', hero({ guile: 2 })).odds)).toMatchObject({
      Smooth: '21/64',
      Aground: '15/64',
      'Damage to Rival': '231/128',
    });
    expect(exactly(game.try('actions', 'Vent', hero({ guile: 2 }, 'Chilled')).odds).Smooth).toBe('5/32');
  });

  test('charts them along the stat that the action reads', () => {
    const { axis, points } = drafted(FERRY).try('actions', 'Vent').chart;
    expect(axis).toEqual({ seat: 0, stat: 'guile' });
    expect(points.map(({ at, odds }) => `${at}: ${exactly(odds).Smooth}`)).toEqual([
      ...['-1: 3/32', '0: 5/32', '1: 15/64', '2: 21/64'],
      ...['3: 7/16', '4: 9/16', '5: 43/64'],
    ]);
  });

  test('keeps a chart within the stat’s bounds', () => {
    const { points } = drafted(FERRY).try('actions', 'Vent', { axis: { seat: 1, stat: 'rank' } }).chart;
    expect(points.map(({ at }) => at)).toEqual([1, 2, 3, 4, 5]);
  });

  test('rolls, and says what became of everyone', () => {
    const { entries, after } = drafted(FERRY, { faces: [1, 2, 4] }).roll('actions', 'Vent');
    expect(entries.flatMap(({ roll }) => roll?.total ?? [])).toEqual([3, 4]);
    expect(after).toEqual([
      { name: 'Hero', facts: ['Oil 3/4', 'Chilled'] },
      { name: 'The party', facts: ['Fog 1/3'] },
    ]);
  });

  test('tries a check against a number that can be changed, a table, a spell and a class’s action', () => {
    const any = drafted(
      textFrom(DEFAULT_SYSTEM, [anyGameText]).replace('more stats: true', 'stats: { dex: { default: 2 } }'),
    );
    const { fields, odds } = any.try('checks', 'save', { values: { difficulty: 15 } });
    expect([fields.map(({ label }) => label), exactly(odds).Success]).toEqual([['Difficulty'], '2/5']);
    const game = drafted(FERRY);
    expect(exactly(game.try('tables', 'Omen').odds)).toMatchObject({ '1-3': '3/4', 4: '1/4' });
    expect(exactly(game.try('spells', 'Ember').odds)['Damage to Rival']).toBe('7/2');
    const subject = { part: 'actions', name: 'Stoke', of: { part: 'classes', name: 'Stoker' } };
    expect(game.try('', '', { subject }).problem).toBe('');
  });

  test('goes on with the last sound rules while there is a mistake, which cannot be applied', () => {
    const game = drafted(FERRY);
    const { mistakes } = game.after([{ does: 'set', path: ['checks', 'risk', 'dice'], value: '2d' }]);
    expect(mistakes.map(({ path }) => path)).toContainEqual(['checks', 'risk', 'dice']);
    expect(exactly(game.try('actions', 'Vent').odds).Smooth).toBe('5/32');
    expect(game.study.preview({ state: new TestGame().state }).reason).toMatch(/mistakes/);
  });

  test('says why an action has no odds', () => {
    const game = drafted('game: G\nactions: { Loop: { do: [{ use: Loop }] } }');
    expect(game.try('actions', 'Loop')).toMatchObject({
      odds: { lacking: expect.stringMatching(/too long/) },
      chart: null,
    });
  });
});

describe('a draft that starts from a game', () => {
  test('is a copy of a pure file, with the stats that the campaign added', () => {
    const game = drafted(textFrom(DEFAULT_SYSTEM, [FERRY, anyGameText]));
    const { text, mistakes } = game.after(addingStats(game.written, ['Dex']));
    expect([text.includes('# Anyone can be given spells'), text.endsWith('stats:\n  Dex: {}\n'), mistakes]).toEqual([
      true,
      true,
      [],
    ]);
  });

  test.each(SYSTEMS.filter((game) => game !== DEFAULT_SYSTEM))(
    'extends $name, whose spells and tables copy in',
    (base) => {
      const game = drafted(textFrom(base, []));
      const edits = ['spells', 'tables'].flatMap((part) =>
        Object.entries(inheritedUnder(base, part))
          .slice(0, 60)
          .map(([name, one]) => ({
            does: 'set',
            path: [part, name],
            value: asWritten(keyIn(game.layout, part).item, one),
          })),
      );
      expect(edits.length).toBeGreaterThan(0);
      expect(game.after(edits).mistakes.map(({ path, cause }) => `${path}: ${cause}`)).toEqual([]);
    },
  );
});

test('what a choice proposes is a formula only where it asks for a number', () => {
  const causesOf = (step) => drafted(`game: G\nactions: { Go: { do: [${step}] } }`).mistakes.map(({ cause }) => cause);
  expect(causesOf('{ choose: way, options: [Fight back, Flee], default: Fight back }')).toEqual([]);
  expect(causesOf('{ choose: much, from: 1, default: 1 + }')).toEqual([expect.stringContaining('in "1 +"')]);
});
