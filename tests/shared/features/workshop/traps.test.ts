import { expect, test } from 'vitest';
import { keyIn } from '@shared/definition/layout';
import { BLANK, systemFrom } from '@shared/definition/system';
import { blankStep } from '@shared/features/workshop/blanks';
import { suggestionsAt } from '@shared/features/workshop/cursor';
import { withPiece, wordsFor } from '@shared/features/workshop/formula-words';
import { KnownNames } from '@shared/features/workshop/known-names';
import { addingOutcome, pinningTones, tonesIn } from '@shared/features/workshop/outcomes';
import { adding, presetsFor } from '@shared/features/workshop/presets';
import { renaming } from '@shared/features/workshop/renaming';
import { STARTERS } from '@shared/features/workshop/starters';
import forged from '@shared/games/forged-in-the-dark/game.yaml?raw';
import ironsworn from '@shared/games/ironsworn/game.yaml?raw';
import { SYSTEMS } from '@shared/games/registry';
import { playing } from '../../../support/game-files';
import { Typist } from '../command-line/typist';
import { drafted, exactly } from './drafting';

const namesIn = ({ written }) => new KnownNames(written, BLANK, SYSTEMS);
const warningsIn = (text) =>
  drafted(text)
    .after([])
    .warnings.map(({ cause }) => cause);

const cutting = (damage) => `game: G
stats: { Blade: { die: true, default: 6 } }
actions: { Cut: { targets: 1, do: [{ damage: '${damage}' }] } }
`;

function piece(path, title, isNotation = false) {
  const game = drafted(cutting(1));
  const groups = wordsFor(namesIn(game), game.written, path, { isNotation });
  return groups.find((one) => one.title === title).words.find(({ label }) => label === 'Blade').word;
}

const DAMAGE = ['actions', 'Cut', 'do', 0, 'damage'];

test('a die stat from the tray is rolled where dice can be, and is its size elsewhere', () => {
  expect(Object.values(exactly(drafted(cutting(piece(DAMAGE, 'Stats'))).try('actions', 'Cut').odds))).toContain('7/2');
  expect(piece(DAMAGE, 'The target’s')).toBe('d(target.Blade)');
  expect(piece(DAMAGE.with(-1, 'if'), 'Stats')).toBe('Blade');
  expect(piece(['pools', 'luck', 'max'], 'Stats')).toBe('Blade');
  expect(withPiece('1 + d(Blade)', 'd(Blade)')).toBe('1 + 2d(Blade)');
});

test('a saved attack rolls a die stat from the tray', () => {
  const game = playing(cutting(1), new Typist()).type('add Orc hp 20');
  const damage = piece(['creatures', 'Bo', 'attacks', 0, 'damage'], 'Stats', true);
  game.add('Bo', { side: 'party', attacks: [{ name: 'Stab', damage }] });
  expect(game.load(2).play('attack Orc by Bo').pool('Orc')).toBe(18);
});

test('completion gives the roll, unless its “d(” has been typed', () => {
  const game = drafted(cutting(1));
  const known = { layout: game.layout, names: namesIn(game), written: game.written };
  const offered = (line) => suggestionsAt(known, line, ['    do:', '  Cut:', 'actions:']).map(({ text }) => text);
  expect(offered('      - damage: ')).toContain('d(Blade)');
  expect(offered('      - damage: 2d(')).toContain('Blade');
});

test('“dBlade” is told how a die stat is rolled', () => {
  expect(drafted(cutting('dBlade')).mistakes[0].cause).toContain('"d(Blade)"');
});

test.each([
  ['Blade', 1],
  ['2 + target.blade', 1],
  ['d(Blade)', 0],
  ['Blade / 2', 0],
  ['(Blade)', 0],
])('damage of “%s” has %i warnings, and is no mistake', (damage, count) => {
  expect(drafted(cutting(damage)).mistakes).toEqual([]);
  expect(warningsIn(cutting(damage))).toHaveLength(count);
});

test.each([
  ['', 'modifiers: [{ on: save, add: -1 }]', 1],
  ['', 'modifiers: [{ on: check, roll: advantage }]', 1],
  ['', 'actions: { A: { do: [{ check: save, add: 2 }] } }', 1],
  ['', 'modifiers: [{ on: defence, add: -1 }]', 0],
  ['under: true,', 'modifiers: [{ on: save, add: -1 }]', 0],
  ['under: false,', 'modifiers: [{ on: save, add: -1 }]', 0],
])('a check that is rolled under, with “%s” and “%s”, has %i warnings', (under, rest, count) => {
  const text = `game: G\nchecks: { save: { ${under} dice: d20, outcomes: { A: total <= 9, B: otherwise } } }\n${rest}`;
  expect(warningsIn(text)).toHaveLength(count);
});

test('an outcome that is moved counts as it did', () => {
  const path = ['checks', 'move', 'outcomes'];
  const game = drafted(
    'game: G\nchecks: { move: { dice: 2d6, outcomes: { A: total > 9, B: total > 6, C: total < 7 } } }',
  );
  const pins = pinningTones(game.written.checks.move.outcomes, path);
  const { written } = game.after([...pins, { does: 'order', path: [...path, 'C'], before: 'A' }]);
  expect([...tonesIn(written.checks.move.outcomes)].join(' ')).toBe('C,bad A,good B,plain');
});

