import { expect, test } from 'vitest';
import { systemFrom } from '@shared/definition/system';
import { threeInAFight } from '../../support/game';
import { oddsIn, SALT_MARSH } from './salt-marsh';

const checks = {
  ...SALT_MARSH.checks,
  feat: { dice: 'd6', term: 'Mark', anyTotal: true, outcomes: { Done: 'total >= against', Undone: 'otherwise' } },
};
const tables = { Slips: { mishap: true, rows: { Stumble: 'They stumble.' } } };
const inAFight = (steps) =>
  threeInAFight(systemFrom({ ...SALT_MARSH, checks, tables, actions: { Deed: { do: steps } } }));
const doing = (game) => game.run('use', { action: 'Deed' });

test('a grid that joins the open prompt is rolled with it', () => {
  const steps = (joins) => [
    { choose: 'mark', from: 1, to: 6 },
    { check: 'feat', who: 'foes', against: 'mark', joins },
  ];
  expect(doing(inAFight(steps(true))).answer().prompts).toHaveLength(0);
  expect(doing(inAFight(steps(false))).answer().prompts).toHaveLength(1);
});

test('the field that says whom an action lands on is marked, whatever its key, and no other is', () => {
  const aimsOf = (game) => game.page().fields.flatMap(({ key, isAim }) => (isAim ? key : []));
  const people = (choose) => ({ choose, people: 'everyone' });
  expect(aimsOf(doing(inAFight([people('burnt'), people('helpers')])))).toEqual(['burnt']);
  expect(aimsOf(doing(inAFight([{ choose: 'instead', options: ['Run', 'Hide'] }])))).toEqual([]);
  expect(aimsOf(doing(inAFight([{ step: 'aim' }, people('helpers')])))).toEqual(['targets']);
  expect(aimsOf(threeInAFight().run('attack'))).toEqual(['target']);
});

test('a number that the dice cannot reach is pointed out, also before a wait', () => {
  const notes = (game) => game.page().fields.filter(({ kind }) => kind === 'note');
  expect(notes(doing(inAFight([{ check: 'feat', against: 6 }])))).toEqual([]);
  const beyond = { check: 'feat', against: 7 };
  expect(notes(doing(inAFight([beyond])))[0].label).toMatch(/Mark 7 is out of reach: 1?d6 makes 6/);
  expect(
    doing(inAFight([{ wait: '1 minute' }, beyond]))
      .page()
      .odds().assumed,
  ).toContain('Mark 7 is out of reach');
});

test.each([
  ['3 rounds', '1/6'],
  ['1 hour', '1/2'],
])('before a minute’s wait, a bonus of 2 that lasts %s makes the odds %s', (duration, chance) => {
  const game = inAFight([{ wait: '1 minute' }, { check: 'feat', against: 6 }]);
  game.afflict('A', 'Keen', duration, { modifiers: [{ on: 'feat', add: 2 }] });
  expect(oddsIn(doing(game)).Done).toBe(chance);
});

test('later steps know whether a mishap was skipped, and the GM’s own can deal damage', () => {
  const steps = [
    { table: 'Slips', row: "'Stumble'", as: 'slip' },
    { if: 'not slip', say: 'All is well' },
  ];
  const answered = (values) => doing(inAFight(steps)).answer(values);
  expect(answered({ result: 'skip' }).log).toContain('All is well');
  const game = answered({ result: 'gm', harm: '3' });
  expect([game.log.includes('All is well'), game.pool('A')]).toEqual([false, 17]);
});
