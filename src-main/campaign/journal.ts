// The steps taken, and the cursor that undo and redo move along them.
import { attempt, refuse } from '@shared/base/refusal';
import type { JournalStep } from '@shared/engine/execute';
import { applyChanges, reversed, type Change } from '@shared/kernel/changes';
import type { Campaign, World } from '@shared/model/campaign';
import type { Database } from './database';
import { damagedAt, fromRow } from './file-trouble';

/** Neighbouring steps of one thread, which undo and redo take as one. */
export interface Stretch {
  first: number;
  last: number;
  label: string;
  firstLabel: string;
}

export class Journal {
  constructor(private readonly database: Database) {}

  /** The latest step that stands. Those after it can be redone. */
  get cursor(): number {
    return this.database.meta<number>('cursor') ?? 0;
  }

  set cursor(step: number) {
    this.database.setMeta('cursor', step);
  }

  /** Takes the place of whatever could have been redone. */
  append({ thread, label, changes, libraryChanges }: JournalStep): void {
    const step = this.cursor + 1;
    this.database.run('DELETE FROM journal WHERE step >= ?', step);
    this.database.run(
      'INSERT INTO journal VALUES (?, ?, ?, ?, ?)',
      step,
      thread,
      label,
      JSON.stringify(changes),
      JSON.stringify(libraryChanges),
    );
    this.cursor = step;
  }

  /** Makes the present state the beginning, as a sample does once it is set up. Checkpoints still reach further back. */
  sealHistory(): void {
    this.database.setMeta('sealedAt', this.cursor);
  }

  /** For a state that these steps did not lead to. The numbers go on, since the state and the log refer to them. */
  forgetUpTo(step: number): void {
    this.database.run('DELETE FROM journal');
    this.cursor = step;
    this.database.setMeta('forgottenUpTo', step);
  }

  toUndo(): Stretch | null {
    const { cursor } = this;
    return cursor > (this.database.meta<number>('sealedAt') ?? 0) ? this.stretchFrom(cursor, -1) : null;
  }

  toRedo(): Stretch | null {
    return this.stretchFrom(this.cursor + 1, 1);
  }

  private stretchFrom(start: number, direction: 1 | -1): Stretch | null {
    const steps: { step: number; thread: number; label: string }[] = [];
    for (let step = start; ; step += direction) {
      const row = this.database.get<(typeof steps)[number]>(
        'SELECT step, thread, label FROM journal WHERE step = ?',
        step,
      );
      if (!row || (steps[0] && row.thread !== steps[0].thread)) break;
      steps.push(row);
    }
    if (direction < 0) steps.reverse();
    const [first, last] = [steps[0], steps.at(-1)];
    if (!first || !last) return null;
    const label = steps.findLast(({ label }) => label)?.label ?? 'An answer';
    return { first: first.step, last: last.step, label, firstLabel: first.label };
  }

  changesOf(first: number, last: number): { changes: Change[]; libraryChanges: Change[] } {
    const rows = this.database.all<{ changes: string; library_changes: string }>(
      'SELECT changes, library_changes FROM journal WHERE step BETWEEN ? AND ? ORDER BY step',
      first,
      last,
    );
    return {
      changes: rows.flatMap((row) => fromRow<Change[]>(row.changes)),
      libraryChanges: rows.flatMap((row) => fromRow<Change[]>(row.library_changes)),
    };
  }

  /** A checkpoint costs no storage: it is the present world with the later steps taken off again. */
  worldAfter(step: number, { world }: Campaign): World {
    if (step < (this.database.meta<number>('forgottenUpTo') ?? 0))
      refuse('That moment is from before this copy of the campaign was made, and cannot be returned to.');
    const since = this.changesOf(step + 1, this.cursor).changes.filter(({ path }) => path[0] === 'world');
    return applyChanges({ world }, reversed(since)).world;
  }
}

/** A stored state after changes from its own journal. */
export function travelled(state: object, changes: readonly Change[]): object {
  const result = attempt(() => applyChanges(state, changes));
  return result.ok ? result.value : damagedAt('a step of its undo history.');
}
