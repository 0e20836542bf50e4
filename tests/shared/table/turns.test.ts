// The order is A 20, B 15, C 10, on A's turn in round 1.
import { describe, expect, test } from 'vitest';
import { temporaryFile } from '../../support/folder';
import { TestGame, threeInAFight } from '../../support/game';

const remove = (game, name) => game.run('remove', { ids: game.ids(name) });
const move = (game, name, places) => game.run('move', { id: game.id(name), places });
const stepIn = (game, name) => game.run('stepIn', { id: game.id(name) });

describe('editing the order', () => {
  test('removing a later one leaves the turn where it is', () => {
    const game = remove(threeInAFight(), 'C');
    expect([game.active, ...game.turns(2)]).toEqual(['A', '1:B', '2:A']);
  });

  test('removing the last one on their turn ends the round once', () => {
    const game = remove(threeInAFight().next(2), 'C');
    expect([game.round, game.active, game.state.world.clock]).toEqual([2, 'A', 6]);
  });

  test('does not repeat the active one’s upkeep', () => {
    const game = threeInAFight();
    game.run('saveCounter', { owner: game.id('B'), design: { name: 'Mana', max: 9, refill: 'turn', refillBy: '1' } });
    remove(game.next().add('D', { initiative: 18 }), 'D');
    game.run('editCharacter', { id: game.id('C'), changes: { defence: 12 } });
    expect(game.pool('B', Object.keys(game.state.counters)[0])).toBe(1);
  });

  test('one who arrives above the active place waits for the next round, and one below does not', () => {
    const game = threeInAFight().next().add('D', { initiative: 18 }).add('E', { initiative: 12 });
    expect(game.turns(5)).toEqual(['1:E', '1:C', '2:A', '2:D', '2:B']);
  });

  test('the GM can have a late arrival act now', () => {
    const game = stepIn(threeInAFight().next().add('D', { initiative: 18 }), 'D');
    expect([game.active, ...game.turns(2)]).toEqual(['D', '1:C', '2:A']);
  });

  test('one moved above the active one still acts, next', () => {
    const game = move(threeInAFight().next(), 'C', -1);
    expect([game.active, ...game.turns(3)]).toEqual(['B', '1:C', '2:A', '2:C']);
  });

  test('the active one who drops to the end does not act again', () => {
    const game = threeInAFight();
    game.run('setInitiative', { ids: game.ids('A'), dice: '5' });
    expect(game.turns(5)).toEqual(['1:B', '1:C', '2:B', '2:C', '2:A']);
  });

  test('leaving and coming back lower down grants no second turn', () => {
    const game = remove(threeInAFight().next(), 'A').add('A', { initiative: 1 });
    expect(game.turns(2)).toEqual(['1:C', '2:B']);
  });

  test('a tie that was ordered by hand stays so', () => {
    const game = new TestGame(undefined, { path: temporaryFile() });
    game.add('A', { side: 'party', initiative: 15 }).add('B', { initiative: 15 }).run('start');
    move(game, 'B', -1).add('D', { side: 'party', initiative: 9 }).add('E', { initiative: 15 });
    expect(game.next(5).reopen().order).toEqual(['B', 'A', 'E', 'D']);
    game.campaign.close();
  });

  test('an initiative of 15.5 goes before 15, whether set, given on arrival or typed as real dice', () => {
    const game = threeInAFight();
    game.run('setInitiative', { ids: game.ids('C'), dice: '15.5' }).add('D', { initiative: '15,25' });
    game.add('E', { realDice: true }).answer({}, { [game.id('E')]: '15.75' });
    expect(game.order).toEqual(['A', 'E', 'C', 'D', 'B']);
  });

  test.each([
    ['players', ['Ana', 'Ally', 'Orc']],
    ['foes', ['Orc', 'Ally', 'Ana']],
    ['arrival', ['Ally', 'Orc', 'Ana']],
  ])('ties follow the setting “%s”', (ties, order) => {
    const game = new TestGame().run('changeSettings', { changes: { ties } });
    game.add('Ally', { side: 'ally', initiative: 9 }).add('Orc', { initiative: 9 }).run('start');
    expect(game.add('Ana', { side: 'party', initiative: 9 }).order).toEqual(order);
  });
});

describe('a hold', () => {
  test('lets the holder step in, with one turn each and one upkeep', () => {
    const game = threeInAFight().afflict('A', 'Bleeding').next(3).run('hold');
    expect([game.active, game.campaign.playerView().order[0].turn]).toEqual(['B', 'holding']);
    expect([stepIn(game, 'A').active, game.pool('A'), ...game.turns(2)]).toEqual(['A', 19, '2:C', '3:A']);
  });

  test('lapses at the round’s end', () => {
    const game = threeInAFight().next().run('hold').next();
    expect([game.round, game.campaign.playerView().order[1].turn]).toEqual([2, 'next']);
  });

  test.each([
    ['by damage', (game) => game.damage('B', 20)],
    ['by hand', (game) => game.run('defeat', { ids: game.ids('B') })],
  ])('lapses when the holder is defeated %s, even if they are revived', (_, fell) => {
    const game = fell(threeInAFight().next().run('hold'));
    expect(() => stepIn(game, 'B')).toThrow('B is defeated');
    expect(() => stepIn(game.run('revive', { ids: game.ids('B') }), 'B')).toThrow('not holding');
    expect(game.active).toBe('C');
  });

  test('cannot be used while helpless', () => {
    const game = threeInAFight().next().run('hold').afflict('B', 'Stunned');
    expect(() => stepIn(game, 'B')).toThrow('because of Stunned');
  });

  test('is needed to step in after acting', () => {
    expect(() => stepIn(threeInAFight().next(), 'A')).toThrow('not holding');
  });
});

