import { describe, expect, test } from 'vitest';
import { SpellDiceGame } from './table';

describe('a cast', () => {
  test.each(['Avarice', 'Dragon Twine', 'Wink'])('of %s takes at most three answers, even at a quick NPC', (spell) => {
    const game = new SpellDiceGame().add('Rat', { initiative: 1 }).load(5, 6, 1).begin(spell, ['Rat']);
    for (let answers = 0; answers < 3 && game.prompts.length > 0; answers++) game.answer();
    expect(game.prompts).toEqual([]);
    expect(game.effects('Rat')).toHaveLength(1);
  });

  test('is named in the log before its dice', () => {
    const told = new SpellDiceGame().cast('Wink', '1 2', ['Bo']).entries.slice(-4);
    expect(told.map(({ kind }) => kind)).toEqual(['cast', 'pool', 'roll', 'effect']);
    expect(told.map(({ serial }) => serial - told[0].serial)).toEqual([0, 1, 2, 3]);
  });

  test('that falls short of SR leaves the target untouched, and still costs its Power', () => {
    const game = new SpellDiceGame({ orc: { spellResistance: 6 } }).cast('Avarice', '2 3');
    expect([game.prompts, game.effects('Orc'), game.pool('Mira', 'power')]).toEqual([[], [], 15]);
    expect(game.log.at(-1)).toBe('Orc is untouched behind its Spell Resistance (5 against SR 6)');
    expect(game.publicLog.at(-1)).toBe('Orc is untouched behind its Spell Resistance');
  });

  test('that just reaches SR is resisted on the DC, and not below it', () => {
    const game = new SpellDiceGame({ orc: { spellResistance: 6, will: 1 } });
    game.cast('Gold Fever', '2 4', ['Orc', 'Imp']).resist({ Orc: 5, Imp: 5 });
    expect([game.effects('Orc'), game.effects('Imp')]).toEqual([['Tight-fisted'], ['Avarice']]);
  });

  test('at a willing target ignores its SR', () => {
    const game = new SpellDiceGame().editSheet('Bo', { spellResistance: 12 });
    expect(game.cast('Wink', '1 2', ['Bo'], { willing: [] }).effects('Bo')).toEqual([]);
    expect(game.cast('Wink', '1 2', ['Bo']).effects('Bo')).toEqual(['Wink']);
  });

  test('counts a Luck Die toward a match, and never the Cantrip Die', () => {
    const game = new SpellDiceGame();
    game.cast('Wink', '3 1 3', ['Bo'], { extraPower: 0, extraLuck: 1 }).finish();
    expect([game.pool('Mira'), game.pool('Mira', 'power'), game.pool('Mira', 'luck')]).toEqual([19, 15, 1]);

    game.editSheet('Mira', { cantrips: [game.spell('Wink')] }).cast('Wink', '3 1 3', ['Imp'], { extraPower: 0 });
    expect([game.prompts, game.pool('Mira'), game.pool('Mira', 'power')]).toEqual([[], 19, 13]);
    expect(game.left('Wink')).toBe('7 rounds');
  });

  test('fires both of two pairs, even when the spell fails', () => {
    const game = new SpellDiceGame({ orc: { spellResistance: 24 } }).cast('Hex', '3 6 3 6').finish();
    expect([game.pool('Mira'), game.effects('Mira'), game.effects('Orc')]).toEqual([19, ['Wracked'], []]);
  });

  test('asks once for the numbers that a quick NPC lacks', () => {
    const game = new SpellDiceGame().add('Rat', { initiative: 1 });
    const rat = game.id('Rat');
    game
      .cast('Avarice', '2 4', ['Rat'])
      .resist({ Rat: 4 }, { [`${rat}.sr`]: 5, [`${rat}.level`]: 3, [`${rat}.will`]: 2 });
    expect(game.effects('Rat')).toEqual(['Tight-fisted']);
    const { fields } = game.cast('Avarice', '2 4', ['Rat']).page();
    expect(fields.filter(({ row }) => row).map(({ request }) => request?.dice)).toEqual(['d12+2']);
  });

  test('does not ask again for an SR that its own side effect asked for', () => {
    const game = new SpellDiceGame().add('Rat', { initiative: 1 });
    game.cast('Wink', '4 4 4', ['Rat']).answer({ [`${game.id('Rat')}.sr`]: 13 });
    expect([game.prompts, game.effects('Rat')]).toEqual([[], []]);
  });

  test('undoes as one step, unless another command came between its answers', () => {
    const game = new SpellDiceGame().cast('Avarice', '2 4').resist({ Orc: 1 });
    expect(game.campaign.undoable.undo).toBe('Mira casts Avarice');
    expect([game.undo().pool('Mira', 'power'), game.prompts]).toEqual([17, []]);

    game.cast('Avarice', '2 4').damage('Imp', 3).resist({ Orc: 1 }).undo();
    expect([game.pool('Mira', 'power'), game.pool('Imp'), game.prompts.length]).toEqual([15, 17, 1]);
  });

  test('goes on without a target who left while it waited', () => {
    const game = new SpellDiceGame().cast('Gold Fever', '5 6', ['Orc', 'Imp']);
    game.run('remove', { ids: game.ids('Orc') }).finish();
    expect(game.effects('Imp')).toEqual(['Avarice']);
  });
});

