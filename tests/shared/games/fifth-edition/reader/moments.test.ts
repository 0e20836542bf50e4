// Each rule of a pasted block runs, or is told, at its own moment and at no other.
import { describe, expect, test } from 'vitest';
import { withIt } from '@shared/games/fifth-edition/reader/prose/pronouns';
import { quoted } from '@shared/games/fifth-edition/reader/prose/sentences';
import { commandFor } from '@shared/table/effects';
import { bringIn } from '../../../../main/library/support';
import { Fifth } from '../table';

const HEAD = `Tallow Ghoul
Medium undead, neutral evil
Armor Class 14
Hit Points 40
Speed 30 ft.
STR DEX CON INT WIS CHA
10 (+0) 10 (+0) 10 (+0) 10 (+0) 16 (+3) 12 (+1)
Challenge 2 (450 XP)`;

const GHOUL = 'Tallow Ghoul';
const wick = (hit, name = 'Wick') =>
  `Actions\n${name}. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: ${hit}`;

/** The ghoul has the turn. Bran and Odile have 100 hit points, AC 10 and no bonus to anything. */
async function facing(features) {
  const game = new Fifth();
  const { leftOut } = await bringIn(game, 'Pasted text', `${HEAD}\n${features}`, { pasted: true });
  expect(leftOut).toEqual([]);
  const attacks = [
    { name: 'Club', toHit: 'd20', damage: '1', tags: ['melee'] },
    { name: 'Sling', toHit: 'd20', damage: '1', tags: ['ranged'] },
    { name: 'Spark', toHit: 'd20', damage: '1', tags: ['ranged', 'spell'] },
  ];
  game.add('Bran', { side: 'party', health: '100', defence: 10, initiative: 5, attacks });
  return game.play('add Odile pc hp 100 ac 10 init 4', `add ${GHOUL} init 20`, 'start');
}

const byHand = (game) => game.log.filter((line) => line.startsWith('By hand'));

test('one who may break free by Strength or Dexterity uses the better', async () => {
  const game = await facing(
    wick(
      '3 (1d6) fire damage, and the target is restrained for 1 minute. A creature restrained by the wick can use its action to make a DC 14 Strength or Dexterity check.',
    ),
  );
  game.play('set dex 18 Bran', 'attack Bran = 15, 1', 'next');
  const held = game.effect('Restrained');
  // 10 + 4 meets the DC, which 10 + 0 would not.
  game.load(10).campaign.run(commandFor(held, held.buttons[0].command));
  game.finish();
  expect(game.effects('Bran')).toEqual([]);
});

describe('a drain', () => {
  test('adds to the last, whatever their sizes, and a long rest ends them all', () => {
    const game = new Fifth().play('add Wight', 'add Ogre ally');
    for (const die of [3, 3, 6]) game.play(`attack Ogre with Life Drain by Wight = 19, ${die}, 1`);
    expect([game.effects('Ogre').length, game.effect('Drained').count]).toEqual([1, 5 + 5 + 8]);
    expect(game.play('heal 50 Ogre').pool('Ogre')).toBe(59 - 18);
    expect(game.play('rest 8 hours').effects('Ogre')).toEqual([]);
    expect(game.pool('Ogre')).toBe(59);
  });

  const DRAIN = `3 (1d6) cold damage plus 4 (1d8) necrotic damage. Its hit point maximum is reduced by an amount equal to the necrotic damage taken`;

  test.each([
    ['half that amount', 3],
    ['that amount', 7],
    ['half the necrotic damage dealt', 3],
  ])('heals by %s, and leaves nothing by hand', async (share, healed) => {
    const game = await facing(wick(`${DRAIN}, and the ghoul regains hit points equal to ${share}.`));
    game.damage(GHOUL, 20).load(15, 2, 7).play('attack Bran');
    expect([game.pool(GHOUL), game.effect('Drained').count, byHand(game)]).toEqual([20 + healed, 7, []]);
  });

  test('is not told again with the rest of its sentence', async () => {
    const game = await facing(wick(`${DRAIN}, and its hair turns white and falls out.`));
    game.load(15, 2, 7).play('attack Bran');
    expect(byHand(game)).toEqual(['By hand: Its hair turns white and falls out.']);
  });

  test('that hangs on unknown words is told, and does not run', async () => {
    const game = await facing(wick(`${DRAIN} unless it carries a candle.`));
    game.load(15, 2, 7).play('attack Bran');
    expect([game.pool('Bran'), game.effects('Bran')]).toEqual([91, []]);
    expect(byHand(game)[0]).toMatch(/maximum is reduced.*candle/);
  });
});

