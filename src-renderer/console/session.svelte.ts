// The console's copy of the open campaign. It changes only when main says so.
import { freeze } from 'immer';
import { refuse, type Result } from '@shared/base/refusal';
import type { Command } from '@shared/commands/catalogue';
import type { Snapshot, Update } from '@shared/contract/contract';
import { waitingPrompts } from '@shared/engine/waiting';
import { applyChanges } from '@shared/kernel/changes';
import type { LibraryEntry } from '@shared/kernel/library';
import type { GameSystem } from '@shared/kernel/system';
import type { Game } from '@shared/kernel/table';
import type { Campaign } from '@shared/model/campaign';
import type { AnyCommand } from '@shared/model/command';
import type { LoggedEntry } from '@shared/model/entry';
import { everyone } from '@shared/model/people';
import { call, on } from './bridge';
import { firstSnapshot } from './first-snapshot';
import { live } from './live-game.svelte';
import { notices } from './notices.svelte';
import { paintOrderFirst } from './order-first.svelte';

const LOG_PAGE = 80;
const ENTRIES_AT_HAND = 1000;

class Session implements Game {
  /** Undefined until main has answered, and null while no campaign is open. */
  snapshot = $state.raw<Snapshot | null>();
  /** The latest entries. The Chronicle pages through the rest. */
  log = $state.raw<LoggedEntry[]>([]);
  #atHand = $state.raw<LibraryEntry[]>([]);
  /** The spells that anyone knows, and the start of each shelf, for names and pickers. Sorted only once it is read. */
  readonly library = $derived(this.#atHand.toSorted((a, b) => a.name.localeCompare(b.name)));
  /** Count up whenever the log or the library changes, for views that read them by themselves. */
  logVersion = $state(0);
  libraryVersion = $state(0);
  /** When the GM last gave a command, so that only a prompt which it raised takes the focus. */
  lastCommandAt = -Infinity;

  /** The last that was open, which closing views may still read as they go. */
  #latest?: Snapshot;
  readonly #isAnyWaiting = $derived(Object.keys(live.state.world.procedures).length > 0);
  readonly prompts = $derived(this.#isAnyWaiting ? waitingPrompts(this) : []);

  get system(): GameSystem {
    return live.system;
  }

  get state(): Campaign {
    return (this.snapshot ?? this.#latest ?? refuse('No campaign is open.')).state;
  }

  constructor() {
    on('opened', (snapshot) => this.#open(snapshot));
    on('updated', (update) => this.#update(update));
    void notices.reporting(firstSnapshot).then((snapshot) => {
      if (this.snapshot === undefined) this.#open(snapshot ?? null);
    });
  }

  /** For callers that show a refusal themselves. */
  run(command: Command | AnyCommand): Promise<Result<void>> {
    this.lastCommandAt = performance.now();
    return call('run', command as Command);
  }

  /** Shows a refusal as a notice, with "Do it anyway" where the rules allow. Says whether it was done. */
  async act(command: Command | AnyCommand): Promise<boolean> {
    const result = await this.run(command);
    if (!result.ok) {
      const offer = { label: 'Do it anyway', run: () => this.act({ ...command, anyway: true }) };
      notices.show({ tone: 'problem', text: result.reason, offer: result.overridable ? offer : undefined });
    }
    return result.ok;
  }

  #open(snapshot: Snapshot | null): void {
    this.#latest = this.snapshot ?? this.#latest;
    this.snapshot = snapshot && freeze(snapshot, true);
    this.log = [];
    if (!snapshot) return;
    live.begin(snapshot.state);
    void Promise.all([this.#readLog(), this.#readLibrary()]);
  }

  #update({ changes, entries, libraryChanged, undoable }: Update): void {
    if (!this.snapshot) return;
    this.snapshot = { ...this.snapshot, state: freeze(applyChanges(this.state, changes), true), undoable };
    live.follow(changes);
    paintOrderFirst(changes);
    if (notices.current?.tone === 'problem') notices.dismiss();
    if (libraryChanged) void this.#readLibrary();
    if (!entries) return void this.#readLog();
    if (entries.length === 0) return;

    this.log = [...this.log, ...entries].slice(-LOG_PAGE);
    this.logVersion++;
    const news = entries.filter(({ kind }) => kind === 'expiry').map(({ text }) => text);
    if (news.length > 0)
      notices.tell(news.slice(0, 3).join(' · ') + (news.length > 3 ? ` · and ${news.length - 3} more` : ''));
  }

  async #readLog(): Promise<void> {
    this.log = (await notices.reporting(call('log', { limit: LOG_PAGE }))) ?? [];
    this.logVersion++;
  }

  async #readLibrary(): Promise<void> {
    const known = [...new Set(everyone(this.state).flatMap(({ spells }) => spells))];
    const queries = [
      { ids: known },
      ...(['spell', 'condition', 'creature', 'encounter'] as const).map((kind) => ({ kind, limit: ENTRIES_AT_HAND })),
    ];
    const shelves = await Promise.all(queries.map((query) => notices.reporting(call('library', query))));
    const entries = shelves.flatMap((shelf) => shelf ?? []);
    this.#atHand = Object.values(Object.fromEntries(entries.map((entry) => [entry.id, entry])));
    this.libraryVersion++;
  }
}

export const session = new Session();
