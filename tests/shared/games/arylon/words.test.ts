import { expect, test } from 'vitest';
import { effectRulesInWords, vocabularyOf } from '@shared/mechanics/describing/steps';
import { ArylonGame } from './table';

test.each([
  ['asset', 'A d8 asset die.'],
  ['effectDie', 'A d8 second effect die.'],
  ['threshold', '+8 to threshold.'],
])('8 on %s reads “%s”', (on, text) => {
  const effect = { name: 'Gift', modifiers: [{ on, add: 8 }] };
  expect(effectRulesInWords(effect, vocabularyOf(new ArylonGame().campaign))).toEqual([{ text }]);
});

test('a helper’s part in a long cast is named so', () => {
  const game = new ArylonGame().caster('Ada').begin('Rite of Sanctuary').answer({ threshold: '20' }).answer();
  expect(game.log).toContain('Rite of Sanctuary (helping) on Ada ends');
});