describe('two kinds of spellcasting', () => {
  const GIFTS = `Innate Spellcasting. Its innate spellcasting ability is Charisma (spell save DC 11).
At will: bane, chill touch`;
  const LEARNED = `Spellcasting. A 3rd-level spellcaster, its spellcasting ability is Wisdom (spell save DC 15, +7 to hit with spell attacks).
Cantrips (at will): sacred flame, fire bolt
1st level (2 slots): cure wounds`;

  test.each([`${GIFTS}\n${LEARNED}`, `${LEARNED}\n${GIFTS}`])('each keep their own figures', async (traits) => {
    const game = await facing(traits);
    // 11 makes the innate DC, and 14 falls short of the other.
    game.load(11).play('cast Bane at Bran').load(14, 5).play('cast Sacred Flame at Bran');
    expect([game.effects('Bran'), game.pool('Bran')]).toEqual([[], 95]);
    // Against AC 10, 6 + 3 misses and 3 + 7 hits.
    game.load(6).play('cast Chill Touch at Odile').load(3, 4).play('cast Fire Bolt at Odile');
    expect(game.pool('Odile')).toBe(96);
  });
});

describe('a reaction that raises AC', () => {
  const against = (kind) => `Wax Shell. The ghoul adds 3 to its AC against one ${kind} that would hit it.`;
  const triggered = (kind) =>
    `Wax Shell. Trigger: The ghoul is hit by ${kind} roll. Response: It adds 3 to its AC against that attack.`;

  test.each([
    [against('melee attack'), ['Club']],
    [against('ranged attack'), ['Sling', 'Spark']],
    [against('ranged weapon attack'), ['Sling']],
    [against('spell attack'), ['Spark']],
    [triggered('a ranged attack'), ['Sling', 'Spark']],
    [triggered('an attack'), ['Club', 'Sling', 'Spark']],
  ])('%s', async (reaction, expected) => {
    const game = await facing(`Reactions\n${reaction}`);
    const turns = (weapon, roll) => {
      const before = game.pool(GHOUL);
      game.load(roll).play(`attack ${GHOUL} with ${weapon} by Bran`);
      const isTurned = game.pool(GHOUL) === before;
      if (isTurned) game.run('endEffect', { id: game.effect('Reacted').id });
      return isTurned;
    };
    expect(['Club', 'Sling', 'Spark'].filter((weapon) => turns(weapon, 16))).toEqual(expected);
    expect(turns(expected[0], 17)).toBe(false);
  });

  test('tells what else it does as it is used', async () => {
    const game = await facing(`Reactions\n${against('melee attack')} The weapon then sticks fast.`);
    game.load(16).play(`attack ${GHOUL} with Club by Bran`);
    expect(byHand(game)).toEqual(['By hand: The weapon then sticks fast.']);
  });
});

