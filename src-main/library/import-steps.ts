// Taking, undoing and redoing the steps of an import, with a pause after each.
import type { Update } from '@shared/contract/contract';
import { partlyImported } from '@shared/library/intake/parts';
import type { Host } from '../host';
import type { LongWork } from '../long-work';

type Publisher = Pick<Host, 'campaign' | 'publish'>;

/** `commandAt` gives each of the `count` parts. */
export function takeParts(host: Publisher, work: LongWork, count: number, commandAt: (at: number) => Promise<object>) {
  const campaign = host.campaign();
  const thread = campaign.step + 1;
  return stepThrough(host, work, 'Importing', count, async (at) => {
    const command = { ...(await commandAt(at)), thread };
    return () => campaign.run(command);
  });
}

/** An import in parts goes one step at a time. Anything else is done before this returns. */
export async function travel(host: Publisher, work: LongWork, way: 'undo' | 'redo'): Promise<void> {
  work.checkTableIsFree();
  const campaign = host.campaign();
  const stretch = way === 'undo' ? campaign.journal.toUndo() : campaign.journal.toRedo();
  if (!stretch || !partlyImported(stretch.firstLabel)) return host.publish(campaign[way]());
  const label = way === 'undo' ? 'Undoing the import' : 'Redoing the import';
  await stepThrough(host, work, label, stretch.last - stretch.first + 1, () => () => campaign[way](1));
}

type Step = () => Update;

function stepThrough(
  host: Publisher,
  work: LongWork,
  label: string,
  count: number,
  stepAt: (at: number) => Step | Promise<Step>,
) {
  const campaign = host.campaign();
  return work.run({ label, holdsTable: true }, async (pace) => {
    let hasBegun = false;
    try {
      for (let at = 0; at < count; at++) {
        const step = await stepAt(at);
        await pace(at / count);
        const update = step();
        hasBegun = true;
        // The console reads the library and the log again only once, at the end.
        host.publish({ ...update, entries: update.entries ?? [], libraryChanged: false });
      }
    } finally {
      if (hasBegun && host.campaign() === campaign)
        host.publish({ changes: [], entries: null, libraryChanged: true, undoable: campaign.undoable });
    }
  });
}
