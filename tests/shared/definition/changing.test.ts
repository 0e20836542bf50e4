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

const vigil = (pool, more = '') => `game: Vigil
pools: { ${pool}: { max: 5 } }
actions:
  Dare: { do: [{ spend: 1, pool: ${pool} }] }
  Wait: { do: [{ say: Nothing stirs }] }
${more}`;
const toGrit = { game: choiceOf(vigil('grit', 'renamed: { pools: { nerve: grit } }')) };

function onVigil() {
  const game = playing(vigil('nerve')).add('Ana', { side: 'party', initiative: 9 });
  game.add('Bo', { side: 'party', initiative: 5 }).run('start');
  return game.run('adjustPool', { owner: game.id('Ana'), pool: 'nerve', how: 'spend', amount: '2' });
}

test('Back and corrections do not reach past a renaming, and work after it', () => {
  const game = onVigil();
  const { id: entry } = game.entries.at(-1);
  game.next().run('adoptGame', toGrit);
  expect(() => game.run('back')).toThrow('names were changed');
  expect(() => game.run('correct', { entry, cancel: true })).toThrow('names have been changed');
  expect(game.next().run('back').pool('Ana', 'grit')).toBe(3);
});

test('a renaming cancels the prompts that use the old name, and no others', () => {
  const game = onVigil();
  for (const action of ['Dare', 'Wait']) game.run('use', { action, by: game.id('Ana') });
  expect(game.run('adoptGame', toGrit).prompts.map(({ title }) => title)).toEqual(['Ana: Wait']);
});
