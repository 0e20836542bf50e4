// A game that is played in place, by the commands and the rules of the table. It keeps its commands and its dice, from
// which the same play can be had again.
import { attempt, Refusal, refuse } from '../../base/refusal';
import type { FaceSource } from '../../dice/roll';
import { execute, executeInPlace, type Services } from '../../engine/execute';
import { NO_HISTORY } from '../../engine/in-memory';
import { CannotTakeBack, waitingPrompts } from '../../engine/waiting';
import { Form, type Field } from '../../kernel/form';
import type { Library, Shelf } from '../../kernel/library';
import type { GameSystem } from '../../kernel/system';
import type { Game, History } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { AnyCommand } from '../../model/command';
import type { KeptEvent, MovementEvent } from '../../model/events';
import { stillHere } from '../../model/people';
import { HEALTH } from '../../table/pools';
import { caughtIn } from './bursts';
import { freezeParts, looseCopyOf } from './copies';

export interface Rulebooks {
  system: GameSystem;
  shelf: Shelf;
  /** Over the same shelf. It remembers what it has looked up. */
  library: Library;
}

/** All that was done, in order. None of its commands was refused. */
export interface Script {
  commands: AnyCommand[];
  faces: number[];
}

/** A moment to go on from, with how it was reached. Its state is never changed. */
export interface SavePoint {
  state: Campaign;
  /** The number of the step that comes next. */
  step: number;
  script: Script;
}

/** With nothing done yet, at a step later than any that the state remembers. */
export function savePointOf(state: Campaign): SavePoint {
  const { start = 0, round = 0, turn = 0 } = state.world.encounter?.marks ?? {};
  return { state, step: Math.max(start, round, turn ?? 0) + 1, script: { commands: [], faces: [] } };
}

/** Says what is wrong with a command that the rules let through, from its events. */
type Veto = (events: readonly KeptEvent[]) => string | null;

interface Checkpoint {
  state: Campaign;
  step: number;
  thrown: number;
}

const isHarm = ({ kind, pool, isLoss }: MovementEvent) => kind === 'damage' || (pool === HEALTH && isLoss === true);

/** Prompts that keep raising others are left after so many. */
const MOST_ANSWERS = 200;

export class Sandbox implements Game {
  readonly system: GameSystem;
  state: Campaign;
  readonly script: Script;
  /** Since they were last taken. */
  private events: KeptEvent[] = [];
  private step: number;
  private thrown: number;
  /** Any other moment is had by playing on from one of these. */
  private readonly checkpoints: [Checkpoint, ...Checkpoint[]];

  constructor(
    private readonly books: Rulebooks,
    { state, step, script }: SavePoint,
    private readonly dice: FaceSource,
    /** How many a creature catches as it dies. */
    private readonly areaCatches = 0,
  ) {
    this.system = books.system;
    this.state = looseCopyOf(state);
    this.step = step;
    this.script = { commands: [...script.commands], faces: [...script.faces] };
    this.thrown = script.faces.length;
    this.checkpoints = [{ state, step, thrown: this.thrown }];
  }

  get savePoint(): SavePoint {
    const { commands, faces } = this.script;
    return { state: looseCopyOf(this.state), step: this.step, script: { commands: [...commands], faces: [...faces] } };
  }

  /** Since the events were last taken. */
  get hasAnyoneBeenHarmed(): boolean {
    return this.events.some((event) => event.type === 'fate' || (event.type === 'movement' && isHarm(event)));
  }

  takeEvents(): KeptEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** Runs a command, and answers its prompts with their defaults. Gives the reason if it is refused, which leaves no trace. */
  play(command: AnyCommand, veto?: Veto): string | null {
    const refusal = this.run(command, veto);
    if (refusal === null) this.answerAll();
    return refusal;
  }

  /** Begins a command, and gives the fields of the prompt that it opens. */
  firstPageOf(command: AnyCommand): Field[] {
    const form = new Form({}, true);
    if (this.run(command) === null) attempt(() => waitingPrompts(this).at(-1)?.fill(form));
    return form.page.fields;
  }

