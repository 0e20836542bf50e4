// Carries the game on the table into a new file, when its own can no longer be written.
import { newCampaign } from '@shared/new-campaign';
import { attempt, refuse } from '@shared/refusal';
import { Database } from '../campaign/database';
import { writeState } from '../campaign/entities';
import { Journal } from '../campaign/journal';
import { LibraryShelf } from '../campaign/library-shelf';
import { FORMAT_VERSION } from '../campaign/migrations';
import type { OpenCampaign } from '../campaign/open-campaign';
import type { Backups } from './backups';

/** Where the copy's log, library and pictures came from. Only a whole one has the undo history. */
export type Source = 'whole' | 'changedFile' | 'backup' | 'nothing';

export function rescue(campaign: OpenCampaign, to: string, backups: Backups): Source {
  const { database, path, state, system } = campaign;
  if (database.isAsWritten()) {
    const copied = attempt(() => database.copyTo(to));
    if (copied.ok) return 'whole';
    // Unless the file is damaged, it was the new place that failed, and a lesser copy would be a needless loss.
    if (database.isSound()) refuse(copied.reason);
  }

  for (const file of [path, ...backups.list().map((backup) => backups.fileOf(backup))]) {
    const opened = attempt(() => Database.open(file, { isThorough: true }));
    if (!opened.ok) continue;
    const base = opened.value;
    try {
      if (base.format !== FORMAT_VERSION || base.meta('identity') !== campaign.identity) continue;
      base.copyTo(to, (copy) => putOnTop(copy, campaign));
      return file === path ? 'changedFile' : 'backup';
    } finally {
      base.close();
    }
  }

  const blank = Database.create(':memory:', (empty) => {
    for (const entry of newCampaign(state.settings.name, system).library) new LibraryShelf(empty).put(entry);
  });
  try {
    blank.copyTo(to, (copy) => putOnTop(copy, campaign));
    return 'nothing';
  } finally {
    blank.close();
  }
}

function putOnTop(copy: Database, { state, step, curtain }: OpenCampaign): void {
  const journal = new Journal(copy);
  copy.run('UPDATE log SET abandoned = 1 WHERE step > ?', Math.min(step, journal.cursor));
  journal.forgetUpTo(step);
  // The other file may have given out ids that this state has yet to.
  const highestId = copy.get<{ id: number | null }>('SELECT max(id) AS id FROM library')?.id ?? 0;
  writeState(copy, { ...state, nextId: Math.max(state.nextId, highestId + 1) });
  copy.setMeta('curtain', curtain);
}
