// One campaign's workshop: its draft, what is open in it and what is on the bench. It outlives the view.
import { plural } from '@shared/base/words';
import type { Path } from '@shared/definition/faults';
import { keyIn } from '@shared/definition/layout';
import { asWord } from '@shared/definition/new-names';
import { asItems, isWithin } from '@shared/definition/written';
import type { Setup } from '@shared/features/workshop/bench';
import { adding, presetsFor } from '@shared/features/workshop/presets';
import { countUses, renaming } from '@shared/features/workshop/renaming';
import { TRIED_PARTS, type Subject } from '@shared/features/workshop/subjects';
import type { Editing } from '../builder/editing';
import { nounOf } from '../builder/wording';
import { notices } from '../notices.svelte';
import { session } from '../session.svelte';
import { Draft } from './draft.svelte';

const BARE = { people: [], values: {} };

export class Workbench {
  readonly draft: Draft;
  tab = $state<'forms' | 'text'>('forms');
  /** Nothing for the basics, a part of the file, or one thing in a part. */
  page = $state.raw<Path>([]);
  /** Counts the pages that are opened. A rename changes the path and leaves the page as it is. */
  opened = $state(0);
  /** Where the text's cursor is to go. */
  offset = $state<number>();
  subject = $state.raw<Subject>();
  setup = $state.raw<Omit<Setup, 'subject'>>(BARE);

  constructor(campaign: string) {
    this.draft = new Draft(campaign);
  }

  readonly editing: Editing = {
    root: () => this.draft.lastWritten,
    names: () => this.draft.names,
    faults: () => [...this.draft.mistakes, ...this.draft.warnings.map((one) => ({ ...one, isWarning: true }))],
    edit: (edits) => this.draft.edit(edits),
    rename: (path, to) => this.#rename(path, to),
    create: (kind, name) => this.#create(kind, name),
  };

  async begin(text: string, isChanged = false): Promise<void> {
    [this.subject, this.setup, this.tab] = [undefined, BARE, 'forms'];
    this.open([]);
    await this.draft.begin(text, isChanged);
  }

  open(page: Path): void {
    this.page = page;
    this.opened++;
    this.#follow();
  }

  remove(path: Path): void {
    const { draft } = this;
    const uses = countUses(draft.layout, draft.lastWritten, path);
    draft.edit([{ does: 'remove', path }]);
    if (isWithin(this.page, path)) this.open(path.slice(0, 1));
    const stranded = uses > 0 ? ` It was used in ${plural(uses, 'place')}: see the mistakes.` : '';
    const offer = { label: 'Undo', run: () => draft.undo() };
    notices.show({ tone: 'info', text: `Removed ${path.at(-1)}.${stranded}`, offer });
  }

  /** The bench tries whatever is open, if it can be tried. */
  #follow(): void {
    const [key, name] = this.page;
    const part = TRIED_PARTS.find((one) => one === key);
    if (part && typeof name === 'string') this.subject = { part, name };
  }

  #rename(from: Path, to: string): Path {
    const { draft } = this;
    const { edits, uses, path, isStandIn } = renaming(draft.layout, draft.lastWritten, from, to, session.system);
    draft.edit(edits);
    if (isWithin(this.page, from)) this.page = path;
    this.#follow();
    if (isStandIn)
      notices.tell(
        `It is shown as ${to.trim()}. Formulas cannot use that name, and call it ${asWord(`${path.at(-1)}`)}.`,
      );
    else if (uses > 0)
      notices.tell(`${from.at(-1)} is now ${path.at(-1)}, here and in ${plural(uses, 'other place')}.`);
    return path;
  }

  #create(kind: string, name: string): void {
    const { draft } = this;
    const part = keyIn(draft.layout, kind);
    if (part?.kind === 'list')
      draft.edit([{ does: 'set', path: [kind], value: [...asItems(draft.lastWritten[kind]), name] }]);
    if (part?.kind !== 'named') return;
    const presets = presetsFor(part, nounOf(kind), draft.names);
    const { value = {} } = (kind === 'conditions' ? presets.at(-1) : presets[0]) ?? {};
    const edit = adding(part, draft.lastWritten, name, value);
    draft.edit([edit]);
    const offer = { label: 'Open it', run: () => this.open(edit.path) };
    notices.show({ tone: 'info', text: `The game has a new ${nounOf(kind)}, ${name}.`, offer });
  }
}

const all: Record<string, Workbench> = Object.create(null);

/** It outlives the page that first asks for it. Made within that page, its derived values would freeze once the page closed. */
export function workbenchOf(campaign: string): Workbench {
  if (!all[campaign]) $effect.root(() => void (all[campaign] = new Workbench(campaign)));
  return all[campaign] as Workbench;
}