  answerAll(): void {
    for (let answered = 0; answered < MOST_ANSWERS && this.isWaiting; answered++) {
      const [prompt] = waitingPrompts(this);
      if (!prompt) return;
      const values = caughtIn(this, prompt, this.areaCatches);
      const refusal = this.run({ type: 'answer', prompt: prompt.id, values, faces: {} });
      if (refusal !== null) this.run({ type: 'cancel', prompt: prompt.id });
    }
  }

  private get isWaiting(): boolean {
    return Object.keys(this.state.world.procedures).length > 0;
  }

  private run(command: AnyCommand, veto?: Veto): string | null {
    try {
      const events = this.inPlace(this.state, command, this.services);
      const objection = veto?.(events);
      if (objection) refuse(objection);
      this.done(command, events);
      return null;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof CannotTakeBack)) throw error;
      this.restore();
      const refusal = error instanceof Refusal ? error.message : this.onDraft(command);
      this.script.faces.length = this.thrown = refusal === null ? this.thrown : this.latest.thrown;
      if (refusal === null) this.keepCheckpoint();
      return refusal;
    }
  }

  private inPlace(state: Campaign, command: AnyCommand, services: Services): KeptEvent[] {
    const events = executeInPlace({ state, system: this.system }, command, services, this.books.library);
    // Whoever has arrived, or has had to be given a number, has parts that are new.
    for (const event of events)
      if (event.type === 'roster') stillHere(state, event.who).forEach(freezeParts);
      else if (event.type === 'check') stillHere(state, [event.who]).forEach(freezeParts);
    return events;
  }

  /** The slow way, which can take back a part of a command. */
  private onDraft(command: AnyCommand): string | null {
    const step = execute(this, command, this.services);
    this.state = looseCopyOf(step.ok ? step.value.state : this.state);
    if (!step.ok) return step.reason;
    this.done(
      command,
      step.value.entries.flatMap(({ event }) => event ?? []),
    );
    return null;
  }

  private done(command: AnyCommand, events: KeptEvent[]): void {
    this.script.commands.push(command);
    this.step++;
    for (const event of events) this.events.push(event);
  }

  private get latest(): Checkpoint {
    return this.checkpoints.at(-1) as Checkpoint;
  }

  /** Before a command that may well be refused, this costs less than playing again would. */
  keepCheckpoint(): void {
    if (this.latest.step === this.step) return;
    this.checkpoints.push({ state: looseCopyOf(this.state), step: this.step, thrown: this.thrown });
  }

  /** Goes back to before the command that has failed halfway. */
  private restore(): void {
    const checkpoint = this.before(this.step);
    if (checkpoint !== this.latest) this.checkpoints.push(checkpoint);
    [this.state, this.thrown] = [looseCopyOf(checkpoint.state), checkpoint.thrown];
  }

  /** The game as that step found it. */
  private before(step: number): Checkpoint {
    const from = this.checkpoints.findLast((one) => one.step <= step) ?? this.checkpoints[0];
    if (from.step >= step) return from;
    const state = looseCopyOf(from.state);
    let { thrown } = from;
    const faces = () => this.script.faces[thrown++] as number;
    for (let at = from.step; at < step; at++) {
      const command = this.script.commands.at(at - this.step) as AnyCommand;
      this.inPlace(state, command, { ...this.services, step: at, faces });
    }
    return { state, step, thrown };
  }

  private get services(): Services {
    return { step: this.step, faces: this.faces, shelf: this.books.shelf, history: this.history, games: [] };
  }

  private readonly faces: FaceSource = (sides) => (this.script.faces[this.thrown++] ??= this.dice(sides));

  private readonly history: History = {
    ...NO_HISTORY,
    worldAfter: (step) => this.before(Math.min(step + 1, this.step)).state.world,
  };
}
