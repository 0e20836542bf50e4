import { expect, test } from 'vitest';
import { choiceOf, playing } from '../../support/game-files';

const watch = ({ health = 16, creature = 'Rust hound', more = '' } = {}) => `game: Watch
settings: { frail: { default: false } }
pools:
  health: { max: 'if rules.frail then 6 else ${health}' }
checks:
  test: { dice: d20, outcomes: { Success: total >= against, Failure: otherwise } }
actions:
  Gash:
    targets: 1
    do: [{ check: test, then: { Success: [{ damage: 3 }] } }]
creatures:
  ${creature}: { health: 30 }
${more}`;

const wounded = () => playing(watch()).add('Bo', { side: 'party' }).damage('Bo', 7);

test('a maximum that new rules lower takes only what no longer fits', () => {
  const under = (health) => wounded().run('adoptGame', { game: choiceOf(watch({ health })) });
  expect([6, 12, 20].map((health) => under(health).pool('Bo'))).toEqual([6, 9, 13]);
});

test('so does one that a house rule lowers', () => {
  expect(
    wounded()
      .run('changeSettings', { houseRules: { frail: true } })
      .pool('Bo'),
  ).toBe(6);
});

test('a renamed creature is renamed in the GM’s own encounters', () => {
  const game = playing(watch());
  game.run('saveEntry', {
    kind: 'encounter',
    name: 'Yard',
    data: { troops: [{ creature: 'Rust hound', count: '3' }] },
  });
  const more = 'renamed: { creatures: { Rust hound: Iron dog } }';
  game.run('adoptGame', { game: choiceOf(watch({ creature: 'Iron dog', more })) });
  expect(game.campaign.library.named('encounter', 'Yard').data.troops).toEqual([{ creature: 'Iron dog', count: '3' }]);
});

test.each([
  [{}, 10, 6],
  [{}, 9, 9],
  [{ against: 15 }, 14, 9],
])('a check that is given nothing to be against asks for it: with %o, a roll of %i leaves %i', (values, face, left) => {
  const game = wounded().add('Ana', { side: 'party' });
  game.run('use', { action: 'Gash', by: game.id('Ana'), targets: [game.id('Bo')] });
  expect(game.load(face).answer(values).pool('Bo')).toBe(left);
});
