import { describe, expect, test } from 'vitest';
import { arylon } from '@shared/games/arylon/system';
import { poolsOf } from '@shared/table/pools';
import { TestGame } from '../../../support/game';
import { ArylonGame } from './table';

const hero = (sheet, profile = {}) => new TestGame(arylon).add('Ana', { side: 'party', sheet, ...profile });

describe('Life and mana', () => {
  test('Burgard’s d10, d8 and d10 make 28 Life', () => {
    expect(hero({ strength: 10, agility: 6, endurance: 8, healthTalent: 10 }).pool('Ana')).toBe(28);
  });

  test('an attribute of the GM’s own counts if it is the highest physical one', () => {
    const otherTraits = [{ name: 'Vigour', kind: 'physical', die: 12 }];
    expect(hero({ strength: 6, endurance: 8, otherTraits }).pool('Ana')).toBe(20);
  });

  test('two traits at d12+d12 and a d12 talent reach the most, 60', () => {
    const game = hero({
      agility: 24,
      endurance: 24,
      healthTalent: 12,
      presence: 24,
      scrying: 24,
      style: 'wika',
      styleDie: 12,
    });
    expect([game.pool('Ana'), game.pool('Ana', 'mana')]).toEqual([60, 60]);
  });

  test('a style die cannot go past d12, and there is no d7', () => {
    expect(() => hero({ style: 'arcane', styleDie: 16 })).toThrow('Choose one of d4, d6, d8, d10, d12.');
    expect(() => hero({ psyche: 7 })).toThrow('psyche');
  });

  test.each([
    [true, 30],
    [false, 22],
  ])('with Mysticism counted: %s, Vonn has %i mana', (mysticismInMana, mana) => {
    expect(new ArylonGame({ sheet: { styleDie: 12 }, rules: { mysticismInMana } }).pool('Vonn', 'mana')).toBe(mana);
  });

  test('the GM’s own maxima win', () => {
    const game = hero({ strength: 10, style: 'earth' }, { maxHealth: 5, maxima: { mana: 70 } });
    expect([game.pool('Ana'), game.pool('Ana', 'mana')]).toEqual([5, 70]);
  });

  test('a hero with no style has no mana, and a quick foe has only Life', () => {
    const game = hero({}).add('Rat');
    const names = (name) => poolsOf(game.campaign, game.id(name)).map((pool) => pool.name);
    expect([names('Ana'), names('Rat')]).toEqual([['Life', 'Stun', 'Plot points'], ['Life']]);
  });
});

test('initiative rolls Agility and Athletics', () => {
  const game = hero({ agility: 16, athletics: 6 }).load(11, 3, 5).run('start').finish();
  expect(game.entry('initiative').roll).toMatchObject({ expression: 'd12+d4+d6', total: 19 });
});

test('plot points are awarded one by one, and lost when the session ends', () => {
  const game = new ArylonGame().act('Vonn', 'Award a plot point').act('Vonn', 'Award a plot point');
  expect(game.pool('Vonn', 'plot')).toBe(2);
  expect(game.run('endSession').finish().pool('Vonn', 'plot')).toBe(0);
});

describe('passing out', () => {
  test('stun adds up, and fells at current Life', () => {
    const game = new ArylonGame().set('Vonn', 'stun', 19).damage('Vonn', 10);
    expect(game.effects('Vonn')).toEqual([]);
    expect(game.damage('Vonn', 1).effects('Vonn')).toEqual(['Passed out']);
    expect(game.refusal('cast', { caster: game.id('Vonn') })).toBe('Vonn cannot cast, because of Passed out.');
    expect(game.run('heal', { targets: game.ids('Vonn'), amount: '1' }).effects('Vonn')).toEqual([]);
  });

  test('a full rest restores mana and clears stun, and a short one does neither', () => {
    const game = new ArylonGame().set('Vonn', 'stun', 7).set('Vonn', 'mana', 0);
    game.run('rest', { seconds: 3600 }).finish();
    expect([game.toll(), game.effects('Vonn')]).toEqual([[0, 7], ['Passed out']]);
    game.run('rest', { seconds: 8 * 3600 }).finish();
    expect([game.toll(), game.effects('Vonn')]).toEqual([[28, 0], []]);
  });

  test('the rest’s preview proposes to shed all stun, and the GM can make it less', () => {
    const game = new ArylonGame().set('Vonn', 'stun', 7).run('rest', { seconds: 8 * 3600 });
    const key = `${game.id('Vonn')}.stun`;
    expect(game.field(key)).toMatchObject({ label: 'Stun −', value: 7 });
    expect(game.answer({ [key]: 4 }).log).toContain('Vonn sheds 4 Stun (rest) → 3');
  });
});

