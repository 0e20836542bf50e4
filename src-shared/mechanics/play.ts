// Playing an action at the table: its steps run until one has a question, and go on from there with the answer.
import { EFFORT, exert, paidFrom, type Allowance } from '../base/effort';
import { LIMITS } from '../base/limits';
import { refuse, Runaway } from '../base/refusal';
import type { Id, JsonObject } from '../base/schemas';
import { Signal } from '../base/signal';
import { grouped, plural } from '../base/words';
import type { Roll } from '../dice/roll';
import { DEFAULTS, Form, UnseenForm, type RollRequest } from '../kernel/form';
import { causeAt, following, insist } from '../kernel/log';
import { hasDice, logRoll, rollsFromSeat, rollsRealDice, throwDice, type Run } from '../kernel/run';
import type { Chance, Scene, Stage } from '../kernel/scene';
import type { GameSystem } from '../kernel/system';
import type { Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import type { Placement } from '../model/effect';
import { rideOn } from '../model/entry';
import type { Movement } from '../model/events';
import { bodyOf } from '../model/people';
import type { Progress } from '../model/progress';
import type { EffectDesignInput } from '../model/steps';
import { addEffect, endEffect, useUp } from '../table/effects';
import { move } from '../table/movements';
import { afterCancelling, ahead, blocksIn, taken, type Agenda } from './agenda';
import { Memory } from './memory';
import { fillPage, keyOf, type Reply } from './page';
import { hasLapsed, titleNow } from './page-title';
import { goOnWithRealDice, requestOf } from './real-volleys';
import { blowOn, ridingOn } from './riders';
import { StepScene } from './scene';
import { rememberOnSheet } from './sheets';
import { perform } from './steps/perform';

/** How the GM wants an action begun. */
export interface Manner {
  /** Proposed in its first prompt, by field key. */
  values?: JsonObject;
  /** Real dice. Each answers the next roll, all else takes its default, and no prompt opens. */
  faces?: string[];
  /** The GM asked for it, so it is refused if the rules forbid it from the start. */
  isAskedFor?: boolean;
}

interface Waiting extends Progress {
  title: string;
  /** The step at which it waits gave the title, and can give it again as the game then stands. */
  isTitledByStep?: boolean;
}

class Question extends Signal {}

class StepsQuestion extends Question {}

class Live implements Stage {
  readonly state: Campaign;
  readonly system: GameSystem;
  form: Form = DEFAULTS;
  /** Objections refuse the command, as they do before its first prompt. */
  isStrict = false;
  /** What is left after the step at hand. */
  after: Agenda | null = null;
  diceLeft: number | undefined;
  readonly overruled: string[];
  readonly isUnwatched: boolean;

  constructor(
    private readonly table: Table,
    overruled: readonly string[] = [],
    readonly asksNothing = false,
  ) {
    this.state = table.state;
    this.system = table.system;
    this.overruled = [...overruled];
    this.isUnwatched = table.isUnwatched === true;
  }

  ask(title: () => string): Form {
    if (!this.form.isShown && !this.asksNothing) throw new StepsQuestion(title());
    return this.form;
  }

  forbid(reason: string | null | undefined): void {
    if (this.isStrict && reason && !this.overruled.includes(reason) && insist(this.table, reason))
      this.overruled.push(reason);
  }

  move(movement: Movement, isUnanswered = false): number {
    exert(EFFORT.movement);
    const { table } = this;
    const logged = table.entries.length;
    const moved = move(table, movement, isUnanswered);
    if (!this.isUnwatched) this.noteBlow(movement, logged);
    return moved;
  }

  private noteBlow({ kind, owner, source }: Movement, at: number): void {
    const entry = this.table.entries[at];
    if (kind !== 'damage' || !owner || !source || source === owner || !entry || !this.after) return;
    entry.cause = causeAt(this.table, at);
    this.after = ridingOn(this.after, owner, entry.cause);
  }

  startEffect(design: EffectDesignInput, placement: Placement): Id {
    // Each is looked for among those that its bearer has already.
    const borne = placement.bearer ? bodyOf(this.state, placement.bearer).effects.length : 0;
    exert(EFFORT.effect * (1 + borne / 4));
    const { table, after } = this;
    const blow = !this.isUnwatched && after && placement.bearer && blowOn(after, placement.bearer);
    if (!blow) return addEffect(table, design, placement).id;
    let id!: Id;
    following(table, [rideOn(blow)], () => (id = addEffect(table, design, placement).id));
    return id;
  }

  endEffect(id: Id, how: Parameters<Stage['endEffect']>[1]): void {
    endEffect(this.table, id, how);
  }

  useUp(id: Id, count?: number): void {
    useUp(this.table, id, count);
  }

  learn(character: Character, fields: JsonObject): void {
    rememberOnSheet(this.table, character, fields);
  }

  change<Result>(action: (table: Table) => Result): Result {
    return action(this.table);
  }
}

/** For reading what a step would do with its defaults, without running it. */
export function sceneAt(table: Table, names: JsonObject): Scene {
  const opening = ahead([{ steps: [] }], null) ?? refuse('An action needs steps.');
  return new StepScene(new Live(table, [], true), new Memory(names), opening);
}

type Answered = Reply & { rolled: (key: string) => Roll };

/** Steps are counted across a chain of triggers, and afresh for each chain. Effort is counted across them all. */
const chains = new WeakMap<Table, { names: string[]; steps: number } & Allowance>();

const allowanceAt = ({ state }: Table) => LIMITS.effort + LIMITS.effortEach * Object.keys(state.characters).length;

function guarded<Result>(table: Table, name: string, play: (count: () => void) => Result): Result {
  const chain = chains.get(table) ?? { names: [], steps: 0, left: allowanceAt(table) };
  chains.set(table, chain);
  if (chain.names.length === 0) chain.steps = 0;
  const stop = (): never => {
    const loop = [...new Set(chain.names)].join(' → ');
    throw new Runaway(
      `${loop} keeps setting itself off, so it was stopped and taken back. One command runs at most ${grouped(LIMITS.steps)} steps, ${LIMITS.chain} deep.`,
    );
  };
  chain.names.push(name);
  try {
    if (chain.names.length > LIMITS.chain) stop();
    const tooMuch = () =>
      new Runaway(`${name} is more work than one command may do, so it was stopped and taken back.`);
    return paidFrom(chain, tooMuch, () => play(() => ++chain.steps > LIMITS.steps && stop()));
  } finally {
    chain.names.pop();
  }
}

/** Gives where it waits, or null once it is over, and what Undo should call it. */
function playOn(table: Table, progress: Progress, manner: Manner, reply?: Answered) {
  const faces = manner.faces && [...manner.faces];
  const stage = new Live(table, progress.overruled, faces !== undefined);
  const memory = new Memory(progress.names);
  const opening = ahead([{ steps: [] }], null) ?? refuse('An action needs steps.');
  const told = (template: string) => new StepScene(stage, memory, opening).caption(template).gm;
  stage.isStrict = manner.isAskedFor === true;
  if (faces && stage.isUnwatched) stage.form = new UnseenForm(manner.values ?? {}, false);
  else if (reply ?? faces) stage.form = new Form(reply?.values ?? manner.values ?? {}, false);

  const rollsFor = ({ draws, title = (label) => label }: Chance, isOnPage: boolean): Roll[] => {
    exert(EFFORT.roll * draws.length);
    const requests = draws.map((draw) => {
      const request = requestOf(draw, memory);
      return { key: keyOf(draw), request, earlier: table.earlierRoll?.(request) };
    });
    const wasRolled = ({ key, request }: (typeof requests)[number]) => isOnPage && reply?.dice[key] === request.dice;
    const isAwaited = (request: RollRequest) => rollsRealDice(table.state, request) || rollsFromSeat(table, request);
    const awaited = requests.find(
      (one) => !one.earlier && !wasRolled(one) && isAwaited(one.request) && hasDice(one.request.dice),
    );
    if (awaited && !faces) throw new Question(title(awaited.request.label.gm));
    return requests.map((one) => {
      const made = reply && wasRolled(one) ? reply.rolled(one.key) : one.earlier;
      if (!made) return throwDice(table, one.request, faces?.shift());
      if (!one.request.isLoggedLater) logRoll(table, one.request, made);
      return made;
    });
  };

  const waiting = guarded(table, told('{action}'), (count): Waiting | null => {
    let agenda = ahead(progress.blocks, null);
    for (let done = 0, next = taken(agenda); next; done++, next = taken(agenda)) {
      count();
      const isOnPage = reply !== undefined && done < reply.steps;
      if (reply && !isOnPage) stage.form = DEFAULTS;
      const { moment } = memory;
      stage.after = next.after;
      if (manner.faces?.length) stage.diceLeft = faces?.length;
      try {
        let sequel = perform(next.step, new StepScene(stage, memory, next.after));
        if (faces) settle(table, stage.form);
        if (sequel === 'stop') return null;
        if (sequel && 'draws' in sequel) {
          const rolls = rollsFor(sequel, isOnPage);
          if (isOnPage && rolls[0]?.typed) goOnWithRealDice(new StepScene(stage, memory, next.after), memory);
          // What was proposed for the first prompt is not for those that come after a roll.
          stage.form = DEFAULTS;
          stage.isStrict = false;
          sequel = sequel.next(sequel.draws.map((draw, at) => draw.read(rolls[at] as Roll)));
        }
        agenda = sequel ? ahead(sequel, stage.after, stage.after.locals) : stage.after;
      } catch (error) {
        if (!(error instanceof Question)) throw error;
        memory.backTo(moment);
        const titled = { title: error.message, isTitledByStep: error instanceof StepsQuestion };
        return { blocks: blocksIn(agenda), names: memory.names, overruled: stage.overruled, ...titled };
      }
    }
    return null;
  });

  if (faces?.length)
    refuse(
      `${plural(faces.length, 'group')} of dice ${faces.length === 1 ? 'was' : 'were'} left over: “${faces.join(', ')}”.`,
    );
  if (waiting && stage.isStrict) {
    const { forbidden } = fillPage(table, waiting, new Form(manner.values ?? {}, true));
    if (insist(table, forbidden.join(' '))) waiting.overruled?.push(...forbidden);
  }
  const headline = memory.get('headline');
  return { waiting, label: told(typeof headline === 'string' ? headline : '{action}') };
}

/** With no prompt to show them in, a form's complaints refuse the command. */
function settle(table: Table, { page }: Form): void {
  if (page.problems[0]) refuse(page.problems[0]);
  if (page.objections.length > 0) insist(table, page.objections.splice(0).join(' '));
}

/** Runs an action to its end, with a prompt for each of its questions. Gives what Undo should call it. */
export function play(run: Run, start: (table: Table) => Progress, manner: Manner = {}): string {
  let { waiting, label } = run.once('start', (table) => playOn(table, start(table), manner));
  for (let number = 1; waiting; number++) {
    const [progress, key] = [waiting, `page ${number}`];
    const proposed = number === 1 ? manner.values : undefined;
    const fill = (form: Form) => fillPage(run, progress, proposed ? form.proposing(proposed) : form);
    const retitle = progress.isTitledByStep ? () => titleNow(run, progress) : undefined;
    const ask = () => run.ask(key, progress.title, fill, retitle);
    const reply = run.unlessCancelled(key, () => run.unlessLapsed(key, () => hasLapsed(run, progress), ask));
    const blocks = reply === null ? afterCancelling(progress.blocks) : progress.blocks;
    if (!blocks) break;
    ({ waiting, label } = run.once(`after ${key}`, (table) =>
      playOn(table, { ...progress, blocks }, {}, reply ?? undefined),
    ));
  }
  return label;
}
