import { describe, expect, test } from 'vitest';
import { fraction } from '@shared/dice/fraction';
import { ThedastriaGame } from './table';

/** Glyph of Warding costs 5, and fails with a 1 on the Dragon Die. */
const astray = (options = {}) => new ThedastriaGame(options).cast('Glyph of Warding', '2 3 1');

/** Self-Discipline fails too, with this Dragon Die, and the result waits for the GM. */
const failing = (dragon, options = {}) => astray(options).answer({}, { roll: `2 ${dragon}` });

const harrowed = (dice, options = {}) =>
  failing(6, options)
    .load(...dice)
    .answer();

describe('what causes one', () => {
  test.each([
    ['Arcane Bolt', '2 3 1', 'it has no requirement'],
    ['Glyph of Warding', '2 3 2', 'the Dragon Die is not 1'],
    ['Glyph of Warding', '6 3 1', 'it succeeds'],
  ])('%s with %s causes none, since %s', (spell, faces) => {
    expect(new ThedastriaGame().cast(spell, faces).prompts).toEqual([]);
  });

  test('Self-Discipline is Mind and that Keen Knowledge, against the spell’s Difficulty', () => {
    const game = astray({ sheet: { knowledges: { selfDiscipline: 8, faith: 12 } } });
    expect([game.field('roll').request.dice, game.field('difficulty').value]).toEqual(['{d6,d8}kh+0*d6[Dragon]', 6]);
  });

  test('cost 5, heavy leather and 30 mana leave 23, and Mana Drain then 13', () => {
    const game = astray({ sheet: { armour: 'heavyLeather' } });
    expect(game.mana).toBe(23);
    expect(game.answer({}, { roll: '2 1' }).answer().mana).toBe(13);
  });
});

describe('a passed test', () => {
  const passing = (options) => astray(options).answer({}, { roll: '6 6' });

  test('leaves the caster prone until they stand', () => {
    const game = passing({}).answer();
    expect([game.effects('Mage'), game.mana]).toEqual([['Prone'], 25]);
    expect(game.press('Prone', 'Stand up').effects('Mage')).toEqual([]);
  });

  test('lets the caster pay the cost again, without strain, to stay up', () => {
    const game = passing({ sheet: { armour: 'heavyLeather' } }).answer({ staysUp: true });
    expect([game.effects('Mage'), game.mana]).toEqual([[], 18]);
  });

  test('does not let a caster stay up who cannot pay', () => {
    const game = passing({ mage: { maxima: { mana: 9 } } });
    expect(() => game.answer({ staysUp: true })).toThrow('Mage has 4 Mana, and this takes 5.');
  });
});

describe('the table', () => {
  test('1, Mana Drain, stops at 0', () => {
    expect(failing(1, { mage: { maxima: { mana: 8 } } }).answer().mana).toBe(0);
  });

  test('2, Mana Burn, takes twice the cost in Stamina, through any armour', () => {
    const game = failing(2, { sheet: { armour: 'heavyLeather' } });
    game.afflict('Mage', 'Stone', '', { modifiers: [{ on: 'reduction', add: 2 }] });
    expect([game.answer().pool('Mage'), game.mana]).toEqual([10, 23]);
  });

  test.each([1, 2])('3, Backlash, with a %i bars casting on as many of the mage’s later turns', (turns) => {
    const game = failing(3).load(turns).answer();
    const refusal = () => game.refusal('cast', { caster: game.id('Mage') });
    expect([game.next(4 * turns).active, refusal()]).toEqual(['Mage', 'Mage cannot cast, because of Backlash.']);
    game.next();
    expect(refusal()).toBeNull();
  });

  test('4, Misfire, wards a foe instead', () => {
    const game = failing(4).answer();
    expect([game.effects('Mage'), game.effects('Ogre')]).toEqual([[], ['Warded']]);
  });

  test('4, Misfire, can turn the ward into a weakness', () => {
    const { modifiers, bearer } = failing(4).answer({ how: 'opposite' }).effect('Warded, reversed');
    expect(modifiers[0]).toEqual({ on: 'defence', add: -2 });
    expect(bearer).toBe(new ThedastriaGame().id('Mage'));
  });

  test.each([
    ['wrongSide', 15, 30],
    ['opposite', 20, 35],
  ])('4, Misfire %s, of a harmful spell leaves the friend at %i and the foe at %i', (how, friend, foe) => {
    const game = new ThedastriaGame().write('Lance', { requires: [{ name: 'Heal' }], full: { damage: '5' } });
    game.damage('Ogre', 10);
    game.cast('Lance', '2 3 1').answer({}, { roll: '2 4' }).answer({ how });
    expect([game.pool('Friend'), game.pool('Ogre')]).toEqual([friend, foe]);
  });

  test('5, Lost in the Fade, passes the caster’s turns for 2d6 minutes, with no test', () => {
    const game = failing(5).load(1, 2).answer();
    expect([game.left('Lost in the Fade'), game.next(4).active]).toEqual(['3 min', 'Friend']);
    game.run('end').run('wait', { seconds: 165 });
    expect([game.effects('Mage'), game.prompts]).toEqual([[], []]);
  });
});

