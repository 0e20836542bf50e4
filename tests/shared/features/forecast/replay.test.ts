// A forecast's fight, given to the journalled reducer with the same dice and choices, ends in the same state.
import fs from 'node:fs';
import { plannedId } from '@shared/features/forecast/outing';
import { systemFor, SYSTEMS } from '@shared/games/registry';
import { expect, test } from 'vitest';
import { forecastOf } from '../../../support/forecasts';
import { TestGame } from '../../../support/game';
import { playing } from '../../../support/game-files';

const RUNS = Number(process.env.RANDOM_RUNS ?? 1);
const SEEDS = Array.from({ length: RUNS }, (_, at) => at + 1);
const WILD = { actions: 'random', targets: 'random' };

/** Less the numbers of journal steps and log lines, which a forecast does not have. */
function comparable({ characters, counters, secretEffects, nextId, world }) {
  const plain = JSON.stringify({ characters, counters, secretEffects, nextId, world }, (key, value) =>
    ['marks', 'thread', 'follows'].includes(key) ? undefined : value,
  );
  return JSON.parse(plain);
}

function expectSameEnd(game, plan, prepared = []) {
  const { script, state } = forecastOf(game, plan).step().sandbox;
  game.loaded = [...script.faces];
  for (const command of script.commands) {
    const id = command.type === 'loadPrepared' && prepared.find((_, at) => plannedId(at) === command.id);
    game.campaign.run(id ? { ...command, id } : command);
  }
  expect(script.commands.length).toBeGreaterThan(1);
  expect(game.loaded).toEqual([]);
  expect(comparable(state)).toEqual(comparable(game.state));
}

function withFoe(game) {
  if (game.campaign.system.encounters?.length) return game;
  return game.add('Brute', { health: 6, attacks: [{ name: 'Club', toHit: 'd20', damage: 'd6' }] });
}

/** The fight begins within the forecast, which knows nothing earlier for time to turn back to. */
const afresh = (game) => (game.state.world.encounter ? game.finish().run('end').finish() : game);

const SAMPLED = SYSTEMS.filter(({ sample }) => sample);

test.each(SAMPLED.map((system) => [system.name, system]))(
  '%s: its sample, with one side played well and one wildly',
  (_, system) => {
    for (const seed of SEEDS) {
      const tactics = seed % 2 ? { foes: WILD } : { party: WILD };
      expectSameEnd(afresh(withFoe(new TestGame(system, { sample: true }))), { seed, ...tactics });
    }
  },
);

test('a fight that is under way, with a prompt waiting', () => {
  const system = SYSTEMS.find(({ id }) => id === 'thedastria');
  for (const seed of SEEDS) {
    const game = new TestGame(system, { sample: true });
    expectSameEnd(game.run('attack', { attacker: game.id('Bramblehoof'), target: game.id('Shade') }), { seed });
  }
});

test.each(['dust-and-brass', 'tall-tales'])('the game file %s', (name) => {
  for (const seed of SEEDS) {
    const game = playing(fs.readFileSync(`docs/examples/${name}.yaml`, 'utf8'));
    const [creature] = systemFor(game.state).bestiary;
    game.add('Hero', { side: 'party' }).add(creature.name, { count: 2, health: 4 });
    expectSameEnd(game.finish(), { seed });
  }
});

test('a day of prepared encounters, with rolled numbers and a rest', () => {
  const system = SYSTEMS.find(({ id }) => id === 'fifth-edition');
  const data = { troops: [{ creature: 'Kobold stoker', count: 'd4+2' }] };
  for (const seed of SEEDS) {
    const game = new TestGame(system);
    for (const name of ['Fighter', 'Cleric']) game.add(name, { side: 'party', sheet: { class: name, level: 5 } });
    const { id } = game
      .run('saveEntry', { kind: 'encounter', name: 'Gate', data })
      .campaign.library.named('encounter', 'Gate');
    const plan = { seed, encounters: [data, { ...data, restBefore: 3600 }] };
    const { script, state } = forecastOf(game, plan).step().sandbox;
    expect(script.commands.map(({ type }) => type)).toContain('rest');
    // Fights that end in their first round add nothing to the rest.
    expect(state.world.clock).toBeGreaterThanOrEqual(3600);
    expectSameEnd(game, plan, [id, id]);
  }
});

test('a trigger that is refused halfway is taken back, as at the table', () => {
  const triggers = [{ on: 'turn start', do: [{ damage: 'd4', who: 'actor' }, { use: 'No such action' }] }];
  const attacks = [{ name: 'Club', toHit: 'd20', damage: 'd6' }];
  const game = new TestGame().add('Ana', { side: 'party', health: 12, defence: 8, attacks, triggers });
  expectSameEnd(game.add('Orc', { health: 12, defence: 8, attacks }), {});
  expect(game.log.join()).toContain('No such action');
});
