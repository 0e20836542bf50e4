import { expect, test } from 'vitest';
import { headlineOf, toneOf } from '../../src-renderer/console/prompt/headline';
import { oddsByTarget } from '../../src-renderer/console/prompt/odds-by-target';

const chance = (label, inTwenty, tone, target) => ({
  label,
  tone,
  target,
  chance: { numerator: BigInt(inTwenty), denominator: 20n },
});

test('the headline is a plain success, and not the rare triumph above it', () => {
  const headline = (...chances) => headlineOf(chances)?.label;
  expect(headline(chance('Critical', 1, 'good'), chance('Success', 10, 'good'))).toBe('Success');
  expect(headline(chance('Success', 10, 'good'), chance('Stunts', 4, 'good'))).toBe('Success');
  expect(headline(chance('Success', 4, 'good'), chance('Failure', 16, 'bad'))).toBe('Success');
  expect(headline(chance('Hits Bo', 13, 'good'), chance('Drops Bo', 18, 'good', 'Bo'))).toBe('Hits Bo');
  expect(headline(chance('Critical', 1, 'good', 'Bo'), chance('Success', 10, 'good', 'Bo'))).toBe('Success');
  expect(headline()).toBeUndefined();
});

test('a save that the actor must make first does not lead what is done to others', () => {
  const own = [chance('Wyrm fails', 0, 'good', 'Wyrm'), chance('Uses up its luck', 13, 'plain', 'Wyrm')];
  expect(headlineOf([...own, chance('Bite hits Bo', 16, 'good', 'Bo')], 'Wyrm').label).toBe('Bite hits Bo');
  expect(headlineOf(own, 'Wyrm').label).toBe('Wyrm fails');
});

test('a poor chance is not good news, and what cannot happen is no news at all', () => {
  const tones = (tone) => [0, 9, 10].map((inTwenty) => toneOf(chance('It', inTwenty, tone)));
  expect(tones('good')).toEqual(['plain', 'plain', 'good']);
  expect(tones('bad')).toEqual(['plain', 'bad', 'bad']);
});

test('from three targets up the odds are a table, in which those of a kind who fare alike share a row', () => {
  const fails = (name, inTwenty) => chance(`${name} fails`, inTwenty, 'good', name);
  const chances = [fails('Kobold 1', 12), fails('Kobold 2', 6), fails('Kobold 3', 12), fails('Orc', 12)];
  const averages = [{ label: 'Damage to Orc', target: 'Orc', mean: { numerator: 7n, denominator: 2n } }];
  const { columns, rows } = oddsByTarget({ chances, averages });
  expect(columns).toEqual(['Fails', 'Damage']);
  expect(rows.map(({ name, cells }) => [name, ...cells.map((cell) => cell?.shown)])).toEqual([
    ['Kobold 1, 3', '60%', undefined],
    ['Kobold 2', '30%', undefined],
    ['Orc', '60%', '3.5'],
  ]);
  expect(oddsByTarget({ chances: chances.slice(0, 2) })).toBeNull();
  const pair = oddsByTarget({ chances: [chance('Success', 5, 'good', 'Ana'), chance('Success', 9, 'good', 'Bo')] });
  expect(pair.rows.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
});

test('a number of each target’s own does not split a column', () => {
  const reaches = (name, rating, inTwenty) => chance(`Reaches ${name}’s SR ${rating}`, inTwenty, undefined, name);
  const { columns } = oddsByTarget({
    chances: [reaches('Ogre', 6, 14), reaches('Imp 1', 4, 18), reaches('Rat', 2, 20)],
  });
  expect(columns).toEqual(['Reaches SR']);
});

test('a column says if it is part of the one before', () => {
  const of = (name) => [chance('Hit', 13, 'good', name), { ...chance('Critical', 3, 'good', name), depth: 1 }];
  expect(oddsByTarget({ chances: [...of('Ana'), ...of('Bo')] }).columns).toEqual(['Hit', 'of which Critical']);
});
