import { expect, test } from 'vitest';
import { BLANK } from '@shared/definition/system';
import { suggestionsAt } from '@shared/features/workshop/cursor';
import { withPiece } from '@shared/features/workshop/formula-words';
import { KnownNames } from '@shared/features/workshop/known-names';
import { SYSTEMS } from '@shared/games/registry';
import { FERRY } from '../../definition/ferry';
import { drafted } from './drafting';

const { layout, written } = drafted(FERRY);
const known = { layout, written, names: new KnownNames(written, BLANK, SYSTEMS) };

/** What is offered once this has been typed after those words of the file. */
function offered(words, typed = '') {
  const [before, ...above] = (FERRY.slice(0, FERRY.indexOf(words) + words.length) + typed).split('\n').reverse();
  return suggestionsAt(known, before, above).map(({ text }) => text);
}

test.each([
  ['format: 1\n', '', ['stats', 'turn order'], ['max']],
  ['  dread: { max: 6, ', '', ['harm', 'refills'], ['max', 'dice']],
  ['harm: true, refills: ', '', ['scene', 'long rest'], ['oil']],
  ['{ spend: 1, pool: ', '', ['oil', 'fog', 'health'], ['guile']],
  ['pool: oil }\n      - ', '', ['check', 'damage'], ['pool']],
  ['pool: oil }\n      - ', '{ ', ['check', 'damage'], ['pool']],
  ['- check: risk\n        ', '', ['add', 'then'], ['damage']],
  ['        then:\n          ', '', ['Smooth', 'Rough', 'Aground'], ['add']],
  ['{ damage: d8 + ', '', ['rank', 'target.guile', 'total', 'rules.lean_times'], ['scald']],
  ['      Rough: ', '', ['total', 'highest', 'otherwise'], []],
  ['      - { on: risk', ', ', ['add', 'roll'], ['on']],
  ['    spells: [', '', ['Ember'], ['oil']],
  ['format: 1', ' # ', [], ['stats']],
])('after %j and %j', (words, typed, some, others) => {
  const all = offered(words, typed);
  expect(all).toEqual(expect.arrayContaining(some));
  expect(all.filter((text) => others.includes(text))).toEqual([]);
});

test.each([
  ['', 'd6', 'd6'],
  ['d6', 'd6', '2d6'],
  ['wits + 2d6', 'd6', 'wits + 3d6'],
  ['2d6', 'wits', '2d6 + wits'],
  ['2d6', '-', '2d6 -'],
  ['2d6 -', 'wits', '2d6 - wits'],
  ['bond6', 'd6', 'bond6 + d6'],
])('“%s” and a click on %s make “%s”', (formula, piece, whole) => expect(withPiece(formula, piece)).toBe(whole));
