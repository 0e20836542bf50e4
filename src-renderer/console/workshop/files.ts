import { call } from '../bridge';
import { notices } from '../notices.svelte';
import type { Workbench } from './workbench.svelte';

/** Says whether one was opened. */
export async function openFile(workbench: Workbench): Promise<boolean> {
  const text = await notices.reporting(call('openGameFile'));
  if (typeof text === 'string') await workbench.begin(text);
  return typeof text === 'string';
}

export async function exportFile({ draft }: Workbench): Promise<void> {
  await draft.settled();
  const { game } = draft.lastWritten;
  const name = typeof game === 'string' && game ? game : 'My game';
  const saved = await notices.reporting(call('exportGameFile', { name, text: draft.text ?? '' }));
  if (saved) notices.tell(`Saved ${saved}.${draft.mistakes.length > 0 ? ' It still has its mistakes.' : ''}`);
}
