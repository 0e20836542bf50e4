// The one writer. It runs the rules, commits, and only then replaces its state.
import { freeze } from 'immer';
import { Refusal, refuse } from '@shared/base/refusal';
import type { Id } from '@shared/base/schemas';
import type { Undoable, Update } from '@shared/contract/contract';
import { gameOf } from '@shared/definition/campaign-game';
import type { FaceSource } from '@shared/dice/roll';
import { execute, review, type Services, type JournalStep } from '@shared/engine/execute';
import { newCampaign } from '@shared/engine/new-campaign';
import type { PlayerView, Projection } from '@shared/features/views/view';
import { SYSTEMS } from '@shared/games/registry';
import { applyChanges, reversed, type Change } from '@shared/kernel/changes';
import type { GameSystem } from '@shared/kernel/system';
import type { Game } from '@shared/kernel/table';
import type { Campaign, GameFile } from '@shared/model/campaign';
import { isAmending, type Entry } from '@shared/model/entry';
import { revealsMore } from '@shared/table/secrecy';
import { viewAsTold } from '../screen/held-results';
import { Database } from './database';
import { writeChanged, writeState } from './entities';
import { fairDice } from './fair-dice';
import { asFileTrouble, FileTrouble, UNOPENED } from './file-trouble';
import { Journal } from './journal';
import { rowChangesOf } from './library-keeping';
import { LibraryShelf } from './library-shelf';
import { LogBook } from './log-book';
import { migrate } from './migrate';
import { formatAfter, MIGRATIONS, type Migration } from './migrations';
import { openState } from './restate';

export interface Options {
  faces?: FaceSource;
  systems?: readonly GameSystem[];
  migrations?: readonly Migration[];
  /** Has the connection before anything is written through it. */
  prepare?: (database: Database) => void;
}

/** Whether the players' screen is blank or frozen. It is kept in the file, but outside undo. */
export interface ScreenMode {
  isBlank: boolean;
  frozen: PlayerView | null;
}

export class OpenCampaign implements Game {
  readonly journal: Journal;
  readonly log: LogBook;
  readonly library: LibraryShelf;
  /** The journal's cursor, as it is known without the file. */
  step: number;
  /** Since it was opened. Undo and redo are none. */
  stepsTaken = 0;
  readonly faces: FaceSource;
  /** Those whose rolls wait for their seats. */
  seated: () => ReadonlySet<Id> = () => new Set();
  private current: Campaign;
  private mode: ScreenMode;
  private readonly games: readonly GameSystem[];

  private constructor(
    readonly path: string,
    readonly database: Database,
    { faces = fairDice, systems = SYSTEMS }: Options,
  ) {
    this.current = openState(database);
    this.games = systems;
    this.journal = new Journal(database);
    this.log = new LogBook(database, this.journal);
    this.library = new LibraryShelf(database, () => this.system);
    this.mode = database.meta<ScreenMode>('curtain') ?? { isBlank: false, frozen: null };
    this.faces = faces;
    this.step = this.journal.cursor;
    this.commit(review(this, this.services()));
  }

  static create(path: string, name: string, system: GameSystem, options: Options = {}, file?: GameFile): OpenCampaign {
    const state = { ...newCampaign(name, system), ...(file && { game: file }) };
    const database = Database.create(path, (empty) => writeState(empty, state));
    return new OpenCampaign(path, database, { systems: file ? SYSTEMS : [system, ...SYSTEMS], ...options });
  }

  static open(path: string, options: Options = {}): OpenCampaign {
    const { migrations = MIGRATIONS, prepare } = options;
    const database = Database.open(path, formatAfter(migrations));
    try {
      prepare?.(database);
      if (database.format < formatAfter(migrations)) migrate(database, migrations);
      return new OpenCampaign(path, database, options);
    } catch (error) {
      database.close();
      // Whatever the rules choke on in a stranger's rows is damage.
      const explained = asFileTrouble(error, UNOPENED);
      throw explained instanceof Refusal ? explained : new FileTrouble(UNOPENED, 'damaged');
    }
  }

  get state(): Campaign {
    return this.current;
  }

  get system(): GameSystem {
    return gameOf(this.current, this.games);
  }

  get screenMode(): ScreenMode {
    return this.mode;
  }

