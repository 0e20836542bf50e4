// Fights that are small enough to be worked out by hand.
import { attempt } from '@shared/base/refusal';
import { estimateOf } from '@shared/features/forecast/figures';
import { Tuning } from '@shared/features/forecast/tuning';
import { SYSTEMS } from '@shared/games/registry';
import { describe, expect, test } from 'vitest';
import { against, figuresOf, finished, forecastOf, requestFor, troopsOf } from '../../../support/forecasts';
import { TestGame } from '../../../support/game';

/** Against a defence of 11, `d20` hits half the time and `d20+20` always. */
const fighter = (health, toHit, damage, more = {}) => ({
  ...{ health, defence: 11, attacks: [{ name: 'Blade', toHit, damage }] },
  ...more,
});
const hero = (...figures) => ({ ...fighter(...figures), side: 'party' });

const duel = (ana, orc) => new TestGame().add('Ana', { ...ana, initiative: 20 }).add('Orc', { ...orc, initiative: 10 });

function withRats(ana, rat = fighter(1, 'd20+20', '1')) {
  const { health: maxHealth, ...rest } = rat;
  const data = { maxHealth, initiative: '1', ...rest };
  return new TestGame()
    .add('Ana', { ...ana, initiativeBonus: 100 })
    .run('saveEntry', { kind: 'creature', name: 'Rat', data });
}

/** Three and a half standard errors. */
const expectNear = ({ chance }, truth, fights) =>
  expect(Math.abs(chance - truth)).toBeLessThan(3.5 * Math.sqrt((truth * (1 - truth)) / fights));

describe('a duel matches its closed form', () => {
  test('each hits half the time and one hit kills: the first to act wins 2/3, in 4/3 rounds', () => {
    const { wins, allDrop, rounds } = figuresOf(duel(hero(1, 'd20', '1'), fighter(1, 'd20', '1')), { fights: 1000 });
    expectNear(wins, 2 / 3, 1000);
    expect(wins.chance + allDrop.chance).toBeCloseTo(1);
    expectNear({ chance: rounds.spread[1] }, 3 / 4, 1000);
    expect(rounds.mean).toBeCloseTo(4 / 3, 1);
  });

  test('the first must hit twice before being hit once: 2/3 of 1/3', () => {
    expectNear(figuresOf(duel(hero(1, 'd20', '1'), fighter(2, 'd20', '1')), { fights: 500 }).wins, 2 / 9, 500);
  });

  test('with no luck in it, every figure is exact', () => {
    const figures = figuresOf(duel(hero(10, 'd20+20', '2'), fighter(6, 'd20+20', '3')), { fights: 3 });
    expect(figures).toMatchObject({
      ...{ fights: 3, wins: { chance: 1 }, anyDrops: { chance: 0 }, healthLeft: expect.closeTo(0.4) },
      rounds: { mean: 3, spread: [0, 0, 0, 1] },
      characters: [{ name: 'Ana', drops: 0, dies: 0, health: { left: 4, max: 10 } }],
      verdict: { danger: 'easy' },
    });
    expect(figures.damage.map(({ name, mean }) => `${name} ${mean}`)).toEqual(['Ana 6', 'Orc 6']);
  });

  test('a fight that passes 50 rounds is a stalemate, and one that is won in the 50th is not', () => {
    const lasting = (health) => figuresOf(duel(hero(5, 'd20+20', '1'), fighter(health, 'd20-20', '1')), { fights: 1 });
    expect(lasting(50)).toMatchObject({ wins: { chance: 1 }, rounds: { mean: 50 } });
    expect(lasting(51)).toMatchObject({ stalemate: { chance: 1 }, rounds: { mean: 50 } });
    expect(lasting(51).verdict.words).toMatch(/^A stalemate/);
  });
});

test('the margin is Wilson’s', () => {
  expect(estimateOf(500, 1000).margin).toBeCloseTo(0.0309, 4);
  expect(estimateOf(0, 100).margin).toBeCloseTo(0.037, 3);
});

test('it goes on from the table as it is: its wounds, its effects and whose turn it is', () => {
  const game = duel(hero(10, 'd20+20', '5'), fighter(10, 'd20+20', '5')).run('start');
  const wins = () => figuresOf(game, { fights: 1 }).wins.chance;
  expect(wins()).toBe(1);
  game.next();
  expect(wins()).toBe(0);
  game.damage('Orc', 5);
  expect(wins()).toBe(1);
  game.afflict('Ana', 'Held', '5 rounds', { tags: ['helpless'] });
  expect(wins()).toBe(0);
});

