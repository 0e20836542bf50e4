import FolderDown from '@lucide/svelte/icons/folder-down';
import FolderUp from '@lucide/svelte/icons/folder-up';
import type { Action } from '../action';
import { exportNotes, importNotes } from './folders';
import { showWhatIsMeant } from './showing';

export const NOTEBOOK_ACTIONS = {
  showPassage: { label: 'Show the players the passage under the pointer', keys: 'Z', run: showWhatIsMeant },
  importNotes: { label: 'Import a folder of notes', icon: FolderDown, run: importNotes },
  exportNotes: { label: 'Export the notebook as a folder', icon: FolderUp, run: exportNotes },
} satisfies Record<string, Action>;
