// Blows that leave 1 hit point: Death Ward, Harm, Relentless and Relentless Endurance.
import { describe, expect, test } from 'vitest';
import { healthOf } from '@shared/table/pools';
import { Fifth } from './table';

const MAUL = { name: 'Maul', toHit: 'd20', damage: 'd4+10', type: 'bludgeoning', tags: ['melee'] };

/** Bo has 10 of 44 hit points, AC 11 and no bonus to any save. */
function table(bo = {}) {
  const game = new Fifth();
  const spells = ['Death Ward', 'Harm', 'Power Word Kill', 'Bless'].map((name) => game.spell(name));
  const sheet = { casterlevel: 20, spelldc: 15 };
  game.add('Ana', { side: 'party', health: 50, initiative: 20, sheet, spells });
  game.add('Bo', { side: 'party', health: 44, defence: 11, initiative: 10, sheet, spells, ...bo });
  const actions = { Twice: { targets: 'any', do: [{ attacks: ['Maul', 'Maul'] }] } };
  game.add('Brute', { health: 50, initiative: 5, attacks: [MAUL], actions });
  return game.run('start').play('damage 34 Bo');
}
const warded = (bo) => table(bo).play('cast Death Ward at Bo by Ana');
const standing = (game, name = 'Bo') => [game.pool(name), game.effects(name)];
const temporary = (game) => game.state.world.bodies[game.id('Bo')].temporaryHealth;

function dropping(game, line) {
  const { chances } = game.type(line).page().odds();
  const { numerator = 0, denominator = 1 } = chances.find(({ label }) => /drops/i.test(label))?.chance ?? {};
  return Number(numerator) / Number(denominator);
}

describe('Death Ward', () => {
  test.each([10, 15, 60])('%i damage leaves 1 hit point and no fall, and ends it', (amount) => {
    expect(standing(warded().play(`damage ${amount} Bo`))).toEqual([1, []]);
  });

  test('it outlasts a blow that leaves 1 by itself, and then stops the next', () => {
    const game = warded().play('damage 9 Bo');
    expect(standing(game)).toEqual([1, ['Death Ward']]);
    expect(standing(game.play('damage 5 Bo'))).toEqual([1, []]);
    expect(standing(game.play('damage 5 Bo'))).toEqual([0, ['Dying']]);
  });

  test.each([
    [14, ['Death Ward']],
    [15, []],
  ])('5 temporary hit points go first, against %i', (amount, effects) => {
    const game = warded().play('temp 5 Bo', `damage ${amount} Bo`);
    expect([...standing(game), temporary(game)]).toEqual([1, effects, 0]);
  });

  test.each([
    [15, true],
    [14, false],
  ])('30 damage calls for a concentration save at DC 15: %i', (face, isKept) => {
    const game = warded().play('cast Bless at Ana by Bo').load(face).play('damage 30 Bo');
    expect(game.effects('Ana').includes('Bless')).toBe(isKept);
  });

  test('it stops a spell that kills with no damage, once', () => {
    const game = warded().play('cast Power Word Kill at Bo by Ana');
    expect([...standing(game), game.state.world.bodies[game.id('Bo')].defeated]).toEqual([10, [], false]);
  });

  test('Harm does not use it up', () => {
    const game = warded().load(20).play('cast Harm at Bo by Ana');
    expect(standing(game)).toEqual([1, ['Death Ward']]);
  });

  test('one blow cannot drop its bearer, and two that hit do', () => {
    expect(dropping(table(), 'attack Bo by Brute')).toBe(1 / 2);
    expect(dropping(warded(), 'attack Bo by Brute')).toBe(0);
    expect(dropping(warded(), 'use Twice at Bo by Brute')).toBe(1 / 4);
    expect(warded().load(15, 1, 15, 1).play('use Twice at Bo by Brute').pool('Bo')).toBe(0);
  });

  test.each([
    ['5', [5, ['Death Ward']]],
    ['50', [1, []]],
  ])('a blow of 60 that is corrected to %s', (amount, left) => {
    const game = warded().play('damage 60 Bo');
    game.run('correct', { entry: game.entry('60').id, amount: Number(amount) });
    expect(standing(game)).toEqual(left);
  });

  test('Undead Fortitude waits until the ward has gone', () => {
    const game = warded({ side: 'foe', sheet: { features: 'Undead Fortitude' } });
    expect([game.load(20).play('damage 12 Bo').pool('Bo'), game.loaded]).toEqual([1, [20]]);
    expect([game.play('damage 12 Bo').pool('Bo'), game.loaded]).toEqual([1, []]);
  });
});

test.each([
  [20, 10, 6],
  [2, 1, 0],
])('Harm for 14 takes %i temporary hit points first, and 14 off the maximum', (extra, value, left) => {
  const game = table().play(`temp ${extra} Bo`);
  game.load(1, ...Array(14).fill(1)).play('cast Harm at Bo by Ana');
  expect(healthOf(game.campaign, game.character('Bo'))).toMatchObject({ value, max: 30 });
  expect(temporary(game)).toBe(left);
});

describe('Relentless, of a boar with 5 hit points left', () => {
  const boar = () => new Fifth().play('add Boar', 'set max hp 11 Boar', 'set hp 5 Boar');

  test.each([
    [4, [1, []]],
    [7, [1, ['Relentless used']]],
    [8, [0, []]],
  ])('against %i damage', (amount, left) => {
    expect(standing(boar().play(`damage ${amount} Boar`), 'Boar')).toEqual(left);
  });

  test('it works once, and in secret', () => {
    const game = boar().play('damage 7 Boar');
    expect(game.publicLog.join()).not.toContain('Relentless');
    expect(game.play('damage 1 Boar').pool('Boar')).toBe(0);
  });

  test('a short rest brings it back', () => {
    const game = new Fifth().play('add Boar pc', 'set hp 5 Boar', 'damage 7 Boar');
    expect(game.effects('Boar')).toEqual(['Relentless used']);
    expect(game.play('rest 1 hour').effects('Boar')).toEqual([]);
  });

  test.each([
    [6, [1, ['Relentless used']]],
    [2, [3, []]],
    [8, [0, []]],
  ])('a blow of 7 that is corrected to %i', (amount, left) => {
    const game = boar().play('damage 7 Boar');
    const entry = game.entries.findLast(({ event }) => event?.type === 'movement').id;
    expect(standing(game.run('correct', { entry, amount }), 'Boar')).toEqual(left);
  });
});

describe('Relentless Endurance', () => {
  const ORC = { sheet: { features: 'Relentless Endurance' } };

  test('it works once between long rests', () => {
    const game = table(ORC).play('damage 53 Bo');
    expect(standing(game)).toEqual([1, ['Relentless Endurance used']]);
    expect(game.play('damage 1 Bo').pool('Bo')).toBe(0);
    expect(game.undo().play('end', 'rest 8 hours').effects('Bo')).toEqual([]);
  });

  test('it does not stop a blow that kills outright', () => {
    const game = table(ORC).play('damage 54 Bo');
    expect(game.state.world.bodies[game.id('Bo')].defeated).toBe(true);
  });

  test('it is kept while Death Ward does the same', () => {
    expect(standing(warded(ORC).play('damage 20 Bo'))).toEqual([1, []]);
  });
});
