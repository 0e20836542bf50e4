// Someone who has been of the party is never deleted along with the foes.
import { describe, expect, test } from 'vitest';
import { threeInAFight } from '../../support/game';
import { ThedastriaGame } from '../games/thedastria/table';

function possessed() {
  const game = new ThedastriaGame({ fight: false });
  game
    .run('thedastria/impose', { caster: game.id('Mage'), mishap: 'harrowing' })
    .load(3, 3)
    .finish();
  return game.run('wait', { seconds: 180 }).answer({}, { roll: '1 1' }).answer().run('start');
}

function edited() {
  const game = threeInAFight();
  return game.run('editCharacter', { id: game.id('A'), changes: { side: 'foe' } });
}

describe.each([
  ['a rule', possessed, 'Mage'],
  ['the GM', edited, 'A'],
])('one whom %s has made a foe', (_, turned, name) => {
  test.each([
    ['they are removed', (game) => game.run('remove', { ids: game.ids(name) })],
    ['a fight ends in which they fell', (game) => game.damage(name, 30).run('end')],
  ])('goes Away with their sheet when %s', (_, removing) => {
    const game = turned();
    const before = game.character(name);
    expect(before.side).toBe('foe');
    removing(game);
    expect([game.character(name), game.state.world.bodies[before.id].away]).toEqual([before, true]);
    expect(game.log).toContain(`${name} has been of the party, and so goes Away with their sheet`);
  });

  test('can still be deleted on purpose', () => {
    const game = turned();
    game.run('deleteCharacter', { id: game.id(name) });
    expect(() => game.character(name)).toThrow();
  });
});

test('an abomination that was stored with no mark of its past is known by its effect', () => {
  const game = possessed();
  const { id } = game.character('Mage');
  const characters = { ...game.state.characters, [id]: { ...game.character('Mage'), wasOfParty: undefined } };
  game.campaign.current = { ...game.state, characters };
  expect(game.run('remove', { ids: [id] }).character('Mage').spells).not.toEqual([]);
});
