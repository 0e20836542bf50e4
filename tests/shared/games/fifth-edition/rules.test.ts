import { describe, expect, test } from 'vitest';
import { healthOf } from '@shared/table/pools';
import { fight } from './table';

const lost = (game, name) => {
  const { value, max } = healthOf(game.campaign, game.character(name));
  return max - value;
};

describe('Sneak Attack', () => {
  const rogue = () => fight().play('add Wren pc rogue 5 init 1');
  const stab = (game) => game.load(15, 1, 1, 1, 1).play('attack Ogre by Wren');

  test('comes once in a turn, and again in anyone’s next', () => {
    const game = stab(rogue());
    expect(lost(game, 'Ogre')).toBe(4 + 4);
    expect(lost(game.play('attack Ogre by Wren = 15, 1'), 'Ogre')).toBe(8 + 5);
    expect(lost(stab(game.next()), 'Ogre')).toBe(13 + 8);
  });

  test('comes once in a Multiattack, and neither it nor a critical adds to a poison', () => {
    const game = fight().play('add Assassin init 1');
    // A critical: 2d6+3 and 8d6, then a failed save and 7d6. A plain hit: d6+3, then a failed save and 7d6.
    game.load(20, ...Array(10 + 8).fill(1), 15, ...Array(1 + 8).fill(1)).play('use Multiattack at Ogre by Assassin');
    expect([lost(game, 'Ogre'), game.loaded]).toEqual([13 + 7 + 4 + 7, []]);
  });
});

describe('when the target of several attacks drops', () => {
  const felling = () => {
    const game = fight().play('add Rat hp 1 ac 1 init 2', 'set level 11 Bran');
    return game.type('use Extra Attack at Rat by Bran').load(10, 1).answer();
  };
  const blows = (game) => game.log.filter((line) => /^Bran (hits|misses)/.test(line)).length;

  test('the rest go at an opponent who stands', () => {
    const game = felling().load(10, 1, 10, 2).answer();
    expect([game.prompts, lost(game, 'Ogre')]).toEqual([[], 6 + 7]);
  });

  test('or are not made', () => {
    const game = felling().answer({ instead: 'nobody' });
    expect([game.prompts, blows(game)]).toEqual([[], 1]);
  });

  test('or all go where the GM says', () => {
    const game = felling().add('Bat', { health: 30, defence: 1, initiative: 1 });
    game.load(10, 1, 10, 2).answer({ instead: game.id('Bat') });
    expect([game.prompts, lost(game, 'Bat'), lost(game, 'Ogre')]).toEqual([[], 6 + 7, 0]);
  });

  test('but someone who was down already is attacked with no question', () => {
    const game = fight().play('damage 32 Mira').type('use Extra Attack at Mira by Bran').load(1, 1, 1, 1).answer();
    expect(blows(game.finish())).toBe(2);
  });
});

describe('concentration', () => {
  test('ends with the last effect that it holds, and undo brings both back', () => {
    const game = fight().play('add Orc hp 9 init 4', 'cast Hold Person at Ogre, Orc = 1, 1');
    expect(game.pool('Mira', 'slots3')).toBe(1);
    game.run('endEffect', { id: game.effect('Paralyzed').id });
    expect(game.effects('Mira')).toEqual(['Concentrating: Hold Person']);
    game.run('endEffect', { id: game.effect('Paralyzed').id });
    expect(game.effects('Mira')).toEqual([]);
    expect(game.undo().effects('Mira')).toEqual(['Concentrating: Hold Person']);
  });

  test('does not outlast a spell that everyone saved against, but does one that leaves no effect', () => {
    expect(fight().play('cast Hold Person at Ogre = 20').effects('Mira')).toEqual([]);
    expect(fight().play('cast Detect Magic').effects('Mira')).toEqual(['Concentrating: Detect Magic']);
  });

  test('lasts longer from a higher slot, and a mark can be moved', () => {
    const game = fight().play('add Vex pc warlock 5', 'cast Hex at Ogre by Vex', 'use Move the Hex at Bran by Vex');
    expect([game.left('Concentrating: Hex'), game.effects('Ogre'), game.effects('Bran')]).toEqual(['8 h', [], ['Hex']]);
    expect(game.play('effect Stunned on Vex').effects('Bran')).toEqual([]);
  });
});

