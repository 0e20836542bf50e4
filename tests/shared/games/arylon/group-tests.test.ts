import { expect, test } from 'vitest';
import { fractionInWords } from '@shared/dice/fraction';
import { ArylonGame } from './table';

function begun(more = {}) {
  const game = new ArylonGame().caster('Mara').add('Rat', { sheet: { evoking: 6, psyche: 6 } });
  const [character, ...others] = game.ids('Vonn', 'Mara', 'Rat');
  return game.run('test', { character, others, trait: 'evoking', ...more });
}
const verdicts = (game) => game.log.filter((line) => line.includes('Evoking test'));
const VERDICTS = [
  'Vonn passes the Evoking test, with a d8 effect die (12 against 9)',
  'Mara fails the Evoking test, with a d8 effect die (7 against 9)',
  'Rat passes the Evoking test, with a d4 effect die (11 against 9)',
];

test('one prompt takes the difficulty and all the dice, and only those with dice to place are asked again', () => {
  const game = begun();
  const [vonn, mara, rat] = game.ids('Vonn', 'Mara', 'Rat');
  game.answer({ difficulty: 9 }, { [`${vonn}.dice`]: '5 7 3', [`${mara}.dice`]: '3 4 2', [`${rat}.dice`]: '6 5' });
  const titles = [game.prompts[0].title, game.answer().prompts[0].title];
  expect(titles).toEqual(['Vonn’s Evoking: place the dice', 'Mara’s Evoking: place the dice']);
  expect([game.answer().prompts, verdicts(game)]).toEqual([[], VERDICTS]);
});

test('a typed line has a group of dice for each', () => {
  expect(verdicts(begun({ difficulty: 9, faces: ['5 7 3', '3 4 2', '6 5'] }))).toEqual(VERDICTS);
});

test('each has their own odds', () => {
  const { chances } = begun({ difficulty: 9 }).page().odds();
  const successes = chances.filter(({ label }) => label === 'Success');
  expect(successes.map(({ target }) => target)).toEqual(['Vonn', 'Mara', 'Rat']);
  // 10 or more on 2d6.
  expect(fractionInWords(successes[2].chance)).toBe('1/6');
});

test('a secret test leaves a potion undrunk', () => {
  const game = new ArylonGame().afflict('Vonn', 'Potion', '', { singleUse: true, tags: ['stepsUp'] });
  game.run('test', { character: game.id('Vonn'), trait: 'evoking', secret: true }).finish();
  expect(game.effects('Vonn')).toEqual(['Potion']);
});
