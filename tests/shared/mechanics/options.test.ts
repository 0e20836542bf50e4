// Options that change how a check, a table or an effect runs.
import { expect, test } from 'vitest';
import { inTheMarsh, oddsIn } from './salt-marsh';

const used = (steps, more = {}) =>
  inTheMarsh({ ...more, actions: { Try: { do: steps } } }).run('use', { action: 'Try' });

test('a check that keeps the best counts no more dice for one that joins it', () => {
  const checks = { heave: { dice: '2d4 + 1', keepsBest: true, outcomes: { Top: 'total = 9', Less: 'otherwise' } } };
  const game = used([{ check: 'heave' }], { checks, modifiers: [{ on: 'heave', dice: 'd4' }] });
  // Of 64 throws, nine have two 4s and one has three.
  expect(oddsIn(game).Top).toBe('5/32');
  expect(game.answer({}, { roll: '1 3 4' }).entry('rolls').roll.total).toBe(8);
});

test('a mishap can be settled in the open prompt, and stands if none is open', () => {
  const tables = { Slip: { mishap: true, rows: { Mud: { do: [{ effect: 'Mired', who: 'actor' }] } } } };
  const slip = { table: 'Slip', row: "'Mud'", joins: true };
  const skipped = used([{ choose: 'boldly' }, slip], { tables }).answer({ result: 'skip' });
  expect([skipped.prompts, skipped.effects('Ana')]).toEqual([[], []]);
  const stood = used([{ roll: 'd4', as: 'luck' }, slip], { tables }).answer();
  expect([stood.prompts, stood.effects('Ana')]).toEqual([[], ['Mired']]);
});

test('an effect runs its last steps when its time is up, but not when it is removed', () => {
  const fuse = { effect: 'Fuse', who: 'foes', for: '1 round', expires: [{ damage: 4, who: 'actor' }] };
  expect(used([fuse]).answer().next(3).pool('Troll')).toBe(26);
  const pinched = used([fuse, { remove: 'Fuse', who: 'foes' }]);
  expect(pinched.answer().next(3).pool('Troll')).toBe(30);
});