test('no starter has a warning, nor a game whose steps name their own trait', () => {
  const texts = [...STARTERS.map(({ text }) => text), forged, ironsworn];
  expect(texts.flatMap(warningsIn)).toEqual([]);
});

/** The text, once these ready-made things have been clicked. */
function built(...clicks) {
  return clicks.reduce((text, [key, title, name]) => {
    const game = drafted(text);
    const part = keyIn(game.layout, key);
    const { value, also = [] } = presetsFor(part, 'one', namesIn(game)).find((one) => one.title === title);
    return game.after([...also, adding(part, game.written, name, value)]).text;
  }, 'game: G\n');
}

test('the ready-made penalty hurts the ready-made roll under', () => {
  const text = built(
    ['stats', 'A score that wears down', 'STR'],
    ['conditions', 'A bonus or penalty', 'Weak'],
    ['checks', 'Roll under', 'save'],
  );
  const people = [{ sheet: {}, conditions: ['Weak'] }];
  expect(exactly(drafted(text).try('checks', 'save', { people }).odds).Success).toBe('9/100');
});

test.each([
  [[['stats', 'A score that wears down', 'STR']], 'str'],
  [[], 'strength'],
])('the ready-made trigger takes damage beyond health off a score, until that is gone: %#', (first, key) => {
  const text = built(...first, ['triggers', 'Damage beyond health']);
  const game = playing(text, new Typist()).play('add Orc hp 4', 'damage 7 Orc');
  const isDefeated = () => game.state.world.bodies[game.id('Orc')].defeated;
  expect([game.pool('Orc'), game.pool('Orc', key), isDefeated()]).toEqual([0, 7, false]);
  game.play('damage 7 Orc');
  expect([game.pool('Orc', key), isDefeated()]).toEqual([0, true]);
});

test.each([
  ['Pass or fail', 'good', 'Success', '1/20', 'natural = top'],
  ['Pass or fail', 'bad', 'Failure', '1/20', 'natural = 1'],
  ['Three outcomes', 'bad', 'Failure', '1/36', 'natural = 2'],
  ['Roll under', 'good', 'Success', '1/100', 'natural = 1'],
  ['Roll under', 'bad', 'Failure', '1/100', 'natural = top'],
])('in “%s”, a new %s outcome can happen, and runs the steps of %s', (title, tone, like, chance, when) => {
  const game = drafted(built(['stats', 'A score that wears down', 'STR'], ['checks', title, 'test']));
  const { text, written } = game.after(
    addingOutcome(game.written.checks.test, ['checks', 'test', 'outcomes', 'New'], tone),
  );
  expect(written.checks.test.outcomes.New).toEqual({ when, tone, like });
  expect(exactly(drafted(text).try('checks', 'test').odds).New).toBe(chance);
});

test('a new step that makes a check with a stat has one, and one that lacks it is warned', () => {
  const text = built(['stats', 'A number', 'STR'], ['checks', 'Roll under', 'save']);
  const game = drafted(text);
  expect(blankStep('check', namesIn(game), game.written, ['actions', 'A', 'do'])).toEqual({
    check: 'save',
    with: 'STR',
  });
  expect(warningsIn(`${text}actions: { A: { do: [{ check: save }] } }`)).toEqual([expect.stringContaining('"With"')]);
});

test('armour that is rolled is warned where it would count for nothing', () => {
  expect(warningsIn(`${cutting(1)}modifiers: [{ on: reduction, add: d(Blade) }]`)).toEqual([
    expect.stringContaining('nobody rolls'),
  ]);
  expect(warningsIn(`${cutting(1)}modifiers: [{ on: reduction, add: Blade / 2 }]`)).toEqual([]);
});

test('the ready-made trigger keeps the health of a game that is added to', () => {
  const game = drafted('game: G\n');
  const base = systemFrom({ game: 'Base', pools: { health: { name: 'Grit', max: 8 } } });
  const presets = presetsFor(keyIn(game.layout, 'triggers'), 'one', new KnownNames(game.written, base, SYSTEMS));
  expect(game.after(presets.at(-1).also).written.pools.health).toEqual({ name: 'Grit', max: 8, falls: false });
});

function renamed(text, from, to) {
  const { layout, written, after } = drafted(text);
  return after(renaming(layout, written, ['stats', from], to).edits);
}

test.each(['Weapon', 'total', 'd6', 'Hit %', '2nd sight'])('a stat called “%s” is shown so, under a free key', (to) => {
  const { written, mistakes, text } = renamed(cutting('d(Blade)'), 'Blade', to);
  const [[key, stat]] = Object.entries(written.stats);
  expect([mistakes, stat.name]).toEqual([[], to]);
  expect(renamed(text, key, 'Blade').written).toEqual(drafted(cutting('d(Blade)')).written);
});

test('such a stat is set by the name that is shown, and a formula that uses that name is warned', () => {
  const { text } = renamed(cutting('d(Blade)'), 'Blade', 'Weapon');
  expect(playing(text, new Typist()).play('add Bo pc', 'set weapon 8 Bo').character('Bo').sheet.weaponstat).toBe(8);
  expect(warningsIn(text.replace('Weapon_stat', 'Weapon'))).toEqual([expect.stringContaining('Weapon_stat')]);
});

test('a stat that wears is renamed where it is used as a pool', () => {
  expect(renamed(built(['triggers', 'Damage beyond health']), 'Strength', 'Body').mistakes).toEqual([]);
});
