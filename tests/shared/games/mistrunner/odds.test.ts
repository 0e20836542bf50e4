import { describe, expect, test } from 'vitest';
import { fraction, fractionInWords } from '@shared/dice/fraction';
import { mistTable, ROUND } from './table';

function shown(game, values = {}) {
  const { chances, averages = [] } = game.page(values).odds();
  return Object.fromEntries(
    [...chances, ...averages].map((one) => [one.label, fractionInWords(one.chance ?? one.mean)]),
  );
}

const throwsOf = (dice, sides) =>
  dice === 0
    ? [[]]
    : throwsOf(dice - 1, sides).flatMap((faces) => Array.from({ length: sides }, (_, at) => [...faces, at + 1]));

/** Plays the waiting prompt out for every throw, and gives the mean of each of the measures. */
function enumerated(game, throws, values, measures) {
  const sums = {};
  // Another command in between makes Undo stop at the open prompt.
  const mark = () => game.run('note', { text: 'Again' });
  for (const faces of throws) {
    mark();
    game.loaded = [...faces];
    game.answer(values).finish();
    for (const [label, measure] of Object.entries(measures)) sums[label] = (sums[label] ?? 0) + Number(measure());
    game.campaign.undo();
  }
  return Object.fromEntries(
    Object.entries(sums).map(([label, sum]) => [label, fractionInWords(fraction(sum, throws.length))]),
  );
}

test('skill 3, Essence 0 and TN 7, against Essence +1 and no skill', () => {
  const game = mistTable().cast('Lift', ['Orc']);
  expect(shown(game, { base: 7 })).toEqual({
    Success: '98/125',
    'Takes hold of Orc': '153/250',
    'Pa spent': '241/40',
  });
  expect(game.page().odds().assumed).toContain('d10');
});

test('missing components halve the chance of success', () => {
  const game = mistTable().invent('Bolt', { components: 'Salt', alwaysNeedsComponents: true }).cast('Bolt', ['Orc']);
  expect(shown(game)).toEqual({
    Success: '49/125',
    'Takes hold of Orc': '153/500',
    Trouble: '1/2',
    'Pa spent': '241/40',
  });
});

test('twelve dice are counted exactly', () => {
  const game = mistTable().editSheet('Morris', { control: 12 }).cast('Lift');
  expect(shown(game, { base: 10 }).Success).toBe(`${10 ** 12 - 9 ** 12}/${10 ** 12}`);
});

test.each([
  ['highestPlusEssence', 4, 'Orc', 1],
  ['highest', 3, 'Witch', 2],
  ['sum', 3, 'Witch', 3],
])('with %s, TN %i and %s resisting, the odds are those of the real cast', (result, base, target, resisting) => {
  const game = mistTable().houseRules({ die: 3, result }).editSheet('Morris', { control: 1, essence: 1 }).setPa(4);
  game.give({ kind: 'vessel', name: 'Bead', points: 1 }).cast('Crush', [target]);
  const values = { base, deals: '1', ...game.drawing(1, 'Bead') };
  const odds = shown(game, values);
  const lastVerdict = () => game.log.findLast((line) => /^Morris (makes|misses) the roll/.test(line));
  expect(odds).toEqual(
    enumerated(game, throwsOf(2 + resisting, 3), values, {
      Success: () => lastVerdict().includes('makes'),
      [`Takes hold of ${target}`]: () => game.pool(target) < 30,
      'Done for the day': () => game.effects('Morris').includes('Done for the day'),
      [`Damage to ${target}`]: () => 30 - game.pool(target),
      [`Drops ${target}`]: () => game.pool(target) === 0,
      'Pa spent': () => 4 - game.pa(),
    }),
  );
});

test('the odds of summoning are those of the real roll', () => {
  const game = mistTable().editSheet('Morris', { control: 1, enchantment: 0, essence: 3 }).act('summon');
  const odds = shown(game, { limit: 4 });
  const points = () => game.effect('Raw magic')?.count ?? 0;
  const measures = {
    'A point or more': () => points() > 0,
    'Allowance spent': points,
    'Pa spent': () => 80 - game.pa(),
  };
  expect(odds).toEqual(enumerated(game, throwsOf(1, 10), { limit: 4 }, measures));
});

test('two dice destroy a spell of power 8 in 36 throws of 100, and suppress it in 15', () => {
  const game = mistTable().act('place', { targets: [] }, 'Witch').answer().press('Unknown spell', 'Counter');
  expect(shown(game)).toEqual({ 'Destroys it': '9/25', 'Suppresses it': '3/20' });
});

describe('before a long cast is begun', () => {
  function sealing() {
    const game = mistTable();
    return game.editSheet('Morris', { runes: 3, formulas: [game.spell('Sealing Rune')] });
  }

  test('Sealing Rune with Runes 3 succeeds 78.4% of the time, and 39.2% with no Chalk', () => {
    expect(shown(sealing().give({ kind: 'component', name: 'Chalk' }).cast('Sealing Rune')).Success).toBe('98/125');
    const game = sealing().cast('Sealing Rune');
    expect(shown(game)).toMatchObject({ Success: '49/125', Trouble: '1/2' });
    expect(game.page().odds().assumed).toContain('Morris has no Chalk.');
  });

  test('raw magic counts only if it will last', () => {
    const game = mistTable().act('summon').total(7).next(ROUND).cast('Lift');
    // Four dice reach 7 unless all are under it.
    expect(shown(game, { base: 7, time: '2 rounds' }).Success).toBe('544/625');
    expect(shown(game, { base: 7, time: '3 rounds' }).Success).toBe('98/125');
    expect(
      game
        .answer({ time: '3 rounds' })
        .next(3 * ROUND)
        .dice(),
    ).toBe('3d10kh');
  });
});

describe('when dice are added up', () => {
  const summing = (rules = {}) => mistTable().houseRules({ result: 'sum', ...rules });

  test('TN 7 becomes 14, which three d10 reach in 717 throws of 1,000', () => {
    const game = summing().cast('Lift');
    expect([game.field('tn', { base: 7 }).value, shown(game, { base: 7 }).Success]).toEqual([14, '717/1000']);
    expect(summing({ sumScale: 1 }).cast('Lift').field('tn', { base: 7 }).value).toBe(7);
  });

  test.each([
    [18, 5],
    [14, 7],
    [13, 8],
  ])('a total of %i at that TN costs %i Pa', (total, cost) => {
    expect(summing().cast('Lift').total(total, { base: 7 }).pa()).toBe(50 - cost);
  });

  test('two points over 12 give one of raw magic, and a simple save has two dice', () => {
    expect(summing().act('summon').total(17).effect('Raw magic').count).toBe(2);
    const game = summing().cast('Lift', ['Orc']).total(14);
    expect(game.dice(`${game.id('Orc')}.roll`)).toBe('2d10+1');
  });
});
