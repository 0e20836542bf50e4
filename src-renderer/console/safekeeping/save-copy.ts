import { call } from '../bridge';
import { notices } from '../notices.svelte';

export async function saveCopy(): Promise<void> {
  const name = await notices.reporting(call('saveCopy', { isClean: false }));
  if (name) notices.tell(`Saved a copy as ${name}, with its whole history.`);
}

export async function saveCleanCopy(): Promise<void> {
  const name = await notices.reporting(call('saveCopy', { isClean: true }));
  if (name) notices.tell(`Saved ${name}, without what was undone or removed. It still has your secrets that stand.`);
}
