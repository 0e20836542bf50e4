import { describe, expect, test } from 'vitest';
import { defenceOf } from '@shared/mechanics/stats';
import { ThedastriaGame } from './table';

const offers = (game) => game.field('stunts').data.offers;
const cancel = (game) => game.run('cancel', { prompt: game.prompts.at(-1).id });
const defence = (game) => defenceOf(game.campaign, game.character('Mage')).total;

describe('earning points', () => {
  test.each([
    ['4 4 3', 3],
    ['5 2 2', 2],
    ['6 1 6', 6],
  ])('%s gives %i', (faces, points) => {
    expect(new ThedastriaGame().cast('Arcane Bolt', faces).field('stunts').data.points).toBe(points);
  });

  test('doubles on a failure give none', () => {
    expect(new ThedastriaGame().cast('Arcane Bolt', '3 3 6').prompts).toEqual([]);
  });

  test('a point that can buy nothing raises no prompt', () => {
    const game = new ThedastriaGame().cast('Heroic Offense', '4 4 1');
    expect([game.prompts, game.effects('Mage')]).toEqual([[], ['Heroic Offense']]);
  });

  test('the six stunts have the book’s costs, and no more can be spent than was earned', () => {
    const game = new ThedastriaGame().cast('Arcane Bolt', '4 4 4');
    expect(offers(game).map(({ costs }) => costs)).toEqual([[1, 2, 3], [2], [2], [3], [4], [5]]);
    expect(() => game.answer({ stunts: { mighty: 1, shield: 1 } })).toThrow(
      'Those stunts cost 5 points, and Mage has 4.',
    );
    expect(() => game.answer({ stunts: { puissant: 4 } })).toThrow('at most 3 times');
    expect(() => game.answer({ stunts: { flying: 1 } })).toThrow('not on offer');
  });

  test('a stunt works once a round', () => {
    const game = new ThedastriaGame();
    const skillful = () => game.cast('Heroic Offense', '4 4 3').answer({ stunts: { skillful: 1 } });
    skillful();
    expect(skillful).toThrow('Skillful Casting: Already used in this round.');
    game.finish().next(4);
    expect(skillful().mana).toBe(30 - 2 - 3 - 2);
  });
});

describe('the standard stunts', () => {
  test.each([1, 2, 3])('Puissant Casting adds %i to Spellpower', (points) => {
    const game = new ThedastriaGame().cast('Arcane Bolt', '4 4 3').answer({ stunts: { puissant: points } });
    expect(game.field('spellpower').value).toBe(12 + points);
  });

  test('Skillful Casting can bring the cost to 0', () => {
    expect(new ThedastriaGame().cast('Heal', '4 4 2').answer({ stunts: { skillful: 1 } }).mana).toBe(30);
  });

  test('Mighty Spell adds a d6 to one target, in the same blow', () => {
    const game = new ThedastriaGame();
    game.afflict('Wolf', 'Hide', '', { modifiers: [{ on: 'reduction', add: 1 }] });
    game
      .cast('Flame Blast', '5 5 2', { at: ['Ogre', 'Wolf'] })
      .answer({ stunts: { mighty: 1 }, mightyAt: game.id('Wolf') });
    game.load(3, 3, 5).resist({ Ogre: 1, Wolf: 1 });
    expect([game.pool('Ogre'), game.pool('Wolf')]).toEqual([34, 30]);
    const rolls = game.entries.slice(-5).flatMap(({ text, roll }) => (roll ? `${text} ${roll.expression}` : []));
    expect(rolls).toEqual([
      expect.stringMatching(/for Flame Blast.* 2d6$/),
      expect.stringMatching(/Mighty Spell.* d6$/),
    ]);
  });

  test('Mighty Spell needs a spell that deals damage', () => {
    const game = new ThedastriaGame().cast('Heal', '4 4 2');
    expect(() => game.answer({ stunts: { mighty: 1 } })).toThrow('Mighty Spell: This spell deals no damage.');
  });

  test('Mana Shield gives +2 Defense until the caster’s next turn starts', () => {
    const game = new ThedastriaGame().cast('Heal', '4 4 3').answer({ stunts: { shield: 1 } });
    expect([defence(game), defence(game.next(3)), defence(game.next())]).toEqual([6, 6, 4]);
  });

  test('Fast Casting gives a quick second spell, with its own cost and strain and no stunts', () => {
    const game = new ThedastriaGame({ sheet: { armour: 'lightLeather' } })
      .cast('Heal', '4 4 4')
      .answer({ stunts: { fast: 1 } });
    expect(game.field('spell').options.map(({ label }) => label)).not.toContain('Rock Armor');
    game.answer({ spell: game.spell('Heroic Offense') }, { roll: '6 6 6' });
    expect([game.mana, game.effects('Mage'), game.prompts]).toEqual([24, ['Heroic Offense'], []]);
  });

  test('a fast cast that cannot be paid for is not on offer', () => {
    const game = new ThedastriaGame({ mage: { maxima: { mana: 1 } } }).cast('Heal', '4 4 4');
    expect(() => game.answer({ stunts: { fast: 1 } })).toThrow('No quick spell can be paid for.');
  });

  test('Imposing Spell sets a Courage test of 10 + the Mind die’s face, until the caster’s next turn', () => {
    const game = new ThedastriaGame()
      .cast('Heal', '2 5 5')
      .answer({ stunts: { imposing: 1 } })
      .next(2);
    game.press('Imposing Spell', 'Test Courage');
    expect([game.field('attackers').value, game.field('imposing').value]).toEqual([game.ids('Ogre'), 12]);
    expect(game.resist({ Ogre: 4 }).effects('Ogre')).toEqual([]);
    expect(game.press('Imposing Spell', 'Test Courage').resist({ Ogre: 3 }).effects('Ogre')).toEqual(['Cowed']);
    expect([game.next().effects('Ogre'), game.next().effects('Mage')]).toEqual([[], []]);
  });
});

