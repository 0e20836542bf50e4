import { describe, expect, test } from 'vitest';
import { spell } from '@shared/games/thedastria/spells';
import { thedastria } from '@shared/games/thedastria/system';
import { temporaryFile } from '../../../support/folder';
import { ThedastriaGame } from './table';

describe('paying', () => {
  test.each([
    ['none', 0],
    ['lightLeather', 1],
    ['heavyLeather', 2],
    ['lightMail', 3],
    ['heavyMail', 4],
    ['lightPlate', 5],
    ['heavyPlate', 6],
  ])('armour %s adds %i strain, even to a spell that fails', (armour, strain) => {
    const game = new ThedastriaGame({ sheet: { armour } }).cast('Arcane Bolt', '1 2 3');
    expect([game.mana, game.pool('Ogre'), game.prompts]).toEqual([28 - strain, 40, []]);
  });

  test('a mage who cannot pay the strain is told why, and the GM may do it anyway', () => {
    const game = new ThedastriaGame({ sheet: { armour: 'heavyLeather' }, mage: { maxima: { mana: 3 } } });
    const bolt = { caster: game.id('Mage'), spell: game.spell('Arcane Bolt') };
    const before = game.state;
    expect(game.refusal('cast', bolt)).toBe('Mage has 3 Mana, and this takes 4.');
    expect(game.state).toBe(before);

    game.run('cast', { ...bolt, anyway: true }).answer({}, { roll: '1 2 3' });
    expect(game.mana).toBe(0);
    expect(game.log).toContain('The GM overrules: Mage has 3 Mana, and this takes 4.');
  });

  test('a warrior cannot cast', () => {
    const game = new ThedastriaGame();
    expect(game.refusal('cast', { caster: game.id('Friend'), spell: game.spell('Heal') })).toContain(
      'Friend is not a mage.',
    );
  });

  test('the GM can override cost, Difficulty and Spellpower', () => {
    const game = new ThedastriaGame().cast('Arcane Bolt', '1 2 3', { cost: 9, difficulty: 2 });
    game.load(4).resist({ Ogre: 4 }, { spellpower: 14 });
    expect([game.mana, game.pool('Ogre')]).toEqual([21, 34]);
  });

  test('Heal mends a d6 for each point of mana', () => {
    const game = new ThedastriaGame();
    game.damage('Friend', 15).load(2, 3, 4);
    game.cast('Heal', '4 1 2', { at: ['Friend'], mana: 3 });
    expect([game.mana, game.pool('Friend')]).toEqual([27, 14]);
  });
});

describe('the casting roll', () => {
  test('the highest die counts, and the Dragon Die does not', () => {
    expect(new ThedastriaGame().cast('Heroic Offense', '3 2 6').effects('Mage')).toEqual([]);
    expect(new ThedastriaGame().cast('Heroic Offense', '1 4 2').effects('Mage')).toEqual(['Heroic Offense']);
  });

  test('the school’s talent is rolled, with any that helps every spell', () => {
    const otherTalents = [
      { name: 'Lore', die: 12, helpsCasting: true },
      { name: 'Baking', die: 20 },
    ];
    const game = new ThedastriaGame({ sheet: { mind: 8, talents: { creation: 4, primal: 10 }, otherTalents } }).begin(
      'Heal',
    );
    expect(game.field('roll').request.dice).toBe('{d8,d6,d4,d12}kh+0*d6[Dragon]');
    expect(game.field('roll', { modifiers: ['Magic Training', 'Baking'] }).request.dice).toBe(
      '{d8,d6,d20}kh+0*d6[Dragon]',
    );
  });

  test('summed dice count the Dragon Die, and raise only built-in Difficulties by 7', () => {
    const game = new ThedastriaGame({ rules: { result: 'sum' } });
    expect(game.cast('Heroic Offense', '5 4 1').effects('Mage')).toEqual([]);
    expect(game.cast('Heroic Offense', '5 4 2').effects('Mage')).toEqual(['Heroic Offense']);
    expect(game.write('Spark', { difficulty: 9 }).begin('Spark').field('difficulty').value).toBe(9);
  });

  test('a duration can use the Dragon Die', () => {
    expect(new ThedastriaGame().cast('Heroic Offense', '4 1 3').left('Heroic Offense')).toBe('4 rounds');
  });

  test.each(thedastria.spellbook.map(({ name }) => name))(
    '%s takes at most three answers, and does something',
    (name) => {
      const game = new ThedastriaGame({ fight: false });
      game.damage('Mage', 5).begin(name).load(6, 5, 4, 1, 1);
      let answers = 0;
      for (; game.prompts.length > 0; answers++) game.answer();
      expect(answers).toBeLessThanOrEqual(3);
      const changes = [
        game.pool('Mage') - 15,
        40 - game.pool('Ogre'),
        game.effects('Mage').length,
        game.effects('Ogre').length,
        Number(game.effect(name) !== undefined),
      ];
      expect(Math.max(...changes)).toBeGreaterThan(0);
    },
  );
});

