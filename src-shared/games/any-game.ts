import { z } from 'zod';
import type { GameSystem } from '../kernel/system';

/** The table alone, with no magic rules. */
export const anyGame: GameSystem = {
  id: 'any-game',
  name: 'Any game',
  tagline: 'Turns, health, timers and dice, with no magic rules.',
  hue: 78,
  roundSeconds: 6,
  initiative: 'd20',
  terms: { health: 'Health', defence: 'Defence' },
  assumptions: [],
  sheet: z.object({}),
  spell: z.object({}),
  houseRules: z.object({}),
  tags: {},
  stats: {},
  rules: {},
  traits: () => [],
  pools: () => [],
  summary: () => '',
  figures: () => [],
  isCaster: () => false,
  spellSummary: () => '',
  recovery: (_game, _character, { isLong }) => (isLong ? [{ pool: 'health', amount: 'all' }] : []),
  actions: () => [],
  procedures: {},
  reactions: {},
  spellbook: [],
};