describe('trait tests', () => {
  const testOf = (game, name, trait, difficulty) => game.run('test', { character: game.id(name), trait, difficulty });

  test('a skill rolls with its attribute and the discipline, and must exceed the difficulty', () => {
    const game = testOf(new ArylonGame(), 'Vonn', 'evoking', 12);
    expect(game.dice).toEqual(['d8 Evoking', 'd10 Psyche', 'd8 Wizard']);
    game.answer({}, { dice: '5 7 3' }).answer();
    expect(game.log.at(-1)).toBe('Vonn fails the Evoking test, with a d8 effect die (12 against 12)');
  });

  test('a plot point turns a test', () => {
    const game = testOf(new ArylonGame().set('Vonn', 'plot', 1), 'Vonn', 'evoking', 12);
    game.answer({}, { dice: '5 7 3' }).answer({ slots: ['total', 'total', 'total'] });
    expect(game.log.at(-1)).toBe('Vonn passes the Evoking test, with a d4 effect die (15 against 12)');
    expect(game.pool('Vonn', 'plot')).toBe(0);
  });

  test('a quick NPC is asked for its die once, and keeps its Life', () => {
    const game = new ArylonGame().add('Rat').damage('Rat', 30);
    testOf(game, 'Rat', 'strength').answer({ strength: '10' }, { dice: '9' });
    expect(game.log.at(-1)).toBe('Rat makes the Strength test, with a d4 effect die (9)');
    testOf(game, 'Rat', 'strength');
    expect([game.field('strength'), game.dice, game.pool('Rat')]).toEqual([undefined, ['d10 Strength'], -30]);
  });
});

describe('learning', () => {
  const learns = (style) => {
    const game = new ArylonGame({ sheet: { style }, spells: [] });
    return game.act('Vonn', 'Learn a spell').answer({ name: 'fireball' }).answer({ level: '8' });
  };

  test.each([
    ['arcane', '2d8 (16 points)'],
    ['earth', '2d8 (16 points)'],
    ['wika', '4d8 (32 points)'],
  ])('an expert Fireball costs a caster of the %s style %s', (style, cost) => {
    const game = learns(style);
    expect(game.log.at(-1)).toBe(`Vonn learns Fireball at d8 expert, for ${cost}`);
    expect(game.begin('Fireball').field('level').value).toBe('8');
  });

  test('a spell from another style is cast with the caster’s own style die', () => {
    expect(learns('wika').begin('Fireball').answer().dice).toContain('d10 Wika');
  });

  test('a spell of the caster’s own style is proposed before one that costs double', () => {
    // Animal Form, the first by name, is for Earth and Wika casters.
    expect(new ArylonGame({ spells: [] }).act('Vonn', 'Learn a spell').field('name').value).toBe('Far Sight');
  });

  test('a name that is not in the library is refused, and the prompt stays', () => {
    const game = new ArylonGame().act('Vonn', 'Learn a spell');
    expect(() => game.answer({ name: 'Wish' })).toThrow('The library has no spell called “Wish”.');
    expect(game.prompts).toHaveLength(1);
  });
});

test('an attack that is not on the sheet rolls Strength and Fight', () => {
  const game = new ArylonGame({ sheet: { strength: 8, fight: 10 } });
  game.run('attack', { attacker: game.id('Vonn'), target: game.id('Orc') });
  expect(game.page().fields.find(({ kind }) => kind === 'roll').request.dice).toBe('d8+d10');
});