describe('Spellpower', () => {
  test('a new mage has 12, which a d6 resists on 4 or more, all in one grid', () => {
    const game = new ThedastriaGame().cast('Flame Blast', '5 1 2', { at: ['Friend', 'Ogre', 'Wolf'] });
    expect(game.field('spellpower').value).toBe(12);
    game.load(2, 3, 4).resist({ Friend: 6, Ogre: 4, Wolf: 3 });
    expect(['Friend', 'Ogre', 'Wolf'].map((name) => game.pool(name))).toEqual([18, 38, 33]);
    expect(game.prompts).toEqual([]);
  });

  test.each([
    [{ magicTraining: 10, knowledges: { primal: 8, spirit: 20 } }, 17],
    [{ magicTraining: 20, knowledges: { primal: 4 } }, 17],
    [{ magicTraining: 12 }, 15],
    [{ knowledges: { primal: 8 }, ranks: { magicTraining: 0, primal: 1 } }, 11],
  ])('%j gives %i for a Primal spell', (sheet, spellpower) => {
    expect(new ThedastriaGame({ sheet }).cast('Flame Blast', '5 1 2').field('spellpower').value).toBe(spellpower);
  });

  const grid = (options = {}) => new ThedastriaGame(options).cast('Arcane Bolt', '6 5 4');
  const resists = (game, faces, values = {}) =>
    game.answer(values, { [`${game.id('Ogre')}.roll`]: faces }).log.some((line) => line.startsWith('Ogre resists'));

  test.each([
    [11, 4],
    [12, 4],
    [13, 5],
    [14, 5],
    [16, 6],
  ])('%i is Difficulty %i', (spellpower, face) => {
    expect([face - 1, face].map((shown) => resists(grid(), `${shown} 1`, { spellpower }))).toEqual([false, true]);
  });

  test('where no die can reach it, the top face passes', () => {
    expect(['5 6', '6 1'].map((faces) => resists(grid(), faces, { spellpower: 22 }))).toEqual([false, true]);
  });

  test('a target is offered their talents and Knowledges', () => {
    const game = grid().edit('Ogre', { otherTalents: [{ name: 'Tough', die: 10 }], knowledges: { faith: 4 } });
    const key = `${game.id('Ogre')}.modifiers`;
    expect(game.field(key)).toMatchObject({ value: [], options: [{ label: 'Tough' }, { label: 'Faith' }] });
    expect(resists(game, '1 9 1', { [key]: ['Tough'], spellpower: 20 })).toBe(true);
  });

  test('summed, a target rolls three dice against Spellpower itself', () => {
    const summed = () => grid({ rules: { result: 'sum' } });
    expect(['4 4 3', '4 4 4'].map((faces) => resists(summed(), faces))).toEqual([false, true]);
    const game = summed().edit('Ogre', { knowledges: { faith: 4 } });
    const { request } = game.field(`${game.id('Ogre')}.roll`, { [`${game.id('Ogre')}.modifiers`]: ['Faith'] });
    expect(request.dice).toBe('{d6,d4}+d6[Dragon]');
  });

  test('Spell Shield helps a target to resist', () => {
    const game = new ThedastriaGame().cast('Spell Shield', '5 1 2', { at: ['Ogre'] });
    expect(game.cast('Weakness', '5 1 2').resist({ Ogre: 2 }).effects('Ogre')).toEqual(['Spell Shield']);
  });

  test('a quick NPC is asked for its die once', () => {
    const game = new ThedastriaGame();
    const body = `${game.id('Wolf')}.body`;
    game.cast('Arcane Bolt', '5 1 2', { at: ['Wolf'] }).resist({ Wolf: 10 }, { [body]: '10' });
    game.cast('Arcane Bolt', '5 1 2', { at: ['Wolf'] });
    expect(game.field(body)).toBeUndefined();
    expect(game.field(`${game.id('Wolf')}.roll`).request.dice).toBe('{d10}kh+0*d6[Dragon]');
  });

  test('Drain Life gives the caster what it takes', () => {
    const game = new ThedastriaGame();
    game.damage('Mage', 10);
    game.cast('Drain Life', '5 1 2').load(4).resist({ Ogre: 1 });
    expect([game.pool('Ogre'), game.pool('Mage')]).toEqual([34, 16]);
  });
});