test('the same seed gives the same answer, and neither the table nor its dice are touched', () => {
  const game = duel({ ...hero(9, 'd20', 'd6'), realDice: true }, fighter(9, 'd20', 'd6')).load(1, 2, 3);
  const before = structuredClone(game.state);
  const [first, again, other] = [7, 7, 8].map((seed) => finished(forecastOf(game, { seed, fights: 30 })));
  expect(again.figures).toEqual(first.figures);
  expect(again.log('bad')).toEqual(first.log('bad'));
  expect(other.figures).not.toEqual(first.figures);
  expect(structuredClone(first.figures)).toEqual(first.figures);
  expect([game.state, game.loaded]).toEqual([before, [1, 2, 3]]);
});

test('a typical fight and a bad one read as the table’s log would', () => {
  const forecast = finished(forecastOf(duel(hero(1, 'd20', '1'), fighter(1, 'd20', '1')), { fights: 100 }));
  const [typical, bad] = ['typical', 'bad'].map((which) => forecast.log(which));
  expect([typical.ending, typical.entries.at(-1).text]).toEqual(['won', 'Orc is defeated']);
  expect([bad.ending, bad.entries.at(-1).text]).toEqual(['lost', 'Ana is down']);
  expect(bad.entries.map(({ text }) => text)).toContain('Round 1');
});

test('a side flees at its point', () => {
  const game = duel(hero(10, 'd20+20', '3'), fighter(10, 'd20+20', '6'));
  expect(figuresOf(game, { fights: 1 }).allDrop.chance).toBe(1);
  expect(figuresOf(game, { fights: 1, party: { fleesAt: 50 } })).toMatchObject({
    flees: { chance: 1 },
    healthLeft: 0.4,
  });
  expect(figuresOf(game, { fights: 1, foes: { fleesAt: 70 } })).toMatchObject({ wins: { chance: 1 }, healthLeft: 1 });
});

test('a day carries wounds from fight to fight, and a long rest mends them', () => {
  // Ana kills a rat a round, so four rats deal 3 + 2 + 1.
  const game = withRats(hero(10, 'd20+20', '1'));
  const troops = troopsOf({ Rat: 4 });
  const day = (restBefore) => figuresOf(game, { fights: 2, encounters: [{ troops }, { troops, restBefore }] });
  expect(day(0).encounters.map(({ wins }) => wins)).toEqual([1, 0]);
  expect(day(8 * 3600)).toMatchObject({ wins: { chance: 1 }, healthLeft: 0.4, rounds: { mean: 8 } });
});

test('Tune finds the fewest that give the danger', () => {
  // Seven rats deal 21 and eight 28. Three deal 3, which is the first tenth of her health.
  const game = withRats(hero(25, 'd20+20', '1'));
  const tuned = (danger) => {
    const request = { ...requestFor(game, against({ Rat: 1 }, { fights: 2 })), encounter: 0, troop: 0, danger };
    return finished(new Tuning(request, SYSTEMS)).result.best;
  };
  expect(['trivial', 'easy', 'hopeless'].map((danger) => tuned(danger).count)).toEqual([1, 3, 8]);
  // No number is fair, so it gives the nearest.
  expect(tuned('fair')).toMatchObject({ count: 7, verdict: { danger: 'easy' } });
});

test('it says what it left out and what it assumed', () => {
  const ana = hero(10, 'd20+20', '1', { actions: { Taunt: { text: 'They are put out.', do: [] } } });
  const game = withRats(ana, fighter(1, 'd20', '1', { statBlock: 'It carries the plague.' }));
  const troops = [...troopsOf({ Rat: 2 }), { creature: 'Rat', count: '3', arrives: 'later' }];
  const { leftOut, assumed } = figuresOf(game, { fights: 1, areaCatches: 2, encounters: [{ troops }] });
  for (const words of [/Distance/, /Ana: Taunt/, /stat block of Rat\./, /Reinforcements: 3 × Rat/])
    expect(leftOut.join('\n')).toMatch(words);
  expect(assumed.join()).toMatch('An area catches 2');
});

test('a fight that lacks a side is refused, as is a plan that makes no sense', () => {
  const reason = (game, plan) => attempt(() => forecastOf(game, plan).step()).reason;
  expect(reason(new TestGame().add('Orc', { health: 5 }))).toMatch('Nobody of the party');
  expect(reason(withRats(hero(5, 'd20', '1')))).toMatch('no foe');
  expect(reason(duel(hero(5, 'd20', '1'), fighter('', 'd20-20', '1')))).toMatch('No foe has a maximum Health');
  expect(reason(withRats(hero(5, 'd20', '1')), against({ Rat: 'many' }))).toMatch('count');
});

test('a number of creatures that is rolled may come to none', () => {
  const { wins, rounds } = figuresOf(
    withRats(hero(5, 'd20+20', '1')),
    against({ Rat: 'd2-1' }, { fights: 20, seed: 3 }),
  );
  expect([wins.chance, rounds.mean]).toEqual([1, 1]);
});
