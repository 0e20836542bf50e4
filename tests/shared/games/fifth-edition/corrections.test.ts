// A blow that is corrected takes back what followed from it.
import { expect, test } from 'vitest';
import { fight } from './table';

const blowOn = (game, name) => game.entries.findLast(({ text }) => text.startsWith(`${name} takes`)).id;
const story = (game) => game.entries.filter(({ kind, standing }) => kind !== 'correction' && standing !== 'cancelled');
const told = (game) => story(game).map(({ text }) => text);

/** Odile, with 38 hit points, keeps Bless up on Bran. */
const blessed = () => fight().play('cast Bless at Bran by Odile');

test.each([
  ['made smaller', { amount: 4 }, 34],
  ['cancelled', { cancel: true }, 38],
])('a blow that felled a caster is %s: she never fell, and still concentrates', (_, change, left) => {
  const game = blessed().type('damage 45 Odile');
  expect([game.effects('Odile'), game.effects('Bran')]).toEqual([['Dying'], []]);
  game.load(20).run('correct', { entry: blowOn(game, 'Odile'), ...change });
  expect([game.pool('Odile'), game.effects('Odile'), game.effects('Bran')]).toEqual([
    left,
    ['Concentrating: Bless'],
    ['Bless'],
  ]);
  expect(told(game).join('\n')).not.toMatch(/is down|Dying|back up| ends/);
  expect(game.undo().effects('Odile')).toEqual(['Dying']);
});

test('the smaller blow calls for its own concentration save, which a second correction takes back in turn', () => {
  const game = blessed().type('damage 45 Odile');
  const entry = blowOn(game, 'Odile');
  expect(game.load(1).run('correct', { entry, amount: 4 }).effects('Bran')).toEqual([]);
  expect(game.run('correct', { entry, cancel: true }).effects('Bran')).toEqual(['Bless']);
  expect(told(game).join('\n')).not.toContain('concentration');
});

test('a lost concentration stands if only the amount was wrong, and comes back if the target was', () => {
  const game = blessed().load(1).type('damage 9 Odile');
  const entry = blowOn(game, 'Odile');
  expect(game.run('correct', { entry, amount: 8 }).effects('Bran')).toEqual([]);
  expect(game.run('correct', { entry, target: game.id('Ogre') }).effects('Bran')).toEqual(['Bless']);
});

test('one who was killed outright is only dying after a lesser blow, and one who now falls begins to die', () => {
  const game = fight().type('damage 80 Odile');
  const entry = blowOn(game, 'Odile');
  game.run('correct', { entry, amount: 40 });
  expect([game.state.world.bodies[game.id('Odile')].defeated, game.effects('Odile')]).toEqual([false, ['Dying']]);
  expect(told(game).join('\n')).not.toMatch(/dies|defeated/);

  game.type('damage 4 Bran').run('correct', { entry: blowOn(game, 'Bran'), amount: 44 });
  expect(game.effects('Bran')).toEqual(['Dying']);
});

test('a spell does not come back to one who has since taken up another', () => {
  const game = blessed().load(1).type('damage 9 Odile');
  const entry = blowOn(game, 'Odile');
  game.play('cast Shield of Faith at Mira by Odile').run('correct', { entry, cancel: true });
  expect([game.effects('Odile'), game.effects('Bran')]).toEqual([['Concentrating: Shield of Faith'], []]);
});

test('a fall stands if later blows would have brought it anyway', () => {
  const game = fight().type('damage 40 Odile');
  const entry = blowOn(game, 'Odile');
  game.type('damage 20 Odile', 'damage 20 Odile');
  expect(game.run('correct', { entry, cancel: true }).effects('Odile')).toEqual(['Dying']);
});

test('a foe who fell by mistake is standing, and the log has neither the fall nor a return', () => {
  const game = fight().type('damage 100 Ogre');
  game.run('correct', { entry: blowOn(game, 'Ogre'), amount: 10 });
  expect([game.pool('Ogre'), game.state.world.bodies[game.id('Ogre')].defeated]).toEqual([90, false]);
  expect(told(game).join('\n')).not.toMatch(/defeated|back up/);
});

test('a waiting death save has the tally as it stands', () => {
  const game = fight().play('damage 44 Bran', 'damage 1 Bran', 'damage 1 Bran').next();
  const titles = () => game.prompts.map(({ title }) => title);
  expect(titles()).toEqual(['Bran: Death save, with 0 passed and 2 failed']);
  game.run('correct', { entry: blowOn(game, 'Bran'), cancel: true });
  expect(titles()).toEqual(['Bran: Death save, with 0 passed and 1 failed']);
  game.undo();
  expect(titles()).toEqual(['Bran: Death save, with 0 passed and 2 failed']);
});
