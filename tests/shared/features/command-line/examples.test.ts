import { describe, expect, test } from 'vitest';
import { VERBS } from '@shared/features/command-line/verbs';
import { marsh, skirmish, Typist, vault } from './typist';

describe('the roster', () => {
  test('a player’s character joins with health and initiative', () => {
    const game = new Typist();
    expect(game.preview('add Ana pc hp 20 init 18')).toBe('Add Ana to the party, health 20, initiative 18');
    game.type('add Ana pc hp 20 init 18', 'start');
    expect(game.character('Ana')).toMatchObject({ side: 'party', maxHealth: 20 });
    expect(game.state.world.encounter.places[game.id('Ana')].initiative).toBe(18);
  });

  test('four hidden goblins each roll health and initiative', () => {
    const game = new Typist().load(1, 1, 2, 2, 3, 3, 4, 4, 5, 20, 10, 15);
    game.type('add Goblin x4 hp 2d6 init d20+2 hidden', 'start');
    expect([1, 2, 3, 4].map((number) => game.pool(`Goblin ${number}`))).toEqual([2, 4, 6, 8]);
    expect(game.order).toEqual(['Goblin 2', 'Goblin 4', 'Goblin 3', 'Goblin 1']);
    expect(game.character('Goblin 3')).toMatchObject({ side: 'foe', shownAs: null });
  });

  test('allies come as a group, with options in any order', () => {
    const game = new Typist().type('ADD Wolf init 9, ×2 DEF 12 Ally group hp 2d4 + 1', 'start');
    expect(game.order).toEqual(['Wolf 1+Wolf 2']);
    expect(game.character('Wolf 2')).toMatchObject({ side: 'ally', defence: 12 });
  });

  test('a name alone brings back someone who is away', () => {
    const game = skirmish().type('damage 3 Bo', 'away Bo');
    expect(game.order).not.toContain('Bo');
    expect(game.preview('add bo')).toBe('Bring Bo back');
    expect(game.type('add bo').order).toContain('Bo');
    expect(game.pool('Bo')).toBe(17);
  });

  test('a name alone brings in the library’s creature', () => {
    const game = new Typist();
    const entry = { id: '900', kind: 'creature', name: 'The Hidden King', description: '', tags: [] };
    game.campaign.library.rows.put({ ...entry, data: { maxHealth: 44 } });
    expect(game.preview('add the hidden king')).toBe('Add The Hidden King from the library');
    expect(game.type('add the hidden king').pool('The Hidden King')).toBe(44);
  });

  test('hiding, revealing, defeating, reviving, grouping and removing', () => {
    const game = skirmish().type('start', 'hide Bo', 'defeat Ana');
    expect(game.character('Bo').shownAs).toBeNull();
    expect(game.state.world.bodies[game.id('Ana')].defeated).toBe(true);
    game.type('reveal Bo', 'revive Ana', 'group g1, g2', 'remove Orc');
    expect(game.character('Bo').shownAs.name).toBe('Bo');
    expect(game.state.world.bodies[game.id('Ana')].defeated).toBe(false);
    expect(game.order).toEqual(['Ana', 'Bo', 'Goblin 1+Goblin 2']);
  });
});

describe('a fight', () => {
  test('start rolls only for those with no initiative', () => {
    const game = skirmish().type('add Rat').load(16);
    expect(game.preview('start The bridge')).toBe('Start “The bridge”, rolling initiative for Rat');
    expect(game.type('start The bridge').order.slice(0, 3)).toEqual(['Ana', 'Rat', 'Bo']);
  });

  test('next, back and end', () => {
    const game = skirmish().type('start');
    expect(game.type('next', 'NEXT').active).toBe('Orc');
    expect(game.type('back').active).toBe('Bo');
    expect(game.type('end').state.world.encounter).toBeNull();
  });

  test('initiative is set, negative or rolled', () => {
    const game = skirmish().type('start', 'init 13 Ana', 'init -1 Bo').load(20).type('init g2');
    expect(game.order).toEqual(['Goblin 2', 'Ana', 'Orc', 'Goblin 1', 'Bo']);
  });

  test.each(['resume Ana', 'resume a', 'resume'])('after a hold, “%s” steps in', (line) => {
    const game = skirmish().type('start', 'hold');
    expect(game.active).toBe('Bo');
    expect(game.type(line).active).toBe('Ana');
  });

  test('with two holding, resume asks which', () => {
    expect(skirmish().type('start', 'hold', 'hold').mistake('resume')).toBe('Resume which: Ana or Bo?');
  });

  test('one who arrived late steps in', () => {
    expect(skirmish().type('start', 'add Bat init 25', 'resume Bat').active).toBe('Bat');
  });

  test.each(['resume', 'resume bridge'])('“%s” takes up a paused fight', (line) => {
    const game = skirmish().type('start The bridge', 'next', 'pause');
    expect(game.state.world.encounter).toBeNull();
    expect(game.type(line).active).toBe('Bo');
  });
});