test('too many targets for the slot are objected to', () => {
  const game = fight().type('cast Hold Person at Ogre, Bran');
  expect(game.page({ slot: 2 }).objections).toEqual(['At level 2, Hold Person takes 1 at most.']);
});

test('Hold Person does nothing to a dragon', () => {
  const game = fight().play('add Young Red Dragon init 1').load(1).play('cast Hold Person at Young Red Dragon');
  expect([game.effects('Young Red Dragon'), game.effects('Mira'), game.loaded]).toEqual([[], [], [1]]);
});

test('Paralysed is Paralyzed, and is listed once', () => {
  const game = fight().play(
    'effect Paralysed on Ogre',
    'set immunities Paralysed Bran',
    'cast Hold Person at Bran = 1',
  );
  const listed = game.campaign.library.all('condition').filter(({ name }) => name.startsWith('Paraly'));
  expect([game.effects('Ogre'), game.effects('Bran'), listed.length]).toEqual([['Paralyzed'], [], 1]);
});

test.each(['effect Stunned on Bran', 'defeat Bran'])('a grapple ends after “%s”, and another’s does not', (line) => {
  const game = fight().play('use Grapple at Ogre by Bran = 1', 'use Grapple at Mira by Odile = 1', line);
  expect([game.effects('Ogre'), game.effects('Mira')]).toEqual([[], ['Grappled']]);
});

test('Shield stops Magic Missile', () => {
  const game = fight().play('add Mage init 1', 'cast Magic Missile at Mira by Mage');
  expect([lost(game, 'Mira'), game.pool('Mira', 'slots1')]).toEqual([0, 3]);
});

test('only by the 2014 rules is a healing spell wasted on the undead', () => {
  const healed = (game) =>
    lost(
      game.play('add Zombie init 1', 'damage 10 Zombie').load(1, 1).play('cast Cure Wounds at Zombie by Odile'),
      'Zombie',
    );
  expect([healed(fight()), healed(fight().by2014())]).toEqual([10 - 6, 10]);
});

test('Blight deals a plant its most by the 2014 rules, and allows it no save by the 2024 ones', () => {
  const cast = (game, faces) =>
    lost(game.play('set level 7 Mira', 'set type plant Ogre', `cast Blight at Ogre = ${faces}`), 'Ogre');
  expect([cast(fight().by2014(), '20 1'), cast(fight(), '1 1 1 1 1 1 1 1')]).toEqual([64, 8]);
});

describe('Uncanny Dodge', () => {
  const ambush = () => fight().play('add Wren pc rogue 5 init 1');

  test('halves a spell’s attack, unless it is declined', () => {
    const bolt = (game) => game.type('cast Fire Bolt at Wren').load(19, 5, 6).answer();
    const dodged = bolt(ambush()).finish();
    const taken = bolt(ambush()).answer({ dodges: false }).finish();
    expect([dodged, taken].map((game) => [lost(game, 'Wren'), game.effects('Wren')])).toEqual([
      [5, ['Reacted']],
      [11, []],
    ]);
  });

  test('halves only the first of several rays', () => {
    const game = ambush().load(19, 4, 4, 19, 4, 4, 19, 4, 4).play('cast Scorching Ray at Wren');
    expect(lost(game, 'Wren')).toBe(4 + 8 + 8);
  });

  test('is no help against a spell that makes no attack', () => {
    const game = ambush().load(1, 1, 1).play('cast Magic Missile at Wren');
    expect([lost(game, 'Wren'), game.effects('Wren')]).toEqual([6, []]);
  });
});

