import { describe, expect, test } from 'vitest';
import { fractionInWords } from '@shared/dice/fraction';
import { TestGame, threeInAFight } from '../../support/game';

const TEST = { does: 'test', amount: 'd20+1', difficulty: 12, endsOnPass: true };
const bonus = (add, more) => ({ modifiers: [{ on: 'test', add }], ...more });
const chanceIn = (game, values) => fractionInWords(game.page(values).odds().chances[0].chance);

describe('an effect’s test', () => {
  const due = (game = threeInAFight(), more = {}) =>
    game.afflict('A', 'Dazed', '', { tick: { ...TEST, when: 'turnEnd' }, ...more }).next();

  test('shows its odds, with the bearer’s modifiers, each of which can be switched off', () => {
    const game = due(threeInAFight().afflict('A', 'Blessed', '', bonus(4)));
    // 7 or more on the d20, or 11 without the blessing, or 15 against 20.
    expect([{}, { modifiers: [] }, { against: 20 }].map((values) => chanceIn(game, values))).toEqual([
      '7/10',
      '1/2',
      '3/10',
    ]);
    expect(game.answer({}, { roll: '7' }).effects('A')).toEqual(['Blessed']);
  });

  test('sets off triggers', () => {
    const triggers = [{ on: 'check', outcome: 'Failure', do: [{ damage: 2, who: 'actor' }] }];
    const game = due(undefined, { triggers }).answer({}, { roll: '10' });
    expect([game.pool('A'), game.effects('A')]).toEqual([18, ['Dazed']]);
  });

  test('keeps secret what a secret one sets off', () => {
    const triggers = [{ on: 'check', do: [{ say: 'A shivers' }] }];
    const game = due(threeInAFight().afflict('A', 'Jumpy', '', { triggers }), { secret: true }).finish();
    expect([game.log, game.publicLog].map((lines) => lines.includes('A shivers'))).toEqual([true, false]);
  });

  test('is secret if the effect is', () => {
    const game = due(threeInAFight().afflict('A', 'Guided', '', bonus(1, { singleUse: true })), { secret: true });
    game.answer({}, { roll: '20' });
    expect([game.effects('A'), game.publicLog.filter((line) => /Dazed|test/.test(line))]).toEqual([['Guided'], []]);
  });

  test('has odds where nobody bears it', () => {
    const tick = { ...TEST, when: 'interval', every: '1 minute' };
    expect(chanceIn(new TestGame().afflict(null, 'Storm', '', { tick }).run('wait', { seconds: 60 }))).toBe('1/2');
  });
});

describe('in a long wait, with 5 on every die', () => {
  function waited(design, duration = '') {
    const tick = { ...TEST, when: 'interval', every: '1 minute', endsOnPass: false };
    const game = new TestGame().add('A', { side: 'party', health: 50 });
    game.afflict('A', 'Helped', duration, design).afflict('A', 'Venom', '', { tick });
    game.load(...Array(30).fill(5)).run('wait', { seconds: 30 * 60 });
    return game.run('finishWaiting').keepWaiting();
  }
  const passes = ({ entries }) =>
    entries.reduce((all, { event }) => all + (event?.passed ?? Number(event?.outcome === 'Success')), 0);

  test.each([
    ['a bonus', bonus(6), '', 30],
    ['a bonus that runs out', bonus(6), '15 minutes', 15],
    ['a bonus that is used up', bonus(6, { singleUse: true }), '', 1],
    ['a result with no roll', { modifiers: [{ on: 'test', result: 'Success' }] }, '', 30],
    ['a result that is turned', { modifiers: [{ on: 'test', turns: { Failure: 'Success' } }] }, '', 30],
  ])('%s counts as it does for one test', (_, design, duration, expected) => {
    expect(passes(waited(design, duration))).toBe(expected);
  });

  test('the tests are still one line', () => {
    expect(waited(bonus(6)).log).toContain('Venom on A: 29 tests of d20+7 over 29 minutes, with 29 passed');
  });

  test('a trigger runs for each', () => {
    expect(waited({ triggers: [{ on: 'check', do: [{ damage: 1, who: 'actor' }] }] }).pool('A')).toBe(20);
  });

  test('a bonus follows the pool that it reads', () => {
    const tick = { when: 'interval', every: '1 minute', amount: '1' };
    // The bleeding comes first in each minute, and leaves 40 in the tenth.
    expect(passes(waited({ tick, modifiers: [{ on: 'test', add: 6, if: 'health >= 40' }] }))).toBe(10);
  });
});