describe('a miss', () => {
  test.each([
    ['7 (2d6) fire damage. Miss: The target takes 2 fire damage.', [], 2],
    ['7 (2d6) fire damage. On a miss, the target takes 2 (1d4) fire damage.', [3], 3],
    ['7 (2d6) fire damage, or half as much damage on a miss.', [4, 5], 4],
  ])('runs %s', async (hit, dice, taken) => {
    for (const [name, verb] of [
      ['Wick', 'attack Bran'],
      ['Wick (2/Day)', 'use Wick at Bran'],
    ]) {
      const game = await facing(wick(hit, name));
      expect(
        game
          .load(2, ...dice)
          .play(verb)
          .pool('Bran'),
      ).toBe(100 - taken);
      expect(game.load(15, 3, 3).play(verb).pool('Bran')).toBe(94 - taken);
      expect(byHand(game)).toEqual([]);
    }
  });

  test('belongs to its own attack, in a Multiattack too', async () => {
    const game = await facing(`${wick('3 (1d6) fire damage. Miss: The target takes 2 fire damage.')}
Slap. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 3 (1d6) bludgeoning damage.
Multiattack. The ghoul makes one Wick attack and one Slap attack.`);
    expect(game.load(2, 2).play('use Multiattack at Bran').pool('Bran')).toBe(98);
  });

  test('that cannot be run is told then, and not on a hit', async () => {
    const game = await facing(wick('3 (1d6) fire damage. On a miss, the ghoul slips and takes 2 fire damage.'));
    expect(byHand(game.load(15, 3).play('attack Bran'))).toEqual([]);
    expect(byHand(game.load(2).play('attack Bran'))).toEqual(['By hand: The ghoul slips and takes 2 fire damage.']);
    expect(game.pool('Bran')).toBe(97);
  });

  test('and a hit both tell what comes either way', async () => {
    const game = await facing(wick('3 (1d6) fire damage. Hit or Miss: The wick goes out.'));
    game.load(15, 3).play('attack Bran').load(2).play('attack Bran');
    expect(byHand(game)).toEqual(['By hand: The wick goes out.', 'By hand: The wick goes out.']);
  });

  test('with a spell can hurt its caster', async () => {
    const game = await facing(`Innate Spellcasting. Its spellcasting ability is Charisma (spell save DC 11).
At will: hot wax

Hot Wax
Evocation cantrip
Casting Time: 1 action
Range: 30 feet
Components: V
Duration: Instantaneous
Make a ranged spell attack. On a hit, the target takes 1d8 fire damage. On a miss, you take 1d4 fire damage.`);
    game.load(15, 6).play('cast Hot Wax at Bran').load(2, 3).play('cast Hot Wax at Bran');
    expect([game.pool('Bran'), game.pool(GHOUL), byHand(game)]).toEqual([94, 37, []]);
  });
});

