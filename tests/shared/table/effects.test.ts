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

test('a minute that is left in a fight reads as 10 rounds', () => {
  const game = threeInAFight().afflict('A', 'Hex', '2 minutes');
  expect([game.left('Hex'), game.next(30).left('Hex'), game.run('end').left('Hex')]).toEqual([
    '2 min',
    '10 rounds',
    '1 min',
  ]);
});

describe('an effect that does not stack, put on twice,', () => {
  const SCORCHING = { tick: { amount: '3' }, modifiers: [{ on: 'reduction', add: 1 }] };
  const twice = (first, second, options) =>
    threeInAFight()
      .afflict('B', 'Scorched', first, SCORCHING)
      .afflict('B', 'scorched', second, { ...SCORCHING, ...options });

  test.each([
    ['2 rounds', '4 rounds', '5:A'],
    ['4 rounds', '2 rounds', '5:A'],
    ['until end of C’s turn', 'until end of B’s turn', '2:A'],
  ])('for %s and then %s, is one effect that ticks once and is gone by %s', (first, second, turn) => {
    const game = twice(first, second);
    expect([game.effects('B'), game.next().pool('B'), goneBy(game, 'Scorched')]).toEqual([['Scorched'], 18, turn]);
  });

  test.each([
    ['with no end, and then for a round', '', '1 round', {}],
    ['until a rest, and then for a round', 'until a rest', '1 round', {}],
    ['in secret, for a round', '', '1 round', { secret: true }],
  ])('%s, has one tick and one set of modifiers, and outlasts the round', (_, first, second, options) => {
    const game = twice(first, second, options);
    expect([game.next().pool('B'), game.next(3).pool('B')]).toEqual([18, 16]);
  });

  test('keeps its first timing when the second is cancelled or given to another', () => {
    const corrected = (change) => {
      const game = twice('2 rounds', '4 rounds');
      return game.run('correct', { entry: game.entry('for 4 rounds').id, ...change(game) });
    };
    expect(corrected(() => ({ cancel: true })).left('Scorched')).toBe('2 rounds');
    const game = corrected((game) => ({ target: game.id('C') })).next(6);
    expect([game.effects('B'), game.effects('C')]).toEqual([[], ['Scorched']]);
  });
});

test('a stack is not shortened by a briefer addition', () => {
  const game = threeInAFight().afflict('B', 'Bleeding', '4 rounds').afflict('B', 'Bleeding', '1 round');
  expect([game.effect('Bleeding').count, game.left('Bleeding')]).toEqual([2, '4 rounds']);
});

describe('a save at the end of B’s turn', () => {
  const tick = { when: 'turnEnd', does: 'test', amount: 'd20', difficulty: 10, endsOnPass: true };
  const due = () => threeInAFight().afflict('B', 'Dazed', '', { tick }).next(2);

  test.each([
    ['a turn that is taken', due],
    [
      'a turn that is passed',
      () =>
        threeInAFight()
          .afflict('B', 'Dazed', '', { tick, tags: ['helpless'] })
          .next(),
    ],
  ])('is logged under %s, and then the next begins', (_, begun) => {
    const game = begun().answer({}, { roll: '10' });
    expect(game.log.slice(game.log.indexOf('B’s turn')).filter((line) => !line.includes('cannot act'))).toEqual([
      'B’s turn',
      'Dazed on B',
      'Dazed on B: the test is passed (10 against 10)',
      'Dazed on B ends',
      'C’s turn',
    ]);
  });

  test('does not hold up a GM who presses Next again, and is asked for once', () => {
    const game = due().next();
    expect([game.active, game.prompts.length, game.answer({}, { roll: '9' }).active]).toEqual(['C', 1, 'C']);
  });

  test('is taken back by Back, with the Next that raised it', () => {
    const game = due().answer({}, { roll: '10' }).run('back');
    expect([game.active, game.effects('B'), game.prompts]).toEqual(['B', ['Dazed'], []]);
  });

  test('lapses if B is removed, and C has the turn', () => {
    const game = due();
    expect([game.run('remove', { ids: game.ids('B') }).active, game.prompts]).toEqual(['C', []]);
  });
});

test('the GM’s own condition is remembered', () => {
  const game = threeInAFight().afflict('B', 'Acid', '', { tick: { amount: '4' } });
  expect(game.afflict('C', 'acid').next(2).pool('C')).toBe(16);
});

test.each(['turnStart', 'turnEnd'])('2 rounds of a tick at %s are two ticks, wherever the fight ends', (when) => {
  const design = { name: 'Chill', duration: '2 rounds', tick: { when, does: 'damage', amount: '1' } };
  for (const castAt of [0, 1, 2])
    for (let turns = 0; turns <= 6; turns++) {
      const game = threeInAFight().next(castAt);
      game
        .run('effect', { targets: game.ids('B'), design })
        .next(turns)
        .run('end')
        .run('wait', { seconds: 60 });
      expect([castAt, turns, game.pool('B')]).toEqual([castAt, turns, 20 - 2]);
    }
});
