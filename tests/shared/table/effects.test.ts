import { describe, expect, test } from 'vitest';
import { TestGame, threeInAFight } from '../../support/game';

/** The turn at whose start the effect is first gone. */
function goneBy(game, name) {
  for (let turn = 0; turn < 100 && game.effect(name); turn++) game.next();
  return `${game.round}:${game.active}`;
}

describe('on A’s turn in round 1', () => {
  test.each([
    ['B', 'until end of B’s turn', '1:C'],
    ['C', 'until start of C’s turn', '1:C'],
    ['A', 'until end of A’s next turn', '2:B'],
    ['A', 'until start of their next turn', '2:A'],
    ['C', 'until start of caster’s next turn', '2:A'],
    ['A', 'until end of this turn', '1:B'],
    ['B', 'until end of round', '2:A'],
    ['B', '1 minute', '11:A'],
    ['B', '1 minute 30 seconds', '16:A'],
  ])('an effect on %s %s is gone by %s', (bearer, duration, turn) => {
    expect(goneBy(threeInAFight().afflict(bearer, 'Hex', duration), 'Hex')).toBe(turn);
  });
});

describe('3 rounds, begun on B’s turn in round 2,', () => {
  const begun = () => threeInAFight().next(4).afflict('A', 'Hex', '3 rounds');

  test('ends as B’s turn starts in round 5, and is announced', () => {
    const game = begun();
    expect([game.left('Hex'), goneBy(game, 'Hex')]).toEqual(['3 rounds', '5:B']);
    expect(game.publicLog.at(-1)).toBe('Hex on A ends');
  });

  test.each(['remove', 'defeat'])('ends where that turn would have been, after “%s B”', (type) => {
    const game = begun();
    expect(goneBy(game.run(type, { ids: game.ids('B') }), 'Hex')).toBe('5:C');
  });

  test('ends with round 5 if all from B on have left', () => {
    const game = begun();
    expect(goneBy(game.run('remove', { ids: game.ids('B', 'C') }), 'Hex')).toBe('6:A');
  });

  test('is 18 seconds once the fight is over', () => {
    expect(begun().run('end').left('Hex')).toBe('18 s');
  });

  test('is still 3 rounds when rounds are made longer', () => {
    expect(goneBy(begun().run('changeSettings', { changes: { roundSeconds: 60 } }), 'Hex')).toBe('5:B');
  });
});

test('an effect until someone’s next turn, begun before a fight, ends at their first', () => {
  const game = new TestGame().add('A', { initiative: 2 }).add('B', { initiative: 1 });
  expect(goneBy(game.afflict('A', 'Hex', 'until start of B’s turn').run('start'), 'Hex')).toBe('1:B');
});

test('10 minutes, begun in a fight that lasts a minute more, has 9 left', () => {
  expect(threeInAFight().afflict('A', 'Hex', '10 minutes').next(30).run('end').left('Hex')).toBe('9 min');
});

test('a stack counts up, multiplies its tick, and is used one at a time', () => {
  const game = threeInAFight().afflict('B', 'Bleeding').afflict('B', 'Bleeding').afflict('B', 'Bleeding');
  expect(
    game
      .run('useEffect', { id: game.effect('Bleeding').id })
      .next()
      .pool('B'),
  ).toBe(18);
});

test('a suppressed effect does nothing, and keeps running down', () => {
  const game = threeInAFight().afflict('B', 'Bleeding', '2 rounds');
  game.run('editEffect', { id: game.effect('Bleeding').id, suppressed: true });
  expect([goneBy(game, 'Bleeding'), game.pool('B')]).toEqual(['3:A', 20]);
});

test('an effect ends with the one that it depends on', () => {
  const game = threeInAFight().afflict('A', 'Focus', '1 round');
  expect(goneBy(game.afflict('B', 'Held', '', { dependsOn: game.effect('Focus').id }), 'Held')).toBe('2:A');
});

test('an edited duration counts from now', () => {
  const game = threeInAFight().afflict('A', 'Hex', '1 round').next();
  expect(goneBy(game.run('editEffect', { id: game.effect('Hex').id, design: { duration: '2 rounds' } }), 'Hex')).toBe(
    '3:B',
  );
});

test('an effect ends when its upkeep cannot be paid', () => {
  const game = threeInAFight().run('saveCounter', { design: { name: 'Oil', start: 5 } });
  game.afflict('B', 'Lamp', '', { tick: { does: 'spend', pool: 'oil', amount: '2' } });
  expect([goneBy(game, 'Lamp'), game.pool(null, Object.keys(game.state.counters)[0])]).toEqual(['3:B', 1]);
});

test('a test at turn end prompts without holding up the fight, and a pass ends the effect', () => {
  const tick = { when: 'turnEnd', does: 'test', amount: 'd20', difficulty: 10, endsOnPass: true };
  const game = threeInAFight().afflict('A', 'Dazed', '', { tick }).next(2);
  expect([game.active, game.answer({}, { test: '9' }).effects('A')]).toEqual(['C', ['Dazed']]);
  expect(game.next(2).answer({}, { test: '10' }).effects('A')).toEqual([]);
});

test('the GM’s own condition is remembered', () => {
  const game = threeInAFight().afflict('B', 'Acid', '', { tick: { amount: '4' } });
  expect(game.afflict('C', 'acid').next(2).pool('C')).toBe(16);
});
