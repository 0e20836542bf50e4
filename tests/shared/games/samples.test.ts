import { expect, test } from 'vitest';
import { SYSTEMS } from '@shared/games/registry';
import { TestGame } from '../../support/game';

test.each(SYSTEMS.filter(({ sample }) => sample))('$name’s sample opens mid-fight, with a timer running', (system) => {
  const { round, timers } = new TestGame(system, { sample: true }).campaign.playerView();
  expect(round).toBeGreaterThan(0);
  expect(timers.filter(({ share }) => share !== null)).not.toEqual([]);
});