describe('a cast of one minute', () => {
  test('is paid at once, bars other spells, and asks for its roll four rounds later, even after a restart', () => {
    const game = new ThedastriaGame({ path: temporaryFile() }).begin('Rock Armor').answer();
    expect(game.mana).toBe(27);
    expect(game.refusal('cast', { caster: game.id('Mage') })).toBe('Mage cannot cast, because of Casting Rock Armor.');
    expect(game.next(15).prompts).toEqual([]);

    game.next().reopen();
    expect([game.round, game.active, game.title]).toEqual([5, 'Mage', 'Mage finishes Rock Armor']);
    game.answer({}, { roll: '4 1 2' });
    expect([game.mana, game.effects('Mage')]).toEqual([27, ['Rock Armor']]);
    game.campaign.close();
  });

  test('can be interrupted, which loses the mana', () => {
    const game = new ThedastriaGame().begin('Rock Armor').answer().press('Casting Rock Armor', 'Interrupt').next(16);
    expect([game.mana, game.effects('Mage'), game.prompts]).toEqual([27, [], []]);
  });

  test('is lost by default if its caster cannot cast by then', () => {
    const game = new ThedastriaGame().begin('Rock Armor').answer();
    game
      .afflict('Mage', 'Gagged', '', { tags: ['cannotCast'] })
      .next(16)
      .answer();
    expect(game.log.at(-1)).toBe('Mage’s Rock Armor is interrupted, and its mana is lost');
  });

  test('outside a fight lets the minute pass', () => {
    const game = new ThedastriaGame({ fight: false }).begin('Rock Armor').answer().answer({}, { roll: '4 1 2' });
    expect([game.state.world.clock, game.state.world.jump, game.left('Rock Armor')]).toEqual([60, null, '1 h']);
  });

  test('is rolled at once if the GM shortens it to a round', () => {
    expect(new ThedastriaGame().cast('Rock Armor', '4 1 2', { time: '1 round' }).effects('Mage')).toEqual([
      'Rock Armor',
    ]);
  });
});

test('a spell for a foe takes one target, and Flame Blast any number', () => {
  const at = ['Ogre', 'Wolf'];
  expect(() => new ThedastriaGame().cast('Daze', '5 1 2', { at })).toThrow('Daze takes 1 target, not 2.');
  expect(new ThedastriaGame().cast('Flame Blast', '5 1 2', { at }).title).toBe('Flame Blast: the targets test');
});

test('Rock Armor cast twice is renewed, and takes off 2 and not 4', () => {
  const game = new ThedastriaGame({ fight: false });
  for (const faces of ['4 1 2', '5 1 3']) game.begin('Rock Armor').answer().answer({}, { roll: faces });
  expect([game.effects('Mage'), game.left('Rock Armor')]).toEqual([['Rock Armor'], '1 h']);
  expect(game.damage('Mage', 5).pool('Mage')).toBe(17);
});