describe('a group', () => {
  const withGoblins = () => threeInAFight().add('Goblin', { count: 3, health: 5, initiative: 12, grouped: true });

  test('numbers itself and shares a turn, without its fallen', () => {
    expect(withGoblins().damage('Goblin 2', 5).turns(3)).toEqual(['1:B', '1:Goblin 1+Goblin 3', '1:C']);
  });

  test('moves as one, and splits into turns of their own', () => {
    const game = move(withGoblins(), 'Goblin 2', 1);
    expect(game.run('ungroup', { id: game.id('Goblin 1') }).order.slice(2)).toEqual([
      'C',
      'Goblin 1',
      'Goblin 2',
      'Goblin 3',
    ]);
  });

  test('made mid-round gives no second turn and loses none', () => {
    const game = threeInAFight().next();
    expect(game.run('group', { ids: game.ids('C', 'A') }).turns(3)).toEqual(['1:C', '2:B', '2:C+A']);
  });
});

describe('the fallen', () => {
  test('a foe at 0 is skipped, and a player’s character keeps the turn', () => {
    const game = threeInAFight().damage('A', 25).damage('B', 20);
    expect(game.turns(2)).toEqual(['1:C', '2:A']);
    game.run('heal', { targets: game.ids('A', 'B'), amount: '3' });
    expect([game.pool('A'), game.next().active]).toEqual([3, 'B']);
  });

  test('a foe who bleeds to death as its turn starts does not take it', () => {
    expect(threeInAFight().damage('B', 19).afflict('B', 'Bleeding').next().active).toBe('C');
  });

  test('a foe is defeated by being given a maximum below the damage that it has taken', () => {
    const game = threeInAFight().add('D', { initiative: 18 }).damage('D', 9);
    expect(game.run('editCharacter', { id: game.id('D'), changes: { maxHealth: 7 } }).next().active).toBe('B');
  });

  test.each([
    ['is raised to 45', 45, (game) => game, 15],
    ['is raised to 45, and Back is pressed', 45, (game) => game.run('back'), 15],
    ['is taken away', null, (game) => game, -30],
  ])('a foe defeated at 0 of 30 stands when its maximum %s', (_, maxHealth, then, health) => {
    const game = threeInAFight().add('D', { health: 30, initiative: 1 }).damage('D', 40).next();
    then(game.run('editCharacter', { id: game.id('D'), changes: { maxHealth } }));
    expect([game.pool('D'), game.turns(3).includes('1:D')]).toEqual([health, true]);
  });

  test('a foe defeated by hand stays so when its sheet changes', () => {
    const game = threeInAFight();
    game.run('defeat', { ids: game.ids('B') }).run('editCharacter', { id: game.id('B'), changes: { maxHealth: 45 } });
    expect(game.next().active).toBe('C');
  });

  test('the helpless are passed with one notice, while their timers run', () => {
    const game = threeInAFight().afflict('B', 'Stunned', '2 rounds').afflict('B', 'Bleeding');
    expect(game.turns(5)).toEqual(['1:C', '2:A', '2:C', '3:A', '3:B']);
    expect([game.pool('B'), game.log.filter((line) => line.includes('cannot act')).length]).toEqual([17, 1]);
  });

  test('when nobody can act, each Next passes one round', () => {
    const game = threeInAFight();
    expect(game.run('defeat', { ids: game.ids('A', 'B', 'C') }).turns(2)).toEqual(['2:', '3:']);
  });
});

test('a deed in a passed turn stands under its heading, after the roll that ended the turn before', () => {
  const game = threeInAFight();
  game.afflict('A', 'Restless', '', {
    triggers: [{ on: 'turn end', do: [{ roll: 'd6', as: 'fidget', label: 'A fidgets' }] }],
  });
  game.afflict('B', 'Out', '', { tags: ['helpless'], triggers: [{ on: 'turn end', do: [{ step: 'announce' }] }] });
  const from = game.entries.length;
  const lines = game.next().entries.slice(from);
  expect(lines.map(({ text }) => text)).toEqual([
    'A fidgets',
    'B’s turn',
    'B cannot act, and their turns are passed',
    'B uses Out',
    'C’s turn',
  ]);
  expect(lines.map(({ serial }) => game.state.publicLines - serial)).toEqual([4, 3, 2, 1, 0]);
});
