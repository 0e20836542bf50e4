// Rules that other tools have got wrong.
import { expect, test } from 'vitest';
import { healthOf } from '@shared/table/pools';
import { fight, Fifth } from './table';

const d6s = (...faces) => faces.join(' ');

test('7 fire against resistance and vulnerability is halved, rounded down and then doubled', () => {
  const game = fight().play('set resistances fire Ogre', 'set vulnerabilities fire Ogre', 'damage 7 fire Ogre');
  expect(game.pool('Ogre')).toBe(94);
});

test('29 fire, saved for half, with resistance, is 7', () => {
  const game = fight().play('set resistances fire Ogre', `cast Fireball at Ogre = 20, ${d6s(4, 4, 4, 4, 4, 3, 3, 3)}`);
  expect(game.pool('Ogre')).toBe(93);
});

test('a critical hit doubles the dice and not the bonus, and dice that come only with it are added once', () => {
  const game = fight();
  const attacks = [{ name: 'Glaive', toHit: 'd20+5', damage: 'd10+3' }];
  game.add('Guard', { attacks }).type('attack Ogre by Guard').load(20).answer();
  expect(game.dice()).toEqual(['2d10+3']);

  const modifiers = [{ on: 'damage dealt', add: 'd10', if: 'critical' }];
  game.finish().add('Brute', { attacks, modifiers }).type('attack Ogre by Brute').load(20).answer();
  expect(game.dice()).toEqual(['2d10+d10+3']);
});

test('two advantages and one disadvantage are one d20', () => {
  const game = fight().play('effect Restrained on Ogre', 'effect Prone on Ogre');
  expect(game.type('attack Ogre by Bran').dice()).toEqual(['2d20kh+7']);
  expect(game.finish().play('effect Poisoned on Bran').type('attack Ogre by Bran').dice()).toEqual(['d20+7']);
});

test('Bless with advantage is one d4, and so are two Blesses', () => {
  const game = fight().play('add Tam pc paladin 5', 'cast Bless at Bran by Odile', 'cast Bless at Bran by Tam');
  expect(game.effects('Bran')).toEqual(['Bless', 'Bless']);
  expect(game.type('attack Ogre by Bran advantage').dice()).toEqual(['2d20kh+d4+7']);
});

test.each([
  [30, 15],
  [12, 10],
])('%i damage against 20 temporary hit points calls for a concentration save at DC %i', (amount, dc) => {
  const game = fight().play('cast Bless at Bran by Odile', 'temp 20 Odile', `damage ${amount} Odile`);
  expect(game.entries.findLast(({ event }) => event?.check === 'save').event.against).toBe(dc);
});

