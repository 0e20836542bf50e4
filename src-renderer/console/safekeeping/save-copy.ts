import { call } from '../bridge';
import { notices } from '../notices.svelte';

export async function saveCopy(): Promise<void> {
  const name = await notices.reporting(call('saveCopy'));
  if (name) notices.tell(`Saved a copy as ${name}.`);
}
