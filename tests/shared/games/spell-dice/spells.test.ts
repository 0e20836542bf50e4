import { describe, expect, test } from 'vitest';
import { SpellDiceGame } from './table';

describe('Avarice', () => {
  test('lasts for good, and each temptation is a new check against the same DC', () => {
    const game = new SpellDiceGame().cast('Avarice', '2 4').resist({ Orc: 5 }).run('wait', { seconds: 1e7 });
    expect(game.press('Avarice').resist({ Orc: 6 }).log.at(-1)).toBe('Orc resists (6 against 6)');
    expect(game.press('Avarice').resist({ Orc: 5 }).log.at(-1)).toBe('Orc tries to take the thing');
  });

  test('on an object tests whoever sees it, each time', () => {
    const game = new SpellDiceGame().begin('Avarice', [], { object: 'the idol' }).answer({}, { roll: '2 4' });
    const seen = (faces) =>
      game
        .press('Coveted')
        .answer({ onlookers: game.ids('Bo', 'Orc') })
        .resist(faces)
        .log.at(-1);
    expect(seen({ Bo: 6, Orc: 5 })).toBe('Orc will stop at nothing to have it');
    expect(seen({ Bo: 5, Orc: 6 })).toBe('Bo will stop at nothing to have it');
  });
});

describe('Dragon Twine', () => {
  const caught = (dice = '2 5', options) => new SpellDiceGame(options).cast('Dragon Twine', dice).resist({ Orc: 1 });

  test('burns for 2d6 or for the highest Spell Die, as the caster chooses', () => {
    expect(caught().load(6, 3).answer().pool('Orc')).toBe(11);
    expect(caught().answer({ which: '@highest' }).pool('Orc')).toBe(15);
  });

  test('entangles until a Strength check reaches the DC', () => {
    const game = caught('2 5', { orc: { strength: 2 } }).finish();
    expect(game.press('Entangled').answer({}, { roll: '4' }).effects('Orc')).toEqual(['Entangled']);
    expect(game.press('Entangled').answer({}, { roll: '5' }).effects('Orc')).toEqual([]);
  });

  test('only knocks prone one who resists', () => {
    const game = new SpellDiceGame({ orc: { dexterity: 1 } }).cast('Dragon Twine', '2 5').resist({ Orc: 6 });
    expect([game.effects('Orc'), game.pool('Orc')]).toEqual([['Prone'], 20]);
  });

  test('with two 1s doubles flames for a round, and does not move the caster', () => {
    const game = new SpellDiceGame().cast('Dragon Twine', '1 1').finish();
    expect([game.left('Flames doubled'), game.order[0]]).toEqual(['1 round', 'Mira']);
    expect(game.next(4).effect('Flames doubled')).toBeUndefined();
  });

  test('with three 1s deals 3d6 and binds nothing', () => {
    const game = new SpellDiceGame().cast('Dragon Twine', '1 1 1').answer().load(6, 5, 4).resist({ Orc: 1 });
    expect([game.pool('Orc'), game.effects('Orc'), game.pool('Mira', 'power')]).toEqual([5, [], 14]);
  });

  test('with four 1s sets those nearby alight, the caster too', () => {
    const game = new SpellDiceGame().cast('Dragon Twine', '1 1 1 1').answer().resist({ Orc: 8 });
    expect([game.effects('Mira'), game.effects('Orc')]).toEqual([['On fire'], ['On fire', 'Prone']]);
  });

  test('adds its own result to the general one, by house rule', () => {
    const game = new SpellDiceGame({ houseRules: { ownMatches: 'add' } }).cast('Dragon Twine', '1 1').finish();
    expect([game.left('Flames doubled'), game.order[2]]).toEqual(['1 round', 'Mira']);
  });
});

