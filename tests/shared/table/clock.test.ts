// A new campaign begins at 18:00 on day 1, and dawn is at 06:00.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, YEAR } from '@shared/model/durations';
import { TestGame } from '../../support/game';

const alone = () => new TestGame().add('A', { side: 'party', health: 20 });
const wait = (game, seconds) => game.run('wait', { seconds });
const rest = (game, hours, values) => game.run('rest', { seconds: hours * HOUR }).answer(values);
const minutes = (game) => game.state.world.clock / MINUTE;
const every = (interval, tick) => ({ tick: { when: 'interval', every: interval, ...tick } });
const A_TEST = { does: 'test', amount: 'd20' };

describe('a wait of an hour, with a torch and a test due', () => {
  const begun = () =>
    wait(
      alone().afflict(null, 'Torch', '30 minutes').afflict('A', 'Venom', '5 minutes', every('2 minutes', A_TEST)),
      HOUR,
    );

  test('pauses at each test, ends the torch at 30 minutes, and arrives at 60', () => {
    const game = begun();
    expect([minutes(game), minutes(game.answer()), minutes(game.answer())]).toEqual([2, 4, 60]);
    expect(game.entry('Torch on the party ends').time).toBe(18.5 * HOUR);
  });

  test('can be finished with defaults, as one step', () => {
    const game = begun().run('finishWaiting');
    expect([minutes(game), game.prompts, minutes(game.undo())]).toEqual([60, [], 2]);
  });

  test('can be stopped there', () => {
    const game = begun().run('stopWaiting').answer();
    expect([minutes(game), game.left('Torch')]).toEqual([2, '28 min']);
  });

  test('goes on when its prompt is cancelled', () => {
    const game = begun();
    expect(minutes(game.run('cancel', { prompt: game.prompts[0].id }))).toBe(4);
  });

  test('also ticks an effect that began while it was paused', () => {
    expect(begun().afflict('A', 'Bleeding', '3 rounds').finish().pool('A')).toBe(17);
  });
});

describe('a long wait', () => {
  test('of 100 years passes over ticks that do nothing, and a longer one is refused', () => {
    const game = wait(alone().afflict('A', 'Bleeding'), 100 * YEAR);
    expect([game.pool('A'), game.state.world.clock, game.state.world.jump]).toEqual([0, 100 * YEAR, null]);
    expect(game.refusal('wait', { seconds: 100 * YEAR + 1 })).toContain('100 years');
  });

  test('wakes such a tick when there is something for it to do again', () => {
    const game = alone().afflict('A', 'Mending', '', every('1 hour', { does: 'heal', amount: '1' }));
    game.afflict('A', 'Curse', '', every('10 days', { amount: '5' }));
    expect(wait(game, 10 * DAY + 3 * HOUR).pool('A')).toBe(18);
  });

  test('that is stopped at a dawn’s prompt leaves such a tick on its own beat', () => {
    const game = alone().run('changeSettings', { changes: { realDice: true } });
    game.run('saveCounter', { design: { name: 'Luck', refill: 'day', refillBy: '1d4' } });
    wait(game.afflict('A', 'Mending', '', every('1 hour', { does: 'heal', amount: '1' })), YEAR);
    expect(wait(game.run('stopWaiting').damage('A', 5), 2 * HOUR).pool('A')).toBe(17);
  });

  test('pauses after 10,000 events, and goes on when told to', () => {
    const game = new TestGame()
      .add('A', { health: 20_000 })
      .afflict('A', 'Leak', '', every('1 second', { amount: '1' }));
    expect(wait(game, 10_050).pool('A')).toBe(10_000);
    expect([game.run('finishWaiting').pool('A'), game.state.world.jump]).toEqual([9950, null]);
  });
});

