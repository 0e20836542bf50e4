import { expect, test } from 'vitest';
import { SYSTEMS } from '@shared/games/registry';
import { initiativeOf } from '@shared/table/order';
import { TestGame } from '../../support/game';

function ready(modifier, { singleUse = false, system, ...profile } = {}) {
  const game = new TestGame(system).add('Ana', { side: 'party', ...profile }).add('Orc');
  game.run('changeSettings', { changes: { initiative: 'd20', turnOrder: 'rolled' } });
  return game.afflict('Ana', 'Alert', '', { singleUse, modifiers: [{ on: 'initiative', add: 5, ...modifier }] });
}
const start = (game) => game.load(10, 10).run('start');
const ticking = (game, ...labels) => game.answer({ [`${game.id('Ana')}.modifiers`]: labels });
const result = (game) => [initiativeOf(game.state, game.id('Ana')), game.effects('Ana')];

test.each(SYSTEMS.map((system) => [system.name, system]))('in %s a plain modifier asks nothing', (_, system) => {
  const game = start(ready({}, { system }));
  expect([game.prompts, ...result(game)]).toEqual([[], 15, ['Alert']]);
});

test('one that is offered is asked about, and is off unless ticked', () => {
  const asked = () => start(ready({ offered: true }));
  expect(result(asked().answer())).toEqual([10, ['Alert']]);
  const game = asked();
  expect(result(ticking(game, 'Alert'))).toEqual([15, ['Alert']]);
});

test('one that is single-use is used up, unless it is switched off', () => {
  const asked = () => start(ready({}, { singleUse: true }));
  expect(result(asked().answer())).toEqual([15, []]);
  expect(result(ticking(asked()))).toEqual([10, ['Alert']]);
});

test('the rolls and what they use up are logged within the fight', () => {
  const { log } = start(ready({}, { singleUse: true })).answer();
  expect(log.slice(log.indexOf('A fight begins') + 1).slice(0, 3)).toEqual([
    'Ana rolls initiative',
    'Orc rolls initiative',
    'Alert on Ana is used up',
  ]);
});

test('a plain one can be switched off in the form for real dice', () => {
  expect(result(ticking(start(ready({}, { realDice: true }))))).toEqual([10, ['Alert']]);
});

test('a typed number asks nothing and uses nothing up', () => {
  const game = ready({}, { singleUse: true });
  game.run('setInitiative', { ids: game.ids('Ana'), dice: '12' });
  expect([game.prompts, ...result(game)]).toEqual([[], 12, ['Alert']]);
});
