import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import Copy from '@lucide/svelte/icons/copy';
import Trash from '@lucide/svelte/icons/trash-2';
import type { Path } from '@shared/definition/faults';
import { moving, removing } from '@shared/features/workshop/edits';
import type { MenuItem } from '@ui/menu-item';
import type { Editing } from './editing';

/** Gives where it ends up. */
export function move({ root, edit }: Editing, from: Path, gap: Path): Path {
  const { edits, path } = moving(root(), from, gap);
  if (edits.length > 0) edit(edits);
  return path;
}

/** What can be done with one of a list's `count` items. */
export function listMenu(editing: Editing, path: Path, count: number): MenuItem[][] {
  const at = Number(path.at(-1));
  const gap = (by: number) => path.with(-1, at + by);
  return [
    [
      { label: 'Move up', icon: ArrowUp, disabled: at === 0, run: () => move(editing, path, gap(-1)) },
      { label: 'Move down', icon: ArrowDown, disabled: at === count - 1, run: () => move(editing, path, gap(2)) },
      { label: 'Duplicate', icon: Copy, run: () => editing.edit([{ does: 'copy', from: path, path: gap(1) }]) },
    ],
    [{ label: 'Remove', icon: Trash, run: () => editing.edit(removing(editing.root(), path)) }],
  ];
}
