import { expect, test } from 'vitest';
import { buttonsOf } from '@shared/mechanics/actions';
import { offersOf } from '@shared/mechanics/offers';
import { defenceOf } from '@shared/mechanics/stats';
import { initiativeRoll } from '@shared/table/initiative';
import { Typist } from '../../features/command-line/typist';
import { oddsIn } from '../../mechanics/salt-marsh';
import { fight, Fifth } from './table';

test.each([
  ['barbarian', 55, 15],
  ['bard', 38, 14],
  ['cleric', 38, 18],
  ['druid', 38, 15],
  ['fighter', 44, 19],
  ['monk', 38, 17],
  ['paladin', 44, 19],
  ['ranger', 44, 16],
  ['rogue', 38, 16],
  ['sorcerer', 32, 12],
  ['warlock', 38, 13],
  ['wizard', 32, 12],
])('a level 5 %s has %i hit points and AC %i, and can use every button', (name, health, armour) => {
  const game = fight().play(`add Kit pc ${name} 5`);
  const kit = game.character('Kit');
  expect([game.pool('Kit'), defenceOf(game.campaign, kit).total]).toEqual([health, armour]);
  const casts = kit.spells.map((spell) => ({ type: 'cast', caster: kit.id, spell }));
  const attack = { type: 'attack', attacker: kit.id };
  for (const { type, ...input } of [attack, ...casts, ...buttonsOf(game.campaign, kit).map(({ command }) => command)]) {
    game.run(type, { ...input, anyway: true });
    while (game.prompts.length > 0) game.answer({}, {}, true);
    expect(game.entries.filter(({ kind, text }) => kind === 'notice' && /no value|cancelled/.test(text))).toEqual([]);
    game.undo();
  }
});

test('Fireball on eight is one line and two answers, with one roll for all', () => {
  const game = fight().without('Goblin').play('add Goblin x8 hp 50 init 1', 'set immunities fire Goblin 8');
  game.type('cast Fireball at Goblin 1-8').answer();
  game.load(15, 15, 15, 14, 14, 14, 14, 14, 4, 4, 4, 4, 4, 3, 3, 3).answer();
  expect([1, 3, 4, 7, 8].map((at) => game.pool(`Goblin ${at}`))).toEqual([36, 36, 21, 21, 50]);
  expect([game.prompts, game.pool('Mira', 'slots3')]).toEqual([[], 1]);
});

test('Multiattack is one prompt, and shares its attacks among its targets', () => {
  const game = fight().play('add Cinder dragon init 1').type('use Multiattack at Bran, Odile by Cinder dragon');
  game.load(15, 1, 1, 1, 15, 2, 15, 3).answer();
  expect([game.prompts, game.pool('Bran'), game.pool('Odile')]).toEqual([[], 44 - 8 - 8, 38 - 7]);
});

test('Shield turns a near hit into a miss, for a slot and the reaction', () => {
  const game = fight().play('attack Mira by Bran = 9');
  expect([game.pool('Mira'), game.pool('Mira', 'slots1'), game.effects('Mira')]).toEqual([
    32,
    3,
    ['Shield', 'Reacted'],
  ]);
  expect(fight().play('attack Mira by Bran = 10, 1').pool('Mira')).toBe(27);
});

test('Legendary Resistance is proposed against a condition, and not against damage', () => {
  const game = fight().play('add Cinder dragon init 1', 'cast Lightning Bolt at Cinder dragon = 1, 1 1 1 1 1 1 1 1');
  game.play('add Tam pc druid 1', 'cast Faerie Fire at Cinder dragon by Tam = 1');
  expect([game.pool('Cinder dragon'), game.pool('Cinder dragon', 'legendaryresistances')]).toEqual([144, 1]);
  expect(game.effects('Cinder dragon')).toEqual([]);
});

test('a legendary action is offered once in each other turn, and holds nothing up', () => {
  const game = fight().play('add Cinder dragon init 13');
  const offered = () => offersOf(game.campaign).flatMap(({ actions }) => actions.map(({ label }) => label));
  expect(offered()).toEqual(['Tail Swipe', 'Roar']);
  game.play('use Tail Swipe at Bran by Cinder dragon = 2');
  expect(offered()).toEqual([]);
  game.next().finish();
  expect([game.active, offered()]).toEqual(['Bran', ['Tail Swipe']]);
});

test('the chance to drop someone allows for Undead Fortitude', () => {
  const game = fight().add('Husk', { health: 1, sheet: { features: 'Undead Fortitude' } });
  game.add('Imp', { attacks: [{ name: 'Sting', damage: 'd2' }] });
  // DC 6 or 7 is failed on 5 or 6 faces.
  expect(oddsIn(game.type('attack Husk by Imp'))['Drops Husk']).toBe('11/40');
  expect(game.load(1, 6).finish().pool('Husk')).toBe(1);
});

test('Undead Fortitude has its chance in its own prompt, and adds no line to an attack’s', () => {
  const game = fight().add('Husk', {
    health: 1,
    realDice: true,
    initiative: 1,
    sheet: { features: 'Undead Fortitude' },
  });
  game.add('Imp', { attacks: [{ name: 'Sting', damage: 'd2' }] });
  expect(Object.keys(oddsIn(game.type('attack Husk by Imp'))).join()).not.toContain('stays up');
  // DC 5 + 10 is made on 6 faces.
  expect(oddsIn(game.undo().damage('Husk', 10))['Husk stays up']).toBe('3/10');
});