describe('the GM’s last word', () => {
  test('sets another cost', () => {
    expect(new SpellDiceGame().cast('Wink', '1 2', ['Bo'], { cost: 0 }).pool('Mira', 'power')).toBe(17);
  });

  test('sets another DC, which the effect keeps', () => {
    const game = new SpellDiceGame().cast('Avarice', '1 2').resist({ Orc: 7 }, { against: 8 });
    expect(game.effects('Orc')).toEqual(['Avarice']);
    expect(game.press('Avarice').prompts[0].title).toContain('DC 8');
  });

  test('skips, swaps or replaces a result', () => {
    const settled = (values) => new SpellDiceGame().cast('Wink', '3 3', ['Bo']).answer(values);
    expect(settled({ result: 'skip' }).pool('Mira')).toBe(20);
    expect(settled({ result: 'Three 6s' }).effects('Mira')).toEqual(['Fatigued']);
    expect(settled({ result: 'gm', name: 'Blue hair', duration: '1 hour' }).left('Blue hair')).toBe('1 h');
  });

  test('imposes a result with no cast', () => {
    const game = new SpellDiceGame().cast('Hex', '6').resist({ Orc: 1 });
    game.run('use', { action: 'Impose a side effect' }).answer({ result: 'Four 5s' });
    expect(game.next(20).effects('Orc')).toEqual(['Hexed']);
  });

  test('casts without the Power, and the log says so', () => {
    const game = new SpellDiceGame({ mira: { level: 1, will: -4 } });
    expect(() => game.begin('Wink')).toThrow('Mira has 1 Power, and this takes 2.');
    game.begin('Wink', ['Bo'], { anyway: true }).answer({}, { roll: '1 2' });
    expect([game.pool('Mira', 'power'), game.effects('Bo')]).toEqual([0, ['Wink']]);
    expect(game.entry('overrules').public).toBeUndefined();
  });
});

describe('a bad cast', () => {
  test.each([
    ['a 7', {}, '7 1', 'A d6 cannot show 7'],
    ['too few faces', {}, '4', 'needs another face'],
    ['too many faces', {}, '1 2 3', 'takes 2 faces, not 3'],
    ['a bare total', {}, '=7', 'need each face'],
    ['five dice', { extraPower: 1, extraLuck: 2 }, '', 'Luck Dice can be at most 1'],
    ['a cost beyond the pool', { cost: 18 }, '', 'Mira has 17 Power'],
    ['a target who is not there', { targets: ['999'] }, '', 'no longer there'],
  ])('with %s names the cause and changes nothing', (_, values, dice, cause) => {
    const game = new SpellDiceGame().begin('Avarice');
    const { state } = game;
    expect(() => game.answer(values, { roll: dice })).toThrow(cause);
    expect(game.state).toBe(state);
  });

  test('by a non-caster, by the silenced, or of an unknown spell is refused', () => {
    const game = new SpellDiceGame().write('Stranger', {});
    expect(game.refusal('cast', { caster: game.id('Bo'), spell: game.spell('Wink') })).toContain(
      'Bo is not a spellcaster.',
    );
    expect(() => game.begin('Stranger')).toThrow('Mira does not know Stranger.');
    expect(() => game.afflict('Mira', 'Silenced').begin('Wink')).toThrow('because of Silenced');
  });
});

describe('a cast that takes longer than a round', () => {
  const begun = (castingTime) =>
    new SpellDiceGame().learn('Rite', { castingTime, full: { damage: '@total' } }).begin('Rite');

  test('is a timer that asks for the dice when it runs out', () => {
    const game = begun('2 rounds').answer().next(7);
    expect([game.effects('Mira'), game.prompts, game.pool('Mira', 'power')]).toEqual([['Casting Rite'], [], 17]);
    game.next().answer({}, { roll: '5' });
    expect([game.effects('Mira'), game.pool('Orc'), game.pool('Mira', 'power')]).toEqual([[], 15, 16]);
  });

  test('pauses a wait when it is ready', () => {
    const game = begun('10 minutes').answer().run('end').run('wait', { seconds: 3600 });
    expect([game.state.world.clock, game.prompts[0].title]).toEqual([600, 'Mira finishes Rite']);
    expect(game.finish().state.world.clock).toBe(3600);
  });

  test('can be interrupted, at no cost', () => {
    const game = begun('2 rounds').answer().press('Casting Rite').next(12);
    expect([game.prompts, game.pool('Orc'), game.pool('Mira', 'power')]).toEqual([[], 20, 17]);
  });

  test('can be hurried by the GM', () => {
    expect(begun('1 hour').answer({ time: 'At once' }, { roll: '4' }).pool('Orc')).toBe(16);
  });
});

test('resisting a hidden caster is kept from the players', () => {
  const game = new SpellDiceGame();
  game
    .run('hide', { ids: game.ids('Mira') })
    .cast('Hex', '6')
    .resist({ Orc: 1 });
  expect(game.log).toContain('Orc fails to resist (1 against 6)');
  expect(game.publicLog.join()).not.toContain('resist');
});
