// An action gives the same result through prompts, with typed dice, in a forecast and in its odds.
import { expect, test } from 'vitest';
import { toNumber } from '@shared/dice/fraction';
import { executeInPlace } from '@shared/engine/execute';
import { looseCopyOf } from '@shared/features/forecast/copies';
import { poolOf } from '@shared/table/pools';
import { playing } from '../../support/game-files';

const checks = { test: { dice: 'd20', outcomes: { Success: 'total >= against', Failure: 'otherwise' } } };

function fightWith(steps, rules = {}) {
  const game = playing(JSON.stringify({ game: 'T', checks, actions: { Go: { targets: 2, do: steps } }, ...rules }));
  game.add('Ana', { side: 'party', health: 50, initiative: 20 });
  for (const name of ['Orc', 'Rat']) game.add(name, { health: 50, initiative: 10, defence: 10 });
  return game.run('start');
}

const go = (game, ...targets) => ({ type: 'use', action: 'Go', by: game.id('Ana'), targets: game.ids(...targets) });

/** The orc's health, after a command in which every die shows 4. */
function inPlace({ state, campaign }, command) {
  const game = { state: looseCopyOf(state), system: campaign.system };
  executeInPlace(game, { ...command, faces: [] }, { step: 99, faces: () => 4, games: [] }, campaign.library);
  return poolOf(game, command.targets[0], 'health').value;
}

test('two effects of one design each run their own trigger', () => {
  const triggers = [{ on: 'damage taken', do: [{ heal: 'power', who: 'actor' }] }];
  const ward = (power) => ({ effect: { name: 'Ward', triggers }, keeps: { power } });
  const game = fightWith([ward(2), ward(5), { damage: 10 }]);
  expect(inPlace(game, go(game, 'Orc'))).toBe(50 - 10 + 2 + 5);
  expect(game.run('use', go(game, 'Orc')).finish().pool('Orc')).toBe(50 - 10 + 2 + 5);
});

test('hits that the GM may overrule each have their own damage', () => {
  const steps = [{ check: 'test', against: 'target.defence', overrule: true, then: { Success: [{ damage: 'd8' }] } }];
  const [typed, prompted] = [fightWith(steps), fightWith(steps)];
  typed.run('use', { ...go(typed, 'Orc', 'Rat'), faces: ['15', '15', '3', '7'] });
  prompted
    .load(15, 15, 3, 7)
    .run('use', go(prompted, 'Orc', 'Rat'))
    .finish();
  for (const game of [typed, prompted]) expect([game.pool('Orc'), game.pool('Rat')]).toEqual([47, 43]);
});

test('a formula reads the name of the trait', () => {
  const Success = [{ damage: 5, if: "trait_name = 'Strength'" }];
  const stats = { str: { name: 'Strength', default: 1 } };
  const game = fightWith([{ check: 'test', with: 'str', against: 1, then: { Success } }], { stats });
  expect(inPlace(game, go(game, 'Orc'))).toBe(45);
  const { averages } = game.run('use', go(game, 'Orc')).page().odds();
  expect(averages.map(({ mean }) => toNumber(mean))).toEqual([5]);
  expect(game.finish().pool('Orc')).toBe(45);
});

test('an outcome stays as it is if a modifier would turn it into one that the check lacks', () => {
  const game = fightWith([{ check: 'test', against: 10, then: { Success: [{ damage: 'margin' }] } }], {
    checks: { ...checks, other: { dice: 'd20', outcomes: { Great: 'total > 18', Failure: 'otherwise' } } },
    modifiers: [{ on: 'check', turns: { success: 'Great' } }],
  });
  expect(game.run('use', { ...go(game, 'Orc'), faces: ['15'] }).pool('Orc')).toBe(45);
});

test('a stack is a whole number, and one of none is no effect', () => {
  const conditions = { Rage: { stacks: true, modifiers: [{ on: 'damage dealt', add: 10 }] } };
  const game = fightWith([{ effect: 'Rage', who: 'actor', count: '3 * 0.5' }, { damage: 1 }], { conditions });
  expect(game.run('use', { ...go(game, 'Orc'), faces: [] }).pool('Orc')).toBe(50 - 1 - 10);
  expect(game.effect('Rage').count).toBe(1);
  const none = fightWith([{ effect: 'Rage', count: '0 - 2' }], { conditions });
  expect(none.run('use', { ...go(none, 'Orc'), faces: [] }).effects('Orc')).toEqual([]);
});
