// Who is offered a reaction, and what pays for it.
import { expect, test } from 'vitest';
import { Fifth } from './table';

const club = { name: 'Club', toHit: 'd20', damage: '4', tags: ['melee'] };

/** Ana has AC 10 and 30 hit points. */
function facing(sheet, spells, more = {}) {
  const game = new Fifth().add('Thug', { health: 50, defence: 10, attacks: [club], sheet: { casterlevel: 1 } });
  const known = spells.map((name) => game.spell(name));
  return game.add('Ana', { side: 'party', health: 30, defence: 10, sheet, spells: known, attacks: [club], ...more });
}

const lostTo = (game, face = 12) => 30 - game.play(`attack Ana by Thug = ${face}`).pool('Ana');

function lostToMissiles(game) {
  game.run('cast', {
    caster: game.id('Thug'),
    spell: game.spell('Magic Missile'),
    targets: game.ids('Ana'),
    anyway: true,
  });
  while (game.prompts.length > 0) game.answer({}, {}, true);
  return 30 - game.pool('Ana');
}

test.each([
  ['a bard who knows it', { class: 'Bard' }, ['Shield'], true],
  ['a fighter who knows it and has slots', { class: 'Fighter', casterlevel: 1 }, ['Shield'], true],
  ['a fighter who knows it and has none', { class: 'Fighter' }, ['Shield'], false],
  ['a wizard who knows other spells', { class: 'Wizard' }, ['Fire Bolt'], false],
  ['a wizard whose sheet lists no spells', { class: 'Wizard' }, [], true],
  ['anyone who has it among their features', { class: 'Cleric', features: 'Shield' }, ['Bless'], true],
])('Shield, for %s', (_, sheet, spells, isOffered) => {
  expect(lostTo(facing(sheet, spells))).toBe(isOffered ? 0 : 4);
  expect(lostToMissiles(facing(sheet, spells)) === 0).toBe(isOffered);
});

test('a mage of the bestiary has Shield for as long as it is among its spells', () => {
  const game = facing({}, []).play('add Mage hp 30 ac 10', 'attack Mage by Thug = 12');
  expect(game.effects('Mage')).toContain('Shield');
  game.play('wait 1 minute').run('deleteEntry', { id: game.spell('Shield') });
  expect(game.play('attack Mage by Thug = 12').pool('Mage')).toBe(26);
});

test.each([4, 6, 9])('a level %i slot pays for Shield, if it is the lowest', (level) => {
  for (const lost of [lostTo, lostToMissiles]) {
    const game = facing({}, ['Shield'], { maxima: { [`slots${level}`]: 1 } });
    expect([lost(game), game.pool('Ana', `slots${level}`)]).toEqual([0, 0]);
  }
});

test('Shield is still known once the GM has edited it', () => {
  const game = facing({ class: 'Bard' }, ['Shield']);
  game.run('saveEntry', { ...game.campaign.library.get(game.spell('Shield')), name: 'Buckler' });
  expect(lostTo(game)).toBe(0);
});

test('an innate Shield takes a free use, and no slot', () => {
  const game = facing({}, ['Shield'], { innate: { Shield: { uses: 1 } } });
  expect(lostTo(game)).toBe(0);
  expect(lostTo(game.play('wait 1 minute'))).toBe(4);
});

test('whatever forbids reactions keeps Shield, Parry and Uncanny Dodge from being offered', () => {
  const game = facing({ class: 'Bard', parry: 5, features: 'Uncanny Dodge' }, ['Shield']);
  expect(lostTo(game.afflict('Ana', 'Dazed', '', { modifiers: [{ on: 'reaction', forbid: true }] }))).toBe(4);
});

test('nobody casts Shield in a rage', () => {
  expect(lostTo(facing({ class: 'Bard' }, ['Shield']).play('effect Raging on Ana'))).toBe(4);
});

test.each(['Counterspell', 'Hellish Rebuke'])('%s takes the reaction and a slot of anyone who knows it', (spell) => {
  const game = facing({ class: 'Fighter' }, [spell], { maxima: { slots7: 1 } });
  game.run('start').finish().play(`cast ${spell} at Thug by Ana`);
  expect([game.effects('Ana'), game.pool('Ana', 'slots7')]).toEqual([['Reacted'], 0]);
});

test('a slot above level 5 can pay for Divine Smite', () => {
  const game = facing({ features: 'Divine Smite' }, [], { maxima: { slots6: 1 } });
  game.load(15, ...Array(7).fill(1)).run('attack', { attacker: game.id('Ana'), target: game.id('Thug') });
  while (game.prompts.length > 0) game.answer({ smite: 6 });
  expect([game.pool('Thug'), game.pool('Ana', 'slots6')]).toEqual([50 - 4 - 7, 0]);
});