describe('6, Harrowing', () => {
  test.each([
    [
      [3, 4],
      [2, 4, 6],
    ],
    [
      [4, 4],
      [2, 4, 6, 8],
    ],
  ])('a trance of %j minutes stops an hour’s wait at %j', (dice, expected) => {
    const game = harrowed(dice, { fight: false }).run('wait', { seconds: 3600 });
    const minutes = [];
    for (; game.prompts.length > 0; game.answer({}, { roll: '5 1' })) minutes.push(game.state.world.clock / 60);
    expect([minutes, game.state.world.clock, game.effects('Mage')]).toEqual([expected, 3600, []]);
  });

  test('in a fight the test comes after eight rounds, and no round passes until it is rolled', () => {
    const game = harrowed([3, 4]).next(3 * 8);
    expect([game.round, game.prompts]).toEqual([8, []]);
    expect([game.next().round, game.title]).toEqual([9, 'Harrowing: Mage, 2 minutes into the Fade']);
    expect(game.next(2).refusal('next')).toContain('The clock has stopped for a Harrowing');
    expect(game.answer({}, { roll: '5 1' }).next().round).toBe(10);
  });

  test('no wait or rest begins while its test is waiting, unless the GM insists', () => {
    const game = harrowed([3, 4], { fight: false }).run('wait', { seconds: 120 }).run('stopWaiting');
    expect(game.refusal('wait', { seconds: 60 })).toContain('The clock has stopped for a Harrowing');
    expect(() => game.run('rest', { seconds: 3600 }).answer()).toThrow('The clock has stopped for a Harrowing');
    expect(game.state.world.clock).toBe(120);
    expect(game.run('wait', { seconds: 60, anyway: true }).state.world.clock).toBe(180);
  });

  test('the trance outlives the encounter', () => {
    const game = harrowed([3, 4]).next(4).run('end').run('wait', { seconds: 600 });
    expect([game.state.world.clock, game.field('difficulty').value]).toEqual([120, 5]);
  });

  test('the better of Faith and Self-Discipline is proposed', () => {
    const game = harrowed([3, 4], { fight: false }).edit('Mage', { knowledges: { faith: 10, selfDiscipline: 4 } });
    expect(game.run('wait', { seconds: 120 }).field('roll').request.dice).toBe('{d6,d10}kh+0*d6[Dragon]');
  });

  test.each([120, 240])('one failure at %i seconds passes the character to the GM', (seconds) => {
    const game = harrowed([2, 2], { fight: false }).run('wait', { seconds: 3600 });
    if (seconds === 240) game.answer({}, { roll: '5 1' });
    game.answer({}, { roll: '4 6' }).answer();
    expect([game.character('Mage').side, game.effects('Mage'), game.prompts]).toEqual(['foe', ['Abomination'], []]);
    expect(game.press('Abomination', 'Drive the demon out').character('Mage').side).toBe('party');
  });

  test('a failure stops a rest, which then gives nothing back', () => {
    const game = harrowed([3, 4], { fight: false })
      .run('rest', { seconds: 8 * 3600 })
      .answer();
    const { clock, jump } = game.answer({}, { roll: '4 6' }).answer().state.world;
    expect([clock, jump, game.mana]).toEqual([120, null, 25]);
  });

  test('summed, it is three dice against 12', () => {
    const game = new ThedastriaGame({ fight: false, rules: { result: 'sum' } });
    game.run('thedastria/impose', { caster: game.id('Mage'), mishap: 'harrowing' }).answer();
    const [passes] = game.run('wait', { seconds: 120 }).page().odds().chances;
    expect(passes.chance).toEqual(fraction(3, 8));
  });

  test('the GM can spare the mage, and the trance goes on', () => {
    const game = harrowed([3, 4], { fight: false }).run('wait', { seconds: 120 });
    game.answer({}, { roll: '1 1' }).answer({ fate: 'spared' });
    expect([game.character('Mage').side, game.left('Harrowing')]).toEqual(['party', '5 min']);
  });
});

describe('the GM’s last word', () => {
  test('a mishap can be skipped before or after the test', () => {
    for (const game of [astray().answer({ skip: true }), failing(1).answer({ result: 'skip' })])
      expect([game.mana, game.effects('Mage'), game.prompts]).toEqual([25, [], []]);
  });

  test('a result can be swapped, resized or rewritten', () => {
    expect(failing(6).answer({ result: '2', loss: 3 }).pool('Mage')).toBe(17);
    expect(failing(3).answer({ lasts: '9 rounds' }).left('Backlash')).toBe('9 rounds');
    expect(failing(1).answer({ result: 'gm', name: 'Frogs', duration: '1 hour' }).left('Frogs')).toBe('1 h');
  });

  test('a mishap can be imposed, at the cost of the spell that the GM picks', () => {
    const game = new ThedastriaGame();
    game.run('thedastria/impose', { caster: game.id('Mage') }).answer({ spell: game.spell('Drain Life') });
    expect(game.mana).toBe(22);
  });
});
