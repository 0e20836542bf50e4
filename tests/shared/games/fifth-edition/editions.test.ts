// The conditions, classes and rests, by each edition's rules.
import { afterEach, describe, expect, test } from 'vitest';
import { statOf } from '@shared/mechanics/stats';
import { healthOf } from '@shared/table/pools';
import { fight } from './table';

describe.each(['2024', '2014'])('by the %s rules', (edition) => {
  const game = edition === '2014' ? fight().by2014() : fight();
  const { step } = game.campaign;
  afterEach(() => {
    const unused = game.loaded.splice(0);
    while (game.campaign.step > step && game.campaign.undoable.undo) game.undo();
    expect(unused).toEqual([]);
  });

  const either = (newer, older) => (edition === '2024' ? newer : older);
  const health = (name) => healthOf(game.campaign, game.character(name));
  const lost = (name) => health(name).max - health(name).value;
  const stat = (name, key) => statOf(game.campaign, game.character(name), [key]);
  const diceOf = (line, values?) => {
    const dice = game.type(line).dice(values).join();
    game.undo();
    return dice;
  };

  test.each([
    // Bran's attack on the ogre, the ogre's Dexterity save, its Wisdom check, and its speed.
    ['Blinded', '2d20kh+7', 'd20', 'd20', 30],
    ['Deafened', 'd20+7', 'd20', 'd20', 30],
    ['Exhaustion', 'd20+7', either('d20-2', 'd20'), either('d20-2', '2d20kl'), either(25, 30)],
    ['Frightened', 'd20+7', 'd20', '2d20kl', 30],
    ['Grappled', 'd20+7', 'd20', 'd20', 0],
    ['Invisible', '2d20kl+7', 'd20', 'd20', 30],
    ['Petrified', '2d20kh+7', '', 'd20', 0],
    ['Poisoned', 'd20+7', 'd20', '2d20kl', 30],
    ['Prone', '2d20kh+7', 'd20', 'd20', 30],
    ['Restrained', '2d20kh+7', '2d20kl', 'd20', 0],
    ['Stunned', '2d20kh+7', '', 'd20', either(30, 0)],
    ['Unconscious', '2d20kh+7', '', 'd20', 0],
  ])('%s changes what it should', (name, ...expected) => {
    game.afflict('Ogre', name);
    const rolls = ['attack Ogre by Bran', 'test dex save Ogre dc 10', 'test wis Ogre dc 10'].map((line) =>
      diceOf(line),
    );
    expect([...rolls, stat('Ogre', 'speed')]).toEqual(expected);
  });

  test('Exhaustion never leaves a speed below 0', () => {
    game.play('set speed 10 Ogre');
    for (let level = 0; level < 3; level++) game.afflict('Ogre', 'Exhaustion');
    // 10 less 3 × 5, or halved.
    expect(stat('Ogre', 'speed')).toBe(either(0, 5));
  });

  test('the Charmed spare their charmer, and six levels of Exhaustion kill', () => {
    game.afflict('Bran', 'Charmed');
    expect(() => game.type('attack Mira by Bran')).toThrow('because of Charmed');
    for (let level = 0; level < 4; level++) game.afflict('Odile', 'Exhaustion');
    expect(health('Odile').max).toBe(either(38, 19));
    game.afflict('Odile', 'Exhaustion').afflict('Odile', 'Exhaustion');
    expect(game.log).toContain('Odile is dead');
  });

  test('cover is ticked, a 1 misses and a 20 hits, and Pack Tactics and Magic Resistance give advantage', () => {
    expect(diceOf('attack Ogre by Bran', { modifiers: ['¾ cover'] })).toBe('d20+2');
    game.add('Wall', { health: 50, defence: 40, sheet: { features: 'Magic Resistance' } });
    game.add('Mat', { health: 50, defence: 1 }).play('attack Mat by Bran = 1', 'attack Wall by Bran = 20, 1 1');
    expect([lost('Mat'), lost('Wall')]).toEqual([0, 6]);
    expect(game.type('cast Fireball at Wall').answer().dice()).toEqual(['2d20kh']);
    expect(game.finish().play('add Wolf init 1').type('attack Bran by Wolf').dice()).toEqual(['2d20kh+4']);
  });

  test('Rage adds 2 and halves blades, and a short rest gives one back only by the newer rules', () => {
    game.play('add Kit pc barbarian 5', 'use Rage by Kit', 'attack Ogre by Kit = 10, 6', 'damage 9 slashing Kit');
    expect([lost('Ogre'), lost('Kit')]).toEqual([6 + 4 + 2, 4]);
    expect(game.play('heal 4 Kit', 'end', 'rest 1 hour').pool('Kit', 'rages')).toBe(either(3, 2));
  });

  test('a fighter has Second Wind, and one Action Surge to a rest', () => {
    game.play('damage 20 Bran', 'use Second Wind by Bran = 6', 'use Action Surge at Ogre by Bran = 10, 1, 10, 2');
    expect([lost('Bran'), game.pool('Bran', 'secondwinds'), lost('Ogre')]).toEqual([9, either(2, 0), 11]);
    expect(() => game.type('use Action Surge at Ogre by Bran')).toThrow('no uses');
  });

  test('a critical is smitten, twice in a turn only by the older rules', () => {
    game.play('add Kit pc paladin 5', 'attack Ogre by Kit = 20, 1 1, 2 2 2 2');
    expect([lost('Ogre'), game.pool('Kit', 'slots1')]).toEqual([6 + 8, 3]);
    game.load(20).play('attack Ogre by Kit');
    expect(game.pool('Kit', 'slots1')).toBe(either(3, 2));
  });

  test('Bardic Inspiration is one die, once', () => {
    game.play('add Kit pc bard 5', 'use Bardic Inspiration at Bran by Kit');
    expect(diceOf('attack Ogre by Bran')).toBe('d20+d8+7');
    expect(game.play('attack Ogre by Bran = 2 1').effects('Bran')).toEqual([]);
  });

  test('Evasion makes a failure half and a success nothing, and Uncanny Dodge halves a hit', () => {
    game.play('add Kit pc rogue 7', 'cast Fireball at Kit = 20, 3 3 3 3 3 3 3 3');
    expect(lost('Kit')).toBe(0);
    game.play('cast Fireball at Kit = 1, 3 3 3 3 3 3 3 3', 'attack Kit by Bran = 19, 5');
    expect(lost('Kit')).toBe(12 + 4);
  });

  test('a monk’s die and Cure Wounds differ, and a cantrip grows at 5, 11 and 17', () => {
    game.play('add Kit pc monk 5', 'damage 30 Bran').load(...either([1, 1], [1]));
    game.play('cast Cure Wounds at Bran by Odile');
    expect([stat('Kit', 'fistdie'), lost('Bran')]).toEqual(either([8, 24], [6, 25]));
    const dice = [4, 5, 10, 11, 16, 17].map((level) => {
      game.play(`set level ${level} Mira`);
      return stat('Mira', 'cantripdice');
    });
    expect(dice).toEqual([1, 2, 2, 3, 3, 4]);
  });

  test('slots follow class and level', () => {
    game.play('add Ada pc wizard 20', 'add Bea pc cleric 9', 'add Cy pc paladin 1', 'add Di pc ranger 17');
    const slots = (name) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => stat(name, `slots${level}`)).join('');
    expect(['Ada', 'Bea', 'Cy', 'Di'].map(slots)).toEqual([
      '433332211',
      '433310000',
      either('200000000', '000000000'),
      '433310000',
    ]);
  });

  test('a ritual takes ten minutes and no slot', () => {
    const { clock } = game.play('end').state.world;
    game.type('cast Detect Magic by Mira').answer({ as_ritual: true }).keepWaiting().finish();
    expect([game.state.world.clock - clock, game.effects('Mira'), game.pool('Mira', 'slots1')]).toEqual([
      600,
      ['Concentrating: Detect Magic'],
      4,
    ]);
  });

  test('a short rest refills pact slots, and a long one the rest, with half the hit dice by the older rules', () => {
    game.play(
      'add Kit pc warlock 5',
      'cast Burning Hands at Ogre by Kit',
      'cast Burning Hands at Ogre',
      'end',
      'damage 40 Bran',
    );
    game.load(1, 1, 1, 1, 1).play('rest 1 hour');
    expect([game.pool('Kit', 'pactslots'), game.pool('Mira', 'slots1'), lost('Bran')]).toEqual([2, 3, 40 - 15]);
    game.play('temp 5 Bran', 'rest 8 hours');
    expect([game.pool('Mira', 'slots1'), lost('Bran'), game.pool('Bran', 'hitdice')]).toEqual([4, 0, either(5, 2)]);
    expect(game.state.world.bodies[game.id('Bran')].temporaryHealth).toBe(0);
  });

  test('a spell that is cast so often a day runs out, and comes back', () => {
    game.play('add Drow ally init 1', 'cast Faerie Fire at Bran by Drow');
    expect(() => game.type('cast Faerie Fire at Bran by Drow')).toThrow('Drow has no level 1 slots.');
    expect(() => game.play('end', 'rest 8 hours', 'cast Faerie Fire at Bran by Drow')).not.toThrow();
  });

  test('first aid stabilises, and a maximum drained to 0 kills', () => {
    game.play('damage 44 Bran', 'use First aid at Bran by Odile = 10, 1');
    expect(game.effects('Bran')).toEqual(['Stable']);
    game.play('add Wraith init 1', 'add Kit pc hp 9 ac 5').load(15, 2, 2, 1, 1, 1).play('attack Kit by Wraith');
    expect(game.log).toContain('Kit is dead');
  });

  test('a worm swallows, digests as its turn starts, and lets go when it dies', () => {
    game.play('add Purple Worm init 17').load(10, 1, 1, 1, 1).play('attack Bran with Bite by Purple Worm');
    game.load(1, 1, 1, 1, 1, 1).next().finish();
    expect([lost('Bran'), game.effects('Bran')]).toEqual([12 + 6, ['Swallowed']]);
    expect(game.play('defeat Purple Worm').effects('Bran')).toEqual(['Prone']);
  });

  test('a lair acts at 20, after those who tie', () => {
    game.play('add Cinder dragon init 1', 'add Kit pc hp 9 init 20');
    while (game.prompts.length === 0) game.next();
    expect([game.round, game.prompts[0].title]).toEqual([2, 'The lair of Cinder dragon stirs']);
    expect(game.finish().active).toBe('Mira');
  });

  test('passive scores are 10 and the bonus', () => {
    expect(['passiveperception', 'passiveinsight'].map((key) => stat('Bran', key))).toEqual([14, 11]);
  });
});
