import { describe, expect, test } from 'vitest';
import { HOUR, mistTable } from './table';

test.each([
  [1, 60],
  [-2, 30],
  [3, 80],
  [-3, 20],
])('Essence %i gives %i Pa', (essence, pa) => {
  expect(mistTable().editSheet('Morris', { essence }).pa()).toBe(pa);
});

test('Essence runs from −3 to +3', () => {
  expect(() => mistTable().editSheet('Morris', { essence: 4 })).toThrow('The most is 3');
});

test.each([
  [9, 5],
  [7, 7],
  [4, 10],
  [14, 0],
  [15, 0],
])('lifting a weight at TN 7, a total of %i costs %i Pa', (total, cost) => {
  expect(mistTable().cast('Lift a weight').total(total, { base: 7 }).pa()).toBe(50 - cost);
});

test('as a formula it is TN 8, and a 9 costs 7', () => {
  const game = mistTable().invent('Lift', {}).cast('Lift');
  expect(game.field('tn', { form: 'formula' }).value).toBe(8);
  expect(game.total(9, { form: 'formula' }).pa()).toBe(43);
});

test('the GM can override the TN and the cost, and the margin still moves it', () => {
  const game = mistTable().invent('Lift', {});
  expect(game.cast('Lift').total(9, { tn: 10 }).pa()).toBe(39);
  expect(game.cast('Lift').total(9, { cost: 3 }).pa()).toBe(38);
});

test('Pa goes below 0, the last spell still lands, and the caster is done even when Pa is given back', () => {
  const game = mistTable().setPa(2).cast('Lift').total(7, { base: 7, lasts: '1 minute' });
  expect([game.pa(), game.effect('Lift').data.power]).toEqual([-5, 7]);
  game.setPa(40);
  expect(() => game.cast('Lift')).toThrow('Morris ran out of Pa, and is done for the day.');
  expect(() => game.act('summon')).toThrow('done for the day');
});

test('exactly 0 Pa ends the day’s casting, and 1 does not', () => {
  expect(mistTable().setPa(7).cast('Lift').total(6).effects('Morris')).toEqual([]);
  expect(mistTable().setPa(6).cast('Lift').total(6).effects('Morris')).toEqual(['Done for the day']);
});

test('“Do it anyway” is asked for once, and logged', () => {
  const game = mistTable().setPa(0);
  game.run('cast', { caster: game.id('Morris'), targets: [], anyway: true }).total(6);
  expect(game.pa()).toBe(-6);
  expect(game.log).toContain('The GM overrules: Morris ran out of Pa, and is done for the day.');
});

test('a new day resets Pa only for those who rested', () => {
  const game = mistTable({ fight: false }).setPa(-4).setPa(-4, 'Ana');
  game.run('rest', { seconds: 8 * HOUR }).answer({ who: game.ids('Morris') });
  expect([game.pa(), game.pa('Ana')]).toEqual([50, -4]);
  expect(game.cast('Lift').total(6).pa()).toBe(44);
  expect(() => game.cast('Whisper', [], 'Ana')).toThrow('Ana has no Pa, and needs a proper rest.');
});

test('neither a nap nor a sleepless dawn gives Pa back', () => {
  const game = mistTable({ fight: false }).setPa(10);
  game.run('rest', { seconds: 4 * HOUR }).finish();
  expect(game.run('wait', { seconds: 24 * HOUR }).pa()).toBe(10);
});

test('the players are not told that a foe has run dry', () => {
  const game = mistTable().setPa(0, 'Witch');
  expect(game.effects('Witch')).toEqual(['Done for the day']);
  expect(game.seenByPlayers).not.toContain('Done for the day');
});

test('eight hours that are not a night’s rest give no Pa back', () => {
  const game = mistTable({ fight: false }).setPa(10);
  expect(
    game
      .run('rest', { seconds: 8 * HOUR })
      .answer({ night: false })
      .pa(),
  ).toBe(10);
});

describe('Pa resets once a day', () => {
  const sleep = (game) => game.run('rest', { seconds: 8 * HOUR }).finish();
  const at = (hour) => mistTable({ fight: false }).run('setClock', { day: 1, hour, minute: 0 });

  test.each([7, 12, 22])('in three rests on end from %i o’clock', (hour) => {
    const game = at(hour);
    const after = [1, 2, 3].map(() => sleep(game.setPa(10)).pa());
    expect(after.toSorted()).toEqual([10, 10, 50]);
  });

  test('at the next dawn, for someone who slept by day', () => {
    const game = at(7).setPa(10).setPa(10, 'Ana');
    game.run('rest', { seconds: 8 * HOUR }).answer({ who: game.ids('Morris') });
    expect([game.pa(), game.effects('Morris')]).toEqual([10, ['Rested']]);
    game.run('wait', { seconds: 20 * HOUR });
    expect([game.pa(), game.pa('Ana'), game.effects('Morris')]).toEqual([50, 10, []]);
  });

  test('for a foe too', () => {
    expect(sleep(at(22).setPa(3, 'Witch')).pa('Witch')).toBe(60);
  });
});
