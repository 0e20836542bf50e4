import path from 'node:path';
import { refuse } from '@shared/base/refusal';
import type { Handlers } from '@shared/contract/contract';
import type { SAFEKEEPING_CALLS, Subject } from '@shared/contract/safekeeping';
import { pathBeside } from '../campaign-files';
import { OpenCampaign } from '../campaign/open-campaign';
import type { CampaignHost } from '../campaign-host';
import { writeByDraft } from '../saving/drafts';
import { chooseCopyPath } from '../saving/file-dialogs';
import { inBackground } from '../working-copy/threads';
import { copyExactly } from './exact-copy';

export function safekeepingHandlers(host: CampaignHost): Handlers<keyof typeof SAFEKEEPING_CALLS> {
  const { keeper } = host;
  const fileOf = (subject: Subject) =>
    subject === 'campaign' ? host.workingCopy().file : (keeper.trouble?.file ?? refuse('That has been dealt with.'));
  const tell = (text: string, tone: 'info' | 'problem' = 'info') => host.send('notice', { tone, text });

  return {
    backups: (subject) => keeper.backupsOf(fileOf(subject)).list(),
    backUp: () => keeper.backUp(host.workingCopy(), 'request'),
    async restoreBackup({ of, id }) {
      const restored = pathBeside(fileOf(of), 'restored');
      await copyExactly(keeper.backupsOf(fileOf(of)).fileOf(id), restored, inBackground);
      if (await host.open(restored)) tell(`The backup is open as ${path.basename(restored)}. Nothing was overwritten.`);
    },
    async saveCopy({ isClean }) {
      const file = await chooseCopyPath(host, fileOf('campaign'), isClean ? 'to share' : 'copy');
      if (file) await keeper.whileOpen(host.workingCopy().copyTo(file, isClean ? 'clean' : 'whole'));
      return file && path.basename(file);
    },

    trouble() {
      if (!keeper.trouble) return null;
      const { file, original, ...trouble } = keeper.trouble;
      return { ...trouble, fileName: path.basename(original ?? file), copyName: original && path.basename(file) };
    },
    dismissTrouble: () => keeper.dismiss(),
    async reopen() {
      const file = fileOf('trouble');
      const kind = keeper.trouble?.kind;
      if (kind === 'kept') keeper.dismiss();
      await host.open(file);
      // The GM has just chosen the other file, and need not be asked again.
      if (kind === 'changed' && keeper.trouble?.kind === 'kept') {
        tell(`Your own table is kept as ${path.basename(keeper.trouble.file)}.`);
        keeper.dismiss();
      }
    },
    trySaving: () => host.workingCopy().save(),
    async goOnInCopy({ asksWhere }) {
      const copy = host.workingCopy();
      const file = asksWhere ? await chooseCopyPath(host, copy.file, 'copy') : pathBeside(copy.file, 'copy');
      if (!file) return;
      const { state } = copy.campaign;
      await keeper.whileOpen(copy.copyTo(file));
      if (await host.open(file, { isCopy: copy.campaign.state === state }))
        tell(`You are now playing in ${path.basename(file)}, with the whole history.`);
    },
    async salvage() {
      const damaged = fileOf('trouble');
      const file = pathBeside(damaged, 'salvaged');
      await writeByDraft(file, async (draft) => {
        await inBackground('salvage', damaged, draft);
        // If the table itself is past saving, this says where, and no file is left.
        OpenCampaign.open(draft).close();
      });
      const warning = 'Undo starts afresh. Look it over: a value may be wrong, and lines or entries may be missing.';
      if (await host.open(file)) tell(`What could be read is open as ${path.basename(file)}. ${warning}`, 'problem');
    },
    sendHeldNotice() {
      if (host.heldNotice) host.send('notice', host.heldNotice);
      host.heldNotice = null;
    },
  };
}
