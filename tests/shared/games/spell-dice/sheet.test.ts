import { expect, test } from 'vitest';
import { SpellDiceGame } from './table';

test.each([
  [1, 2, 7],
  [4, 3, 17],
  [4, -2, 0],
])('a caster of level %i with Will %i has %i Power', (level, will, power) => {
  expect(new SpellDiceGame({ mira: { level, will } }).pool('Mira', 'power')).toBe(power);
});

test.each([
  [2, 'd8+3'],
  [3, 'd12+3'],
  [5, 'd12+3'],
  [6, 'd20+3'],
])('at level %i a Will resistance check is %s', (level, dice) => {
  expect(new SpellDiceGame({ mira: { level } }).checkDice('will', 'Resistance')).toBe(dice);
});

test('a new level raises Power by as much as its maximum, and leaves Life alone', () => {
  const game = new SpellDiceGame().cast('Wink', '1 2', ['Bo']).editSheet('Mira', { level: 5 });
  expect([game.pool('Mira', 'power'), game.pool('Mira')]).toEqual([18, 20]);
});

test('cantrips are known spells, below level 4, and as many of a level as the Intuition modifier', () => {
  const game = new SpellDiceGame().learn('Doom', { level: 4 }).write('Stranger', {});
  const choose =
    (...names) =>
    () =>
      game.editSheet('Mira', { cantrips: names.map((name) => game.spell(name)) });
  expect(choose('Wink', 'Hex')).not.toThrow();
  expect(choose('Wink', 'Avarice')).toThrow('1 cantrip of level 2');
  expect(choose('Doom')).toThrow('level 4');
  expect(choose('Stranger')).toThrow('does not know it');
});

test('Damage Reduction softens damage, and not Life drain', () => {
  const game = new SpellDiceGame({ mira: { damageReduction: 2 } }).damage('Mira', 5);
  expect(game.pool('Mira')).toBe(17);
  expect(game.cast('Wink', '3 3', ['Bo']).finish().pool('Mira')).toBe(16);
});

test('a full rest restores Power and Luck, and a short one does not', () => {
  const game = new SpellDiceGame({ starts: false }).cast('Wink', '1 2 3', ['Bo'], { extraPower: 0, extraLuck: 1 });
  const pools = () => [game.pool('Mira', 'power'), game.pool('Mira', 'luck')];
  game.run('rest', { seconds: 3600 }).finish();
  expect(pools()).toEqual([15, 1]);
  game.run('rest', { seconds: 8 * 3600 }).finish();
  expect(pools()).toEqual([17, 2]);
});

test('initiative adds Dexterity', () => {
  const game = new SpellDiceGame({ orc: { dexterity: 3 } });
  game.load(18).run('setInitiative', { ids: game.ids('Orc') });
  expect(game.order[0]).toBe('Orc');
});

test('an ability that the GM added can be tested against a DC', () => {
  const game = new SpellDiceGame({ mira: { otherAbilities: [{ name: 'Old lore', modifier: 4 }] } });
  game.run('test', { character: game.id('Mira'), trait: 'old_lore', difficulty: 12 }).resist({ Mira: 8 });
  expect(game.log.at(-1)).toBe('Mira passes the Old lore check (12 against 12)');
});

test('a new level is previewed and logged, and adds Will to Power but nothing to Life', () => {
  const game = new SpellDiceGame({ mira: { level: 2 }, starts: false });
  game.run('spell-dice/levelUp', { character: game.id('Mira') });
  expect(
    game
      .page()
      .fields.map(({ label }) => label)
      .slice(0, 2),
  ).toEqual(['Maximum Power goes from 11 to 14.', 'The Resistance Die goes from d8 to d12.']);
  expect(game.pool('Mira', 'power')).toBe(11);
  game.answer();
  expect([game.pool('Mira', 'power'), game.pool('Mira'), game.publicLog.at(-1)]).toEqual([
    14,
    20,
    'Mira reaches level 3',
  ]);
  game.editSheet('Mira', { level: 99 });
  expect(game.refusal('spell-dice/levelUp', { character: game.id('Mira') })).toContain('the highest');
});
