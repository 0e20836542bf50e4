// The rules' one entry point: a state and a command in, a step or a refusal out.
import { createDraft, finishDraft } from 'immer';
import { z } from 'zod';
import type { Entry } from './chronicle/entry';
import { notify } from './chronicle/log';
import type { FaceSource } from './dice/roll';
import { changesBetween, type Change } from './journal/changes';
import { Library, type Shelf } from './library/library';
import { LIMITS } from './limits';
import { answer, answering, begin, cancel, cancelling, reviewWaiting, waitingPrompts } from './prompts/waiting';
import { attempt, refuse, type Result } from './refusal';
import { checked } from './schemas';
import type { Campaign } from './state/campaign';
import { continueJump } from './table/clock';
import { updateFrozen } from './table/encounters';
import { updateLeaders } from './table/order';
import type { AnyCommand, Game, History, Table } from './table/table';
import { showTurn } from './table/turns';
import { grouped } from './words';

/** All that the rules need from outside. */
export interface Services {
  /** The number that this step will have in the journal. */
  step: number;
  faces: FaceSource;
  shelf: Shelf;
  history: History;
}

export interface Step {
  state: Campaign;
  changes: Change[];
  libraryChanges: Change[];
  entries: Entry[];
  /** What Undo calls it. Empty for an answer that did nothing worth naming. */
  label: string;
  /** Neighbouring steps of one thread undo together. */
  thread: number;
}

const envelope = z.looseObject({ type: z.string(), anyway: z.boolean().default(false) });

export function execute(game: Game, input: unknown, services: Services): Result<Step> {
  return attempt(() => {
    const { anyway, ...rest } = checked(envelope, input);
    const command = rest as AnyCommand;
    // Finishing with defaults must not stop at an objection.
    return change(game, services, anyway || command.type === 'finishWaiting', (table) => dispatch(table, command));
  });
}

/** A step that only cancels the prompts that can no longer be answered, as after an upgrade. */
export const review = (game: Game, services: Services): Step => change(game, services, false, () => undefined);

function change(
  { state, system }: Game,
  services: Services,
  anyway: boolean,
  act: (table: Table) => string | undefined,
): Step {
  const table: Table = {
    state: createDraft(state),
    system,
    step: services.step,
    thread: services.step,
    anyway,
    faces: services.faces,
    library: new Library(services.shelf),
    history: services.history,
    entries: [],
    begin: (command) => {
      // A tick that cannot be carried out must not stand in the way of the turn that set it off.
      const begun = attempt(() => begin(table, command, null));
      if (!begun.ok) notify(table, begun.reason);
    },
  };
  const label = act(table);
  settle(table, Object.keys(state.world.paused).length > 0);

  const next = finishDraft(table.state);
  if (next.world.effects !== state.world.effects && Object.keys(next.world.effects).length > LIMITS.effects)
    refuse(`At most ${grouped(LIMITS.effects)} effects can run at once.`);
  const { entries, thread } = table;
  const headline = entries.find(({ kind }) => kind !== 'roll' && kind !== 'notice') ?? entries[0];
  return {
    state: next,
    changes: changesBetween(state, next),
    libraryChanges: table.library.changes(),
    entries,
    label: (label || (headline?.text ?? '')).slice(0, LIMITS.name),
    thread,
  };
}

function dispatch(table: Table, command: AnyCommand): string | undefined {
  switch (command.type) {
    case 'answer':
      return answer(table, checked(answering, command));
    case 'cancel':
      return cancel(table, checked(cancelling, command));
    case 'finishWaiting':
      return finishWaiting(table);
    default:
      return begin(table, command, table.thread);
  }
}

/** Sees a paused wait through, answering each prompt on the way with its defaults. */
function finishWaiting(table: Table): string {
  const { state, thread, entries } = table;
  if (!state.world.jump) refuse('No wait is under way.');
  for (let answers = 0; state.world.jump && Math.max(answers, entries.length) < LIMITS.eventsPerJump; answers++) {
    const { awaits } = state.world.jump;
    const prompt = waitingPrompts(table).find(({ procedure }) => awaits.includes(procedure));
    if (prompt) answer(table, { prompt: prompt.id, values: {}, faces: {} });
    else continueJump(table);
    if (state.world.jump?.awaits.length === 0) break;
  }
  table.thread = thread;
  return 'Finish waiting';
}

/** Restores what must hold after every step, whichever command it was. */
function settle(table: Table, wasAnyPaused: boolean): void {
  const { state } = table;
  updateFrozen(state, wasAnyPaused);
  reviewWaiting(table);
  const awaits = state.world.jump?.awaits ?? [];
  if (awaits.length > 0 && awaits.every((id) => !(id in state.world.procedures))) continueJump(table);
  updateLeaders(state);
  showTurn(state);
}
