// Twelve rolls of a d4 fall in 17 million ways, so the odds are had only by joining those that come out alike.
import { describe, expect, test } from 'vitest';
import { fraction, fractionInWords } from '@shared/dice/fraction';
import { inTheMarsh, oddsIn } from './salt-marsh';

const ALL = 4 ** 12;
const choose = (k) => Array.from({ length: k }).reduce((all, _, at) => (all * (12 - at)) / (at + 1), 1);
/** The ways in which exactly so many of the twelve are fours. */
const waysOf = (fours) => choose(fours) * 3 ** (12 - fours);
const over = (ways) => fractionInWords(fraction(ways, ALL));
const meanOf = (amount) => over(Array.from({ length: 13 }, (_, k) => amount(k) * waysOf(k)).reduce((a, b) => a + b));

const conditions = { Keen: { modifiers: [{ on: 'damage dealt', add: 4 }] } };

describe.each([[['Troll']], [['Troll', 'Eel']]])('at %s', (targets) => {
  /** The troll has 3 Grit left. */
  function oddsOfTwelve(onFour, then = []) {
    const each = [
      { roll: 'd4', as: 'die' },
      { if: 'die = 4', then: onFour },
    ];
    const steps = [{ let: 'fours', be: 0 }, { repeat: 12, do: each }, ...then];
    const game = inTheMarsh({ conditions, actions: { Try: { targets: 'any', do: steps } } }).add('Eel', { health: 9 });
    return oddsIn(game.damage('Troll', 27).run('use', { action: 'Try', targets: game.ids(...targets) }));
  }
  const threeOrMore = meanOf((fours) => Number(fours >= 3));

  test('blows add up, and what may happen many times counts once', () => {
    expect(oddsOfTwelve([{ damage: 1 }, { odds: 'Splash' }])).toMatchObject({
      [`Damage to ${targets.at(-1)}`]: '3',
      'Drops Troll': threeOrMore,
      Splash: over(ALL - waysOf(0)),
    });
  });

  test('so do blows whose amounts are read', () => {
    expect(oddsOfTwelve([{ damage: 1, as: 'dealt' }])['Drops Troll']).toBe(threeOrMore);
  });

  test('ways that differ in a name stay apart', () => {
    const odds = oddsOfTwelve([{ let: 'fours', be: 'fours + 1' }], [{ damage: 'fours * fours' }]);
    expect(odds['Damage to Troll']).toBe(meanOf((fours) => fours * fours));
  });

  test('so do those that differ in an effect', () => {
    const odds = oddsOfTwelve([{ damage: 1 }, { effect: 'Keen', who: 'actor', if: 'not has.keen' }]);
    expect(odds['Damage to Troll']).toBe(meanOf((fours) => fours && 1 + 5 * (fours - 1)));
  });

  test('a way that stops goes no further', () => {
    const odds = oddsOfTwelve([{ damage: 1 }, { stop: true }], [{ damage: 2 }]);
    expect(odds['Damage to Troll']).toBe(meanOf((fours) => (fours ? 1 : 2)));
  });
});
