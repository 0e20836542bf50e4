import { shortened } from '@shared/base/words';
import { stillCounts } from '@shared/features/chronicle/amendments';
import { correctableIn, isWritten, type LoggedEntry } from '@shared/model/entry';
import CorrectionDialog from '../dialogs/CorrectionDialog.svelte';
import EditNoteDialog from '../dialogs/EditNoteDialog.svelte';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { session } from '../session.svelte';

const MOST_OFFERED = 12;

export const canBeCorrected = (entry: LoggedEntry): boolean =>
  (isWritten(entry) || correctableIn(entry) !== undefined) && stillCounts(entry);

export const correct = (entry: LoggedEntry): void =>
  navigation.open(isWritten(entry) ? EditNoteDialog : CorrectionDialog, { entry });

/** Lists the latest lines that can be corrected, newest first. */
export function offerCorrections(): void {
  const latest = session.log.filter(canBeCorrected).slice(-MOST_OFFERED).reverse();
  if (latest.length === 0) return notices.tell('No damage, healing, spending, effect or note has been logged lately.');
  const log = document.querySelector('[role=log]')?.getBoundingClientRect();
  const items = latest.map((entry) => ({ label: shortened(entry.text, 100), run: () => correct(entry) }));
  navigation.openMenu('Correct which line?', [items], log && new DOMRect(log.x + log.width / 3, log.y));
}