describe('Wink', () => {
  test('has one who has not acted go next, then first each round, and then return to its place', () => {
    const game = new SpellDiceGame().cast('Wink', '1 2', ['Imp']);
    expect([game.left('Wink'), game.effect('Wink').tags]).toEqual(['3 rounds', ['goesFirst', 'temporal']]);
    expect(game.turns(5)).toEqual(['1:Imp', '1:Bo', '1:Orc', '2:Imp', '2:Mira']);
    expect([game.next(8).round, game.effects('Imp'), game.order]).toEqual([4, [], ['Mira', 'Bo', 'Orc', 'Imp']]);
  });

  test('gives no second turn to one who has acted', () => {
    const game = new SpellDiceGame().next(2).cast('Wink', '1 2', ['Bo']);
    expect(game.turns(3)).toEqual(['1:Imp', '2:Bo', '2:Mira']);
  });

  test('on two gives them one turn together', () => {
    expect(new SpellDiceGame().cast('Wink', '1 2', ['Bo']).cast('Wink', '1 2', ['Imp']).turns(3)).toEqual([
      '1:Bo+Imp',
      '1:Orc',
      '2:Bo+Imp',
    ]);
  });
});

const notes = (game) => game.page().fields.flatMap(({ kind, label }) => (kind === 'note' ? label : []));

test.each([
  ['Dragon Twine', '30 ft · Fire damage (2d6 or the highest die) and Entangled · Dexterity resists, leaving Prone'],
  ['Wink', '30 ft · Goes first each round (as many rounds as the total)'],
  ['Hex', 'Hexed (2 rounds) · Will resists'],
])('the plan says what %s does', (spell, gist) => {
  expect(notes(new SpellDiceGame().begin(spell))).toEqual([gist]);
});

test.each([
  ['Dragon Twine', 'Prone'],
  ['Wink', 'a residue'],
])('two 4s say what spills over from %s', (spell, what) => {
  expect(notes(new SpellDiceGame().cast(spell, '4 4'))).toContain(`From ${spell}, that is ${what}.`);
});

describe('our own spells', () => {
  const land = (game, spell, roll) =>
    game.begin(spell, ['Orc'], { anyway: true }).answer({}, { roll }).resist({ Orc: 1 });
  const tithe = (game) => land(game.damage('Mira', 10), 'Marrow Tithe', '6 5');

  test('Marrow Tithe takes nothing from someone in Amber', () => {
    const game = tithe(land(new SpellDiceGame(), 'Amber', '6 5 4 3'));
    expect([game.pool('Orc'), game.pool('Mira')]).toEqual([20, 10]);
    expect(game.log.at(-1)).toBe('Orc loses no Life, because of In amber');
  });

  test('Marrow Tithe wakes a sleeper of Heavy Lids', () => {
    expect(tithe(land(new SpellDiceGame(), 'Heavy Lids', '6 5 4')).effects('Orc')).toEqual([]);
  });

  test.each([
    [1, 0],
    [5, 2],
    [20, 3],
  ])('Marrow Tithe, from a foe on %i Life, gives %i whatever its DR', (life, healed) => {
    const game = new SpellDiceGame().damage('Orc', 20 - life).editSheet('Orc', { damageReduction: 2 });
    expect(tithe(game).pool('Mira')).toBe(10 + healed);
  });

  test('the Charmed are stopped from attacking their charmer, and nobody else', () => {
    const game = land(new SpellDiceGame(), 'Old Friend', '6');
    game.run('editCharacter', { id: game.id('Orc'), changes: { attacks: [{ name: 'Axe', toHit: 'd20' }] } });
    const attack = (name) => game.refusal('attack', { attacker: game.id('Orc'), target: game.id(name) });
    expect([attack('Mira'), attack('Bo')]).toEqual([expect.stringContaining('because of Charmed'), null]);
  });

  test('someone whom Doorslam has knocked down can stand up', () => {
    expect(land(new SpellDiceGame(), 'Doorslam', '6').press('Prone').effects('Orc')).toEqual([]);
  });

  test('a target that a side effect kills is left alone by the spell', () => {
    const game = new SpellDiceGame().damage('Imp', 19).begin('Forked Tongue', ['Orc', 'Imp'], { anyway: true });
    game.answer({}, { roll: '1 1 1' }).finish();
    expect(game.log.filter((line) => /^Imp (resists|fails|takes .* Mira.*lightning)/.test(line))).toHaveLength(1);
    expect(game.log).toContain('Imp has fallen, and Forked Tongue does nothing more');
    expect(game.entry('Orc resists with')).toBeDefined();
  });
});
