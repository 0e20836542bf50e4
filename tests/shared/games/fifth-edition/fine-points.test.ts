import { expect, test } from 'vitest';
import { toNumber } from '@shared/dice/fraction';
import { fight } from './table';

const chanceOf = (game, wanted) =>
  toNumber(
    game
      .page()
      .odds()
      .chances.find(({ label }) => label === wanted).chance,
  );

test.each([
  ['an ally', '', '15', true],
  ['advantage', 'advantage', '15 15', true],
  ['an ally and disadvantage', 'disadvantage', '15 15', false],
])('Sneak Attack with %s', (_, option, faces, sneaks) => {
  const game = fight().play('add Vex pc rogue 5').type(`attack Ogre with Shortbow ${option} by Vex = ${faces}`);
  expect(game.effects('Vex').includes('Sneak Attack used')).toBe(sneaks);
});

test('the Archmage takes half from spells, and all from a sword', () => {
  const game = fight().play('add Archmage hp 99');
  expect(game.type('cast Fire Bolt at Archmage by Mira = 18, 5 5').pool('Archmage')).toBe(99 - 5);
  expect(game.type('attack Archmage with Longsword by Bran = 18, 6').pool('Archmage')).toBe(99 - 5 - (6 + 4));
});

test('the Cult Fanatic has the average of its 6d8 + 6', () => {
  expect(fight().play('add Cult Fanatic').pool('Cult Fanatic')).toBe(33);
});

test('a death save says how they stand, and the chance that it is their last', () => {
  const game = fight().play('damage 44 Bran', 'damage 1 Bran', 'damage 1 Bran');
  game.run('use', { action: 'Death save', effect: game.effect('Dying').id });
  expect(game.prompts[0].title).toBe('Bran: Death save, with 0 passed and 2 failed');
  expect(chanceOf(game, 'Dies')).toBe(9 / 20);
});

test('a save to end a spell says what to roll, and against what', () => {
  const game = fight().run('changeSettings', { realDice: true });
  game.type('cast Hold Person at Ogre by Mira = 1', 'next', 'next', 'next');
  expect(game.prompts.map(({ title }) => title)).toEqual(['Ogre: Paralyzed (Wisdom save, DC 15)']);
});

test('the odds say that they count on Shield, and the weapons show their numbers', () => {
  const game = fight().type('attack Mira with Longsword by Bran');
  expect(game.page().odds().assumed).toContain('Mira uses Shield');
  const { options } = game.page().fields.find(({ key }) => key === 'attack');
  expect(options[0].hint).toBe('d20+7 · d8+4');
});

test('an effect that outlasts the present turn says so', () => {
  expect(fight().type('next', 'next', 'cast Guiding Bolt at Ogre = 18, 1 1 1 1').log.at(-1)).toContain(
    'Odile’s next turn',
  );
});

test('the players’ screen shows the caster’s damage under the spell, and each save on its own line', () => {
  const game = fight().type('cast Fireball at Ogre, Bran by Mira = 2, 3, 1 1 1 1 1 1 1 1');
  const { roll, stage } = game.campaign.playerView();
  expect(roll.total).toBe(8);
  expect(stage.outcomes.every((one) => one.roll !== null)).toBe(true);
});
