import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { dialog } from 'electron';
import type { Handlers } from '@shared/contract';
import { refuse } from '@shared/refusal';
import type { SAFEKEEPING_CALLS, Subject } from '@shared/safekeeping/calls';
import { EXTENSION, FILE_FILTERS, pathBeside } from '../campaign-files';
import type { Desk } from '../desk';
import { rescue, type Source } from './rescue';

const WHAT_CAME_ALONG: Record<Source, string> = {
  whole: 'with the whole history.',
  changedFile: 'with the table as it stood. The log and library are the changed file’s, and Undo starts afresh.',
  backup: 'with the table as it stood. The log and library are the latest backup’s, and Undo starts afresh.',
  nothing: 'with the table as it stood. The log, your own library entries and Undo could not be recovered.',
};

export function safekeepingHandlers(desk: Desk): Handlers<keyof typeof SAFEKEEPING_CALLS> {
  const fileOf = (subject: Subject) =>
    subject === 'campaign' ? desk.campaign().path : (desk.trouble?.file ?? refuse('That has been dealt with.'));

  function goOnIn(file: string, notice: string, tone: 'info' | 'problem' = 'info'): void {
    desk.open(file);
    if (desk.current?.path === file) desk.send('notice', { tone, text: notice });
  }

  async function askWhere(): Promise<string | null> {
    const own = desk.campaign().path;
    const { canceled, filePath } = await dialog.showSaveDialog(desk.window(), {
      defaultPath: pathBeside(own, 'copy'),
      filters: FILE_FILTERS,
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return null;
    const file = filePath.toLowerCase().endsWith(`.${EXTENSION}`) ? filePath : `${filePath}.${EXTENSION}`;
    if (!existsSync(file)) return file;
    // The dialog has asked about overwriting only the name that was typed.
    const isOwn = existsSync(own) && realpathSync.native(file) === realpathSync.native(own);
    if (isOwn || file !== filePath) refuse(`${path.basename(file)} is in use. Give the copy another name.`);
    return file;
  }

  return {
    backups: (subject) => desk.backupsOf(fileOf(subject)).list(),
    backUp: () => desk.backupsOf(fileOf('campaign')).take(desk.campaign().database, 'request'),
    restoreBackup({ of, serial }) {
      const restored = pathBeside(fileOf(of), 'restored');
      desk.backupsOf(fileOf(of)).restore(serial, restored);
      goOnIn(restored, `The backup is open as ${path.basename(restored)}. Nothing was overwritten.`);
    },
    async saveCopy() {
      const file = await askWhere();
      if (!file) return null;
      const { database } = desk.campaign();
      if (!database.isAsWritten()) refuse('No copy was saved: another program has changed the file, or is using it.');
      database.copyTo(file);
      return path.basename(file);
    },

    trouble() {
      if (!desk.trouble) return null;
      const { kind, fileName, reason } = desk.trouble;
      return { kind, fileName, reason, fault: kind === 'unopened' ? null : desk.campaign().database.fault };
    },
    dismissTrouble() {
      desk.trouble = null;
      // Or the next launch would trip over the same file.
      if (!desk.current) desk.memory.update({ current: null });
    },
    reopen: () => desk.open(fileOf('trouble')),
    trySaving() {
      desk.campaign().database.write(() => undefined);
      desk.trouble = null;
    },
    async goOnInCopy({ asksWhere }) {
      const file = asksWhere ? await askWhere() : pathBeside(fileOf('campaign'), 'copy');
      if (!file) return;
      const source = rescue(desk.campaign(), file, desk.backupsOf(fileOf('campaign')));
      const notice = `You are now playing in ${path.basename(file)}, ${WHAT_CAME_ALONG[source]}`;
      goOnIn(file, notice, source === 'whole' ? 'info' : 'problem');
    },
    sendHeldNotice() {
      if (desk.heldNotice) desk.send('notice', desk.heldNotice);
      desk.heldNotice = null;
    },
  };
}
