import { describe, expect, test } from 'vitest';
import { ArylonGame, WEAK } from './table';

describe('the GM’s last word', () => {
  test('backlash can be skipped', () => {
    expect(new ArylonGame().cast('Fireball', 14, WEAK, { place: { result: 'skip' } }).toll()).toEqual([13, 1]);
  });

  test('or replaced with a timer of the GM’s own', () => {
    const place = { result: 'gm', name: 'Singed brows', duration: '2 hours' };
    const game = new ArylonGame().cast('Fireball', 14, WEAK, { place });
    expect([game.toll(), game.left('Singed brows')]).toEqual([[13, 1], '2 h']);
  });

  test('or imposed with no cast', () => {
    const game = new ArylonGame().act('Vonn', 'Impose a mishap').answer({ result: 'A burn', paid: 60 });
    expect([game.toll(), game.effects('Vonn')]).toEqual([
      [28, 30],
      ['Spell burn', 'Passed out'],
    ]);
  });
});

describe('inventing a spell', () => {
  const tried = (
    style,
    dice,
    { sheet, name = 'Frost Lance', game = new ArylonGame({ sheet: { style, ...sheet } }) } = {},
  ) => game.act('Vonn', 'Invent a spell').answer({ name }).answer({}, { veil: '3 3 3' }).answer({}, { dice });

  test('success adds it to the caster’s book, as a learned spell that does the same', () => {
    const game = tried('arcane', '6 6 2 2').answer({}, { effect: '2' });
    expect(game.pool('Orc')).toBe(35);
    expect(game.begin('Frost Lance').field('veil').request.dice).toBe('2d6');
    expect(
      game.answer({}, { veil: '1 1' }).answer({}, { dice: '6 6 2 2' }).answer({}, { effect: '1' }).pool('Orc'),
    ).toBe(24);
  });

  test('a spell that the GM wrote first is tried as written, against 3d10', () => {
    const game = new ArylonGame({ spells: [] });
    tried('arcane', '6 6 2 2', { game, name: 'Witchlight' }).answer();
    expect(game.entry('The Veil').roll.expression).toBe('3d10');
    expect([game.character('Vonn').spells, game.effect('Witchlight').name]).toEqual([
      [game.spell('Witchlight')],
      'Witchlight',
    ]);
  });

  test.each(['greaterKabal', 'lesserKabal'])('%s cannot invent, but can channel', (style) => {
    const game = new ArylonGame({ sheet: { style } });
    expect(() => game.act('Vonn', 'Invent a spell')).toThrow('World Tree');
    game.run('cast', { caster: game.id('Vonn'), improvised: 'Smite' });
    expect(() => game.answer({ invents: true })).toThrow('World Tree');
    game.answer({}, { veil: '3 3 3' }).answer({}, { dice: '6 6 2 2' }).answer({}, { effect: '2' });
    expect([game.pool('Orc'), game.campaign.library.named('spell', 'Smite')]).toEqual([35, undefined]);
  });

  const FAILS = '2 2 2 2';

  test.each([
    ['arcane', []],
    ['earth', []],
    ['wika', ['Spoiled doll or potion']],
  ])('an %s failure brings the backlash and %j, and no spell', (style, effects) => {
    const game = tried(style, FAILS).answer();
    expect([game.toll(), game.effects('Vonn')]).toEqual([[18, 5], effects]);
    expect(game.campaign.library.named('spell', 'Frost Lance')).toBeUndefined();
  });

  test('a fiend in the doll joins the order', () => {
    const game = new ArylonGame({ sheet: { style: 'wika' } }).run('start');
    expect(tried('wika', FAILS, { game }).answer({ result: 'A fiend, to be fought' }).order).toEqual([
      'Vonn',
      'Orc',
      'Fiend',
    ]);
  });

  test('or takes the familiar out of the witch’s pools', () => {
    const game = tried('wika', `${FAILS} 2`, { sheet: { assets: [{ name: 'Toad familiar' }] } });
    expect(game.answer({ result: 'A fiend, given the familiar' }).begin('Mend').answer().dice).toHaveLength(4);
  });

  const burnedAtNoon = () => {
    const game = new ArylonGame({ sheet: { style: 'earth' } }).run('setClock', { day: 1, hour: 12, minute: 0 });
    return tried('earth', FAILS, { game }).answer({ result: 'A burn' });
  };

  test('a burn that is unhealed at the second nightfall opens the caster to possession', () => {
    const game = burnedAtNoon().run('wait', { seconds: 30 * 3600 - 1 });
    expect(game.effects('Vonn')).toEqual(['Spell burn']);
    expect(game.run('wait', { seconds: 1 }).effects('Vonn')).toEqual(['Open to possession']);
  });

  test('a burn that is healed does not', () => {
    const game = burnedAtNoon().press('Spell burn', 'Healed');
    expect(game.run('wait', { seconds: 99 * 3600 }).effects('Vonn')).toEqual([]);
  });
});
