// Files with no mistake in them, whose rules would take minutes. Each is within every limit on a single thing.
import { expect, test } from 'vitest';
import { mistakesIn, playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';

const tableFor = (rules) =>
  playing(`game: G\n${rules}`, new Typist()).type('add Ana pc hp 9 init 2', 'add Bo hp 9 init 1');
const action = (steps) => `actions: { A: { targets: 1, do: [${steps}] } }`;

test.each([
  [
    'a check of a million totals',
    `checks: { c: { dice: d1000, add: d1000, outcomes: { Hit: total > 5 } } }\n${action('{ check: c }')}`,
  ],
  ['many wide blows', action('{ repeat: 30, do: [{ damage: d1000 }] }')],
  ['thousands of rolls', action('{ repeat: 5000, do: [{ roll: d100, as: x }] }')],
])('%s has no odds, and says so', (_, rules) => {
  expect(tableFor(rules).type('use A by Ana').page().odds().lacking).toContain('too long');
});

test.each([
  ['repeats of repeats', '{ repeat: 10000, do: [{ repeat: 10000, do: [{ use: A }] }] }'],
  ['millions of dice', '{ repeat: 4000, do: [{ roll: 1000d6, as: x }] }'],
  ['thousands of effects', '{ roll: d2, as: x }, { repeat: 4000, do: [{ effect: { name: X }, called: "X{time}" }] }'],
  ['thousands of blows', '{ roll: d2, as: x }, { repeat: 2000, do: [{ damage: 1 }, { heal: 1 }] }'],
  ['thousands of checks', '{ repeat: 4000, do: [{ check: attack, quiet: true, dice: d20 }] }'],
  ['a gigabyte of log', `{ repeat: 9000, do: [{ say: ${'x'.repeat(90_000)} }] }`],
])('an action of %s is refused, and leaves no trace', (_, steps) => {
  const game = tableFor(action(steps));
  const { log } = game;
  expect(() => game.type('use A by Ana').finish()).toThrow(/too much work|more work than/);
  expect([game.log, game.state.world.effects]).toEqual([log, {}]);
});

test('triggers that are too much together are stopped, and the turn still comes', () => {
  const triggers = (count) =>
    `triggers:${'\n  - { on: turn start, do: [{ repeat: 9000, do: [{ let: x, be: 1 }] }] }'.repeat(count)}`;
  const game = tableFor(triggers(200)).type('start');
  expect([game.active, game.log.at(-1)]).toEqual(['Ana', expect.stringContaining('more work than')]);
  expect(mistakesIn(`game: G\n${triggers(201)}`)).toEqual(['line 203: one list can have at most 200 triggers.']);
});

test('an action can still reach each of a crowd', () => {
  const steps = '{ check: c, who: foes, then: { Hit: [{ damage: 2 }, { effect: { name: X } }] } }';
  const rules = `checks: { c: { dice: d20, outcomes: { Hit: otherwise } } }\n${action(steps)}`;
  const game = tableFor(rules).type('add Rat x600 hp 9', 'use A by Ana').finish();
  expect(Object.keys(game.state.world.effects)).toHaveLength(601);
});

test('thousands of prompts under thousands of local names are refused', () => {
  const names = [...'abcdefghijklmnopqrst'].map((letter) => `v${letter}x: 1`).join(', ');
  const deeper = `{ use: Deep, with: { ${names}, n: n + 1 } }`;
  const game = tableFor(`actions:
  A: { hidden: true, do: [{ use: Deep, with: { n: 0 } }] }
  Deep: { hidden: true, do: [{ if: n < 800, then: [${deeper}], else: [{ repeat: 9000, do: [{ ask: Well }] }] }] }`);
  expect(game.refusal('use', { action: 'A', by: game.id('Ana') })).toContain('more work than one command may do');
});
