import { refuse } from '@shared/base/refusal';
import type { Handlers } from '@shared/contract/contract';
import type { NOTEBOOK_CALLS } from '@shared/contract/notebook';
import { entryLinked } from '@shared/library/linked';
import type { Host } from '../host';
import type { LongWork } from '../long-work';
import { chooseFolder } from '../saving/file-dialogs';
import { importHandlers } from './importing';

export function notebookHandlers(host: Host, work: LongWork): Handlers<keyof typeof NOTEBOOK_CALLS> {
  return {
    entryLinked: ({ target }) => entryLinked(host.campaign().library, target) ?? null,

    ...importHandlers(host, work),

    async exportNotes() {
      const campaign = host.campaign();
      if (campaign.library.count({ kind: 'page', text: '', tags: [] }) === 0) refuse('The notebook has no pages yet.');
      const within = await chooseFolder(host);
      if (!within) return null;
      const { writeFolder } = await import('./write-folder');
      return work.run({ label: 'Writing the notebook' }, (pace) => writeFolder(campaign, within, pace));
    },
  };
}
