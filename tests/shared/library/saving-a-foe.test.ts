import { expect, test } from 'vitest';
import { poolsOf } from '@shared/table/pools';
import { TestGame } from '../../support/game';

const ATTACKS = [{ name: 'Club', toHit: 'd20+2', damage: '1d6' }];

function saved() {
  const game = new TestGame().add('Troll', { health: 30, count: 2, defence: 13, attacks: ATTACKS });
  game.run('saveCounter', { owner: game.id('Troll 2'), design: { name: 'Rage', start: 3, max: 3, refill: 'rest' } });
  const pool = poolsOf(game.campaign, game.id('Troll 2')).at(-1).key;
  game.damage('Troll 2', 9).run('adjustPool', { owner: game.id('Troll 2'), pool, how: 'spend', amount: '2' });
  return game.run('saveCreature', { id: game.id('Troll 2') });
}
const pools = (game, name) => poolsOf(game.campaign, game.id(name)).map((one) => `${one.name} ${one.value}/${one.max}`);

test('a foe made at the table comes back from the library whole and fresh, with its pools', () => {
  const game = saved().add('Troll');
  expect(game.character('Troll 3')).toMatchObject({ defence: 13, attacks: ATTACKS });
  expect(pools(game, 'Troll 3')).toEqual(['Health 30/30', 'Rage 3/3']);

  game.run('saveEntry', { kind: 'encounter', name: 'Bridge', data: { troops: [{ creature: 'Troll' }] } });
  const { id } = game.campaign.library.named('encounter', 'Bridge');
  expect(game.refusal('startPrepared', { id })).toContain('are at the table already, and would come twice');
  game.run('startPrepared', { id, anyway: true });
  expect(pools(game, 'Troll 4')).toEqual(['Health 30/30', 'Rage 3/3']);
});

test('it replaces a creature of its name only if the GM insists', () => {
  const game = saved();
  const id = game.id('Troll 1');
  expect(game.refusal('saveCreature', { id })).toBe('The library has a Troll already, which this would replace.');
  expect(pools(game.run('saveCreature', { id, anyway: true }).add('Troll'), 'Troll 3')).toEqual(['Health 30/30']);
});
