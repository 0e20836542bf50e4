import { expect, test } from 'vitest';
import { playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';

const GAME = `game: Ladder
stats: { pluck: { default: 2 } }
pools:
  health: { max: 20 }
  marks: { starts: 0 }
checks:
  climb:
    dice: 2d6
    outcomes:
      Best: { when: total = 12, like: Better }
      Better: { when: total >= 10, like: Good, says: '{who} shows a {lowest}' }
      Good: { when: total >= 7, says: '{who} makes {total}' }
      Bad: { when: otherwise, do: [{ gain: 1, pool: marks }] }
actions:
  Climb:
    do:
      - { choose: rope, if: pluck > 5 }
      - { check: climb, with: pluck, then: { Good: [{ gain: trait + top + rope, pool: marks }] } }
  Shake:
    targets: any
    do: [{ check: climb, who: targets, then: { Good: [{ damage: d6 }] } }]
`;

const table = () => playing(GAME, new Typist()).type('add Ana pc', 'add Bo pc', 'add Ogre');

test('an outcome runs the steps of one that it is like at any remove, which read all that the check knew', () => {
  expect(table().type('use Climb by Ana = 6 6').pool('Ana', 'marks')).toBe(2 + 12);
});

test('an outcome’s words can read the dice', () => {
  expect(table().type('use Climb by Ana = 6 4').entry('shows').text).toContain('Ana shows a 4');
});

test('those whose lines differ still share one roll of damage', () => {
  const game = table().type('use Shake at Ana, Bo by Ogre').load(3, 4, 4, 4, 5, 1).finish();
  expect([game.pool('Ana'), game.pool('Bo')]).toEqual([15, 15]);
});

test('an outcome’s own steps are the roller’s', () => {
  const game = table().type('use Shake at Ana, Bo by Ogre').load(1, 1, 1, 2).finish();
  expect(['Ana', 'Bo', 'Ogre'].map((name) => game.pool(name, 'marks'))).toEqual([1, 1, 0]);
});

test('the log tells what is lost from what is paid', () => {
  const steps =
    '[{ spend: 1, pool: oil }, { lose: 2, pool: oil }, { lose: 3, pool: oil, paid: true }, { set: 0, pool: oil }]';
  const game = playing(`game: G\npools: { oil: { max: 10 } }\nactions: { A: { do: ${steps} } }`, new Typist());
  const { log } = game.type('add Bo pc', 'use A by Bo').finish();
  expect(log.join().match(/\w+ \d Oil/g)).toEqual(['spends 1 Oil', 'loses 2 Oil', 'spends 3 Oil', 'loses 4 Oil']);
});
