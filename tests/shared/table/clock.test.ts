// A new campaign begins at 18:00 on day 1, and dawn is at 06:00.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, YEAR } from '@shared/table/durations';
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
