// Running procedures, and keeping those that stop at a question.
import { z } from 'zod';
import { attempt, refuse } from '../base/refusal';
import type { Id } from '../base/schemas';
import { CORE_PROCEDURES } from '../commands/catalogue';
import { copyOf } from '../kernel/changes';
import { Form } from '../kernel/form';
import { following, notify, withSecrecy } from '../kernel/log';
import type { Procedure } from '../kernel/procedure';
import { Pause, Run, type answering, type cancelling, type Progress, type Question } from '../kernel/run';
import { newId, type Game, type Table } from '../kernel/table';
import type { WaitingProcedure } from '../model/campaign';
import type { AnyCommand } from '../model/command';
import { snapshot } from '../model/snapshot';

/** Something has refused halfway, and the state has no draft to go back by. */
export class CannotTakeBack extends Error {}

export interface Prompt extends Question {
  /** Names the procedure and its question, so that a second click on one answer is refused. */
  id: string;
  procedure: Id;
}

function procedureFor({ system }: Game, type: string): Procedure {
  const all: Record<string, Procedure> = Object.hasOwn(system.procedures, type) ? system.procedures : CORE_PROCEDURES;
  const found = Object.hasOwn(all, type) ? all[type] : undefined;
  return found ?? refuse(`There is no command “${type}”.`);
}

type Outcome = { isDone: true; label: string | undefined } | { isDone: false; question: Question | null };

function drive(command: AnyCommand, progress: Progress): Outcome {
  try {
    return { isDone: true, label: procedureFor(progress.game, command.type).run(new Run(progress), command) };
  } catch (error) {
    if (error instanceof Pause) return { isDone: false, question: error.question };
    throw error;
  }
}

const driveOn = (table: Table, command: AnyCommand, progress: Progress, isSecret?: boolean): Outcome =>
  withSecrecy(table, isSecret, () => drive(command, progress));

/** The question at which it waits, as the game now stands. Null if it can go on by itself. */
function promptOf(game: Game, waiting: WaitingProcedure): Prompt | null {
  if (procedureFor(game, waiting.command.type).version !== waiting.version)
    refuse('Its rules have changed in this version.');
  const outcome = drive(waiting.command, { game, recorded: waiting.recorded });
  const question = outcome.isDone ? null : outcome.question;
  if (!question) return null;
  const { key, fill, retitle } = question;
  const mark = waiting.isSecret ? ' (secret)' : '';
  let title: string | undefined;
  return {
    key,
    fill,
    id: `${waiting.id}:${key}`,
    procedure: waiting.id,
    // Worded only once it is read, since a forecast answers thousands that nobody sees.
    get title() {
      return (title ??= (retitle?.() ?? question.title) + mark);
    },
  };
}

/** Oldest first. */
export function waitingPrompts(game: Game): Prompt[] {
  return Object.values(game.state.world.procedures).flatMap((waiting) => {
    const prompt = attempt(() => promptOf(game, waiting));
    return (prompt.ok && prompt.value) || [];
  });
}

/** Refuses if the prompt cannot be drawn, as when someone that it is about has gone. */
export function rehearse<Asked extends Question | null>(question: Asked): Asked {
  question?.fill(new Form({}, true));
  return question;
}

/** Runs a command as far as it goes. Gives what Undo should call it, if it says. */
export function begin(table: Table, command: AnyCommand, thread: number | null): string | undefined {
  const recorded = {};
  const { version, isSecret: isAskedInSecret } = procedureFor(table, command.type);
  const isSecret = table.isSecret === true || isAskedInSecret?.(command, table.state);
  const outcome = driveOn(table, command, { game: table, table, recorded }, isSecret);
  if (outcome.isDone) return outcome.label;
  // Where nobody watches, the review at the end of the step will do, since it cannot be taken back in place anyway.
  if (!table.events) rehearse(outcome.question);
  const id = newId(table);
  table.state.world.procedures[id] = {
    id,
    command: copyOf(command),
    version,
    recorded,
    thread,
    ...(isSecret && { isSecret }),
  };
  return outcome.question?.title;
}

function resume(
  table: Table,
  waiting: WaitingProcedure,
  reply: Pick<Progress, 'answer' | 'isCancelling'> = {},
): string | undefined {
  const { command, recorded } = copyOf(snapshot(waiting));
  const thread = waiting.thread ?? table.thread;
  const progress = { game: table, table, recorded, ...reply };
  let outcome!: Outcome;
  following(table, [...(waiting.follows ?? [])], () => (outcome = driveOn(table, command, progress, waiting.isSecret)));
  // Looked up again, because the procedure may have rewound the world.
  const { procedures } = table.state.world;
  if (outcome.isDone || progress.isCancelling) delete procedures[waiting.id];
  else Object.assign((procedures[waiting.id] ??= copyOf(waiting)), { recorded, thread });
  return outcome.isDone ? outcome.label : undefined;
}

function findPrompt(table: Table, id: string): [Prompt, WaitingProcedure] {
  const waiting = table.state.world.procedures[parseInt(id)];
  const prompt = waiting && promptOf(table, waiting);
  if (!waiting || prompt?.id !== id) refuse('That prompt has already been answered.');
  return [prompt, waiting];
}

export function answer(table: Table, input: z.infer<typeof answering>): string | undefined {
  const [prompt, waiting] = findPrompt(table, input.prompt);
  table.thread = waiting.thread ?? table.thread;
  return resume(table, waiting, { answer: { ...input, key: prompt.key } });
}

/** What it has done so far stays done. It ends there, unless the prompt is within `unlessCancelled`. */
export function cancel(table: Table, input: z.infer<typeof cancelling>): string {
  const [{ title }, waiting] = findPrompt(table, input.prompt);
  resume(table, waiting, { isCancelling: true });
  return `Cancel “${title}”`;
}

/** After any change: goes on with each procedure whose question has lapsed, and cancels each that cannot go on. */
export function reviewWaiting(table: Table): void {
  for (const id of Object.keys(table.state.world.procedures)) {
    const waiting = table.state.world.procedures[id];
    const review = waiting && attempt(() => rehearse(promptOf(table, waiting)) ?? resume(table, waiting));
    if (review && !review.ok) {
      if (table.events) throw new CannotTakeBack();
      delete table.state.world.procedures[id];
      notify(table, `A waiting prompt was cancelled. ${review.reason}`);
    }
  }
}
