import { expect, test } from 'vitest';
import { figuresOf } from '@shared/features/chronicle/figures';
import { draftRecap } from '@shared/features/chronicle/recap';
import { copyOf, exportsOf } from '../../../support/evening';
import { TestGame } from '../../../support/game';

const recap = async (game) => draftRecap((await copyOf(game, 'players')).sessions.at(-1));
const hurt = (game, by, name, amount) => game.damage(name, amount, { by: game.id(by) });
const showAs = (game, name, alias) => game.run('setAlias', { id: game.id(name), alias });
const arriveAs = (game, name, alias) =>
  showAs(game.add(name, { hidden: true, health: 9 }), name, alias).run('reveal', { ids: game.ids(name) });

/** Ana against Holt alone, who has dealt her 5. */
function duel(alias) {
  const game = arriveAs(new TestGame().add('Ana', { side: 'party', health: 20 }), 'Holt', alias);
  return hurt(game.run('start'), 'Holt', 'Ana', 5);
}

test.each([
  ['takes an alias', '', ['Rider'], 'Rider'],
  ['drops one', 'Rider', [''], 'Holt'],
  ['changes it twice over', 'Rider', ['Stranjer', 'Stranger'], 'Stranger'],
])('a foe who %s in full view is one foe, by the last name that the players saw', async (_, first, later, last) => {
  const game = duel(first);
  for (const alias of later) showAs(game, 'Holt', alias);
  hurt(game, 'Holt', 'Ana', 1).run('end');
  expect(await recap(game)).toBe(
    `The party fought ${last} for 1 round. The heaviest blow came when ${last} dealt 5 damage.`,
  );
});

test('one who is numbered once a second of that alias comes is still one, and no true name is told', async () => {
  const game = hurt(arriveAs(duel('Rider'), 'Vane', 'Rider'), 'Holt', 'Ana', 2).run('end');
  expect(await recap(game)).toMatch(/^The party fought Rider ×2 for/);
  const { fighters } = figuresOf(await copyOf(game, 'players'));
  expect(fighters.map(({ name, dealt }) => `${name} ${dealt}`)).toEqual(['Rider 1 7', 'Ana 0']);
  for (const text of Object.values(await exportsOf(game, 'players'))) expect(text).not.toMatch(/Holt|Vane/);
});

test.each([
  ['Rider', '', 'Rider and Holt'],
  ['', 'Rider', 'Holt and Rider'],
  ['Guard 7', 'Guard 8', 'Guard ×2'],
])('a change from “%s” to “%s” out of sight leaves two, as the players believe', async (first, second, told) => {
  const game = duel(first);
  const ids = game.ids('Holt');
  showAs(game.run('hide', { ids }), 'Holt', second).run('reveal', { ids });
  expect(await recap(hurt(game, 'Holt', 'Ana', 1).run('end'))).toContain(`fought ${told} for`);
});

test('a change in view does not give away an earlier one that was out of sight', async () => {
  const game = duel('Rider');
  const ids = game.ids('Holt');
  showAs(game.run('hide', { ids }), 'Holt', 'Baker').run('reveal', { ids });
  hurt(showAs(game, 'Holt', ''), 'Holt', 'Ana', 1).run('end');
  expect(await recap(game)).toContain('fought Rider and Holt for');
});

test('whoever takes up an alias that the players saw dropped is someone else', async () => {
  const game = hurt(showAs(duel('Rider'), 'Holt', ''), 'Holt', 'Ana', 1);
  hurt(arriveAs(game, 'Vane', 'Rider'), 'Vane', 'Ana', 8).run('end');
  expect(await recap(game)).toMatch(/fought Holt and Rider for .* Rider dealt 8 damage/);
});