describe('a death', () => {
  test.each([
    'When the ghoul dies, it spatters. Each creature near it must succeed on a DC 12 Dexterity saving throw or take 7 (2d6) fire damage.',
    'The ghoul spatters when it dies. Dexterity Saving Throw: DC 12, each creature near it. Failure: 7 (2d6) Fire damage.',
  ])('bursts on those whom the GM names: %s', async (text) => {
    const game = await facing(`Spatter. ${text}`);
    game.damage(GHOUL, 39);
    expect(game.prompts).toEqual([]);
    game.damage(GHOUL, 1).load(11, 4, 5);
    game.answer({ caught: game.ids('Bran') }).finish();
    expect([game.pool('Bran'), game.pool('Odile')]).toEqual([91, 100]);
  });

  const SPATTER =
    'Spatter. When the ghoul dies, it spatters. Each creature near it must succeed on a DC 12 Dexterity saving throw or take 7 (2d6) fire damage.';
  const KNITS = `Regeneration. The ghoul regains 5 hit points at the start of its turn. If it takes acid damage, this trait doesn't function at the start of its next turn. The ghoul dies only if it starts its turn with 0 hit points and doesn't regenerate.`;
  const bursts = (game) => game.prompts.filter(({ title }) => title.includes('Spatter')).length;
  const hurtByBurst = (game) => {
    expect(bursts(game)).toBe(1);
    const { key } = game.page().fields.find(({ label }) => label === 'Who is caught');
    game.load(11, 4, 5).answer({ [key]: game.ids('Bran') });
    return 100 - game.finish().pool('Bran');
  };

  test('waits until a regeneration has failed', async () => {
    const game = await facing(`${SPATTER}\n${KNITS}`);
    expect(bursts(game.damage(GHOUL, 40))).toBe(0);
    expect([bursts(game.next(3)), game.pool(GHOUL)]).toEqual([0, 5]);
    expect(bursts(game.next().damage(GHOUL, 5, { damageType: 'acid' }))).toBe(0);
    expect(hurtByBurst(game.next(2))).toBe(9);
    expect(bursts(game.next(4))).toBe(0);
  });

  test('does not wait if it is killed outright, or if its words are of 0 hit points', async () => {
    const slain = await facing(`${KNITS}\n${SPATTER}`);
    expect(hurtByBurst(slain.run('defeat', { ids: slain.ids(GHOUL) }))).toBe(9);
    const felled = await facing(`${KNITS}\n${SPATTER.replace('dies', 'drops to 0 hit points')}`);
    expect(hurtByBurst(felled.damage(GHOUL, 40))).toBe(9);
  });

  test.each(['cold', 'radiant'])('waits until Undead Fortitude has failed against %s damage', async (damageType) => {
    const game = await facing(`Undead Fortitude. It may stay up.\n${SPATTER}`);
    game.damage(GHOUL, 39).load(6).damage(GHOUL, 1);
    expect([bursts(game), game.pool(GHOUL)]).toEqual([0, 1]);
    if (damageType === 'cold') game.load(5);
    game.damage(GHOUL, 1, { damageType });
    expect(game.prompts.length).toBe(1);
    expect(hurtByBurst(game)).toBe(9);
  });

  test('of one mephit can set off the next', () => {
    const game = new Fifth().play('add Ice Mephit', 'add Magmin', 'add Bran pc hp 100').damage('Ice Mephit', 99);
    game.damage('Magmin', 8).load(1, 8);
    game
      .answer({ caught: game.ids('Magmin') })
      .answer()
      .load(1, 3, 3);
    expect(
      game
        .answer({ caught: game.ids('Bran') })
        .finish()
        .pool('Bran'),
    ).toBe(94);
  });

  test('is a reminder where nothing can run, and only for the creature’s own', async () => {
    const game = await facing('Melt. When the ghoul dies, it melts.\nGrief. When the ghoul’s master dies, it weeps.');
    expect(byHand(game.damage(GHOUL, 40).finish())).toEqual(['By hand: When the ghoul dies, it melts.']);
  });
});

