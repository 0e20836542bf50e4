import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { createSample } from '@main/campaign/samples';
import { ASKED_OF_ANYONE, OF_ACTIONS, OF_ANYONE, OF_TEXT, OF_THE_TABLE } from '@shared/definition/names';
import { STEPS } from '@shared/model/steps';
import { Typist } from '../shared/features/command-line/typist';
import { oddsIn } from '../shared/mechanics/salt-marsh';
import { mistakesIn, playing } from '../support/game-files';
import { fieldsIn, jsonSchema, meaningOf, reference, SECTIONS } from './game-reference';

test('the reference and the JSON Schema are up to date: if not, run `npm run reference`', async () => {
  await expect(reference()).toMatchFileSnapshot('../../docs/game-reference.md');
  await expect(jsonSchema()).toMatchFileSnapshot('../../docs/game.schema.json');
});

test('every key says what it means', () => {
  const ofSteps = Object.entries(STEPS).map(([verb, schema]) => [verb, fieldsIn(schema, [verb])]);
  const unexplained = [...SECTIONS, ...ofSteps].flatMap(([part, fields]) =>
    fields.filter(([, field]) => !meaningOf(field)).map(([key]) => `${part}.${key}`),
  );
  expect(unexplained.join(' ')).toBe('');
});

const MANUAL = readFileSync('docs/games.md', 'utf8');
const examplesIn = (text) => [...text.matchAll(/```yaml\r?\n(.*?)```/gs)].map(([, yaml]) => yaml);
const [tutorial, further] = MANUAL.split('## Mistakes').map(examplesIn);
const CINDER_WATCH = tutorial.join('\n');

/** An example that is no whole file is more of the tutorial's game. */
function whole(example) {
  const [game, more] = [parse(CINDER_WATCH), parse(example)];
  if (more.game) return example;
  for (const [key, value] of Object.entries(more)) game[key] = game[key] ? { ...game[key], ...value } : value;
  return stringify(game);
}

test('the tutorial plays as it says', () => {
  const game = playing(CINDER_WATCH, new Typist()).type('add Ida pc', 'set arm 2 Ida', 'add Shade hp 12', 'start');
  expect([game.pool('Ida', 'health'), game.pool('Ida', 'embers')]).toEqual([14, 3]);
  game.type('use Hurl a coal at Shade by Ida');
  // 2d8 makes 12 or more in 15 ways, and 6 or less in as many.
  expect(oddsIn(game)).toMatchObject({ Bright: '15/64', Dim: '17/32', Snuffed: '15/64' });
  expect(game.undo().type('use Hurl a coal by Ida = 7 6, 5').pool('Shade', 'health')).toBe(5);
});

test.each(further.map((example) => [example.split('\n', 2).join(' '), example]))(
  'the example “%s” is sound',
  (_, example) => {
    expect(mistakesIn(whole(example))).toEqual([]);
  },
);

test('the example’s sample plays, with its spell', () => {
  const { system } = playing(whole(further.find((example) => example.includes('sample:')))).campaign;
  const { state } = createSample(':memory:', system);
  expect(Object.values(state.characters).map(({ name, spells }) => [name, spells.length])).toEqual([
    ['Ida', 1],
    ['Shade 1', 0],
    ['Shade 2', 0],
  ]);
});

test('the manual has every name that formulas are given', () => {
  const code = MANUAL.match(/`[^`\n]+`/g).join(' ');
  const names = [...OF_ANYONE, ...ASKED_OF_ANYONE, ...OF_THE_TABLE, ...OF_ACTIONS, ...OF_TEXT];
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(code))).toEqual([]);
});
