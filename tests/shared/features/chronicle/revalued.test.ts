import { expect, test } from 'vitest';
import { revalued } from '@shared/features/chronicle/revalued';
import { threeInAFight } from '../../../support/game';

function blow() {
  const game = threeInAFight().add('Spy', { hidden: true });
  const entry = game.damage('A', 5, { by: game.id('Spy') }).entry('takes 5');
  const shift = { owner: game.id('A'), pool: 'health', after: 0, before: Infinity, by: -2 };
  return { entry, reworded: (one) => revalued([one], [shift])[0] };
}

test('a line is worded again from its event, with the names and the secrets that it had', () => {
  const { entry, reworded } = blow();
  const { text, public: told } = reworded(entry);
  expect([text, told.text]).toEqual(['A takes 5 damage from Spy → 13/20', 'A takes 5 damage → 13/20']);
});

test('a line that an older version worded otherwise keeps its words', () => {
  const { entry, reworded } = blow();
  const { text, statistic } = reworded({ ...entry, text: 'Spy wounds A for 5 → 15/20' });
  expect([text, statistic.value]).toEqual(['Spy wounds A for 5 → 15/20', 13]);
});