describe('a run of ticks', () => {
  // An ally, since a foe would recover at each dawn.
  const leaking = (health = '', tick = { amount: '2' }) =>
    new TestGame().add('A', { health, side: 'ally' }).afflict('A', 'Leak', '', { tick });
  const finish = (game) => game.keepWaiting().run('finishWaiting').keepWaiting();
  const said = (game, words) => game.log.filter((line) => line.includes(words));

  test('is one line, which can be corrected', () => {
    const game = wait(leaking(10_000), 8 * HOUR);
    expect(said(game, 'takes')).toEqual(['A takes 9600 damage (Leak: 4,800 ticks of 2 over 8 hours) → 400/10000']);
    expect(game.run('correct', { entry: game.entry('takes').id, amount: 20 }).pool('A')).toBe(9980);
  });

  test('rolls each tick, and takes reduction and temporary health off each', () => {
    const game = leaking(50, { amount: '1d4' }).afflict('A', 'Hide', '', {
      modifiers: [{ on: 'reduction', add: 2 }],
    });
    game.run('temporaryHealth', { targets: game.ids('A'), amount: 3 }).load(1, 2, 3, 4, 4, 4, 4, 3, 2, 1);
    expect(wait(game, MINUTE).pool('A')).toBe(50 - (10 - 3));
  });

  test('fells at the tick that does it, and ends upkeep at the one that cannot be paid', () => {
    const game = leaking(100).run('saveCounter', { design: { name: 'Oil', start: 41 } });
    wait(game.afflict(null, 'Lamp', '', every('1 minute', { does: 'spend', pool: 'oil', amount: '2' })), HOUR);
    const minuteOf = (words) => (game.entry(words).time - 18 * HOUR) / MINUTE;
    expect([minuteOf('A is down'), minuteOf('cannot be kept up')]).toEqual([5, 21]);
    expect(game.pool(null, Object.keys(game.state.counters)[0])).toBe(1);
  });

  test('of a year is finished exactly, in a few lines, and undone as one step', () => {
    const game = finish(wait(leaking(), YEAR));
    expect([game.pool('A'), game.state.world.clock, game.state.world.jump]).toEqual([(-2 * YEAR) / 6, YEAR, null]);
    expect(game.log.length).toBeLessThan(12);
    // Where it had paused, after a dawn and 9,999 ticks.
    expect(game.undo().pool('A')).toBe(-2 * 9999);
  });

  test('stops at the very tick that empties a pool, however far off', () => {
    const game = leaking(1_000_000).afflict(
      'A',
      'Mending',
      '1 year',
      every('10 seconds', { does: 'heal', amount: '1' }),
    );
    finish(wait(game, 60 * DAY));
    // Each 30 seconds take 10 and give 3, so the last of 142,857 begins at 8, and its fifth leak takes the last 2.
    expect(game.entries.find(({ text }) => text === 'A is down').time - 18 * HOUR).toBe(142_857 * 30);
  });

  test('goes on at the dice’s average after 10,000 rolls, and says so', () => {
    const game = finish(wait(leaking('', { amount: '1d4' }), YEAR));
    expect(game.pool('A') / (YEAR / 6)).toBeCloseTo(-2.5, 1);
    expect(game.entry('takes').text).toContain('at their average');
  });

  test('that keeps felling and healing someone still finishes', () => {
    const game = alone()
      .afflict('A', 'Burning')
      .afflict('A', 'Mending', '', { tick: { does: 'heal', amount: '1' } });
    expect([finish(wait(game, YEAR)).state.world.clock, game.pool('A')]).toEqual([YEAR, 1]);
    expect(game.log.length).toBeLessThan(80);
  });

  test('of tests is one line when finished with defaults, up to the pass that ends it', () => {
    const game = wait(leaking('', { ...A_TEST, difficulty: 20, endsOnPass: true }), 8 * HOUR);
    finish(game.load(...Array(30).fill(19), 20));
    expect(game.log.slice(-2)).toEqual(['Leak on A: 30 tests of d20 over 3 minutes, with 1 passed', 'Leak on A ends']);
  });

  test('that cannot be rolled says so once', () => {
    expect(said(wait(leaking('', { amount: '@might' }), 8 * HOUR), 'cannot tick')).toHaveLength(1);
  });

  test('can be stopped between stints', () => {
    const game = wait(leaking(), 100 * YEAR)
      .keepWaiting()
      .run('finishWaiting')
      .run('stopWaiting')
      .run('keepWaiting');
    const { clock, jump } = game.state.world;
    expect([jump, clock < 100 * YEAR, game.pool('A')]).toEqual([null, true, -2 * Math.floor(clock / 6)]);
  });
});

