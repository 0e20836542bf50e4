import { expect, test } from 'vitest';
import { revalued } from '@shared/features/chronicle/revalued';
import { threeInAFight } from '../../../support/game';

function blow() {
  const game = threeInAFight().add('Spy', { hidden: true });
  const entry = game.damage('A', 5, { by: game.id('Spy') }).entry('takes 5');
  const shift = { owner: game.id('A'), pool: 'health', after: 0, before: Infinity, by: -2 };
  return { entry, reworded: (one) => revalued([one], [shift])[0] };
}

test('a line gets its true value, and keeps the names and the secrets that it had', () => {
  const { entry, reworded } = blow();
  const { text, public: told } = reworded(entry);
  expect([text, told.text]).toEqual(['A takes 5 damage from Spy → 13/20', 'A takes 5 damage → 13/20']);
});

test('so does a tick, which counts for someone whom it does not name', () => {
  const game = threeInAFight().afflict('B', 'Burning', '3 rounds', { tick: { amount: '2' } });
  const entry = game.next().finish().entry('takes 2');
  expect(entry.statistic.actor).toBe('A');
  const shift = { owner: game.id('B'), pool: 'health', after: 0, before: Infinity, by: -3 };
  expect(revalued([entry], [shift])[0].text).toBe(entry.text.replace('→ 18/20', '→ 15/20'));
  expect(entry.text).toContain('→ 18/20');
});
