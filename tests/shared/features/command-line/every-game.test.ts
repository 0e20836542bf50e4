import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '@shared/games/registry';
import { sharedTestsOf } from '@shared/mechanics/trait-tests';
import { present } from '@shared/model/people';
import { Typist } from './typist';

describe.each(SYSTEMS.filter(({ sample }) => sample))('in the sample of $name', (system) => {
  function sample() {
    const game = new Typist(system, { sample: true });
    const party = present(game.state).filter(({ side }) => side === 'party');
    return { game, party, trait: sharedTestsOf(game.campaign, party)[0].name };
  }

  test('each of a group makes the test', () => {
    const { game, party, trait } = sample();
    const before = game.entries.length;
    game.type(`test ${trait} party dc 5`).finish();
    const rollers = game.entries.slice(before).flatMap(({ roll, event }) => (roll ? event.who : []));
    expect(new Set(rollers)).toEqual(new Set(party.map(({ id }) => id)));
  });

  test.each([
    [1, []],
    [99, ['Snagged']],
  ])('a save against %i leaves %j', (difficulty, left) => {
    const { game, party, trait } = sample();
    const { name } = party[0];
    game.type('end', `init 99 ${name}`, 'start').finish();
    game.type(`effect Snagged on ${name} until ${trait} save dc ${difficulty}`).next().load(3, 4, 2, 3).finish();
    expect(game.effects(name).filter((effect) => effect === 'Snagged')).toEqual(left);
  });

  test('every table can be rolled on', () => {
    for (const name of Object.keys(system.rules.tables ?? {})) {
      const { game } = sample();
      const before = game.entries.length;
      expect(game.type(`table ${name}`).finish().entries.length, name).toBeGreaterThan(before);
    }
  });
});
