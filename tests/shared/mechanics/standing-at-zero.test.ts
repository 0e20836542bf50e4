// A game in which damage past 0 health costs Strength, and only a failed save fells anyone.
import { expect, test } from 'vitest';
import { oneFightOf } from '../../support/forecasts';
import { playing } from '../../support/game-files';
import { oddsIn } from './salt-marsh';

const BARROW = `game: Barrow
stats: { armour: { default: 1 } }
pools:
  health: { max: 6, falls: false }
  strength: { max: 12 }
modifiers: [{ on: damage taken, add: -armour }]
checks:
  save: { dice: d20, outcomes: { Pass: total <= strength, Fail: otherwise } }
  morale: { dice: 2d6, outcomes: { Holds: total <= 7, Flees: otherwise } }
actions:
  attack: { targets: 1, do: [{ damage: weapon.damage }] }
  Smite: { targets: 1, do: [{ damage: d8 }] }
  Rout: { do: [{ each: foes, acts: true, do: [{ check: morale }] }] }
triggers:
  - on: damage taken
    if: overkill > 0
    do:
      - { lose: overkill, pool: strength }
      - { check: save, quiet: true, then: { Fail: [{ defeat: actor }] } }`;

const attacks = ['d4', 'd10'].map((damage) => ({ name: `Blade ${damage}`, toHit: '', damage }));
const barrow = () => playing(BARROW).add('Ada', { side: 'party', attacks }).add('Orc');
const using = (game, action, targets = []) =>
  game.run('use', { action, by: game.id('Ada'), targets: game.ids(...targets) });

test('one who is at 0 fights on in a forecast, and the players are told how they look', () => {
  const game = barrow().damage('Orc', 7);
  expect(game.campaign.playerView().order.at(-1).members[0].health).toEqual({ as: 'word', word: 'Near death' });
  expect(oneFightOf(game.damage('Ada', 7)).join()).toMatch(/(Ada|Orc) loses \d+ Strength/);
});

test('the odds go on past 0, to the save that fells', () => {
  const game = using(barrow(), 'Smite', ['Orc']);
  // A 7 or an 8, less the armour.
  expect(oddsIn(game)['Drops Orc to 0']).toBe('1/4');
  // Only an 8 spills over. It leaves Strength 11, and a d20 is above that on 9 faces.
  expect(oddsIn(game)['Orc is defeated']).toBe('9/160');
});

test('a corrected blow spills over by what it should have', () => {
  const game = barrow().load(1).damage('Ada', 12);
  const blow = game.entries.find(({ kind }) => kind === 'damage');
  expect([blow.text, game.pool('Ada', 'strength')]).toEqual([expect.stringContaining('less 1 Armour'), 12 - 5]);
  expect(game.load(1).run('correct', { entry: blow.id, amount: 8 }).pool('Ada', 'strength')).toBe(12 - 1);
});

test('each of those who act in turn has odds of their own', () => {
  const odds = oddsIn(using(barrow().add('Rat'), 'Rout'));
  expect([odds['Holds: Orc'], odds['Flees: Rat']]).toEqual(['7/12', '5/12']);
});

test('a game’s own attack can read the weapon', () => {
  const game = barrow();
  game.run('attack', { attacker: game.id('Ada'), target: game.id('Orc'), attack: 'Blade d10', faces: ['6'] });
  expect(game.pool('Orc')).toBe(6 - 5);
});
