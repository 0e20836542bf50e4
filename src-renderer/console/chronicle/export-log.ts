import type { InputOf } from '@shared/contract';
import { call } from '../bridge';
import { notices } from '../notices.svelte';

export async function exportLog(format: string, audience: 'gm' | 'players'): Promise<void> {
  const file = await notices.reporting(call('exportLog', { format, audience } as InputOf<'exportLog'>));
  if (file) notices.tell(`Saved ${file}`);
}