describe('health', () => {
  test('one roll damages several', () => {
    const game = skirmish().load(3, 4).type('damage 2d6 Goblin 1, Goblin 2');
    expect([game.pool('Goblin 1'), game.pool('Goblin 2')]).toEqual([3, 3]);
  });

  test('spaces may stand between the terms of the dice', () => {
    expect(skirmish().load(3, 4).type('damage 2d6[cold iron] + 3 Orc').pool('Orc')).toBe(20);
  });

  test('damage is credited to the one named', () => {
    const game = skirmish().type('start', 'next');
    expect(game.preview('damage 4 orc by a')).toBe('Deal 4 damage to Orc, from Ana');
    expect(game.command('damage 4 Orc by Ana').by).toBe(game.id('Ana'));
    expect(game.type('damage 4 Orc by Ana').pool('Orc')).toBe(26);
  });

  test('those who saved take half, whether or not they were listed', () => {
    const game = skirmish().type('damage 9 Ana, Bo half Bo and Orc');
    expect(['Ana', 'Bo', 'Orc'].map((name) => game.pool(name))).toEqual([11, 16, 26]);
  });

  test('healing, temporary health and the whole party', () => {
    const game = skirmish().type('temp 5 Bo', 'damage 8 party', 'heal 5 Ana');
    expect(['Ana', 'Bo', 'Orc'].map((name) => game.pool(name))).toEqual([17, 17, 30]);
  });

  test('with no name it is the selection, and then the active one', () => {
    const game = skirmish().type('start', 'damage 1').select('Bo', 'Orc').type('damage 2 by Ana');
    expect(['Ana', 'Bo', 'Orc'].map((name) => game.pool(name))).toEqual([19, 18, 28]);
  });

  test('an attack with a saved weapon', () => {
    const game = skirmish().type('start');
    const attacks = [
      { name: 'Bow', toHit: 'd20', damage: '1d6' },
      { name: 'Sword', toHit: 'd20+4', damage: '1d8+2' },
    ];
    game.run('editCharacter', { id: game.id('Ana'), changes: { attacks } });
    expect(game.preview('attack o with sw')).toBe('Ana attacks Orc with Sword');
    expect(game.load(9, 5).type('attack Orc with Sword').finish().pool('Orc')).toBe(23);
  });
});

describe('pools', () => {
  const partyPool = (game) => game.pool(null, Object.keys(game.state.counters).at(-1));

  test('a party pool is made, spent, refilled to its maximum and set', () => {
    const game = skirmish();
    expect(game.preview('pool 3 Hero points')).toContain('a maximum of 3');
    expect(partyPool(game.type('pool 3 Hero points', 'spend 1 Hero points'))).toBe(2);
    expect(partyPool(game.type('gain 5 hero'))).toBe(3);
    expect(partyPool(game.type('pool 1 hero points'))).toBe(1);
  });

  test.each([0, 11])('a pool that starts at %i has no maximum', (start) => {
    const game = skirmish();
    expect(game.preview(`pool ${start} Gold`)).toContain('no maximum');
    expect(partyPool(game.type(`pool ${start} Gold`, 'gain 100 gold'))).toBe(start + 100);
  });

  test('with no name it is the party’s pool, and else the actor’s', () => {
    const game = skirmish().type('start');
    game.run('saveCounter', { owner: game.id('Ana'), design: { name: 'Mana', start: 10, max: 10 } });
    const [mana] = Object.keys(game.state.counters);
    expect(game.type('spend 3 mana Ana', 'spend 4 mana', 'gain 3 mana Ana').pool('Ana', mana)).toBe(6);
    expect(game.type('next').mistake('spend 1 mana')).toBe('Whose Mana? Put their name after it.');
    expect(game.type('back', 'pool 5 Mana').preview('spend 1 mana')).toBe('The party spends 1 Mana (now 5/5)');
  });

  test('a system’s own pool', () => {
    expect(vault().type('spend 2 luck Pell').pool('Pell', 'luck')).toBe(1);
  });
});