test('the odds of striking someone who is dying give the chance that they die', () => {
  const game = fight().add('Imp', { attacks: [{ name: 'Sting', toHit: 'd20+8', damage: 'd4', tags: ['melee'] }] });
  game.damage('Bran', 44).damage('Bran', 1);
  // One save is failed. With advantage, 11 or more hits AC 19 three times in four, and such a hit is critical and fails two.
  expect(oddsIn(game.type('attack Bran by Imp'))['Bran is dead']).toBe('3/4');
});

test('an immunity keeps a condition off, and a lowered maximum takes only what no longer fits', () => {
  const game = fight().play('set immunities Paralyzed Ogre', 'cast Hold Person at Ogre = 1', 'damage 10 Bran');
  expect([game.effects('Ogre'), game.log.includes('Ogre is immune to Paralyzed')]).toEqual([[], true]);
  expect(game.afflict('Bran', 'Drained', '', { modifiers: [{ on: 'health', add: -7 }] }).pool('Bran')).toBe(34);
  expect(game.play('heal 20 Bran').pool('Bran')).toBe(37);
});

test('modifiers reach initiative, by the rules that are chosen', () => {
  const game = new Fifth().play('add Wren pc rogue 5', 'effect Invisible on Wren');
  const dice = () => initiativeRoll(game.campaign, game.character('Wren')).request.dice.replaceAll(' ', '');
  expect(dice()).toBe('2d20kh+4');
  game.by2014();
  expect(dice()).toBe('d20+4');
});

test('a fight’s XP is shared, and a short rest offers hit dice', () => {
  const game = fight().play('set "XP it is worth" 450 Ogre', 'damage 100 Ogre', 'damage 17 Bran', 'end');
  expect(game.pool('Mira', 'xp')).toBe(150);
  game.load(3, 4).play('rest 1 hour');
  expect([game.pool('Bran'), game.pool('Bran', 'hitdice')]).toEqual([27 + 7 + 4, 3]);
});

test('the end of a fight names whoever has the XP for their next level', () => {
  const game = fight().play('set level 5 Mira, Bran', 'set xp 13850 Mira', 'set xp 13849 Bran');
  game.play('set xp_value 450 Ogre', 'damage 100 Ogre', 'end');
  expect(game.log.filter((line) => line.includes('has the XP'))).toEqual(['Mira has the XP for level 6']);
});

test('the dying are named as next, since the turn stops for their death save', () => {
  const game = fight();
  const inOrder = () => game.campaign.playerView().order;
  const next = () => inOrder().find(({ turn }) => turn === 'next').members[0].name;
  while (next() !== 'Bran') game.play('next');
  game.play(`damage ${game.pool('Bran')} Bran`);
  expect([game.effects('Bran'), next()]).toEqual([['Dying'], 'Bran']);
  game.run('next');
  expect(inOrder().find(({ turn }) => turn === 'active').members[0].name).toBe('Bran');
});

test('XP can be given to a list or a group, of whom those with no such pool are left out', () => {
  const game = fight().play('gain 100 XP Mira, Odile', 'gain 50 XP everyone', 'gain 7 XP party');
  expect(['Mira', 'Bran', 'Odile'].map((name) => game.pool(name, 'xp'))).toEqual([157, 57, 157]);
  expect(game.undo().pool('Bran', 'xp')).toBe(50);
});

test('the players are not told the DC of a foe’s spell, even when they save against it again', () => {
  const game = fight().play('add Cult Fanatic init 1');
  game.load(1).play('cast Hold Person at Bran by Cult').load(2).play('next');
  const saves = game.entries.filter(({ event }) => event?.type === 'check' && event.who === game.id('Bran'));
  expect(saves.map(({ text }) => /against 11/.test(text))).toEqual([true, true]);
  expect(saves.map((one) => one.public.text)).toEqual(Array(2).fill('Bran fails the Wisdom save'));
});

test.each([
  ['2024', 1],
  ['2014', 2],
])('by the %s rules, a short rest gives a level 6 cleric %i of Channel Divinity back', (edition, regained) => {
  const game = fight().run('changeSettings', { houseRules: { edition } }).play('set level 6 Odile', 'end');
  while (game.pool('Odile', 'channeldivinity') > 0) game.play('use Turn Undead at Ogre by Odile');
  expect(game.play('rest 1 hour').pool('Odile', 'channeldivinity')).toBe(regained);
});

test('the undead are no longer turned once the cleric drops', () => {
  const game = fight().play('add Ghoul init 1').load(1).play('use Turn Undead at Ghoul by Odile');
  expect(game.effects('Ghoul')).toEqual(['Turned']);
  expect(game.play('damage 38 Odile').effects('Ghoul')).toEqual([]);
});

test('a defeated caster’s lingering spell cannot be aimed', () => {
  const game = fight().play('add Cult Fanatic init 1').load(2).play('cast Spiritual Weapon at Bran by Cult');
  game.play('damage 50 Cult');
  expect(() => game.play('use Spiritual Weapon attack at Bran by Cult')).toThrow('Cult Fanatic is defeated.');
});

test('an Any game campaign takes these rules, and keeps what it has', () => {
  const game = new Typist().type('add Ana pc hp 20 ac 14 init 9', 'damage 5 Ana', 'effect Prone on Ana');
  const before = game.state.characters;
  game.run('adoptGame', { game: { shipped: 'fifth-edition' } });
  expect([game.campaign.system.name, game.state.characters]).toEqual(['Fifth Edition', before]);
  expect([game.pool('Ana'), game.effects('Ana')]).toEqual([15, ['Prone']]);
});
