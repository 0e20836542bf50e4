import { expect, test } from 'vitest';
import { threeInAFight } from '../../support/game';

function withCounter(design) {
  const game = threeInAFight().run('saveCounter', { design: { name: 'Luck', ...design } });
  const [pool] = Object.keys(game.state.counters);
  const adjust = (how, amount, anyway) =>
    game.run('adjustPool', { owner: null, pool, how, amount, anyway }).pool(null, pool);
  return { game, pool, adjust };
}

test('damage to several is rolled once, and halved for those who saved', () => {
  const game = threeInAFight().load(3, 4);
  game.run('damage', { targets: game.ids('B', 'C'), halved: game.ids('C'), amount: '2d6' });
  expect([game.pool('B'), game.pool('C')]).toEqual([13, 17]);
});

test('damage is credited to the active one unless another is named, and shows its reduction', () => {
  const game = threeInAFight().afflict('B', 'Stoneskin', '', { modifiers: [{ on: 'reduction', add: 2 }] });
  expect(game.damage('B', 5).log.at(-1)).toBe('B takes 3 damage from A, 5 less 2 Stoneskin → 17/20');
  expect(game.damage('A', 1, { by: game.id('C') }).log.at(-1)).toContain('from C');
});

test('temporary health goes first, and healing stops at the maximum', () => {
  const game = threeInAFight();
  expect(
    game
      .run('temporaryHealth', { targets: game.ids('A'), amount: 5 })
      .damage('A', 7)
      .pool('A'),
  ).toBe(18);
  expect(game.run('heal', { targets: game.ids('A'), amount: '9' }).pool('A')).toBe(20);
});

test('a raised maximum raises the value as much, and a lowered one takes only what does not fit', () => {
  const game = threeInAFight().damage('A', 5);
  const under = (maxHealth) => game.run('editCharacter', { id: game.id('A'), changes: { maxHealth } }).pool('A');
  expect([under(24), under(20), under(10)]).toEqual([19, 19, 10]);
});

test('a counter stays within its bounds', () => {
  const { game, adjust } = withCounter({ start: 3, max: 12 });
  game.load(4, 3);
  expect([adjust('gain', '2d4'), adjust('gain', '7'), adjust('set', '2')]).toEqual([10, 12, 2]);
  expect(() => adjust('set', '13')).toThrow('at most 12');
  expect(() => adjust('spend', '3')).toThrow('has 2 Luck, and this takes 3');
  expect(adjust('spend', '3', true)).toBe(0);
  game.load(8, 8);
  expect(adjust('set', '2d8')).toBe(12);
});

test('a party’s counter refills once a round, or when the fight ends', () => {
  const byRound = withCounter({ refill: 'turn', refillBy: '1' });
  expect(byRound.game.next(7).pool(null, byRound.pool)).toBe(2);
  const { game, pool } = withCounter({ max: 3, refill: 'encounter' });
  expect([game.next(4).pool(null, pool), game.run('end').pool(null, pool)]).toEqual([0, 3]);
});

test('several owners each get the pool, in one step', () => {
  const game = threeInAFight();
  const owners = () => Object.values(game.state.counters).map(({ owner }) => owner);
  game.run('saveCounter', { owner: game.ids('A', 'B'), design: { name: 'Grit', start: 4, max: 4 } });
  expect(owners()).toEqual(game.ids('A', 'B'));
  expect(game.refusal('saveCounter', { owner: game.ids('C', 'B'), design: { name: 'Grit' } })).toContain('Grit for B');
  game.undo();
  expect(owners()).toEqual([]);
});

test('a pool cannot start outside its own bounds', () => {
  const refusalOf = (design) => threeInAFight().refusal('saveCounter', { design: { name: 'Grit', ...design } });
  expect(refusalOf({ start: 4, max: 3 })).toBe('A pool cannot start at 4: its most is 3.');
  expect(refusalOf({ start: 1, min: 2 })).toBe('A pool cannot start at 1: its least is 2.');
});
