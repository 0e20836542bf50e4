// The import that is being previewed. Main keeps the file, and reads it again whenever a choice changes.
import type { Result } from '@shared/base/refusal';
import {
  AS_TEXT,
  SKIPPED,
  type Acceptance,
  type Choices,
  type Corrections,
  type Overview,
} from '@shared/features/imports/preview';
import { itemKind, MAX_FILE_BYTES, TOO_LARGE, type ItemKind } from '@shared/library/intake/batch';
import { partlyImported } from '@shared/library/intake/parts';
import { call } from '../bridge';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { session } from '../session.svelte';

/** The kind of thing that the GM is looking at, which a plain list of names is most likely to be. */
function expectedKind(): ItemKind | undefined {
  if (navigation.view !== 'prep') return undefined;
  return navigation.prepTab === 'party' ? 'character' : itemKind.safeParse(navigation.prepTab).data;
}

class Importing {
  preview = $state.raw<Overview | null>(null);
  isBusy = $state(false);
  /** Counts the files, so that each gets a fresh dialog. */
  opened = $state(0);
  #choices: Choices = { grids: {} };
  #isAccepting = false;

  choose(): Promise<void> {
    return this.#open((choices) => call('chooseImport', choices));
  }

  drop(file: File): Promise<void> {
    return this.#open(async (choices) => {
      if (file.size > MAX_FILE_BYTES) return { ok: false, reason: TOO_LARGE };
      const bytes = await file.arrayBuffer().catch(() => null);
      if (!bytes) return { ok: false, reason: `${file.name} could not be read. Drop a file, not a folder.` };
      return call('offerImport', { ...choices, name: file.name, content: new Uint8Array(bytes) });
    });
  }

  paste(text: string): Promise<void> {
    return this.#open((choices) =>
      call('offerImport', {
        ...choices,
        name: text.slice(0, 1000).includes('\t') ? 'Pasted cells' : 'Pasted text',
        content: text,
      }),
    );
  }

  setEncoding(encoding: string): Promise<void> {
    return this.#revise({ ...this.#choices, encoding });
  }

  /** Another kind has other columns, so choosing one forgets what was said of them. */
  correct(grid: number, { columns, ...rest }: Partial<Corrections>): Promise<void> {
    const before = this.#choices.grids[grid];
    const given = Object.values(columns ?? {}).filter((use) => use !== SKIPPED && use !== AS_TEXT);
    const kept = Object.entries(rest.kind ? {} : (before?.columns ?? {})).filter(([, use]) => !given.includes(use));
    const corrected = { ...before, ...rest, columns: { ...Object.fromEntries(kept), ...columns } };
    return this.#revise({ ...this.#choices, grids: { ...this.#choices.grids, [grid]: corrected } });
  }

  async accept(options: Acceptance): Promise<Result<unknown>> {
    this.#isAccepting = true;
    const result = await this.#busyWith(call('acceptImport', options)).finally(() => (this.#isAccepting = false));
    if (result.ok) this.preview = null;
    else if (!this.preview || partlyImported(session.snapshot?.undoable.undo ?? null)) {
      // The preview is gone, or no longer says what Enter would do.
      this.cancel();
      notices.show({ tone: 'problem', text: result.reason });
    }
    return result;
  }

  /** An import that has been accepted goes on without its preview. */
  cancel(): void {
    this.preview = null;
    if (!this.#isAccepting) void call('cancelImport');
  }

  async #open(read: (choices: Choices) => Promise<Result<Overview | null>>): Promise<void> {
    if (this.isBusy) return;
    const choices = { expected: expectedKind(), grids: {} };
    const preview = await this.#busyWith(notices.reporting(read(choices)));
    if (!preview) return;
    notices.dismiss();
    this.#choices = choices;
    this.preview = preview;
    this.opened++;
  }

  /** Choices that are made during a reading wait for it, and are then read as one. */
  async #revise(choices: Choices): Promise<void> {
    this.#choices = choices;
    if (this.isBusy) return;
    const result = await this.#busyWith(call('reviseImport', choices));
    if (!this.preview) return;
    if (!result.ok) {
      this.cancel();
      return notices.show({ tone: 'problem', text: result.reason });
    }
    this.preview = result.value;
    if (this.#choices !== choices) await this.#revise(this.#choices);
  }

  async #busyWith<T>(work: Promise<T>): Promise<T> {
    this.isBusy = true;
    return work.finally(() => (this.isBusy = false));
  }
}

export const importing = new Importing();
