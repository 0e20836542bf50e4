// What a step is given, and what it gives back. A step never learns whether it is being played, previewed in a prompt
// or walked for its odds: those differ only in their stage, which holds the two ports, choice and chance.
import type { Id, Json, JsonObject } from '../base/schemas';
import type { Term } from '../dice/expression';
import type { Scope } from '../dice/formula';
import type { Roll } from '../dice/roll';
import type { Tally } from '../dice/tally';
import type { Character } from '../model/character';
import type { Placement } from '../model/effect';
import type { Movement } from '../model/events';
import type { Line } from '../model/line';
import type { Block } from '../model/progress';
import type { EffectDesignInput } from '../model/steps';
import type { Form, RollRequest } from './form';
import type { Tone } from './odds';
import type { Game, Table } from './table';

/** One throw of dice, and what the step reads from it. */
export interface Draw<Result> {
  key: string;
  /** Its line of the prompt's grid, if it has one. */
  row?: { key: string; label: string };
  request: () => RollRequest;
  read: (roll: Roll) => Result;
  /** Every result that the steps to come can tell apart, with its chance. */
  outcomes: () => Tally<Result>;
}

/** The port of chance. A step that needs dice returns this, having changed nothing yet. */
export interface Chance<Result = unknown> {
  draws: Draw<Result>[];
  /** For a prompt that opens only for its dice, where their label does not say enough. */
  title?: (label: string) => string;
  next(results: Result[]): Block[] | undefined;
}

/** The steps that follow from a step, the dice that it needs first, or the end of the action. */
export type Sequel = Block[] | Chance | 'stop' | undefined;

/** Something that the odds list the chance of. */
export interface Mark {
  label: string;
  tone: Tone;
  /** The target that it is about, if any. */
  about?: Id;
  /** The label of the mark whose chance includes this one's. */
  partOf?: string;
  /** A check's outcome, which may come up several times; or a defeat, which a foe also comes to by dropping. */
  kind?: 'outcome' | 'defeat';
}

/** A movement of someone's health whose dice have not been thrown. */
export interface OpenMovement extends Pick<Movement, 'source' | 'tags'> {
  kind: 'damage' | 'gain';
  owner: Id;
  types?: string[];
  amounts: () => Tally<number>;
}

/** What only the odds need to be told. */
export interface Foresight {
  /** Whose action it is, though some of its steps may have others act. */
  readonly actor: Id | null;
  /** The step is one of a trigger that the action has set off. What comes of it counts, but its checks are not listed. */
  readonly isInTrigger: boolean;
  /** A mark that does not happen is listed all the same, at 0%. */
  mark(mark: Mark, happens: boolean): void;
  assume(text: string): void;
  /** Only the first `check` is drawn. */
  chart(totals: () => Tally<number>, succeedsFrom: number | null, check?: string): void;
  /** Targets are foreseen one at a time. Gives those of the people who are in view. */
  narrow(people: Character[], targets: readonly Id[]): Character[];
  /** The same for a step that changes nothing, and so need not tell the targets apart. */
  inView(people: Character[]): Character[];
  /** Takes blows without branching on each amount. If any one's amount has to be known, it takes none and gives false. */
  expect(blows: readonly OpenMovement[]): boolean;
  /** The same for healing. */
  expectHealing(healing: OpenMovement): boolean;
  /** Someone's health is about to be read. */
  settle(id: Id): void;
}

export interface Stage extends Game {
  /** The port of choice: the open prompt's form, or else one that gives every default. */
  readonly form: Form;
  /** The same, but it opens a prompt if none is open. A step must ask before it changes anything. */
  ask(title: () => string, isApart?: boolean): Form;
  /** An objection that, if it stands from the start, refuses the action before any prompt opens. */
  forbid(reason: string | null | undefined): void;

  /** Gives how far the pool moved. Nothing reacts to one that `isUnanswered`: the steps that follow see to that. */
  move(movement: Movement, isUnanswered?: boolean): number;
  startEffect(design: EffectDesignInput, placement: Placement): Id;
  endEffect(id: Id, how: 'expired' | 'removed' | 'silently'): void;
  /** Takes so many off a stack. The last of them, or anything that does not stack, is used up. */
  useUp(id: Id, count?: number): void;
  /** Keeps numbers that a prompt had to ask for, so that a quick NPC is asked about only once. */
  learn(character: Character, fields: JsonObject): void;
  /** Any other change, or a line in the log. It happens only in play, so no odds may rest on it. */
  change<Result>(action: (table: Table) => Result): Result | undefined;
  readonly foresight?: Foresight;
  /** No prompt will open, and every question takes its default. */
  readonly asksNothing?: boolean;
  /** If real dice came with the command: how many groups of them are left. */
  readonly diceLeft?: number;
}

export interface Scene extends Game {
  readonly stage: Stage;
  /** Refuses if there is none, or they have left the game. */
  readonly actor: Character;
  readonly actorIfAny: Character | undefined;
  /** As they were chosen. To act on them, use `people`. */
  readonly targets: readonly Id[];
  /** What formulas can name. */
  readonly scope: Scope;

  recall(name: string): Json | undefined;
  /** For all the steps that follow. */
  bind(names: JsonObject): void;
  /** The same scene, with more names that only it knows. `standIn` is someone with more on their sheet. */
  with(locals: JsonObject, standIn?: Character): Scene;
  /** Those whom a step's `who` names, and who are still in the game. */
  people(who: string): Character[];
  line(template: string): Line;
  /** The same for words that are only ever read, and so are left out where nobody watches. */
  caption(template: string): Line;
  /** The dice of an amount. Its result is the total. */
  amount(key: string, term: Term, label: () => Line, by?: Id | null): Draw<number>;
  /** All that is left of the action after this step. */
  rest(): { blocks: Block[]; names: JsonObject };
}

/** A step in code, for what is truly one game's own. `input` has its `data`, and the values of its `with`. */
export type NamedStep = (scene: Scene, input: JsonObject) => Sequel;