test('hit points lost because Aid ends call for no save', () => {
  const game = fight().play('cast Aid at Odile by Odile', 'cast Bless at Bran by Odile');
  expect(game.pool('Odile')).toBe(43);
  game.run('endEffect', { id: game.effect('Aid').id });
  expect([game.pool('Odile'), game.effects('Bran')]).toEqual([38, ['Bless']]);
  expect(game.log.join()).not.toMatch(/concentrating \(|loses concentration/);
});

test.each(['damage 38 Odile', 'cast Shield of Faith at Odile by Odile', 'effect Stunned on Odile', 'defeat Odile'])(
  'Bless on three ends after “%s”, and undo brings it back',
  (line) => {
    const game = fight().play('add Wren pc rogue 5', 'cast Bless at Mira, Bran, Wren by Odile');
    const blessed = () => ['Mira', 'Bran', 'Wren'].flatMap((name) => game.effects(name));
    game.play(line);
    expect(blessed()).toEqual([]);
    game.undo();
    expect(blessed()).toEqual(['Bless', 'Bless', 'Bless']);
  },
);

/** Bran is at 0, and rolls these death saves on his next turns. */
function dying(...faces) {
  const game = fight().play('damage 44 Bran');
  for (const face of faces) {
    while (game.prompts.length === 0) game.next();
    game.load(face).answer();
  }
  return game;
}

const counts = (game) => ['deathpasses', 'deathfailures'].map((pool) => game.pool('Bran', pool));
const isDead = (game) => game.state.world.bodies[game.id('Bran')].defeated;

test('three death saves passed is stable at 0, with no more saves', () => {
  const game = dying(10, 9, 15, 19).next(8);
  expect([game.pool('Bran'), game.effects('Bran'), game.prompts, isDead(game)]).toEqual([0, ['Stable'], [], false]);
});

test('two failed and then a natural 1 is dead', () => {
  expect(isDead(dying(9, 2))).toBe(false);
  expect(isDead(dying(9, 2, 1))).toBe(true);
  expect(counts(dying(1))).toEqual([0, 2]);
});

test('a natural 20 is 1 hit point, in time for that turn', () => {
  const game = dying(5, 20);
  expect([game.pool('Bran'), game.active, game.effects('Bran')]).toEqual([1, 'Bran', ['Prone']]);
});

test('any healing at 0 clears both counts', () => {
  const game = dying(12, 3, 4);
  expect(counts(game)).toEqual([1, 2]);
  expect(counts(game.play('heal 1 Bran', 'damage 1 Bran'))).toEqual([0, 0]);
});

test('damage at 0 is a failure, a hit from within 5 feet is two, and as much as the maximum kills', () => {
  expect(counts(dying().play('damage 3 Bran'))).toEqual([0, 1]);
  expect(counts(dying().play('attack Bran by Odile = 19 19, 1 1'))).toEqual([0, 2]);
  expect(isDead(dying().play('damage 44 Bran'))).toBe(true);
  expect(isDead(fight().play('damage 87 Bran'))).toBe(false);
  expect(isDead(fight().play('damage 88 Bran'))).toBe(true);
  expect(counts(dying(10, 10, 10).play('damage 1 Bran'))).toEqual([0, 1]);
});

test('Aid from a level 4 slot is 15 hit points', () => {
  const game = fight().play('set level 7 Odile', 'damage 10 Bran', 'cast Aid level 4 at Bran by Odile');
  expect(healthOf(game.campaign, game.character('Bran'))).toMatchObject({ value: 49, max: 59 });
  expect(game.pool('Odile', 'slots4')).toBe(0);
});

test('a warlock with only level 2 slots casts a level 1 spell at level 2', () => {
  const game = fight().play('add Vex pc warlock 3', `cast Burning Hands at Ogre by Vex = 1, ${d6s(1, 2, 3, 4)}`);
  expect([game.pool('Ogre'), game.pool('Vex', 'pactslots')]).toEqual([90, 1]);
  game.play(`cast Burning Hands level 1 at Ogre by Vex = 1, ${d6s(1, 1, 1, 1)}`);
  expect([game.pool('Ogre'), game.pool('Vex', 'pactslots')]).toEqual([86, 0]);
});

test('legendary actions refill as the monster’s own turn starts, and it has none while Incapacitated', () => {
  const game = fight().play('add Cinder dragon init 13', 'use Tail Swipe at Bran by Cinder dragon = 2');
  const left = () => game.pool('Cinder dragon', 'legendaryactions');
  game.next().finish();
  expect([game.active, left()]).toEqual(['Bran', 1]);
  game.next().finish();
  expect([game.active, left()]).toEqual(['Cinder dragon', 2]);
  game.next().play('effect Incapacitated on Cinder dragon');
  expect(() => game.type('use Tail Swipe at Bran by Cinder dragon')).toThrow('because of Incapacitated');
});

test.each(['bonus action', 'reaction'])('a recharge on a %s is rolled only once it is spent', (tag) => {
  const game = fight().add('Imp', { initiative: 17, actions: { Vanish: { recharge: 5, tags: [tag], do: [] } } });
  const rolls = () => game.log.filter((line) => line.includes('rolls to recharge')).length;
  game.next();
  expect([game.active, rolls()]).toEqual(['Imp', 0]);
  game.play('use Vanish').load(4).next(5);
  expect(() => game.type('use Vanish')).toThrow('has yet to recharge');
  game.load(5).next(5).next(5);
  expect(rolls()).toBe(2);
  expect(() => game.type('use Vanish')).not.toThrow();
});

test('a Paralyzed target fails Strength and Dexterity saves, is attacked with advantage, and is hit critically from near', () => {
  const game = fight().play('effect Paralyzed on Ogre');
  expect(['str', 'dex', 'con'].map((stat) => game.finish().type(`test ${stat} save Ogre dc 5`).dice())).toEqual([
    [],
    [],
    ['d20'],
  ]);
  game.finish().play(`cast Fireball at Ogre = ${d6s(1, 1, 1, 1, 1, 1, 1, 1)}`);
  expect(game.pool('Ogre')).toBe(92);
  expect(game.play('attack Ogre with Longsword by Bran = 2 9, 3 3').pool('Ogre')).toBe(82);
  expect(game.play('attack Ogre with Javelin by Bran = 2 9, 3').pool('Ogre')).toBe(75);
});

test('a long rest with Exhaustion 2 leaves Exhaustion 1', () => {
  const game = new Fifth().play('add Bran pc fighter 5', 'effect Exhaustion on Bran', 'effect Exhaustion on Bran');
  expect(game.type('test str Bran').dice()).toEqual(['d20']);
  expect(game.finish().play('rest 8 hours').effect('Exhaustion').count).toBe(1);
});