describe('effects and time', () => {
  test('a blessing on two for three rounds', () => {
    const game = skirmish().type('start');
    expect(game.preview('effect Blessed on a, b for 3r')).toBe('Put Blessed on Ana and Bo for 3 rounds');
    game.type('effect Blessed on Ana, Bo for 3 rounds').next(14);
    expect([game.effects('Ana'), game.effects('Bo')]).toEqual([['Blessed'], ['Blessed']]);
    expect(game.next().effects('Bo')).toEqual([]);
  });

  test.each([
    ['for 10 minutes', '10 min'],
    ['for 1 hour 30 minutes', '1 h 30 min'],
    ['until end of day', 'end of day'],
    ['until the end of the fight', 'end of fight'],
    ['until a long rest', 'long rest'],
  ])('an effect %s', (duration, left) => {
    expect(skirmish().type(`effect Blessed on Ana ${duration}`).left('Blessed')).toBe(left);
  });

  test('an effect until the start of Bo’s turn', () => {
    const game = skirmish().type('start', "effect Shielded on Ana until start of Bo's turn");
    expect(game.effects('Ana')).toEqual(['Shielded']);
    expect(game.next().effects('Ana')).toEqual([]);
  });

  test('a condition keeps the library’s rules, and part of its name is a new effect', () => {
    const game = skirmish();
    expect(game.command('effect stunned on Orc').design).toEqual({ name: 'Stunned' });
    game.type('effect stunned on Orc', 'effect Burn on Orc');
    expect(game.effect('Stunned').tags).toEqual(['helpless']);
    expect(game.effect('Burn').tick).toBeNull();
  });

  test.each([
    ['effect Torch for 1 hour', 'the party'],
    ['effect Torch on party', 'the party'],
    ['effect Torch on "north wall"', 'north wall'],
    ['effect Torch on the door for 1 hour', 'the door'],
  ])('“%s” has no bearer', (line, place) => {
    expect(skirmish().type(line).effect('Torch')).toMatchObject({ bearer: null, place });
  });

  test('a secret effect on the selection', () => {
    const game = skirmish().select('Bo').type('secret effect Cursed');
    expect(game.effects('Bo')).toEqual(['Cursed']);
    expect(game.state.secretEffects[game.effect('Cursed').id]).toBe(true);
  });

  test('waiting, resting and a new scene', () => {
    const game = skirmish().type('damage 5 Ana', 'wait 10 minutes');
    expect(game.state.world.clock).toBe(600);
    game.type('rest 8 hours').finish().type('scene The crypt');
    expect([game.state.world.clock, game.pool('Ana'), game.state.scene]).toEqual([29_400, 20, 'The crypt']);
    expect(game.type('rest').page().fields[0].label).toBe('For how long');
  });
});