describe('stunts that the GM writes', () => {
  const frost = {
    name: 'Frost',
    cost: 2,
    school: 'primal',
    spellpower: 1,
    manaBack: 2,
    onTargets: { effects: [{ name: 'Slowed', duration: '@dragon rounds' }] },
    onCaster: { damage: '1' },
  };
  const expert = { talents: { spellExpertise: 4 } };

  test.each([
    ['off', expert, 'Flame Blast', false],
    ['expertise', {}, 'Flame Blast', false],
    ['expertise', expert, 'Flame Blast', true],
    ['school', {}, 'Flame Blast', true],
    ['school', {}, 'Arcane Bolt', false],
    ['off', { stunts: [frost] }, 'Flame Blast', true],
  ])('with advanced stunts %s, %j casting %s is offered one: %s', (advancedStunts, sheet, spell, isOffered) => {
    const game = new ThedastriaGame({ sheet, rules: { advancedStunts, stunts: [frost] } }).cast(spell, '5 5 3');
    expect(offers(game).some(({ name }) => name === 'Frost')).toBe(isOffered);
  });

  test('their consequences are carried out', () => {
    const game = new ThedastriaGame({ sheet: { stunts: [frost] } }).cast('Flame Blast', '5 5 3', {
      at: ['Ogre', 'Wolf'],
    });
    game.answer({ stunts: { 'own frost': 1 } }).resist({ Ogre: 4, Wolf: 5 });
    expect([game.effects('Ogre'), game.effects('Wolf'), game.left('Slowed')]).toEqual([['Slowed'], [], '3 rounds']);
    expect([game.mana, game.pool('Mage')]).toEqual([29, 19]);
  });

  test('a discount lowers a standard stunt’s cost, but not below 0', () => {
    const discounts = [
      { stunt: 'fast', by: 1 },
      { stunt: 'puissant', by: 2 },
    ];
    const game = new ThedastriaGame({ sheet: { discounts } }).cast('Arcane Bolt', '4 4 3');
    expect(offers(game).map(({ costs }) => costs)).toEqual([[0, 0, 1], [2], [2], [3], [3], [5]]);
  });
});

test.each([
  [{ shield: 1, fast: 1 }, 'Mana Shield and Fast Casting', ['Mana Shield']],
  [{ fast: 1, shield: 1 }, 'Fast Casting and Mana Shield', []],
])('stunts are performed in the order picked: %o', (stunts, names, atSecondCast) => {
  const game = new ThedastriaGame({ sheet: { discounts: [{ stunt: 'fast', by: 1 }] } });
  game.cast('Heroic Offense', '6 1 6', { at: ['Friend'] }).answer({ stunts });
  expect([game.title, game.effects('Mage')]).toEqual(['Mage casts again, fast', atSecondCast]);
  expect(game.log).toContain(`Mage performs ${names}`);
  expect(cancel(game).effects('Mage')).toEqual(['Mana Shield']);
});

describe('cancelling', () => {
  test('the stunt picker gives up the points, and the spell still lands', () => {
    const game = cancel(new ThedastriaGame().cast('Heroic Offense', '6 1 6', { at: ['Friend'] }));
    expect([game.effects('Friend'), game.mana, game.prompts]).toEqual([['Heroic Offense'], 27, []]);
  });

  test('Fast Casting’s second spell keeps the stunts that follow it', () => {
    const game = new ThedastriaGame({ sheet: { discounts: [{ stunt: 'fast', by: 1 }] } });
    game.cast('Heroic Offense', '6 1 6', { at: ['Friend'] }).answer({ stunts: { fast: 1, shield: 1 } });
    expect(cancel(game).effects('Mage')).toEqual(['Mana Shield']);
  });
});

test('the GM is told by how much a target failed to resist', () => {
  const game = new ThedastriaGame().cast('Daze', '6 1 2', { at: ['Ogre'] }).resist({ Ogre: 3 });
  expect(game.log).toContain('Ogre fails to resist (3 against 4)');
});