describe('Glyph of Paralysis', () => {
  const traced = () =>
    new ThedastriaGame().cast('Glyph of Paralysis', '4 1 3', { object: 'the doorway', time: 'At once' });
  const sprung = (face) => traced().press('Glyph of Paralysis', 'Spring it').answer().resist({ Ogre: face });

  test('waits on the doorway, and paralyses nothing', () => {
    const game = traced();
    expect([game.effect('Glyph of Paralysis').place, game.effect('Paralysed')]).toEqual(['the doorway', undefined]);
  });

  test('costs whoever springs it as many turns as its Dragon Die showed, and is then gone', () => {
    const game = sprung(3);
    expect([game.effects('Ogre'), game.effect('Glyph of Paralysis')]).toEqual([['Paralysed'], undefined]);
    expect(game.turns(11).filter((turn) => turn.endsWith('Ogre'))).toEqual(['4:Ogre']);
  });

  test('can be resisted', () => expect(sprung(4).state.world.effects).toEqual({}));
});

describe('secrets', () => {
  const heardSince = (game, count) => game.entries.slice(count).flatMap((entry) => entry.public?.text ?? []);

  test('of a hidden caster the players hear only the wound', () => {
    const game = new ThedastriaGame();
    const { length } = game.run('hide', { ids: game.ids('Mage') }).entries;
    game
      .cast('Arcane Bolt', '5 5 5')
      .answer({ stunts: { mighty: 1, shield: 1 } })
      .load(3, 4)
      .resist({ Ogre: 1 });
    expect(heardSince(game, length)).toEqual(['Ogre takes 9 damage']);
  });

  test('a hidden target sounds the same as no target', () => {
    const [hidden, nobody] = [['Ogre'], []].map((at) => {
      const game = new ThedastriaGame();
      const { length } = game.run('hide', { ids: game.ids('Ogre') }).entries;
      game.cast('Flame Blast', '5 1 2', { targets: game.ids(...at) }).finish();
      return heardSince(game, length);
    });
    expect(hidden).toEqual(nobody);
  });
});

describe('spells as data', () => {
  test.each([
    ['Arcane Bolt', 'spirit', 2, 4, 'major', 'body'],
    ['Heal', 'creation', 1, 4, 'major', 'none'],
    ['Rock Armor', 'primal', 3, 4, '1 minute', 'none'],
    ['Glyph of Paralysis', 'creation', 3, 4, '1 minute', 'body'],
    ['Heroic Offense', 'creation', 3, 4, 'major', 'none'],
    ['Daze', 'entropy', 2, 4, 'major', 'mind'],
    ['Drain Life', 'entropy', 4, 5, 'major', 'body'],
    ['Weakness', 'entropy', 3, 4, 'major', 'mind'],
    ['Flame Blast', 'primal', 3, 5, 'major', 'body'],
    ['Winter’s Grasp', 'primal', 3, 5, 'major', 'body'],
    ['Mind Blast', 'spirit', 3, 5, 'major', 'body'],
    ['Spell Shield', 'spirit', 4, 5, 'major', 'none'],
    ['Walking Bomb', 'spirit', 4, 5, 'major', 'body'],
    ['Glyph of Warding', 'creation', 5, 6, 'major', 'none'],
  ])('%s: %s, %i mana, Difficulty %i, %s, tests %s', (name, ...row) => {
    const { school, mana, difficulty, time, takes, test } = spell.parse(
      thedastria.spellbook.find((one) => one.name === name).data,
    );
    expect([school, mana, difficulty, time === 'long' ? takes : time, test]).toEqual(row);
  });

  test('a built-in spell is marked until it is confirmed or edited', () => {
    const { data } = thedastria.spellbook[0];
    expect(thedastria.spellSummary(data)).toBe('Spirit, 2 mana, check against your book');
    expect(thedastria.spellSummary({ ...data, confirmed: true })).toBe('Spirit, 2 mana, Difficulty 4');
    expect(thedastria.spellSummary({ ...data, mana: 3 })).toBe('Spirit, 3 mana, Difficulty 4');
  });

  test('the GM’s own spell uses the Dragon Die, its mana and Magic Training', () => {
    const game = new ThedastriaGame().write('Hail', { mana: 2, full: { damage: '@dragon*10+@mana+@magic' } });
    expect(game.cast('Hail', '4 1 3').pool('Ogre')).toBe(6);
  });

  test('a spell with an unknown variable is refused when it is saved', () => {
    const data = { full: { damage: '@luck' } };
    expect(new ThedastriaGame().refusal('saveEntry', { kind: 'spell', name: 'Hex', data })).toContain(
      '@luck has no value here',
    );
  });
});
