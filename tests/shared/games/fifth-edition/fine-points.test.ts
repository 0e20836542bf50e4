import { expect, test } from 'vitest';
import { toNumber } from '@shared/dice/fraction';
import { Fifth, fight } from './table';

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

const withVampire = () => fight().play('add Vampire init 1');

test('a long rest refills the hit points that a drain had taken off the maximum', () => {
  const game = withVampire().type('attack Bran with Bite by Vampire = 18, 1, 2 3 3');
  expect(game.effects('Bran')).toContain('Drained');
  expect(game.play('end', 'rest 8 hours').pool('Bran')).toBe(44);
});

test('a long rest refills what Exhaustion had halved', () => {
  const game = fight().by2014().play('end');
  for (let level = 1; level <= 4; level++) game.play('effect Exhaustion on Bran');
  expect(game.pool('Bran')).toBe(22);
  expect(game.play('rest 8 hours').pool('Bran')).toBe(44);
});

test('a legendary action is objected to on the monster’s own turn', () => {
  const game = fight().play('add Cinder dragon init 18', 'next');
  expect(() => game.type('use Tail Swipe at Bran by Cinder dragon = 2')).toThrow('someone else’s turn');
});

test('the vampire’s legendary strike is an attack, and its charm lasts a day', () => {
  const game = withVampire().type('use Unarmed Strike at Bran by Vampire = 15, 3');
  expect(game.pool('Bran')).toBe(44 - (3 + 4));
  game.type('use Charm at Bran by Vampire = 2').play('end', 'wait 23 hours');
  expect(game.effects('Bran')).toContain('Charmed');
  expect(game.play('wait 1 hour').effects('Bran')).not.toContain('Charmed');
});

test('a prompt does not list a prohibition that is beside the point', () => {
  const game = withVampire().type('use Charm at Bran by Vampire = 2', 'attack Ogre by Bran');
  expect(JSON.stringify(game.page())).not.toContain('Not applied');
});

test('a paladin’s aura adds Charisma to a friend’s save, and to their own only once', () => {
  const game = fight().play('add Pia pc paladin 6', 'use Share the aura at Bran, Pia by Pia');
  expect([game.effects('Bran'), game.effects('Pia')]).toEqual([['Aura of Protection'], []]);
  // Dexterity +1 and the aura's +3.
  expect(game.type('test dex save Bran dc 14 = 10').log.at(-1)).toContain('makes the Dexterity save');
});

test('the GM reads how much of a foe’s healing counted, and the players only what was given', () => {
  const game = fight().play('damage 4 Ogre', 'heal 10 Ogre');
  expect(game.log.at(-1)).toContain('is healed for 10, of which 4 counted');
  expect(JSON.stringify(game.campaign.playerView())).not.toContain('counted');
});

test('someone who is dying saves by the clock while their fight is paused, once in six seconds', () => {
  const game = fight().play('damage 40 Bran', 'heal 1 Bran', 'damage 5 Bran', 'pause', 'resume', 'pause');
  game.load(12, 12, 12).play('wait 6 seconds');
  expect(game.pool('Bran', 'deathpasses')).toBe(1);
  game.play('wait 3 seconds', 'resume', 'pause', 'wait 6 seconds');
  expect(game.pool('Bran', 'deathpasses')).toBe(2);
  expect(game.play('wait 1 minute').effects('Bran')).toEqual(['Stable']);
});

test('once their fight is resumed, they save once in a round again', () => {
  const game = fight().play('damage 40 Bran', 'heal 1 Bran', 'damage 5 Bran', 'pause', 'wait 3 seconds', 'resume');
  const turns = Object.keys(game.state.world.encounter.places).map(() => 'next');
  game.load(12, 12, 12).play(...turns, ...turns);
  expect(game.pool('Bran', 'deathpasses')).toBe(2);
});

test('a typed initiative stands as typed, and dice take Exhaustion’s penalty', () => {
  const game = new Fifth().play('add Mo pc hp 20').afflict('Mo', 'Exhaustion');
  const initiative = () => game.state.world.bodies[game.id('Mo')].initiative;
  game.play('init 25 Mo');
  expect(initiative()).toBe(25);
  game.load(10).play('init d20 Mo');
  expect(initiative()).toBe(8);

  game.play('start', 'end').run('changeSettings', { changes: { realDice: true } });
  const { key } = game
    .type('start')
    .page()
    .fields.find(({ request }) => request);
  expect(game.answer({}, { [key]: '=25' }).state.world.encounter.places[game.id('Mo')].initiative).toBe(25);

  const modifiers = [{ on: 'initiative', add: 5 }];
  game.add('Scout', { health: 5, initiative: 12, modifiers });
  expect(game.state.world.encounter.places[game.id('Scout')].initiative).toBe(12);
});

test('a stack that counts down says what it drops to', () => {
  const game = new Fifth().play('add Mo pc hp 20', 'effect Exhaustion on Mo', 'effect Exhaustion on Mo');
  expect(game.play('rest 8 hours').log).toContain('Exhaustion on Mo drops to 1');
});