describe('a save that fails by 5 or more', () => {
  const SAVE = '1 fire damage, and the target must succeed on a DC 15 Constitution saving throw or';
  const AGAIN = 'It can repeat the save at the end of each of its turns, and a success ends the effect.';
  const struck = async (hit, ...dice) => (await facing(wick(hit))).load(15, ...dice).play('attack Bran');

  test('alone brings its condition, with the save that ends it', async () => {
    const hit = `${SAVE} take 2 poison damage. If the save fails by 5 or more, the target is also stunned for 1 minute. ${AGAIN}`;
    const near = await struck(hit, 11);
    expect([near.pool('Bran'), near.effects('Bran'), byHand(near)]).toEqual([97, [], []]);
    const game = await struck(hit, 10);
    expect([game.effects('Bran'), byHand(game)]).toEqual([['Stunned'], []]);
    expect(game.load(15).next().finish().effects('Bran')).toEqual([]);
  });

  test.each([
    ['also', ['Poisoned', 'Blinded']],
    ['instead', ['Blinded']],
  ])('can bring one %s, and the same save ends either', async (word, worse) => {
    const hit = `${SAVE} be poisoned for 1 minute. If it fails by 5 or more, it is ${word} blinded for 1 minute. ${AGAIN}`;
    for (const [die, effects] of [
      [11, ['Poisoned']],
      [10, worse],
    ]) {
      const game = await struck(hit, die);
      expect(game.effects('Bran')).toEqual(effects);
      expect(game.next().load(15).next().finish().effects('Bran')).toEqual([]);
    }
  });

  test('is judged for each target, and a sleeper wakes with the poison', async () => {
    const game = await facing(`Actions
Fumes. Constitution Saving Throw: DC 15, each creature nearby. Failure: 3 (1d6) Poison damage, and the target has the Poisoned condition for 2 hours. Failure by 5 or More: While Poisoned, it has the Unconscious condition, which ends if it takes damage.`);
    game.load(14, 3, 4).play('use Fumes at Bran, Odile');
    expect([game.effects('Bran'), game.effects('Odile')]).toEqual([['Poisoned'], ['Poisoned', 'Unconscious']]);
    expect([game.pool('Bran'), game.pool('Odile'), byHand(game)]).toEqual([96, 96, []]);
    expect(game.damage('Odile', 1).effects('Odile')).toEqual(['Poisoned']);
  });

  test('is not one that fails with no roll', async () => {
    const game = await facing(`Actions
Flash. Dexterity Saving Throw: DC 15, one creature. Failure: 2 Fire damage. Failure by 5 or More: The target has the Blinded condition for 1 minute.`);
    game.play('effect Stunned on Bran', 'use Flash at Bran');
    expect([game.pool('Bran'), game.effects('Bran')]).toEqual([98, ['Stunned']]);
  });

  test.each(['If the save fails by 5 or more, the target glows.', 'The target glows.'])(
    'leaves a repeated save by hand if nothing that it could end runs: %s',
    async (rider) => {
      const game = await struck(`${SAVE} take 2 poison damage. ${rider} ${AGAIN}`, 2);
      expect([game.effects('Bran'), byHand(game)]).toEqual([[], [`By hand: ${rider} ${AGAIN}`]]);
    },
  );
});

describe('a second failure', () => {
  test('turns a cockatrice’s victim to stone for a day', () => {
    const game = new Fifth().play('add Cockatrice init 20', 'add Bran pc hp 100 ac 10 init 5', 'start');
    game.load(15, 1, 2).play('attack Bran');
    expect(game.effects('Bran')).toEqual(['Restrained']);
    game.next().load(2).next().finish();
    expect([game.effects('Bran'), byHand(game)]).toEqual([
      ['Petrified'],
      ['By hand: The target begins to turn to stone.'],
    ]);
  });

  test.each([
    ' and repeats the save at the end of its next turn',
    ' until the end of its next turn, when it repeats the save',
  ])('puts one condition in place of another, and leaves nothing by hand:%s', async (again) => {
    const game = await facing(`Actions
Leer. Wisdom Saving Throw: DC 15, one creature. First Failure: It has the Charmed condition${again}. Second Failure: It has the Blinded condition for 1 hour instead.`);
    expect(game.load(2).play('use Leer at Bran').effects('Bran')).toEqual(['Charmed']);
    game.next().load(2).next().finish();
    expect([game.effects('Bran'), byHand(game)]).toEqual([['Blinded'], []]);
  });
});

test.each([
  ['1 fire damage and is pushed into the wax.', 'The target is pushed into the wax.'],
  ['1 fire damage, and the target smells of smoke and is blinded.', 'The target smells of smoke.'],
  ['1 fire damage, and the target is blinded until it washes.', 'The target is blinded until it washes.'],
  [
    '1 fire damage. If the target is Large or smaller, it is knocked prone and drops its hat.',
    'If the target is Large or smaller, the target drops its hat.',
  ],
])('what is left by hand is a whole sentence: %s', async (hit, told) => {
  const game = await facing(wick(hit));
  expect(byHand(game.load(15).play('attack Bran'))).toEqual([`By hand: ${told}`]);
});

test('a second grappling hit restrains no further, and one escape ends it all', async () => {
  const game = await facing(
    wick('1 fire damage, and the target is grappled (escape DC 12). While grappled, it is restrained.'),
  );
  game.load(15).play('attack Bran').load(15).play('attack Bran').next(3).load(15).play('attack Bran');
  expect(game.effects('Bran')).toEqual(['Grappled', 'Restrained']);
  expect(game.load(12).play('use Escape by Bran').effects('Bran')).toEqual([]);
});

