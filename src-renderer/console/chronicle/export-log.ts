import type { Audience } from '@shared/features/chronicle/copy';
import type { ExportFormat } from '@shared/model/export-formats';
import { call } from '../bridge';
import { notices } from '../notices.svelte';

/** With no session, the latest in which anything happened. */
export async function exportLog(format: ExportFormat, audience: Audience, session?: number | 'all'): Promise<void> {
  const file = await notices.reporting(call('exportLog', { format, audience, session }));
  if (file) notices.tell(`Saved ${file}`);
}

export async function copyRecap(audience: Audience, session?: number | 'all'): Promise<void> {
  const result = await call('copyRecap', { audience, session });
  if (!result.ok) notices.show({ tone: 'problem', text: result.reason });
  else notices.tell(audience === 'gm' ? 'Copied your recap, secrets included' : 'Copied the players’ recap');
}
