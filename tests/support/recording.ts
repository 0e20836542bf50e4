import { z } from 'zod';
import { anyGame } from '@shared/games/any-game';
import { record } from '@shared/kernel/log';
import { instant } from '@shared/kernel/procedure';

/** A game whose one rule, `record`, logs the event that it is given. */
export const recording = {
  ...anyGame,
  procedures: { record: instant(z.object({ event: z.unknown() }), (table, { event }) => record(table, event)) },
};
