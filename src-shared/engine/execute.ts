// The rules' one entry point: a state and a command in, a step or a refusal out.
import { createDraft, finishDraft } from 'immer';
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { attempt, refuse, type Result } from '../base/refusal';
import { checked } from '../base/schemas';
import { grouped } from '../base/words';
import type { FaceSource } from '../dice/roll';
import { applyChanges, changesBetween, copyOf, type Change } from '../kernel/changes';
import { Library, type Shelf } from '../kernel/library';
import { numberLines } from '../kernel/log';
import { answering, cancelling } from '../kernel/run';
import type { GameSystem } from '../kernel/system';
import type { Game, History, Table } from '../kernel/table';
import { holdsView } from '../kernel/write-guard';
import type { Campaign } from '../model/campaign';
import type { AnyCommand } from '../model/command';
import type { Entry } from '../model/entry';
import type { LogEvent } from '../model/events';
import { continueJump } from '../table/clock';
import { followMaxima } from '../table/defeat';
import { updateFrozen } from '../table/encounters';
import { withdrawIntroductions } from '../table/introductions';
import { updateLeaders } from '../table/order';
import { showTurn } from '../table/players-marker';
import { followTurnOrder } from '../table/reordering';
import { lapseHoldsOfDefeated } from '../table/rounds';
import { Stint, WORK } from '../table/stint';
import { passOnClosedTurn } from '../table/turns';
import { keepPassage } from '../table/unseen-turns';
import { addingStat, addStat, adoptGame, adopting, removeStat, type OwnTable } from './rule-changes';
import { TableOfStep } from './table-of-step';
import { answer, begin, cancel, reviewWaiting, waitingPrompts } from './waiting';

/** All that the rules need from outside. */
export interface Services {
  /** The number that this step will have in the journal. */
  step: number;
  faces: FaceSource;
  seated?: Table['seated'];
  shelf: Shelf;
  history: History;
  /** The shipped games, which a campaign may take up or extend. */
  games: readonly GameSystem[];
}

export interface JournalStep {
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

/** Finishing with defaults must not stop at an objection. */
const isAnyway = ({ type, anyway }: AnyCommand) =>
  anyway === true || type === 'finishWaiting' || type === 'keepWaiting';

export function execute(game: Game, input: unknown, services: Services): Result<JournalStep> {
  return attempt(() => {
    const { anyway, ...rest } = checked(envelope, input);
    const command = rest as AnyCommand;
    return change(game, services, anyway || isAnyway(command), (table) => dispatch(table, command, services.games));
  });
}

/** A step that only cancels the prompts that can no longer be answered, as after an upgrade. */
export const review = (game: Game, services: Services): JournalStep => change(game, services, false, () => undefined);

/**
 * The same as `execute`, for play that nobody watches: it changes the state itself, and gives events with no words.
 * It throws a `Refusal` or `CannotTakeBack`, and the state is then of no further use.
 */
export function executeInPlace(game: Game, command: AnyCommand, services: Services, library: Library): LogEvent[] {
  const events: LogEvent[] = [];
  const table = new TableOfStep(game.state, game.system, services, library, isAnyway(command), events);
  dispatch(table, command, services.games);
  settle(table, game);
  return events;
}

function change(
  { state, system }: Game,
  services: Services,
  anyway: boolean,
  act: (table: OwnTable) => string | undefined,
): JournalStep {
  const table = new TableOfStep(createDraft(state), system, services, new Library(services.shelf), anyway);
  const label = act(table);
  settle(table, { state, system });
  withdrawIntroductions(table, state);
  keepPassage(table, state);

  const next = finishDraft(table.state);
  if (next.world.effects !== state.world.effects && Object.keys(next.world.effects).length > LIMITS.effects)
    refuse(`At most ${grouped(LIMITS.effects)} effects can run at once.`);
  const { entries, thread } = table;
  numberLines(entries, state.publicLines);
  const headline = entries.find(({ kind }) => kind !== 'roll' && kind !== 'notice') ?? entries[0];
  return {
    ...outcomeOf(state, next),
    libraryChanges: table.library.changes(),
    entries,
    label: (label || (headline?.text ?? '')).slice(0, LIMITS.name),
    thread,
  };
}

/** A procedure may have stored something that it read through its guard, and the state must be plain data. */
function outcomeOf(before: Campaign, state: Campaign): Pick<JournalStep, 'state' | 'changes'> {
  const changes = changesBetween(before, state);
  if (!changes.some(({ after }) => holdsView(after))) return { state, changes };
  return { state: applyChanges(before, changes), changes: copyOf(changes) };
}

function dispatch(table: OwnTable, command: AnyCommand, games: readonly GameSystem[]): string | undefined {
  switch (command.type) {
    case 'answer':
      return answer(table, checked(answering, command));
    case 'cancel':
      return cancel(table, checked(cancelling, command));
    case 'finishWaiting':
      return finishWaiting(table);
    case 'keepWaiting':
      return keepWaiting(table);
    case 'adoptGame':
      return adoptGame(table, checked(adopting, command), games);
    case 'addStat':
      return addStat(table, checked(addingStat, command), games);
    case 'set':
      if (command.isNew) addStat(table, checked(addingStat, { name: command.stat }), games);
      return begin(table, command, table.thread);
    case 'removeStat':
      return removeStat(table, checked(addingStat, command), games);
    default:
      return begin(table, command, table.thread);
  }
}

/** Sees a paused wait through, answering each prompt on the way with its defaults. */
function finishWaiting(table: Table): string {
  if (!table.state.world.jump) refuse('No wait is under way.');
  runStint(table, new Stint(true));
  return 'Finish waiting';
}

/** The console asks for each further stint of a long wait, and the GM may have stopped it meanwhile. */
function keepWaiting(table: Table): string | undefined {
  const { underWay } = table.state.world.jump ?? {};
  if (!underWay) return undefined;
  table.thread = underWay.thread;
  runStint(table, new Stint(underWay.takesDefaults, underWay.events));
  return underWay.takesDefaults ? 'Finish waiting' : 'Wait';
}

function runStint(table: Table, stint: Stint): void {
  const { state, thread } = table;
  const awaited = () => waitingPrompts(table).find(({ procedure }) => state.world.jump?.awaits.includes(procedure));
  const answerAll = () => {
    for (let prompt = awaited(); prompt; prompt = awaited()) {
      answer(table, { prompt: prompt.id, values: {}, faces: {} });
      table.thread = thread;
      stint.work += WORK.answer;
    }
  };
  if (!stint.takesDefaults) return continueJump(table, stint);
  answerAll();
  do {
    continueJump(table, stint);
    answerAll();
  } while (state.world.jump && !stint.isOver);
}

/** Restores what must hold after every step, whichever command it was. */
function settle(table: Table, before: Game): void {
  const { state } = table;
  followMaxima(table, before);
  lapseHoldsOfDefeated(table);
  updateFrozen(state, Object.keys(before.state.world.paused).length > 0);
  followTurnOrder(table);
  reviewWaiting(table);
  passOnClosedTurn(table);
  const { awaits = [], underWay } = state.world.jump ?? {};
  if (!underWay && awaits.length > 0 && awaits.every((id) => !(id in state.world.procedures))) continueJump(table);
  updateLeaders(state);
  showTurn(state, before.state.publicLines);
}
