// The games of docs/examples. Every figure is worked out from their rules by hand.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Typist } from '../shared/features/command-line/typist';
import { oddsIn } from '../shared/mechanics/salt-marsh';
import { mistakesIn, playing } from '../support/game-files';

const textOf = (file) => readFileSync(`docs/examples/${file}`, 'utf8');
const sampleOf = (name) => new Typist(playing(textOf(`${name}.yaml`)).campaign.system, { sample: true });

/** Exploding dice are not followed to the end, so their chances may be a little short. */
function chanceOf(game, label, values = {}) {
  const [ways, all = 1] = oddsIn(game, values)[label].split('/');
  return ways / all;
}

test.each(readdirSync('docs/examples'))('%s is sound and short, has a sample, and is in the manual', (file) => {
  const text = textOf(file);
  expect(mistakesIn(text)).toEqual([]);
  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(150);
  expect(text).not.toMatch(/\bstep:/);
  expect(sampleOf(file.replace('.yaml', '')).round).toBe(1);
  expect(readFileSync('docs/games.md', 'utf8')).toContain(`(examples/${file})`);
});

describe('a pool of d10s', () => {
  test('an attack is Force and Scrap less Guard, and a 10 adds a die', () => {
    const game = sampleOf('night-ledger').type('attack Bailiff by Ida');
    // 3 + 3 − 2 dice, each of which fails 7 times in 10.
    expect(oddsIn(game).Failure).toBe('2401/10000');
    expect(chanceOf(game, 'Failure', { effort: true })).toBeCloseTo(0.7 ** 7, 9);
    // Three successes, one of them on the added die, and 1 for the weapon.
    game.load(10, 8, 2, 7, 9).answer();
    expect(game.pool('Bailiff')).toBe(8 - 4);
  });

  test('a pool with no dice left is a long shot', () => {
    const game = sampleOf('night-ledger').type('use Attempt by Bram');
    // Force 2, less 1 for having no Scrap.
    expect(oddsIn(game).Failure).toBe('7/10');
    game.undo().type('set force 1 Bram', 'use Attempt by Bram');
    expect(oddsIn(game)).toMatchObject({ Success: '1/10', Failure: '4/5', Disaster: '1/10' });
    expect(game.load(1).answer().effects('Bram')).toEqual(['Rattled']);
  });

  test('wounds take dice away, and a click on a stat offers no long shot', () => {
    const game = sampleOf('night-ledger').type('damage 6 Ida', 'test force Ida');
    expect(oddsIn(game)['Failure']).toBe('49/100');
    expect(game.page().fields.map(({ label }) => label)).not.toContain('Check');
    expect(game.load(8, 1).answer().log.at(-1)).toBe('Ida’s pool: Success (1)');
  });
});

describe('percentile dice', () => {
  const failing = () => sampleOf('fathom-house').type('test notice Ida').load(70).answer();

  test('a half and a fifth of the skill are better successes', () => {
    const game = sampleOf('fathom-house').type('use Surface at Bram by Thing');
    // Of 60: 1, then 2 to 12, then 13 to 30. Each of those is a success too.
    expect(oddsIn(game)).toMatchObject({
      'Perfect: Bram': '1/100',
      'Superb: Bram': '11/100',
      'Strong: Bram': '9/50',
      'Success: Bram': '3/5',
      'Fumble: Bram': '1/100',
    });
  });

  test('a penalty die keeps the worse of two tens', () => {
    const game = sampleOf('fathom-house').type('effect Reeling on Ida for 1 round', 'test notice Ida');
    expect(oddsIn(game).Success).toBe('9/25');
  });

  test('a failure can be bought off with Luck', () => {
    expect(failing().answer({ next: 'buy' }).pool('Ida', 'luck')).toBe(50 - 10);
  });

  test('a pushed roll that fails has a price, and a fumble cannot be pushed', () => {
    expect(failing().load(61, 5, 2).answer({ next: 'push' }).finish().pool('Ida')).toBe(10 - 2);
    expect(failing().load(60).answer({ next: 'push' }).finish().pool('Ida')).toBe(10);
    expect(sampleOf('fathom-house').type('test notice Ida = 100').prompts).toEqual([]);
  });

  test('a blow lands only with a better degree than the dodge', () => {
    const struck = (...faces) =>
      sampleOf('fathom-house')
        .type('attack Ida by Thing')
        .load(...faces)
        .finish();
    expect(struck(60, 35).pool('Ida')).toBe(10);
    const game = struck(30, 35, 2, 3);
    expect([game.pool('Ida'), game.effects('Ida')]).toEqual([5, ['Maimed']]);
  });
});

