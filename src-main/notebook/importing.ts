// A folder of notes on its way in: read, previewed, and then accepted or dropped.
import { refuse } from '@shared/base/refusal';
import type { ImportedPage } from '@shared/commands/notebook';
import type { Handlers } from '@shared/contract/contract';
import { changeTo, pagesFrom, type NotesPreview } from '@shared/features/notebook/vault';
import { inParts } from '@shared/library/intake/parts';
import type { OpenCampaign } from '../campaign/open-campaign';
import type { Host } from '../host';
import { takeParts } from '../library/import-steps';
import type { LongWork } from '../long-work';
import type { Folder } from './read-folder';

interface Pending extends Folder {
  campaign: OpenCampaign;
  from: string;
  /** Once it has been previewed. */
  pages?: ImportedPage[];
}

export function importHandlers(
  host: Pick<Host, 'campaign' | 'publish'>,
  work: LongWork,
): Handlers<'readNotes' | 'previewNotes' | 'acceptNotes' | 'cancelNotes'> {
  let pending: Pending | undefined;
  const lapsed = () => refuse('That import is no longer open.');
  const waiting = () => (pending?.campaign === host.campaign() ? pending : lapsed());
  const present = ({ name }: ImportedPage) => host.campaign().library.named('page', name);

  return {
    async readNotes({ from, notes, others }) {
      const campaign = host.campaign();
      const { readFolder } = await import('./read-folder');
      const folder = await work.run({ label: `Reading ${from}` }, (pace) => readFolder(notes, others, pace));
      pending = { ...folder, campaign, from };
      return folder.embedded;
    },

    previewNotes({ pictures }) {
      const folder = waiting();
      return work.run({ label: `Reading ${folder.from}` }, async (pace) => {
        const { pages, leftOut } = pagesFrom(folder.notes, pictures);
        const rows: NotesPreview['pages'] = [];
        for (const [at, { path, page }] of pages.entries()) {
          rows.push({ name: page.name, path, change: changeTo(present(page), page) });
          await pace(at / pages.length);
        }
        folder.pages = pages.map(({ page }) => page);
        const withChange = (wanted: string) => rows.filter(({ change }) => change === wanted);
        // What would be lost comes first, where it is seen.
        return { pages: ['update', 'new', 'same'].flatMap(withChange), leftOut: [...folder.leftOut, ...leftOut] };
      });
    },

    async acceptNotes({ updates }) {
      const { from, pages = lapsed() } = waiting();
      pending = undefined;
      const there = new Map(pages.map((page) => [page, present(page)]));
      const wanted = updates ? ['new', 'update'] : ['new'];
      const coming = pages.filter((page) => wanted.includes(changeTo(there.get(page), page)));
      if (coming.length === 0) return;
      const parts = inParts(coming, (page) => there.get(page));
      await takeParts(host, work, parts.length, (at) =>
        Promise.resolve({ type: 'importPages', pages: parts[at], from, isLast: at === parts.length - 1 }),
      );
    },

    cancelNotes: () => void (pending = undefined),
  };
}
