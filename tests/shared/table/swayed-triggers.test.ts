// Whether a trigger runs, and what it does, can go by the amount that is corrected.
import { expect, test } from 'vitest';
import { playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';

const GAME = `game: Scars
pools:
  health: { max: 40 }
  wounds: { max: 9, harm: true }
  fury: { starts: 0 }
  thanks: { starts: 0 }
conditions:
  Bleeding: {}
  Stunned: { tags: [cannotAct] }
  Thorny: { triggers: [{ on: damage taken, if: amount >= 3, do: [{ gain: 1, pool: thanks }] }] }
tables:
  Injury: { rows: { 1-3: A scar., 4-6: { text: An artery., do: [{ effect: Bleeding, who: actor }] } } }
triggers:
  - { on: damage taken, if: amount >= 5, do: [{ gain: 1, pool: wounds }, { table: Injury }] }
  - { on: damage dealt, if: amount >= 10, do: [{ gain: d4 + amount, pool: fury }] }
  - { on: healed, if: amount >= 4, do: [{ gain: 1, pool: thanks }] }
`;

const table = () => playing(GAME, new Typist()).type('add Ana pc init 9', 'add Odo pc init 1', 'start');
const correct = (game, amount, words = 'Odo takes') => game.run('correct', { entry: game.entry(words).id, amount });
const harm = (game) => [game.pool('Odo', 'wounds'), game.effects('Odo')];

test('one that the right amount would not have set off is taken back, with its roll on a table', () => {
  const game = table().load(6).type('damage 8 Odo');
  expect(harm(game)).toEqual([1, ['Bleeding']]);
  expect(harm(correct(game, 3))).toEqual([0, []]);
});

test('one that only the right amount sets off runs', () => {
  const game = table().type('damage 3 Odo').load(6);
  expect(harm(correct(game, 8))).toEqual([1, ['Bleeding']]);
});

test('one that both set off stands as it was rolled', () => {
  const game = table().load(6).type('damage 8 Odo');
  const { id } = game.effect('Bleeding');
  expect([...harm(correct(game, 9)), game.effect('Bleeding').id]).toEqual([1, ['Bleeding'], id]);
});

test('one whose steps read the amount runs again, and every roll keeps its faces', () => {
  const game = table().load(6, 3).type('damage 10 Odo');
  expect(game.pool('Ana', 'fury')).toBe(3 + 10);
  // Any die that was rolled anew would show 1.
  correct(game.load(1, 1), 12);
  expect([game.pool('Ana', 'fury'), ...harm(game)]).toEqual([3 + 12, 1, ['Bleeding']]);
});

test('so with healing', () => {
  const game = table().type('damage 4 Odo', 'heal 1 Odo');
  expect(correct(game, 4, '→ 37/40').pool('Odo', 'thanks')).toBe(1);
});

test('an effect that began after the blow has no part in it', () => {
  const game = correct(table().type('damage 1 Odo', 'effect Thorny on Odo'), 4);
  expect([game.pool('Odo', 'thanks'), game.log.filter((line) => line.includes('old amount'))]).toEqual([0, []]);
});

test('where too much has happened since, the GM is told', () => {
  const game = correct(table().type('damage 3 Odo', 'effect Stunned on Odo'), 8);
  expect([game.pool('Odo', 'wounds'), game.entry('old amount').kind]).toEqual([0, 'notice']);
});

test('a later gain fills a pool, or no longer does, as an earlier one is corrected', () => {
  const rules = `game: Strain
pools: { stress: { max: 9, harm: true }, scars: { starts: 0 } }
triggers: [{ on: pool full, pool: stress, do: [{ gain: 1, pool: scars }, { set: 0, pool: stress }] }]`;
  const game = playing(rules, new Typist()).type('add Odo pc', 'gain 5 stress Odo');
  const entry = game.entry('Odo gains 5').id;
  const after = (amount) => ['stress', 'scars'].map((pool) => game.run('correct', { entry, amount }).pool('Odo', pool));
  game.type('gain 4 stress Odo', 'gain 2 stress Odo');
  expect([1, 6, 2].map(after)).toEqual([
    [1 + 4 + 2, 0],
    [2, 1],
    [2 + 4 + 2, 0],
  ]);
});