describe('an aura', () => {
  test.each([
    "At the end of each of the ghoul's turns, each creature near it takes 7 (2d6) Fire damage.",
    "Any creature beside the ghoul takes 7 (2d6) fire damage at the end of the ghoul's turn.",
    'At the end of its turn, the ghoul deals 7 (2d6) fire damage to each creature beside it.',
  ])('asks who is caught as its owner’s turn ends: %s', async (text) => {
    const game = await facing(`Swelter. ${text}`);
    expect(game.prompts).toEqual([]);
    game.next().load(4, 5);
    game.answer({ caught: game.ids('Bran') }).finish();
    expect([game.pool('Bran'), game.pool('Odile'), game.active]).toEqual([91, 100, 'Bran']);
  });

  test('of a balor comes as its turn starts', () => {
    const game = new Fifth().play('add Balor init 5', 'add Bran pc hp 100 init 20', 'start').next().load(1, 2, 3);
    game.answer({ caught: game.ids('Bran') }).finish();
    expect(game.pool('Bran')).toBe(94);
  });

  test('can call for a save, and rests while its owner is Incapacitated', async () => {
    const game = await facing(
      "Reek. At the end of the ghoul's turn, each creature near it must succeed on a DC 12 Constitution saving throw or take 3 poison damage. This holds unless the ghoul is incapacitated.",
    );
    game.next().load(2);
    game.answer({ caught: game.ids('Bran') }).finish();
    expect(game.pool('Bran')).toBe(97);
    expect(game.play(`effect Incapacitated on ${GHOUL}`).next(3).prompts).toEqual([]);
  });

  test('is a reminder where it cannot run, and a victim’s turn is not its owner’s', async () => {
    const text = 'At the end of its turn, the ghoul deals 2 fire damage to whoever holds it.';
    const game = await facing(
      `Hot. ${text}\nDrip. Wax sticks to those who touch it. At the end of its turn, any such creature takes 1 fire damage.`,
    );
    expect([byHand(game.next()), game.prompts]).toEqual([[`By hand: ${text}`], []]);
  });
});

describe('hit points', () => {
  test('decide a swarm’s damage', () => {
    const game = new Fifth().play('add Swarm of Rats', 'add Bran pc hp 100 ac 10');
    const bite = (...dice) => game.load(15, ...dice).play('attack Bran by Swarm of Rats');
    game.damage('Swarm of Rats', 11).finish();
    expect(bite(4, 4).pool('Bran')).toBe(92);
    // 12 of 24 is half.
    game.damage('Swarm of Rats', 1).finish();
    expect(bite(4, 4).pool('Bran')).toBe(88);
  });

  test.each([
    ['3 (1d6) fire damage, or 7 (2d6) fire damage if the target is Bloodied.', '1d6 or 2d6'],
    ['9 (2d8) fire damage, or 4 (1d8) fire damage if the ghoul is Bloodied.', '2d8 or 1d8'],
    ['5 (1d6 + 2) fire damage. The ghoul regains hit points equal to the damage dealt.', '1d6+2'],
    ['3 (1d6) fire damage, and the target is knocked prone.', '1d6'],
  ])('leave the dice in the list of attacks: %s', async (hit, dice) => {
    const game = await facing(wick(hit));
    const { fields } = game.run('attack', { attacker: game.id(GHOUL) }).page();
    expect(fields.find(({ key }) => key === 'attack').options[0].hint).toBe(`d20+4 · ${dice}`);
  });

  test('of the target decide a blow by how they stood before it', async () => {
    const game = await facing(wick('3 (1d6) fire damage, or 7 (2d6) fire damage if the target is Bloodied.'));
    expect(game.damage('Bran', 49).load(15, 4).play('attack Bran').pool('Bran')).toBe(47);
    expect(game.load(15, 4, 4).play('attack Bran').pool('Bran')).toBe(39);
  });

  test.each([
    [
      'Snuff. One creature with 30 hit points or fewer must succeed on a DC 12 Wisdom saving throw or take 3 (1d6) fire damage.',
      'use Snuff at Bran',
      [2, 5],
    ],
    [
      'Snuff. Melee Weapon Attack: +4 to hit, reach 5 ft., one creature that has 30 hit points or fewer. Hit: 3 (1d6) fire damage.',
      'attack Bran',
      [15, 5],
    ],
  ])('limit the target of %s', async (action, line, dice) => {
    const game = await facing(`Actions\n${action}`);
    game.damage('Bran', 69);
    expect(() => game.play(line)).toThrow(/more than 30 hit points/);
    const weaker = (await facing(`Actions\n${action}`)).damage('Bran', 70);
    expect(
      weaker
        .load(...dice)
        .play(line)
        .pool('Bran'),
    ).toBe(25);
  });
});

