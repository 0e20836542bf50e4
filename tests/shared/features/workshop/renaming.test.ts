import { expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { countUses, renaming } from '@shared/features/workshop/renaming';
import { STARTERS } from '@shared/features/workshop/starters';
import { FERRY } from '../../definition/ferry';
import { drafted } from './drafting';

function renamed(text, path, to) {
  const { layout, written, after } = drafted(text);
  return after(renaming(layout, written, path, to).edits);
}

const PARTS = [
  'stats',
  'pools',
  'checks',
  'conditions',
  'tables',
  'actions',
  'settings',
  'classes',
  'spells',
  'creatures',
];

test.each([FERRY, ...STARTERS.slice(0, -1).map(({ text }) => text)])('no use of anything is stranded: %#', (text) => {
  const { written } = drafted(text);
  const entries = PARTS.flatMap((part) => Object.keys(written[part] ?? {}).map((name) => [part, name]));
  const outcomes = Object.entries(written.checks).flatMap(([check, { outcomes }]) =>
    Object.keys(outcomes).map((name) => ['checks', check, 'outcomes', name]),
  );
  for (const path of [...entries, ...outcomes])
    expect(renamed(text, path, 'Other name').mistakes, `${path}`).toEqual([]);
});

test('a stat is renamed in formulas, text and sheets, and words that only look like it are left', () => {
  const text = `${FERRY.replace('A bell, far off.', 'A rank smell.')}\nsample: { name: S, characters: { Bo: { stats: { rank: 2 } } } }\n`;
  const after = renamed(text, ['stats', 'rank'], 'sea legs').text;
  for (const line of [
    'Rank {sea_legs} {class}',
    '6 + 3 * sea_legs',
    'A rank smell.',
    '  sea legs: {',
    '{ sea legs: 2 }',
  ])
    expect(after).toContain(line);
  const { layout, written } = drafted(text);
  expect(countUses(layout, written, ['stats', 'rank'])).toBe(5);
});

test('an outcome is renamed only where it is that check’s', () => {
  const text = `game: G
checks:
  a: { dice: d6, outcomes: { Hit: total > 3, Miss: otherwise } }
  b: { dice: d6, outcomes: { Hit: total > 4, Miss: otherwise } }
actions:
  Go: { do: [{ check: a, then: { Hit: [{ say: A }] } }, { check: b, then: { Hit: [{ say: B }] } }] }
`;
  const { written } = renamed(text, ['checks', 'a', 'outcomes', 'Hit'], 'Win');
  expect(written.actions.Go.do.map(({ then }) => Object.keys(then))).toEqual([['Win'], ['Hit']]);
  expect(Object.keys(written.checks.a.outcomes)).toEqual(['Win', 'Miss']);
});

test('health keeps its key, and takes the name to be shown', () => {
  expect(renamed(FERRY, ['pools', 'health'], 'Blood').text).toBe(FERRY.replace('Warmth', 'Blood'));
});

test.each([
  ['OIL', /already a “OIL”/],
  ['total', /something else/],
  ['d6', /something else/],
  [' ', /name is needed/],
])('a stat cannot be called “%s”', (to, reason) => {
  expect(attempt(() => renamed(FERRY, ['stats', 'guile'], to)).reason).toMatch(reason);
});
