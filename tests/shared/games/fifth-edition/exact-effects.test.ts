// Rules that turn on one word, or differ between the editions.
import { expect, test } from 'vitest';
import { toNumber } from '@shared/dice/fraction';
import { statOf } from '@shared/mechanics/stats';
import { bodyOf } from '@shared/model/people';
import { Fifth, fight } from './table';

const speedOf = (game, name) => statOf(game.campaign, game.character(name), ['speed']);

test.each([
  ['d20+@str_mod', [], 2],
  ['d20+5', [], 2],
  ['d20+@dex_mod', [], 0],
  ['d20+5', ['dex'], 0],
])('Rage and Reckless Attack need Strength: %s %j', (toHit, tags, bonus) => {
  const attacks = [{ name: 'Blade', toHit, damage: '4', tags: ['melee', ...tags] }];
  const game = new Fifth().add('Post', { health: 50, defence: 5 });
  game.add('Ana', { side: 'party', sheet: { class: 'Barbarian', level: 2 }, attacks }).play('use Rage by Ana');
  expect(game.play('attack Post by Ana = 15').pool('Post')).toBe(50 - 4 - bonus);
  const [dice] = game.play('use Reckless Attack by Ana').type('attack Post by Ana').dice();
  expect(dice.startsWith('2d20')).toBe(bonus > 0);
});

test.each([
  [['Grappled', 'Restrained'], 0],
  [['Grappled', 'Exhaustion'], 0],
  [['Grappled', 'Doubled'], 0],
  [['Grappled', 'Striding'], 0],
  [['Doubled', 'Striding'], 80],
])('speed with %j is %i', (names, speed) => {
  const modifiers = { Doubled: [{ on: 'speed', times: 2 }], Striding: [{ on: 'speed', add: 10 }] };
  const game = fight();
  for (const name of names) game.afflict('Bran', name, '', { modifiers: modifiers[name] });
  expect(speedOf(game, 'Bran')).toBe(speed);
});

test('the end of Haste stops all movement, and only by the 2024 rules ends concentration', () => {
  const after = (game) =>
    game.play('cast Bless at Bran by Odile', 'cast Haste at Odile by Mira', 'effect Stunned on Mira');
  const [newer, older] = [after(fight()), after(fight().by2014())];
  expect([speedOf(newer, 'Odile'), newer.effects('Bran')]).toEqual([0, []]);
  expect([speedOf(older, 'Odile'), older.effects('Bran')]).toEqual([0, ['Bless']]);
});

test('by the 2014 rules, being Stunned ends neither a rage, nor Evasion, nor a paladin’s aura', () => {
  const game = fight().by2014().play('add Ana pc barbarian 1', 'add Vex pc rogue 7', 'add Pax pc paladin 6');
  game.play('use Rage by Ana', 'effect Stunned on Ana, Vex, Pax');
  expect(game.effects('Ana')).toContain('Raging');
  expect(game.play('effect Unconscious on Ana').effects('Ana')).not.toContain('Raging');
  const full = game.pool('Vex');
  expect(game.load(2, 2, 2).play('cast Burning Hands at Vex by Mira').pool('Vex')).toBe(full - 3);
  expect(game.type('test con save Pax').dice()).toEqual(['d20+5']);
});

test('by the 2014 rules, Danger Sense needs sight and hearing', () => {
  const dice = (game) => game.play('add Ana pc barbarian 2', 'effect Deafened on Ana').type('test dex save Ana').dice();
  expect([dice(fight())[0].startsWith('2d20'), dice(fight().by2014())]).toEqual([true, ['d20+2']]);
});

test('a long rest ends temporary hit points, and a short one does not', () => {
  const game = new Fifth().play('add Bran pc fighter 1', 'temp 5 Bran', 'rest 1 hour');
  const left = () => bodyOf(game.state, game.id('Bran')).temporaryHealth;
  expect(left()).toBe(5);
  game.play('rest 8 hours');
  expect(left()).toBe(0);
});

test('a hit die heals at least 1 by the 2024 rules, and may heal nothing by the 2014 ones', () => {
  const healed = (game) => {
    game.play('add Ana pc wizard 3', 'set con 6 Ana', 'damage 5 Ana');
    const before = game.pool('Ana');
    return game.type('use Spend hit dice by Ana').load(1).answer({ spent: 1 }).pool('Ana') - before;
  };
  expect([healed(new Fifth()), healed(new Fifth().by2014())]).toEqual([1, 0]);
});

test('each attack of several on one in Sanctuary needs its own save, and the odds allow for that', () => {
  const game = fight();
  game.run('cast', {
    caster: game.id('Odile'),
    spell: game.spell('Sanctuary'),
    targets: game.ids('Ogre'),
    anyway: true,
  });
  while (game.prompts.length > 0) game.answer({}, {}, true);
  game.type('attack Ogre with Longsword by Bran');
  const { chance } = game
    .page()
    .odds()
    .chances.find(({ label }) => label === 'Hits Ogre');
  // A save of +1 against 15, and then +7 against AC 12.
  expect(toNumber(chance)).toBeCloseTo((7 / 20) * (16 / 20));
  game.run('cancel', { prompt: game.prompts[0].id });
  expect(game.load(1, 20, 15, 3).play('use Extra Attack at Ogre by Bran').pool('Ogre')).toBe(100 - 7);
});

test('an imp’s sting calls for its save', () => {
  const game = fight().play('add Imp init 1').load(19, 1, 1, 2, 2, 2).play('attack Ogre by Imp');
  expect(game.pool('Ogre')).toBe(100 - 4 - 6);
});

test('a behir that is hurt from within may bring up what it swallowed', () => {
  const game = fight().play('add Behir init 1').load(19, 1, 1, 1).play('use Swallow at Ogre by Behir');
  game.load(1).play('use Hurt from within by Behir');
  expect([game.effects('Ogre'), game.effects('Behir')]).toEqual([['Prone'], []]);
});
