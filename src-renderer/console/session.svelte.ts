// The console's one store. It changes only when main says so, and all at once, so a step is drawn in one frame.
import { refuse, type Result } from '@shared/base/refusal';
import type { Command } from '@shared/commands/catalogue';
import { LOG_PAGE, type Snapshot, type Update } from '@shared/contract/contract';
import { waitingPrompts, type Prompt } from '@shared/engine/waiting';
import { systemFor } from '@shared/games/registry';
import type { LibraryEntry } from '@shared/kernel/library';
import type { GameSystem } from '@shared/kernel/system';
import type { Game } from '@shared/kernel/table';
import type { Campaign } from '@shared/model/campaign';
import type { AnyCommand } from '@shared/model/command';
import type { LoggedEntry } from '@shared/model/entry';
import { everyone } from '@shared/model/people';
import { call, on } from './bridge';
import { firstSnapshot } from './first-snapshot';
import { findEntries } from './library/find-entries';
import { LiveParts } from './live-parts';
import { notices } from './notices.svelte';
import { newsIn, opened, updated, withLog, type Shown } from './shown';

const ENTRIES_AT_HAND = 1000;
const NO_PROMPTS: Prompt[] = [];

class Session implements Game {
  /** Undefined until main has answered, and null while no campaign is open. */
  snapshot = $state.raw<Shown | null>();
  #atHand = $state.raw<LibraryEntry[]>([]);
  /** The spells that anyone knows, and the start of each shelf, for names and pickers. Sorted only once it is read. */
  readonly library = $derived(this.#atHand.toSorted((a, b) => a.name.localeCompare(b.name)));
  /** Count up whenever the log or the library changes, for views that read them by themselves. */
  logVersion = $state(0);
  libraryVersion = $state(0);
  /** When the GM last gave a command, so that only a prompt which it raised takes the focus. */
  lastCommandAt = -Infinity;

  /** The waiting procedures that a seat began. */
  #fromSeats = $state.raw<string[]>([]);
  /** The last that was open, which closing views may still read as they go. */
  #latest?: Shown;
  /** What was asked of one campaign must not be shown for the next. */
  #openings = 0;
  readonly log: LoggedEntry[] = $derived(this.snapshot?.log ?? []);
  #system = $state.raw<GameSystem>();
  readonly #parts = new LiveParts<Campaign>({ world: { encounter: { places: {} } } });
  /** The same game, for panels that a turn mostly leaves alone. It always reads as the present, so it cannot be kept. */
  readonly live: Game = Object.defineProperty({ state: this.#parts.view } as Game, 'system', {
    get: () => this.system,
  });
  readonly prompts = $derived.by(() => {
    const waiting = waitingPrompts(this);
    return waiting.length > 0 ? waiting : NO_PROMPTS;
  });

  /** Those that the GM's own commands raised. Only they come to the front. */
  readonly ownPrompts = $derived(this.prompts.filter(({ procedure }) => !this.#fromSeats.includes(procedure)));

  get state(): Campaign {
    return (this.snapshot ?? this.#latest ?? refuse('No campaign is open.')).state;
  }

  get system(): GameSystem {
    return this.#system ?? refuse('No campaign is open.');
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

  #show(shown: Shown | null): void {
    this.snapshot = shown;
    if (!shown) return;
    this.#system = systemFor(shown.state);
    this.#parts.follow(shown.state);
  }

  #open(snapshot: Snapshot | null): void {
    this.#latest = this.snapshot ?? this.#latest;
    // The last campaign's spells may be of another game.
    if (snapshot) this.#atHand = [];
    this.#openings++;
    this.#show(snapshot && opened(snapshot));
    this.#fromSeats = [];
    if (snapshot) void Promise.all([this.#readLog(), this.#readLibrary()]);
  }

  #update(update: Update): void {
    if (!this.snapshot) return;
    const { log, state: before } = this.snapshot;
    this.#show(updated(this.snapshot, update));
    const { procedures } = this.snapshot.state.world;
    const isFromSeat = (id: string) =>
      id in before.world.procedures ? this.#fromSeats.includes(id) : update.isFromSeat;
    if (procedures !== before.world.procedures) this.#fromSeats = Object.keys(procedures).filter(isFromSeat);
    if (update.isFromSeat) this.lastCommandAt = -Infinity;
    if (this.snapshot.log !== log) this.logVersion++;
    if (notices.current?.tone === 'problem' && !update.isFromSeat) notices.dismiss();
    if (update.libraryChanged) void this.#readLibrary();
    if (!update.entries && !update.log) void this.#readLog();
    const news = newsIn(update);
    if (news) notices.show({ tone: 'info', text: news, isFromLog: true });
    // Older lines have changed, as by an undo, so what they said has run out may be running again.
    else if (!update.entries && notices.current?.isFromLog) notices.dismiss();
  }

  async #readLog(): Promise<void> {
    const opening = this.#openings;
    const log = await notices.reporting(call('log', { limit: LOG_PAGE }));
    if (opening !== this.#openings) return;
    this.snapshot &&= withLog(this.snapshot, log ?? []);
    this.logVersion++;
  }

  async #readLibrary(): Promise<void> {
    const known = [...new Set(everyone(this.state).flatMap(({ spells }) => spells))];
    const queries = [
      { ids: known },
      ...(['spell', 'condition', 'creature', 'encounter'] as const).map((kind) => ({ kind, limit: ENTRIES_AT_HAND })),
      { kind: 'page' as const, limit: ENTRIES_AT_HAND, withoutText: true },
    ];
    const opening = this.#openings;
    const shelves = await Promise.all(queries.map(findEntries));
    if (opening !== this.#openings) return;
    this.#atHand = Object.values(Object.fromEntries(shelves.flat().map((entry) => [entry.id, entry])));
    this.libraryVersion++;
  }
}

export const session = new Session();