describe('Fate dice', () => {
  test('a total is read on the ladder', () => {
    const game = sampleOf('tall-tales').type('test clash Ida dc 3');
    // Four dice make 0 in 19 ways of 81, and 3 or more in 5.
    expect(oddsIn(game)).toMatchObject({ Flourish: '5/81', Tie: '19/81', Failure: '31/81' });
    expect(game.load(1, 1, 0, -1).answer().log.at(-1)).toContain('Ida is Grand, and succeeds');
  });

  test('a hit is soaked by a box and a hurt, or takes its victim out', () => {
    const hit = (game) => game.type('attack Footpad by Ida').load(0, 0, 0, 0, 1, 0, 0, 0).answer().answer();
    const game = hit(sampleOf('tall-tales')).answer({ box: 2, hurt: 'Bruised' });
    expect([game.pool('Footpad', 'box2'), game.effects('Footpad')]).toEqual([1, ['Bruised']]);
    expect(hit(game).page({ box: 2 }).objections).toEqual(['That box is ticked.']);
    expect(game.answer({ box: 1 }).effects('Footpad')).toEqual(['Bruised', 'Taken out']);
  });
});

describe('a trait die and a wild die', () => {
  test('the better of the two counts, and a 1 after an explosion is no snake eye', () => {
    const game = sampleOf('dust-and-brass').type('test shooting Ida');
    // Both miss 4 in 3/8 × 3/6. Both stay under 8 in 7/8 × 31/36.
    expect(oddsIn(game)).toMatchObject({ 'Snake eyes': '1/48', Failure: '3/16' });
    expect(chanceOf(game, 'Raise')).toBeCloseTo(1 - (7 / 8) * (31 / 36), 3);
    expect(
      game
        .page()
        .odds()
        .chances.find(({ label }) => label.startsWith('Snake')).tone,
    ).toBe('bad');
    expect(game.load(8, 1, 1).answer().log.at(-1)).toContain('Raise (9 against 4)');
  });

  test('damage shakes at Toughness, and wounds for each 4 above it', () => {
    const game = sampleOf('dust-and-brass');
    const after = (amount) => [
      game.type(`damage ${amount} Brass`).pool('Brass marshal'),
      game.effects('Brass marshal'),
    ];
    expect([6, 7, 7, 15].map(after)).toEqual([
      [4, []],
      [4, ['Shaken']],
      [3, ['Shaken']],
      [1, ['Shaken']],
    ]);
  });

  test('a raise adds a die to the damage, and one wound fells an extra', () => {
    const game = sampleOf('dust-and-brass').type('use Shoot at Rustler 1 by Ida').load(8, 2, 3, 3, 3, 3).finish();
    expect(game.log).toContain('Rustler 1 is defeated');
  });

  test('each round deals a card to everyone', () => {
    expect(
      sampleOf('dust-and-brass')
        .next(5)
        .entry('The order')
        .text.match(/[♠♥♦♣]|joker/gi),
    ).toHaveLength(5);
  });
});

describe('two labelled d12s', () => {
  test('a match always succeeds, and thresholds turn damage into marks', () => {
    const game = sampleOf('dawn-and-dusk').type('use Strike at Hollow by Ida');
    // 12 or more comes in 89 ways of 144, of which 7 are matches. Five lower matches succeed too.
    // d10 + 3 is under 8 in four ways and marks 1, and else 2. At its most, on a match, it marks 2.
    expect(oddsIn(game)).toMatchObject({
      Success: '47/72',
      Radiant: '1/12',
      'Dark success': '41/144',
      'Damage to Hollow queen': '97/90',
    });
    game.load(5, 9, 5).finish();
    expect([game.pool('Hollow queen'), game.pool(null, 'gloom'), game.pool('Ida', 'spark')]).toEqual([6, 3, 2]);
    expect(game.entry('takes').text).toContain('8 counts as 2');
  });

  test('whoever rolls Dawn higher gains the Spark', () => {
    const game = sampleOf('dawn-and-dusk').type('test insight Ida, Bram').load(2, 9, 9, 2).finish();
    expect([game.pool('Ida', 'spark'), game.pool('Bram', 'spark'), game.pool(null, 'gloom')]).toEqual([2, 3, 3]);
  });

  test('a ward halves damage before the thresholds, and Armour takes a mark off', () => {
    const game = sampleOf('dawn-and-dusk').type('effect Warded on Ida', 'attack Ida by Hollow').load(15, 8, 8).finish();
    expect([game.pool('Ida'), game.pool('Ida', 'armour')]).toEqual([6 - 2 + 1, 2]);
  });
});
