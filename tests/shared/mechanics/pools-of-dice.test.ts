// Checks whose dice come from several traits.
import { expect, test } from 'vitest';
import { inTheMarsh, oddsIn } from './salt-marsh';

const outcomes = { Pass: 'total >= against or natural = top', Fail: 'otherwise' };

function feat(check, steps, modifiers = []) {
  const game = inTheMarsh({
    checks: { feat: { against: 30, outcomes, ...check } },
    actions: { Feat: { do: steps } },
  });
  return game.afflict('Ana', 'Knack', '', { modifiers }).run('use', { action: 'Feat' });
}
const field = (game, key) => game.page().fields.find((one) => one.key === key);

test('a die joins the pool that the dice begin with, and is named in its words', () => {
  const check = { dice: '{d8}kh + d6', add: 2, words: 'best of {pool}{bonus}' };
  const game = feat(check, [{ check: 'feat', with: 'brawn' }], [{ on: 'feat', dice: 'd4', label: 'Rope' }]);
  expect(field(game, 'roll').request).toMatchObject({ dice: '{d8,d4}kh+d6+2', inWords: 'best of Brawn, Rope +2' });
});

test.each([
  [undefined, 'd12'],
  [[6, 12, 20], 'd20'],
])('with sizes %j, a d12 steps up to a %s', (sizes, dice) => {
  const game = feat({ dice: 'd12', sizes }, [{ check: 'feat' }], [{ on: 'feat', step: 1 }]);
  expect(field(game, 'roll').request.dice).toBe(dice);
});

test('an outcome can ask for the top face, and the odds list the outcomes’ steps in their order', () => {
  const then = { Pass: [{ odds: 'Glory' }], Fail: [{ odds: 'Shame' }] };
  const game = feat({ dice: '{d8,d4}kh' }, [{ check: 'feat', shows: {}, then }]);
  expect(Object.entries(oddsIn(game))).toEqual([
    ['Glory', '1/8'],
    ['Shame', '7/8'],
  ]);
});

test('steps can read one face, and name an effect after it', () => {
  const Fail = [{ effect: 'Rattled', called: 'Omen {pick(2, faces)}', who: 'actor' }];
  const game = feat({ dice: '{d8,d4}kh', beside: 'd6', marks: 'matches' }, [{ check: 'feat', then: { Fail } }]);
  expect(game.answer({}, { roll: '7 3 1' }).effects('Ana')).toEqual(['Knack', 'Omen 3']);
});

test('the rolls of others can join the prompt that sets their target, and whoever is active can be named', () => {
  const game = feat({ dice: 'd6' }, [
    { let: 'goal', be: 4, label: 'Goal' },
    { choose: 'helpers', people: 'everyone', default: 'active' },
    { check: 'feat', who: 'foes', against: 'goal', joins: true },
  ]);
  expect(field(game, 'helpers').value).toEqual(game.ids('Ana'));
  expect(game.answer({ goal: 2 }, { [`${game.id('Troll')}.roll`]: '2' }).log.at(-1)).toContain('Pass');
});
