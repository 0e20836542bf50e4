// The same spell, cast twice on someone.
import { expect, test } from 'vitest';
import { modifiersOf } from '@shared/mechanics/stats';
import { mistTable, ROUND } from './table';

test.each([
  ['Witch', 'Morris'],
  ['Morris', 'Witch'],
])('an unknown copy and a known one tick once and count once, under the known name: %s, then %s', (first, second) => {
  const effects = [{ name: 'Chill', modifiers: [{ on: 'resistance', add: -1 }], tick: { amount: '1' } }];
  const game = mistTable().invent('Chill', { duration: '5 rounds', outcome: { effects } });
  game.run('editCharacter', { id: game.id('Witch'), changes: { spells: [game.spell('Chill')] } });
  for (const caster of [first, second]) {
    game.cast('Chill', ['Orc'], caster).total(20);
    if (caster === 'Witch') game.answer({ who: [] });
    game.finish();
  }
  expect(game.effects('Orc').sort()).toEqual(['Chill', 'Unknown spell']);
  expect(modifiersOf(game.campaign, game.character('Orc'), 'resistance')).toEqual([{ label: 'Chill', amount: -1 }]);
  expect(game.next(ROUND).pool('Orc')).toBe(29);
  expect(game.entry('takes 1').text).toContain('(Chill)');
});

test('a recast gives the spell the new total as its power, though it be lower', () => {
  const game = mistTable().invent('Mantle', { aim: 'self', duration: '3 rounds' });
  for (const total of [12, 7]) game.cast('Mantle', ['Morris']).total(total).finish();
  expect([game.effects('Morris'), game.effect('Mantle').data.power]).toEqual([['Mantle'], 7]);
});