describe('the dead', () => {
  const bereaved = () => fight().play('damage 200 Bran');

  test('have no share of the XP, and the dying do', () => {
    const game = bereaved().play('set xp_value 450 Ogre', 'damage 32 Mira', 'damage 100 Ogre', 'end');
    expect(['Mira', 'Bran', 'Odile'].map((name) => game.pool(name, 'xp'))).toEqual([225, 0, 225]);
  });

  test('are past a healing spell, though not the GM’s own word', () => {
    const game = bereaved().play('cast Cure Wounds at Bran by Odile');
    expect([game.pool('Bran'), game.log.at(-1)]).toEqual([0, 'Bran cannot be healed, because of death']);
    expect(game.play('heal 3 Bran').pool('Bran')).toBe(3);
  });

  test.each([
    ['Revivify', 1],
    ['Raise Dead', 1],
    ['Resurrection', 44],
  ])('come back by %s, with %i', (spell, health) => {
    const game = bereaved().play('end', 'set level 13 Odile');
    game.run('cast', { caster: game.id('Odile'), spell: game.spell(spell), targets: game.ids('Bran'), anyway: true });
    game.answer({}, {}, true).finish().play('wait 1 hour');
    expect([game.pool('Bran'), game.state.world.bodies[game.id('Bran')].defeated]).toEqual([health, false]);
  });

  test('come back by Revivify though no wound killed them, and never by Aid', () => {
    const game = fight().play('add Lich init 1', 'cast Power Word Kill at Bran by Lich');
    const isDead = () => game.state.world.bodies[game.id('Bran')].defeated;
    game.play('cast Aid at Bran by Odile');
    expect(isDead()).toBe(true);
    game.undo().play('cast Revivify at Bran by Odile');
    expect([game.pool('Bran'), isDead()]).toEqual([1, false]);
  });

  test('are left out of a rest, unless the GM ticks them', () => {
    const resting = () => bereaved().play('damage 5 Odile', 'end').type('rest 8 hours');
    const left = resting().finish();
    expect([left.pool('Bran'), lost(left, 'Odile')]).toEqual([0, 0]);
    const raised = resting();
    expect(lost(raised.answer({ who: raised.ids('Bran') }).finish(), 'Bran')).toBe(0);
  });
});

test('neither the dying nor the sleeping can stand up, and the healed can', () => {
  const game = fight().play('damage 44 Bran', 'effect Unconscious on Ogre');
  const buttons = (name) => game.effect(name).buttons.map(({ label }) => label);
  expect([buttons('Dying'), buttons('Unconscious')]).toEqual([['Death save', 'Stabilise'], []]);
  expect(game.play('heal 1 Bran').effects('Bran')).toEqual(['Prone']);
  expect(() => game.play('effect Restrained on Bran', 'use Stand up by Bran')).toThrow('Bran cannot move.');
  expect(game.undo().play('use Stand up by Bran').effects('Bran')).toEqual([]);
});

test('a vampire’s bite drains and feeds by its necrotic part alone', () => {
  const game = fight().play('add Vampire init 1', 'damage 20 Vampire', 'set resistances necrotic Bran');
  // 2 + 4 piercing, and 9 necrotic that is halved.
  game.play('attack Bran with Bite by Vampire = 19, 2, 3 3 3');
  expect(game.pool('Bran')).toBe(44 - 6 - 4);
  expect([healthOf(game.campaign, game.character('Bran')).max, lost(game, 'Vampire')]).toEqual([40, 16]);
});

describe.each([
  ['when the fight ends', ['damage 44 Bran', 'end']],
  ['outside a fight', ['end', 'damage 44 Bran']],
])('someone who is dying %s', (_, lines) => {
  const dying = () => fight().play(...lines);

  test('makes a death save for every six seconds that pass, until it is settled', () => {
    const game = dying().load(12, 3, 12, 12, 4).play('wait 1 minute');
    expect([game.effects('Bran'), game.loaded, game.log.filter((line) => /death save \(/.test(line)).length]).toEqual([
      ['Stable'],
      [],
      4,
    ]);
  });

  test('can die during a rest, which then does not bring them back', () => {
    const game = dying().load(1, 2).play('rest 8 hours');
    expect([game.pool('Bran'), game.effects('Bran'), game.log.includes('Bran is dead')]).toEqual([0, [], true]);
  });

  test('makes no more once they are healed', () => {
    const game = dying().play('heal 1 Bran').type('wait 1 minute');
    expect([game.effects('Bran'), game.prompts]).toEqual([[], []]);
  });
});

test.each([
  ['Aid', (game) => game.play('cast Aid at Bran by Odile')],
  ['a raised maximum', (game) => game.play('set max health 60 Bran')],
])('the dying come round at once by %s', (_, help) => {
  const game = help(fight().play('damage 44 Bran'));
  expect(game.effects('Bran').filter((name) => name !== 'Aid')).toEqual(['Prone']);
});

test('the end of Aid takes only the hit points that no longer fit', () => {
  const game = fight().play(
    'cast Aid at Bran, Mira by Odile',
    'damage 47 Bran',
    'damage 2 Mira',
    'end',
    'wait 9 hours',
  );
  expect([game.pool('Bran'), game.pool('Mira')]).toEqual([2, 32]);
});
