import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
import Copy from '@lucide/svelte/icons/copy';
import Share from '@lucide/svelte/icons/share-2';
import type { Action } from '../action';
import { navigation } from '../navigation.svelte';
import BackupsDialog from './BackupsDialog.svelte';
import { saveCleanCopy, saveCopy } from './save-copy';

export const SAFEKEEPING_ACTIONS = {
  saveCopy: { label: 'Save a copy', icon: Copy, run: saveCopy },
  saveCleanCopy: { label: 'Save a clean copy to share', icon: Share, run: saveCleanCopy },
  backups: { label: 'Backups', icon: ArchiveRestore, run: (): void => navigation.open(BackupsDialog, {}) },
} satisfies Record<string, Action>;
