// What holds someone back, and for how long.
import { expect, test } from 'vitest';
import { fight } from './table';

test.each([['remove Slag'], ['end', 'remove foes']])('a grapple ends when its holder leaves: %s', (...lines) => {
  const game = fight().play('add Slag walker init 1', 'attack Bran with Grab by Slag = 19, 1');
  expect(game.effects('Bran')).toEqual(['Grappled']);
  expect(game.play('remove Ogre').effects('Bran')).toEqual(['Grappled']);
  expect(game.play(...lines).effects('Bran')).toEqual([]);
});

test('a second legendary action in one turn brings an objection', () => {
  const game = fight().play('add Cinder dragon init 1');
  const swipe = { action: 'Tail Swipe', by: game.id('Cinder dragon'), targets: game.ids('Bran') };
  game.load(1).run('use', swipe).finish();
  expect(game.refusal('use', swipe)).toBe('Cinder dragon has already acted in this turn.');
  expect(game.next().refusal('use', swipe)).toBeNull();
});

test('typed damage is from nobody while whoever has the turn is down', () => {
  const game = fight().play('damage 1 Ogre');
  expect(game.log.at(-1)).toContain('from Mira');
  expect(game.play('damage 32 Mira', 'damage 1 Ogre').log.at(-1)).not.toContain('from');
});

test('Legendary Resistance names the save that failed', () => {
  const game = fight().play('add Cinder dragon init 1').load(2);
  game.run('cast', { caster: game.id('Mira'), spell: game.spell('Fireball'), targets: game.ids('Cinder dragon') });
  while (!game.prompts.at(-1).title.includes('Legendary')) game.answer();
  expect(JSON.stringify(game.page())).toContain('Dexterity save: 5 against DC 15');
});

test('one who is Charmed aims no spell at the charmer', () => {
  const game = fight().next(3).afflict('Odile', 'Charmed');
  expect(game.effect('Charmed').source).toBe(game.id('Ogre'));
  const objections = (name) => {
    const cast = { caster: game.id('Odile'), spell: game.spell('Sacred Flame'), targets: game.ids(name) };
    return game.refusal('cast', cast);
  };
  expect(['Ogre', 'Bran'].map(objections)).toEqual(['Odile cannot do that, because of Charmed.', null]);
});

test('the dead are refused as dead, whatever else is on them', () => {
  const game = fight().play('effect Stunned on Bran', 'damage 200 Bran', 'damage 200 Ogre');
  expect(() => game.play('use Dodge by Bran')).toThrow('Bran is dead, and cannot act.');
  expect(() => game.play('use Dodge by Ogre')).toThrow('Ogre is defeated, and cannot act.');
});
