import type { FightLog } from '@shared/features/forecast/examples';
import type { LoggedEntry } from '@shared/model/entry';

/** For the log's own way of drawing a line, but with nothing to correct, to do again or to keep from the players. */
export function linesOf({ entries }: FightLog, showsRolls: boolean): LoggedEntry[] {
  return entries
    .map((entry, id) => ({
      ...entry,
      ...{ id, step: 0, writtenAt: 0 },
      ...{ event: undefined, again: undefined, public: { text: entry.text } },
    }))
    .filter(({ kind }) => showsRolls || kind !== 'roll');
}
