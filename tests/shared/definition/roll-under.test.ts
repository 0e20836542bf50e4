import { expect, test } from 'vitest';
import { mistakesIn, playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';
import { drafted, exactly } from '../features/workshop/drafting';

const withSave = (save, more = '') => `game: G
stats: { dex: { default: 10, min: 0 } }
checks: { save: { dice: d20, ${save} } }
${more}`;

function isShakenOff(outcomes, face) {
  const game = playing(withSave(`outcomes: { ${outcomes} }`), new Typist());
  game.type('add Bo pc hp 5', 'start').finish().play('effect Poison on Bo until dex save dc 10');
  return game.load(face).type('next').finish().effects('Bo').length === 0;
}

const UNDER = 'Success: total <= trait, Failure: otherwise';

test.each([
  [`Fumble: natural = 20, ${UNDER}`, 20, false],
  [`Fumble: natural = 20, ${UNDER}`, 10, true],
  [`Patzer: natural = 20, ${UNDER}`, 20, false],
  [`Perfect: natural = 1, ${UNDER}`, 1, true],
  ['Patzer: natural = 1, Gut: total >= 11, Schlecht: otherwise', 1, false],
  ['Toll: natural = 20, Gut: total >= 11, Schlecht: otherwise', 20, true],
  ['Success: total >= 25, Failure: total >= 15, Disaster: otherwise', 5, false],
  ['Failure: total > trait, Success: otherwise', 11, false],
  ['Failure: total > trait, Success: otherwise', 10, true],
  [`Fumble: { when: natural = 20, tone: plain }, ${UNDER}`, 20, true],
])('whether a save is passed does not go by place alone: %s, on %i', (outcomes, face, isPassed) => {
  expect(isShakenOff(outcomes, face)).toBe(isPassed);
});

test('a fumble at the top is not the good outcome of the odds', () => {
  const { chances } = drafted(withSave(`outcomes: { Fumble: natural = 20, ${UNDER} }`)).try('checks', 'save').odds;
  expect(Object.fromEntries(chances.map(({ label, tone }) => [label, tone]))).toEqual({
    Fumble: 'bad',
    Success: 'good',
    Failure: 'bad',
  });
});

test.each([
  ['under: true,', 'add: -1', '9/20'],
  ['under: true,', 'add: 2', '3/5'],
  ['under: true,', 'add: d4 + 1', '27/40'],
  ['under: true,', 'add: -d4', '3/8'],
  ['under: true,', 'roll: advantage', '3/4'],
  ['under: true,', 'roll: disadvantage', '1/4'],
  ['', 'add: -1', '11/20'],
  ['', 'roll: advantage', '1/4'],
])('a d20 under 10 with “%s” and “%s” succeeds %s of the time', (under, change, chance) => {
  const text = withSave(`${under} outcomes: { ${UNDER} }`, `modifiers: [{ on: save, ${change} }]`);
  expect(exactly(drafted(text).try('checks', 'save').odds).Success).toBe(chance);
});

const WORN = `game: G
stats:
  STR: { default: 10, min: 0, wears: true, refills: long rest }
  load: { formula: STR.max + STR }
pools: { health: { max: 4, falls: false } }
checks: { save: { dice: d20, under: true, outcomes: { ${UNDER} } } }
conditions: { Weak: { modifiers: [{ on: STR, add: -2 }] } }
triggers: [{ on: damage taken, do: [{ lose: overkill, pool: STR }] }]
actions: { Tell: { do: [{ say: 'Load {load}' }] } }
`;

const wounded = () => playing(WORN, new Typist()).play('add Bo pc', 'damage 7 Bo');

test('a stat that wears is a pool, and checks and formulas read what is left of it', () => {
  const game = wounded().play('test STR Bo = 8', 'test STR Bo = 7', 'use Tell by Bo');
  expect([game.pool('Bo'), game.pool('Bo', 'str')]).toEqual([0, 7]);
  expect(game.log.join().match(/Success|Failure|Load \d+/g)).toEqual(['Failure', 'Success', 'Load 17']);
});

test('its maximum follows the sheet, modifiers change what is read, and it refills', () => {
  const game = wounded().play('set STR 14 Bo');
  expect(game.pool('Bo', 'str')).toBe(11);
  expect(game.play('effect Weak on Bo', 'use Tell by Bo').entry('Load').text).toContain('Load 23');
  expect(game.play('rest 8 hours').pool('Bo', 'str')).toBe(14);
});

test('what is worn off follows it to a new name', () => {
  const renamed = `${WORN.replaceAll('STR', 'Might')}renamed: { stats: { STR: Might } }`;
  expect(playing(renamed, wounded()).pool('Bo', 'might')).toBe(7);
});

test.each([
  ['wears: true', /needs a number/],
  ['wears: true, default: 6, die: true', /needs a number/],
  ['default: 6, refills: rest', /needs "wears/],
])('a stat with “%s” is a mistake', (keys, cause) => {
  expect(mistakesIn(`game: G\nstats: { grit: { ${keys} } }`)).toEqual([expect.stringMatching(cause)]);
});

test('an extra die helps a check that is rolled under, whose chart calls no low total a failure', () => {
  const save = 'under: true, keeps best: true, outcomes: { Success: total <= against, Failure: otherwise }';
  const rules = `modifiers: [{ on: save, dice: d20 }]
actions: { Leap: { do: [{ ask: Leap }, { check: save, against: 10 }] } }`;
  const odds = playing(withSave(save, rules), new Typist()).type('add Bo pc hp 5', 'use Leap by Bo').page().odds();
  expect(exactly(odds).Success).toBe('3/4');
  expect(odds.chart.succeedsFrom).toBeUndefined();
});