test('an action for one kind of creature objects to another', async () => {
  const game = await facing(
    'Actions\nKnell. Each fiend near it must succeed on a DC 12 Wisdom saving throw or take 3 (1d6) fire damage.',
  );
  expect(() => game.play('use Knell at Bran')).toThrow(/Bran is no fiend/);
  expect(game.play('add Imp').load(2, 2, 5).play('use Knell at Imp').log.join()).toContain('Imp fails');
});

test.each(['her', 'his', 'their'])('Regeneration runs with “%s”', async (whose) => {
  const game = await facing(
    `Regeneration. The ghoul regains 10 hit points at the start of ${whose} turn. If the ghoul takes fire damage, this trait doesn't function at the start of ${whose} next turn.`,
  );
  expect(game.damage(GHOUL, 25).next(3).pool(GHOUL)).toBe(25);
  expect(game.damage(GHOUL, 5, { damageType: 'fire' }).next(3).pool(GHOUL)).toBe(20);
});

describe('words that stay text', () => {
  test('are told as its turn starts, and not for a victim’s turn', async () => {
    const game = await facing(
      'Gutter. At the start of her turn, the ghoul snuffs one candle.\nReek. Any creature that starts its turn nearby sneezes.',
    );
    expect(byHand(game.next(2))).toEqual([expect.stringContaining('snuffs one candle')]);
  });

  test('are told when it is hit as they say', async () => {
    const game = await facing(
      'Reactions\nSpatter. Trigger: The ghoul is hit by a melee attack. Response: The attacker takes 5 (2d4) Fire damage.',
    );
    game.play(`attack ${GHOUL} with Club by Bran = 2`, `attack ${GHOUL} with Sling by Bran = 19`);
    expect(byHand(game)).toEqual([]);
    expect(byHand(game.play(`attack ${GHOUL} with Club by Bran = 19`))).toEqual([expect.stringContaining('2d4')]);
    expect(game.publicLog.join()).not.toContain('Spatter');
  });
});

test('a wider critical runs', async () => {
  const trait = "Keen. The ghoul's weapon attacks score a critical hit on a roll of 19 or 20.";
  const game = await facing(`${trait}\n${wick('3 (1d6) fire damage.')}`);
  game.play('attack Bran = 18, 1', 'attack Bran = 19, 1 1');
  expect(game.log.filter((line) => line.includes('critically'))).toHaveLength(1);
});

