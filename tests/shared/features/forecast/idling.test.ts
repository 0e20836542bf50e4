// Nobody stands idle who has an attack that could do anything.
import { describe, expect, test } from 'vitest';
import { figuresOf, oneFightOf } from '../../../support/forecasts';
import { playing } from '../../../support/game-files';

/** Ana goes first. The Orc is `tough`, and fells her with its first blow unless it is given other `actions`. The `rules` end with the game's. */
function duel(
  rules,
  {
    health = 2,
    foeHealth = 2,
    actions = { Crush: { targets: 1, do: [{ lose: 99, pool: 'health', who: 'targets' }] } },
  } = {},
) {
  return playing(`game: Duel\nstats: { tough: { default: false } }\n${rules}\n  Attack: { if: false, do: [] }`)
    .add('Ana', { side: 'party', health, initiative: 20 })
    .add('Orc', { health: foeHealth, initiative: 1, sheet: { tough: true }, actions });
}
/** An action that only Ana has, though it is the game's. */
const hers = (name, steps, more = '') => `\n  ${name}: { if: not tough, targets: 1, do: [${steps}]${more} }`;
const movesOf = (game, plan) => oneFightOf(game, plan).flatMap((line) => /^Ana uses (.+)/.exec(line)?.[1] ?? []);

function expectWins(game, chance, fights = 600) {
  const { wins } = figuresOf(game, { fights });
  expect(Math.abs(wins.chance - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / fights));
}

describe('against thorns', () => {
  const thorns = (more = '', takes = '') => `conditions:
  Guarded: { duration: 1 round, modifiers: [{ on: defence, add: 2 }] }
triggers: [{ on: damage taken, if: tough, do: [{ damage: d4 }] }]
actions:${hers('Slash', '{ damage: d8 }', takes)}${more}`;
  // She needs 2 or more on her d8, and a 1 on the thorns' d4.
  const chance = (7 / 8) * (1 / 4);

  test('that may well fell her, she attacks all the same', () => expectWins(duel(thorns()), chance));

  test('she does not hide behind a guard', () =>
    expectWins(duel(thorns('\n  Guard: { if: not tough, do: [{ effect: Guarded, who: actor }] }')), chance));

  test('she attacks in whichever part of the turn her attacks take', () =>
    expectWins(duel(thorns('', ', takes: strike')), chance));

  test('she prefers an attack that does not set them off', () => {
    const game = duel(thorns(hers('Hex', '{ lose: 1, pool: health, who: targets }')));
    expect(movesOf(game)).toEqual(['Hex on Orc']);
  });

  test('that take more than she deals, she attacks even once they have worn her armour away', () => {
    const rules = `pools: { health: { max: 10 }, armour: { max: 1 } }
triggers: [{ on: damage taken, if: tough, do: [{ damage: 2 }, { lose: 1, pool: armour, who: targets }] }]
actions:${hers('Poke', '{ damage: 1 }')}`;
    const { wins, rounds } = figuresOf(duel(rules, { health: 7, foeHealth: 3, actions: {} }), { fights: 1 });
    expect([wins.chance, rounds.mean]).toEqual([1, 3]);
  });
});

describe('with nobody striking back', () => {
  const alone = (rules, more) => duel(rules, { actions: {}, ...more });
  const outcomeOf = (game) => {
    const { wins, rounds } = figuresOf(game, { fights: 1 });
    return { wins: wins.chance, rounds: rounds.mean };
  };

  test('she wears through a shield that stops every blow at first', () => {
    const rules = `pools: { health: { max: 2 }, shield: { max: 3 } }
modifiers: [{ on: damage taken, if: shield > 0, becomes: 0 }]
triggers: [{ on: damage taken, do: [{ lose: 1, pool: shield }] }]
actions:${hers('Chop', '{ damage: 2 }')}`;
    expect(outcomeOf(alone(rules))).toEqual({ wins: 1, rounds: 4 });
  });

  test('she adds to a stack that does nothing until it is high enough', () => {
    const rules = `conditions:
  Venom: { stacks: true, triggers: [{ on: turn start, if: count >= 3, do: [{ defeat: actor }] }] }
actions:${hers('Sting', '{ effect: Venom }')}`;
    expect(movesOf(alone(rules))).toEqual(Array(3).fill('Sting on Orc'));
    expect(outcomeOf(alone(rules)).wins).toBe(1);
  });

  test('she uses an attack that she did not have when the fight began', () => {
    const rules = `pools: { health: { max: 2 }, shots: { max: 1 } }
actions:
  Shoot: { if: not tough and shots > 0, targets: 1, do: [{ spend: 1, pool: shots }, { damage: 1 }] }
  Club: { if: not tough and shots = 0, targets: 1, do: [{ damage: 2 }] }`;
    const forecast = figuresOf(alone(rules, { foeHealth: 3 }), { fights: 3 });
    expect([forecast.wins.chance, forecast.rounds.mean]).toEqual([1, 2]);
    expect(forecast.characters[0].pools).toMatchObject([{ left: 0 }]);
  });

  test('one target whom the rules forbid does not stop her from attacking another', () => {
    const rules = `actions:${hers('Stab', '{ object: Out of reach., if: target.health = 1 }, { damage: 9 }')}`;
    const game = alone(rules, { foeHealth: 5 }).add('Bat', { health: 5, initiative: 2, sheet: { tough: true } });
    expect(movesOf(game.damage('Bat', 4))).toEqual(['Stab on Orc']);
  });

  test('she finds the one whom she can hurt behind a crowd whom she cannot', () => {
    const game = alone(`actions:${hers('Stab', '{ damage: 9 }')}`, { foeHealth: 5 });
    const modifiers = [{ on: 'damage taken', times: 0 }];
    game.add('Ghost', { health: 1, count: 5, initiative: 2, sheet: { tough: true }, modifiers });
    expect(movesOf(game)[0]).toBe('Stab on Orc');
  });
});

test('an attack of the game’s whose one bite is rare is made, and not an action that could do nothing', () => {
  const rows = '1-10: Misses., 11: { text: Bites., do: [{ damage: 20 }] }, 12+: Misses.';
  const rules = `tables: { Luck: { dice: d20, rows: { ${rows} } } }
actions:${hers('Chat', '{ roll: d6, as: charm }')}${hers('Strike', '{ table: Luck }')}`;
  const Nip = { targets: 1, do: [{ damage: 1 }] };
  // She has ten turns before the tenth Nip.
  expectWins(duel(rules, { health: 10, actions: { Nip } }), 1 - 0.95 ** 10, 300);
});
