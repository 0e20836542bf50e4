import { describe, expect, test } from 'vitest';
import { thedastria } from '@shared/games/thedastria/system';
import { poolOf } from '@shared/table/pools';
import { TestGame } from '../../../support/game';
import { ThedastriaGame } from './table';

const novice = (sheet = {}) =>
  new ThedastriaGame({ fight: false, sheet: { level: 1, ...sheet }, mage: { spells: [], maxima: {} } });
const most = (game) => poolOf(game.campaign, game.id('Mage'), 'mana').max;
const known = (game) => game.character('Mage').spells.map((id) => game.campaign.library.get(id).name);
const actions = (game) => thedastria.actions(game.campaign, game.character('Mage'));
const click = (game, label) => {
  const { type, ...input } = actions(game).find((action) => action.label === label).command;
  return game.run(type, input);
};

describe('a new mage', () => {
  test.each([
    ['Balanced', ['Arcane Bolt', 'Heal', 'Rock Armor']],
    ['Creation', ['Glyph of Paralysis', 'Heal', 'Heroic Offense']],
    ['Entropy', ['Daze', 'Drain Life', 'Weakness']],
    ['Primal', ['Flame Blast', 'Rock Armor', 'Winter’s Grasp']],
    ['Spirit', ['Mind Blast', 'Spell Shield', 'Walking Bomb']],
  ])('takes the %s set in one click, and rolls 10 + Magic Training + 1d6 mana', (set, spells) => {
    const game = click(novice().load(5), `${set} starting spells`);
    expect([known(game), game.mana, most(game), game.prompts]).toEqual([spells, 17, 17, []]);
    expect(actions(game).map(({ label }) => label)).toEqual(['Impose a mishap', 'Level up']);
  });

  test('written down at level 3 rolls three dice of mana', () => {
    const game = click(novice({ level: 3 }).load(1, 1, 2), 'Roll mana');
    expect([game.mana, most(game)]).toEqual([20, 20]);
  });

  test('a warrior has no mana and learns no spells', () => {
    const game = novice();
    expect(thedastria.pools(game.campaign, game.character('Friend'))).toEqual([]);
    expect(() => game.edit('Friend', {}, { spells: [game.spell('Heal')] })).toThrow('Only a mage learns spells');
  });

  test('a die must be a real one', () => {
    expect(() => novice().edit('Mage', { mind: 7 })).toThrow('A die has 4, 6, 8, 10, 12 or 20 sides.');
  });
});

describe('requirements', () => {
  test('Glyph of Warding needs Glyph of Paralysis', () => {
    const game = novice({ level: 2 });
    const learn = (...names) => game.edit('Mage', {}, { spells: names.map((name) => game.spell(name)) });
    expect(() => learn('Glyph of Warding')).toThrow('Glyph of Warding requires the spell Glyph of Paralysis.');
    expect(known(learn('Glyph of Paralysis', 'Glyph of Warding'))).toHaveLength(2);
  });

  test('a level 1 mage knows three spells with none, and one more for a school’s talent', () => {
    const learn = (game, names) => game.edit('Mage', {}, { spells: names.map((name) => game.spell(name)) });
    for (const names of [
      ['Heal', 'Daze', 'Weakness', 'Rock Armor'],
      ['Glyph of Paralysis', 'Glyph of Warding'],
    ]) {
      expect(() => learn(novice(), names)).toThrow('A level 1 mage knows 3 spells that have no requirement');
      expect(known(learn(novice({ talents: { creation: 4 } }), names))).toEqual(names);
    }
  });

  test('a spell can need a talent and a specialization', () => {
    const requires = [
      { kind: 'talent', name: 'Spirit' },
      { kind: 'specialization', name: 'Spirit Healer' },
    ];
    expect(() => novice().write('Revival', { requires })).toThrow(
      'requires the talent Spirit and the specialization Spirit Healer.',
    );
    const healer = novice({ talents: { spirit: 4 }, specializations: [{ name: 'spirit healer' }] });
    expect(known(healer.write('Revival', { requires }))).toEqual(['Revival']);
  });
});