test('setting the clock passes no time for the timers', () => {
  const game = alone().afflict(null, 'Torch', '1 hour').run('setClock', { day: 3, hour: 21, minute: 14 });
  expect([game.campaign.playerView().time, game.left('Torch')]).toEqual(['Day 3, 21:14', '1 h']);
});

describe('a new day', () => {
  const counting = () => alone().run('saveCounter', { design: { name: 'Days', refill: 'day', refillBy: '1' } });
  const days = (game) => game.pool(null, Object.keys(game.state.counters)[0]);

  test('begins at the dawn hour that the GM sets', () => {
    const game = counting()
      .run('changeSettings', { changes: { dawnHour: 4 } })
      .afflict('A', 'Vow', 'until end of day');
    expect(wait(game, 10 * HOUR - 1).effects('A')).toEqual(['Vow']);
    expect([wait(game, 1).effects('A'), days(wait(game, 3 * DAY))]).toEqual([[], 4]);
  });

  test('does not begin again when the party rests from 08:00 to 16:00', () => {
    const game = wait(counting(), 14 * HOUR);
    expect([days(game), days(rest(game, 8)), days(wait(game, 14 * HOUR))]).toEqual([1, 1, 2]);
  });

  test.each([
    ['ends before dawn', 0],
    ['ends at dawn', 4],
    ['runs past dawn', 6],
  ])('begins once when a night’s rest %s', (_, hoursFirst) => {
    const game = counting();
    if (hoursFirst) wait(game, hoursFirst * HOUR);
    expect([days(rest(game, 8)), days(wait(game, 12 * HOUR)), days(wait(game, DAY))]).toEqual([1, 1, 2]);
  });
});

describe('a rest', () => {
  const wounded = () => alone().add('B', { side: 'party', health: 20 }).damage('A', 9).damage('B', 9);

  test('gives what its edited preview says to those who rested, and undoes as one step', () => {
    const game = wounded().afflict('A', 'Tired', 'until a rest').afflict('B', 'Tired', 'until a rest');
    rest(game, 8, { who: game.ids('A'), [`${game.id('A')}.health`]: 4 });
    expect([game.pool('A'), game.pool('B'), game.effects('A'), game.effects('B')]).toEqual([15, 11, [], ['Tired']]);
    expect([game.undo().pool('A'), minutes(game), game.prompts]).toEqual([11, 0, []]);
  });

  test('refills a counter by its dice when short, and to the full when long', () => {
    const game = alone().run('saveCounter', { design: { name: 'Grit', max: 9, refill: 'rest', refillBy: '1d4' } });
    game.run('saveCounter', { design: { name: 'Hope', max: 3, refill: 'longRest' } });
    const values = () => Object.keys(game.state.counters).map((id) => game.pool(null, id));
    rest(game.load(3), 1);
    expect(values()).toEqual([3, 0]);
    rest(game.load(2), 8);
    expect(values()).toEqual([5, 3]);
  });

  test('gives nothing if it is cut short', () => {
    const game = rest(wounded().afflict('A', 'Venom', '', every('1 hour', A_TEST)), 8);
    expect(game.run('stopWaiting').finish().pool('A')).toBe(11);
  });

  test('is refused in a fight', () => {
    expect(wounded().run('start').refusal('rest')).toContain('in a fight');
  });
});
