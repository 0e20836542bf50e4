// Warding Bond: +1 to AC and saves, resistance to everything, and the same damage for its caster.
import { expect, test } from 'vitest';
import { defenceOf } from '@shared/mechanics/stats';
import { Fifth } from './table';

const MAUL = { name: 'Maul', toHit: 'd20', damage: '20', type: 'bludgeoning', tags: ['melee'] };

/** Ana has 30 hit points, and has bonded with Bo, who has 40 and AC 10. */
function bonded() {
  const game = new Fifth();
  const spells = ['Warding Bond', 'Sanctuary', 'Death Ward', 'Bless'].map((name) => game.spell(name));
  const friend = { side: 'party', defence: 10, sheet: { casterlevel: 9 }, spells };
  game.add('Ana', { ...friend, health: 30, initiative: 20 });
  for (const name of ['Bo', 'Cy']) game.add(name, { ...friend, health: 40, initiative: 10 });
  const actions = { Twice: { targets: 'any', do: [{ attacks: ['Maul', 'Maul'] }] } };
  game.add('Brute', { health: 50, initiative: 5, attacks: [MAUL], actions });
  return game.run('start').play('cast Warding Bond at Bo by Ana');
}
const health = (game) => ['Ana', 'Bo'].map((name) => game.pool(name));
const bonds = (game) => ['Ana', 'Bo', 'Cy'].map((name) => game.effects(name).join());

test('it adds 1 to AC and to saves', () => {
  const game = bonded();
  expect(defenceOf(game.campaign, game.character('Bo')).total).toBe(11);
  expect(game.load(9).play('test wis save Bo dc 10').log.at(-1)).toContain('makes');
});

test('15 damage is 7 for each, and one undo takes back both', () => {
  const game = bonded().play('damage 15 fire Bo');
  expect(health(game)).toEqual([23, 33]);
  expect(health(game.undo())).toEqual([30, 40]);
});

test('the caster’s own wounds are not shared', () => {
  expect(health(bonded().play('damage 10 Ana'))).toEqual([20, 40]);
});

test('a correction reaches both', () => {
  const game = bonded().play('damage 20 Bo');
  const entry = game.entries.find(({ event }) => event?.type === 'movement' && event.amount === 20).id;
  expect(health(game.run('correct', { entry, amount: 8 }))).toEqual([26, 36]);
});

test.each(['damage 30 Ana', 'damage 60 Bo', 'defeat Ana'])('it ends with the caster’s fall: %s', (line) => {
  const game = bonded().play('cast Warding Bond at Cy by Ana', line);
  expect(bonds(game).join()).not.toMatch(/Bond|Sharing/);
});

test('cast again on either of the two, it ends', () => {
  expect(bonds(bonded().play('cast Warding Bond at Bo by Cy'))).toEqual(['', 'Warding Bond', 'Sharing wounds']);
  expect(bonds(bonded().play('cast Warding Bond at Ana by Bo'))).toEqual(['Warding Bond', 'Sharing wounds', '']);
});

test('a second bond leaves the first, and each lasts an hour', () => {
  const game = bonded().play('end', 'wait 30 minutes', 'cast Warding Bond at Cy by Ana');
  expect(bonds(game)).toEqual(['Sharing wounds', 'Warding Bond', 'Warding Bond']);
  expect(bonds(game.play('wait 31 minutes'))).toEqual(['Sharing wounds', '', 'Warding Bond']);
  expect(bonds(game.play('wait 30 minutes'))).toEqual(['', '', '']);
});

test('the caster’s share calls for a concentration save, and leaves her Sanctuary', () => {
  const game = bonded()
    .play('cast Bless at Cy by Ana', 'cast Sanctuary at Ana by Cy')
    .next(3)
    .load(9)
    .play('damage 10 Bo');
  expect([game.effects('Ana'), game.effects('Cy')]).toEqual([['Sharing wounds', 'Sanctuary'], []]);
});

test('the odds know that a caster who falls to one blow softens no second', () => {
  const game = bonded().play('damage 20 Ana', 'set hp 25 Bo');
  const { chances } = game.type('use Twice at Bo by Brute').page().odds();
  const { numerator, denominator } = chances.find(({ label }) => /Drops Bo|Bo drops/.test(label)).chance;
  // 11 or more hits AC 11 for 10, and then 10 or more hits AC 10 for 20.
  expect(Number(numerator) / Number(denominator)).toBeCloseTo(0.5 * 0.55);
  expect(health(game.load(11, 10).finish())).toEqual([0, 0]);
});
