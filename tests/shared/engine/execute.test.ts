import { expect, test } from 'vitest';
import { TestGame, threeInAFight } from '../../support/game';

test.each([
  ['an unknown command', 'constructor', {}, 'There is no command'],
  ['a long name', 'add', { name: 'x'.repeat(201) }, 'at most 200'],
  ['a long note', 'note', { text: 'x'.repeat(100_001) }, 'at most 100,000'],
  ['too many dice', 'roll', { dice: '1001d6' }, '1,000'],
  ['a typed 7 on a d6', 'roll', { dice: 'd6', faces: '7' }, 'cannot show 7'],
  ['one combatant too many', 'add', { name: 'Rat', count: 998 }, 'at most 1,000 combatants'],
  ['a length that is none', 'effect', { design: { name: 'Hex', duration: 'soonish' } }, 'not a length of time'],
  ['someone who is not there', 'damage', { targets: ['999'], amount: '1' }, 'no longer in the game'],
  ['a second fight', 'start', {}, 'already running'],
])('%s is refused with its cause, and changes nothing', (_, type, input, cause) => {
  const game = threeInAFight();
  const { state, log } = game;
  expect(game.refusal(type, input)).toContain(cause);
  expect([game.state, game.log]).toEqual([state, log]);
});

test('a fight of 1,000 with 5,000 effects runs, and takes no more', () => {
  const game = new TestGame().add('Rat', { count: 1000, health: 9 }).run('start');
  const targets = game.state.world.encounter.order;
  for (const name of 'ABCDE') game.run('effect', { targets, design: { name, duration: '1 round' } });
  expect(game.refusal('effect', { design: { name: 'F' } })).toContain('At most 5,000 effects');
  game.run('defeat', { ids: targets.slice(1) }).next();
  expect([game.round, game.state.world.effects]).toEqual([2, {}]);
});