describe('a pronoun', () => {
  const armed = (more) => facing(`${wick('3 fire damage.', 'Club')}\n${more}`);
  const legend = (text) => armed(`Legendary Actions\nSwat. ${text}`);

  test.each([
    ['She makes one Club attack.', 1],
    ['They make one Club attack.', 1],
    ['He makes one attack with his club.', 1],
    ['It makes one Club attack.', 1],
    ['Vell makes one Club attack.', 1],
    ['They move up to their speed and make one Club attack.', 1],
    ['They use their Club.', 1],
    ['She makes two Club attacks.', 2],
    ['They make two Club attacks against different targets.', 2],
    ['They attack twice with their club.', 2],
  ])('opens a legendary action or a Multiattack: %s', async (text, blows) => {
    const game = (await legend(text)).next().load(15, 15);
    expect(game.play(`use Swat at Bran by ${GHOUL}`).pool('Bran')).toBe(100 - 3 * blows);
    if (blows === 1) return;
    const other = (await armed(`Multiattack. ${text}`)).load(15, 15);
    expect(other.play('use Multiattack at Bran').pool('Bran')).toBe(94);
  });

  test('heals its owner', async () => {
    const game = (await legend('She regains 7 hit points.')).next().damage(GHOUL, 10);
    expect(game.play(`use Swat by ${GHOUL}`).pool(GHOUL)).toBe(37);
  });

  test('is shown as it was written', async () => {
    const text =
      'When they die, they explode. All creatures near them must succeed on a DC 12 Dexterity saving throw or take 7 (2d6) fire damage.';
    const game = await facing(`Spatter. ${text}\nWail. When she dies, her bell tolls.`);
    expect(JSON.stringify(game.damage(GHOUL, 40).page())).toContain(text);
    expect(byHand(game)).toEqual(['By hand: When she dies, her bell tolls.']);
  });

  test.each([
    ['When they die, they explode and deal harm.', 'When it dies, it explodes and deals harm.'],
    ['They can fly and make noise, and they also fly far.', 'It can fly and make noise, and it also flies far.'],
    ['They push creatures, and they fall.', 'It pushes creatures, and they fall.'],
  ])('agrees with its verbs: %s', (text, read) => expect(withIt(text)).toBe(read));
});

test('a long line under By hand is told to its end, and a long reminder is cut between words', () => {
  const game = new Fifth().play('add Dryad', 'add Bran pc hp 100').load(2).play('use Fey Charm at Bran by Dryad');
  expect(byHand(game).filter((line) => !line.endsWith('.'))).toEqual([]);
  expect(byHand(game).join()).toContain('different plane of existence from the target');
  expect(quoted('The tallow, melting slowly', 16)).toBe('The tallow…');
});

describe('a turn that is passed', () => {
  const HEADING = `${GHOUL}’s turn`;
  const PASSED = `${GHOUL} cannot act, and their turns are passed`;
  /** What the GM and the players read of the stunned ghoul's turn. */
  async function passed(trait) {
    const game = (await facing(trait)).damage(GHOUL, 10).next(2).play(`effect Stunned on ${GHOUL}`).next();
    const serials = game.entries.flatMap(({ serial }) => serial ?? []);
    expect(serials).toEqual(serials.map((_, at) => at + 1));
    return [game.log, game.publicLog].map((log) => log.slice(log.indexOf('Round 2') + 1, -1));
  }

  test('has a heading over its secret lines, for the GM alone', async () => {
    const [drip, set] = ['Drip. At the start of its turn, it drips.', 'Set. At the end of its turn, it sets.'];
    expect(await passed(`${drip}\n${set}`)).toEqual([
      [HEADING, `By hand: ${drip}`, PASSED, `By hand: ${set}`],
      [PASSED],
    ]);
  });

  test('has one for all over what all can read, and none over nothing', async () => {
    const logs = await passed('Regeneration. It regains 5 hit points at the start of its turn.');
    expect(logs).toEqual(Array(2).fill([HEADING, expect.stringContaining('healed'), PASSED]));
    expect(await passed('Waxen. It is soft.')).toEqual([[PASSED], [PASSED]]);
  });
});

test.each([
  ['slashing', false, 10],
  ['fire', true, 0],
])('a troll on the party’s side that %s brings to 0 is dead on its turn: %s', (type, isDead, health) => {
  const game = new Fifth().play('add Ann pc hp 9 init 20', 'add Troll ally hp 30 init 10', 'start');
  game.play(`damage 30 ${type} Troll`).next().finish();
  expect([game.state.world.bodies[game.id('Troll')].defeated, game.pool('Troll')]).toEqual([isDead, health]);
  expect(game.log.join()).not.toContain('death save');
});