describe('levelling up', () => {
  const firstLevel = { level: 1, manaByLevel: [{ training: 2, roll: 4 }] };

  test('is previewed, and adds the new Magic Training + 1d6 to the maximum and to what is left', () => {
    const game = novice(firstLevel);
    game.run('thedastria/impose', { caster: game.id('Mage') }).answer({ loss: 6 });
    click(game, 'Level up');
    expect(game.page({ magicTraining: '8' }).fields.map(({ label }) => label)).toContain(
      'Mana 16 gains 3 + 1d6, to between 20 and 25.',
    );
    expect(most(game)).toBe(16);

    game.answer({ magicTraining: '8', stamina: 4 }, { mana: '1' });
    expect([game.mana, most(game), game.pool('Mage'), game.character('Mage').sheet.level]).toEqual([14, 20, 24, 2]);
  });

  test('raises a maximum that the GM typed', () => {
    expect(
      most(
        click(new ThedastriaGame({ sheet: firstLevel, mage: { spells: [] } }), 'Level up').answer({}, { mana: '6' }),
      ),
    ).toBe(38);
  });

  test('stops at 20', () => {
    expect(() => click(novice({ level: 20 }), 'Level up')).toThrow('already level 20');
  });
});

describe('rest', () => {
  test.each([
    [59, [], 0],
    [60, [4], 6],
    [210, [1, 2, 3], 12],
    [480, [], 30],
  ])('%i minutes, with dice of %j, restore %i mana', (minutes, dice, mana) => {
    const game = new ThedastriaGame({ fight: false }).cast('Heal', '1 2 3', { cost: 30 });
    expect(
      game
        .load(...dice)
        .run('rest', { seconds: minutes * 60 })
        .finish().mana,
    ).toBe(mana);
  });
});

test('someone with no saved attack swings with their Body die', () => {
  const game = new ThedastriaGame().edit('Friend', { body: 10 });
  game.run('attack', { attacker: game.id('Friend'), target: game.id('Ogre') });
  expect(game.field('roll').request.dice).toBe('d10');
  expect(game.answer({}, { roll: '9' }).title).toBe('Friend attacks Ogre: 9 against Defense 4');
});

describe('trait tests', () => {
  test('a Keen Knowledge is rolled with Mind, and the highest die meets the Difficulty', () => {
    const game = novice({ knowledges: { courage: 8 } });
    const roll = (faces) =>
      game
        .run('test', { character: game.id('Mage'), trait: 'courage', difficulty: 7 })
        .answer({}, { roll: faces })
        .log.at(-1);
    expect([roll('2 7 1'), roll('6 6 6')]).toEqual([
      'Mage passes the Courage test (7 against 7)',
      'Mage fails the Courage test (6 against 7)',
    ]);
  });

  test('a quick NPC is asked for its die, which is kept', () => {
    const game = novice();
    game.run('test', { character: game.id('Wolf'), trait: 'charm' }).answer({ charm: '12' }, { roll: '11 2' });
    expect([game.entries.at(-1).roll.total, game.character('Wolf').sheet]).toEqual([11, { charm: 12 }]);
  });

  test('initiative is the Body die, and a round is 15 seconds', () => {
    const game = new TestGame(thedastria)
      .add('Ox', { sheet: { body: 20 } })
      .load(19)
      .run('start')
      .finish()
      .next();
    expect([game.state.world.encounter.places[game.id('Ox')].initiative, game.state.world.clock]).toEqual([19, 15]);
  });
});

describe('a rest of 10 hours that is cut short', () => {
  /** Mage has 1 mana, and a test of Friend's pauses the rest. */
  function woken(after) {
    const game = new ThedastriaGame({ fight: false });
    game.run('adjustPool', { owner: game.id('Mage'), pool: 'mana', how: 'set', amount: '1' });
    game.afflict('Friend', 'Watch', '', { tick: { when: 'interval', every: after, does: 'test', amount: 'd6' } });
    return game.run('rest', { seconds: 10 * 3600 }).answer();
  }

  test.each([
    ['59 minutes', 1],
    ['150 minutes', 1 + (3 + 2) + (5 + 2)],
    ['8 hours', 30],
  ])('after %s leaves %i mana', (after, mana) => {
    expect(woken(after).load(3, 5).run('stopWaiting').mana).toBe(mana);
  });
});
