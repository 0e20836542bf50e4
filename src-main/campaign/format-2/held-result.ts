// Format 1 kept the players' view from before a held result. Format 2 keeps how far into the log they have been told.
import type { Migration } from '../migrations';

export const heldResult: Migration = {
  file(database) {
    const held = database.meta<{ lines: number } | null>('screenHeld');
    if (!held) return;
    const seen = database.get<{ id: number | null }>(
      "SELECT max(id) AS id FROM log WHERE is_public AND NOT abandoned AND entry ->> 'serial' <= ?",
      held.lines,
    );
    database.setMeta('screenTold', { upTo: seen?.id ?? 0, thread: null, shownAt: 0 });
    database.setMeta('screenHeld', null);
  },
};