  get undoable(): Undoable {
    return { undo: this.journal.toUndo()?.label ?? null, redo: this.journal.toRedo()?.label ?? null };
  }

  /** `seatOf` names the seat, if any, to which a line of the log is credited. */
  run(command: unknown, seatOf?: (entry: Entry) => string | undefined): Update {
    const step = execute(this, command, this.services());
    if (!step.ok) throw new Refusal(step.reason, step.overridable);
    if (seatOf) for (const entry of step.value.entries) entry.seat = seatOf(entry);
    return this.commit(step.value);
  }

  /** Takes back the latest stretch of steps, or only so many of them. */
  undo(mostSteps = Infinity): Update {
    const { last, ...stretch } = this.journal.toUndo() ?? refuse('There is nothing to undo.');
    const first = Math.max(stretch.first, last - mostSteps + 1);
    const { changes, libraryChanges } = this.journal.changesOf(first, last);
    return this.travel(first - 1, reversed(changes), reversed(libraryChanges));
  }

  redo(mostSteps = Infinity): Update {
    const { first, ...stretch } = this.journal.toRedo() ?? refuse('There is nothing to redo.');
    const last = Math.min(stretch.last, first + mostSteps - 1);
    const { changes, libraryChanges } = this.journal.changesOf(first, last);
    return this.travel(last, changes, libraryChanges);
  }

  playerView(): PlayerView {
    return viewAsTold(this);
  }

  projection(): Projection {
    return this.mode.isBlank ? null : (this.mode.frozen ?? this.playerView());
  }

  setScreenMode({
    isBlank = this.mode.isBlank,
    isFrozen = this.mode.frozen !== null,
  }: {
    isBlank?: boolean;
    isFrozen?: boolean;
  }): void {
    const screenMode = { isBlank, frozen: isFrozen ? (this.mode.frozen ?? this.playerView()) : null };
    this.database.write(() => this.database.setMeta('curtain', screenMode));
    this.mode = screenMode;
  }

  sealHistory(): void {
    this.database.write(() => this.journal.sealHistory());
  }

  close(): void {
    this.database.close();
  }

  private services(): Services {
    return {
      step: this.step + 1,
      faces: this.faces,
      seated: this.seated(),
      shelf: this.library,
      games: this.games,
      history: {
        worldAfter: (step) => this.journal.worldAfter(step, this.current),
        entry: (id) => this.log.entry(id),
        since: (entry) => this.log.since(entry),
        latelyTold: () => this.log.latelyTold(),
      },
    };
  }

  private commit(step: JournalStep): Update {
    const { state, changes } = step;
    const libraryChanged = step.libraryChanges.length > 0 || this.changesGame(state);
    if (changes.length === 0 && step.entries.length === 0 && !libraryChanged)
      return { changes, entries: [], libraryChanged, undoable: this.undoable };

    const libraryChanges = rowChangesOf(this.library, step);
    const entries = this.database.write(() => {
      writeChanged(this.database, state, changes);
      this.library.apply(libraryChanges);
      this.journal.append({ ...step, libraryChanges });
      return this.log.append(this.step + 1, step.entries);
    });
    this.current = state;
    this.step++;
    this.stepsTaken++;
    return {
      changes,
      entries: entries.some(isAmending) ? null : entries,
      libraryChanged,
      // A step that begins its own thread needs no look at the journal.
      undoable: step.thread === this.step && step.label ? { undo: step.label, redo: null } : this.undoable,
    };
  }

  private travel(cursor: number, changes: Change[], libraryChanges: Change[]): Update {
    const state = freeze(applyChanges(this.current, changes), true);
    if (cursor < this.journal.cursor && revealsMore(this.current, state)) this.setScreenMode({ isFrozen: true });
    const libraryChanged = libraryChanges.length > 0 || this.changesGame(state);
    this.database.write(() => {
      writeChanged(this.database, state, changes);
      this.library.apply(libraryChanges);
      this.journal.cursor = cursor;
    });
    this.current = state;
    this.step = cursor;
    return { changes, entries: null, libraryChanged, undoable: this.undoable };
  }

  /** Another game brings other entries to the library. */
  private changesGame(next: Campaign): boolean {
    return gameOf(next, this.games) !== this.system;
  }
}