describe('dice', () => {
  test.each([
    ['roll 4d6kh3', [1, 4, 5, 6], 15],
    ['2d6+1', [2, 2], 5],
    ['D20 + 5', [10], 15],
    ['roll 2d6+1 = 3 4', [], 8],
    ['roll 2d6+1=3 4', [], 8],
    ['roll 2d6 = 9', [], 9],
    ['roll d100 = 00 2', [], 2],
    ['roll d10 = 0', [], 10],
    ['roll d66 = 3 5', [], 35],
    ['roll 1W6 = 4', [], 4],
    ['W20+1', [4], 5],
    ['roll 3d10cs>=7', [7, 6, 10], 2],
    ['roll 3d10cs >= 7 = 7 6 1', [], 1],
    ['roll 2d6cs=6', [6, 5], 1],
    ['roll d6!>=5', [5, 2], 7],
    ['roll d6!=5', [5, 2], 7],
    ['roll d6!>=5 = 5 1', [], 6],
    ['roll d6! = 3', [], 3],
    ['roll d6!= 6 2', [], 8],
    ['roll d6ro=1', [1, 4], 4],
    ['roll d6[a=b] # x = why', [4], 4],
  ])('%s', (line, faces, total) => {
    const game = new Typist().load(...faces).type(line);
    expect(game.entries.at(-1).roll.total).toBe(total);
  });

  test('the preview spells the dice out', () => {
    expect(new Typist().preview('roll 4d6kh3')).toBe('Roll 4d6, keeping the highest 3');
    expect(new Typist().preview('roll 2d6+1 = 3 4')).toBe('Roll 2d6 plus 1, with real dice showing 3 4 = 8');
  });

  test('a secret roll and a note stay out of the public log', () => {
    const game = new Typist();
    const before = game.state.publicLines;
    game.type('secret roll d20', 'note The bridge is out');
    expect([game.state.publicLines, game.log.at(-1)]).toEqual([before, 'The bridge is out']);
    expect(game.type('public note Bells').state.publicLines).toBe(before + 1);
  });

  test('a saved roll by name', () => {
    const game = new Typist().run('saveRoll', { name: 'Sneak attack', dice: '2d6+3' });
    expect(game.type('roll sneak = 1 2').entries.at(-1).roll.total).toBe(6);
    expect(game.mistake('roll Smite')).toBe('There is no saved roll called “Smite”.');
  });

  test('a trait in a roll is the actor’s', () => {
    expect(vault().type('roll d20+@will = 10').entries.at(-1).roll.total).toBe(13);
  });
});

describe('magic', () => {
  test('cast alone is the active combatant’s, and runs to its end on defaults', () => {
    const game = vault();
    expect(game.command('cast')).toEqual({ type: 'cast', caster: game.id('Mira') });
    expect(game.type('cast').finish().log.join('\n')).toContain('Mira casts');
  });

  test('a spell at several, by another', () => {
    const game = vault();
    game.type('cast wink at ogre, g1 by Pell').answer({}, {}, true).finish();
    expect(game.log.join('\n')).toContain('Pell casts Wink at Ogre warden and Goblin 1');
  });

  test('outside a fight the selected one casts', () => {
    const game = vault().type('end');
    expect(game.mistake('cast Wink')).toContain('Select who casts');
    expect(game.preview('cast Wink by Mira')).toBe('Mira casts Wink');
    expect(game.select('Pell').preview('cast Wink')).toBe('Pell casts Wink');
  });

  test('an unknown spell is improvised, and a thing is an object', () => {
    const game = vault();
    expect(game.command('cast Rain of Frogs at the door')).toMatchObject({
      improvised: 'Rain of Frogs',
      object: 'the door',
    });
    expect(game.command('cast Wink at "Ogre"').object).toBe('Ogre');
    expect(game.command('cast Wink at the ogre').targets).toEqual(game.ids('Ogre warden'));
    expect(game.mistake('cast Wink at Orge')).toBe('There is no character called “Orge”.');
  });

  test('a test of a trait', () => {
    const game = vault();
    expect(game.preview('test wil Pell dc 12')).toBe('Pell tests Will (+1) against 12');
    game.load(10).type('test Will Pell dc 12').finish();
    expect(game.entries.findLast((entry) => entry.roll).roll.total).toBe(11);
  });
});

test.each([
  ['undo', { kind: 'undo' }],
  ['redo', { kind: 'redo' }],
  ['project', { kind: 'project' }],
  ['Blank', { kind: 'blank' }],
  ['import', { kind: 'import' }],
  ['export md', { kind: 'export', format: 'md', audience: 'gm' }],
  ['export PDF players', { kind: 'export', format: 'pdf', audience: 'players' }],
])('“%s” is the console’s to do', (line, intent) => {
  expect(new Typist().reading(line).intent).toEqual(intent);
});

test.each(VERBS)('the help’s example for $name can be read', ({ name, example }) => {
  if (name === 'use' || name === 'table')
    return void expect(marsh().type('add Orc init 1').mistake(example.replace('Backfire', 'Mire'))).toBeNull();
  const game = vault().type('end', 'add Ana pc', 'add Bo pc', 'add Orc init 1');
  game.run('editCharacter', { id: game.id('Bo'), changes: { attacks: [{ name: 'Sword', toHit: 'd20' }] } });
  if (name !== 'start' && name !== 'rest') game.type('init 99 Ana', 'init 98 Bo', 'start', 'hold');
  expect(game.mistake(example)).toBeNull();
});
