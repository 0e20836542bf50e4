import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '@shared/games/registry';
import { rowsOf } from '@shared/mechanics/steps/tables';
import { sharedTestsOf } from '@shared/mechanics/trait-tests';
import { needsAgainst } from '@shared/mechanics/check-outcomes';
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

  const hasDifficulties = Object.values(system.rules.checks).some(needsAgainst);

  test.runIf(hasDifficulties).each([
    [1, []],
    [99, ['Snagged']],
  ])('a save against %i leaves %j', (difficulty, left) => {
    const { game, party, trait } = sample();
    const { name } = party[0];
    game.type('end', `init 99 ${name}`, 'start').finish();
    game.type(`effect Snagged on ${name} until ${trait} save dc ${difficulty}`).next().load(3, 4, 2, 3).finish();
    expect(game.effects(name).filter((effect) => effect === 'Snagged')).toEqual(left);
  });

  test.runIf(system.rules.actions.cast)('a cast’s prompt says what the spell does', () => {
    const { fields } = sample().game.type('cast').page();
    const [choice, next] = fields.slice(fields.findIndex(({ key }) => key === 'spell'));
    expect(next.kind === 'note' ? next.label : choice.help).toMatch(/\w+ \w+ \w+/);
  });

  test('every row of every table comes up by itself, or says why it cannot', () => {
    const { game } = sample();
    for (const [name, design] of Object.entries(system.rules.tables ?? {})) {
      for (const [at, { key, range }] of rowsOf(design).entries()) {
        const steps = game.state.publicLines;
        const line = `table ${name} = total ${range?.find(Number.isFinite) ?? at + 1}`;
        // A row that is off the end of the dice comes up only with a bonus.
        expect(game.refusal('rollOnTable', game.command(line)) ?? 'done', key).toMatch(
          /^done$|cannot total|needs the action/,
        );
        if (game.state.publicLines !== steps) game.undo();
      }
    }
  });
});
