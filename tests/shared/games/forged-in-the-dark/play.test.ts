import { expect, test } from 'vitest';
import { forgedInTheDark } from '@shared/games/forged-in-the-dark/system';
import { poolsOf } from '@shared/table/pools';
import { exportsOf } from '../../../support/evening';
import { Typist } from '../../features/command-line/typist';
import { oddsIn } from '../../mechanics/salt-marsh';

const onAScore = () => new Typist(forgedInTheDark, { sample: true });
const valueOf = (game, name) => poolsOf(game.campaign, null).find((pool) => pool.name === name).value;
const chances = (game, values) => Object.values(oddsIn(game, values)).slice(0, 4);

test('the sample has no initiative and no health', () => {
  const game = onAScore();
  expect(game.state.settings.turnOrder).toBe('none');
  expect(poolsOf(game.campaign, game.id('Wren')).map(({ name }) => name)).toEqual(['Stress', 'Trauma', 'XP']);
  expect(poolsOf(game.campaign, null).at(-1)).toMatchObject({ name: 'The vault door', style: 'clock' });
});

test.each([
  // Two sixes; one six; a 4 or 5 as the highest, 25 - 9; nothing over 3.
  ['two dice', 'prowl Wren', {}, ['1/36', '5/18', '4/9', '1/4']],
  ['a push for a third', 'prowl Wren', { pushed: true }, ['2/27', '25/72', '49/108', '1/8']],
  // The lower of two, where two sixes are no critical.
  ['no dice', 'wreck Wren', {}, ['0', '1/36', '2/9', '3/4']],
  ['one die, lost to harm', 'wreck Oskar', {}, ['0', '1/36', '2/9', '3/4']],
])('an action roll with %s', (_, who, values, expected) => {
  expect(chances(onAScore().type(`test ${who}`), values)).toEqual(expected);
});

test('a push and an assist cost stress, a desperate roll earns XP, and a critical ticks one more segment', () => {
  const game = onAScore().type('test prowl Wren').load(6, 6, 2, 1);
  const clock = poolsOf(game.campaign, null).at(-1).key;
  game.answer({ pushed: true, helpers: game.ids('Mother Ash'), position: 'Desperate', clock });
  expect([game.pool('Wren', 'stress'), game.pool('Mother Ash', 'stress'), game.pool('Wren', 'xp')]).toEqual([6, 1, 1]);
  expect([valueOf(game, 'The vault door'), game.loaded]).toEqual([5, []]);
});

test.each([
  ['prowl Wren = 6 6', ['picked out', 'picked out']],
  ['prowess Wren = 6 6', ['picked out', 'picked out']],
  ['prowl Wren = 6 2', ['kept', 'struck']],
  ['prowl Wren = 5 5', ['kept', 'struck']],
  // With no dice it is the lower of two, and no critical.
  ['wreck Wren = 6 6', ['kept', 'struck']],
])('only the sixes that make a critical are picked out: %s', (line, drawn) => {
  const { roll } = onAScore()
    .type(`test ${line}`)
    .entries.findLast((entry) => entry.roll);
  const dice = roll.dice.map(({ marked, dropped }) => (marked ? 'picked out' : dropped ? 'struck' : 'kept'));
  expect(dice.toSorted()).toEqual(drawn);
});

test('a critical’s second six is not struck out in an export', async () => {
  const game = onAScore().type('test prowl Wren').load(6, 2, 6).answer({ pushed: true });
  const { md, csv } = await exportsOf(game);
  expect(md).toContain('(**6**, ~~2~~, **6**) = 6');
  expect(csv).toContain('6 (2) 6');
});

test('the leader can expect the stress of everyone’s failures', () => {
  // Wren fails on two dice 1 time in 4, and Oskar, on the lower of two, 3 times in 4.
  const { averages } = onAScore().type('test prowl Wren, Oskar').page().odds();
  expect(averages).toEqual([{ label: 'Stress gained', mean: { numerator: 1n, denominator: 1n } }]);
});

test('whoever leads a group takes a stress for each who fails', () => {
  const game = onAScore().type('test prowl Wren, Mother Ash, Oskar = 5 1, 2, 6 3');
  expect(game.pool('Wren', 'stress')).toBe(4 + 2);
});

test.each([
  ['4 2', 6],
  ['6 1', 4],
  ['6 6', 3],
])('resisting with %s leaves %i stress', (faces, stress) => {
  expect(onAScore().type(`test prowess Wren = ${faces}`).pool('Wren', 'stress')).toBe(stress);
});

test('the last box of stress is a trauma, and a fourth trauma retires', () => {
  const game = onAScore().type('test prowess Oskar = 2 1');
  expect([game.pool('Oskar', 'stress'), game.pool('Oskar', 'trauma')]).toEqual([0, 1]);
  expect(game.type('gain 3 trauma Oskar').effects('Oskar').join()).toContain('Retired');
});

test('heat that fills its track is a wanted level, and the rest carries over', () => {
  const game = onAScore().type('gain 8 heat');
  expect([valueOf(game, 'Heat'), valueOf(game, 'Wanted')]).toEqual([2, 1]);
});

test('a vice clears the highest die of the weakest attribute, and more than there is overindulges', () => {
  const game = onAScore().type('use Indulge a vice by Wren = 5');
  expect([game.pool('Wren', 'stress'), game.log.join()]).toEqual([0, expect.stringContaining('Overindulges')]);
});

test('stress that is corrected up to its limit brings a trauma', () => {
  const game = onAScore().type('set stress 7 Wren', 'gain 1 stress Wren');
  game.run('correct', { entry: game.entries.at(-1).id, amount: 2 });
  expect([game.pool('Wren', 'stress'), game.pool('Wren', 'trauma')]).toEqual([0, 1]);
});

test('a devil’s bargain gives a die, but not on top of a push', () => {
  const game = onAScore().type('test prowl Wren');
  const bargain = { [`${game.id('Wren')}.modifiers`]: ['Devil’s bargain'] };
  const threeDice = ['2/27', '25/72', '49/108', '1/8'];
  expect([chances(game, bargain), chances(game, { ...bargain, pushed: true })]).toEqual([threeDice, threeDice]);
});
