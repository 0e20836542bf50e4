// What every part of a rule's form needs from whoever holds the rules: the workshop's draft, a sheet or a library entry.
import { createContext } from 'svelte';
import type { Json } from '@shared/base/schemas';
import type { Fault, Path } from '@shared/definition/faults';
import type { NameKind } from '@shared/definition/references';
import { nameKey } from '@shared/dice/formula';
import type { Edit } from '@shared/features/workshop/edits';
import type { KnownNames } from '@shared/features/workshop/known-names';
import { tick } from 'svelte';

export interface Editing {
  root: () => Json;
  names: () => KnownNames;
  faults: () => readonly Fault[];
  edit: (edits: Edit[]) => void;
  /** Gives the new path. It may refuse. */
  rename: (path: Path, to: string) => Path;
  /** Adds to the game something that a picker did not have. */
  create?: (kind: NameKind, name: string) => void;
}

export const [getEditing, setEditing] = createContext<Editing>();

/** Those of exactly this place, or with `isDeep` of anything in it too. */
export const faultsAt = (faults: readonly Fault[], path: Path, isDeep = false): Fault[] =>
  faults.filter(
    (fault) =>
      (isDeep || fault.path.length === path.length) &&
      path.every((part, at) => nameKey(`${part}`) === nameKey(`${fault.path[at]}`)),
  );

/** For `data-place`. */
export const placeOf = (path: Path): string => JSON.stringify(path);

const FIELD = 'input, select, textarea';

/** Once it has been drawn. Failing the control that is wanted there, its first button. */
export async function focusPlace(path: Path, wanted = FIELD): Promise<void> {
  await tick();
  const place = document.querySelector(`[data-place="${CSS.escape(placeOf(path))}"]`);
  const control = place?.querySelector<HTMLElement>(wanted) ?? place?.querySelector<HTMLElement>('button');
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
  control?.scrollIntoView({ block: 'nearest' });
}
