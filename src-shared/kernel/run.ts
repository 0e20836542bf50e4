// Lets a procedure read like the rule, top to bottom, although it may stop at a prompt for a week.
// Each step has a key and records its result. To go on, the procedure runs again, and recorded steps are skipped.
import { isDraft } from 'immer';
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { jsonObject, type Id, type Json, type JsonObject } from '../base/schemas';
import { Signal } from '../base/signal';
import { decimalIn } from '../dice/decimals';
import { diceInHand } from '../dice/expression';
import { parseDice } from '../dice/notation';
import { readRealDice } from '../dice/real-dice';
import { refitted } from '../dice/refit';
import { rollDice, rollSchema, type Roll } from '../dice/roll';
import type { Campaign } from '../model/campaign';
import { withoutSecretModifiers, withoutStatistics } from '../model/public-roll';
import { copyOf } from './changes';
import { Form, type RollRequest } from './form';
import { insist, record } from './log';
import type { GameSystem } from './system';
import type { Game, Table } from './table';
import { WriteGuard } from './write-guard';

export const answerSchema = z.object({
  /** By field key. Whatever is left out takes its default. */
  values: jsonObject.default({}),
  /** Real dice as typed, by roll key. Whatever is left out is rolled. */
  faces: z.record(z.string(), z.string().max(10_000)).default({}),
  /** Dice that a seat has thrown already, by roll key. */
  thrown: z.record(z.string(), rollSchema).optional(),
});
export type Answer = z.infer<typeof answerSchema>;

export const cancelling = z.object({ prompt: z.string() });
export const answering = answerSchema.extend(cancelling.shape);

export interface Question {
  key: string;
  title: string;
  /** For a title that was worded when the procedure stopped: the same, as the game now stands. */
  retitle?: () => string | undefined;
  fill: (form: Form) => unknown;
}

/** Unwinds a procedure that can go no further: it has a question, or it was only being read and has work to do. */
export class Pause extends Signal {
  constructor(readonly question: Question | null) {
    super('The procedure is waiting.');
  }
}

export interface Progress {
  game: Game;
  /** Missing when the procedure is only being read, to find its question. */
  table?: Table;
  recorded: JsonObject;
  answer?: Answer & { key: string };
  /** The GM is cancelling the waiting prompt. Cleared by the steps that take that on. */
  isCancelling?: boolean;
}

/** A roll with its defaults, and the fields that can make it another. */
interface OpenRoll {
  request: RollRequest;
  /** It waits for a prompt even where main throws the dice. */
  isChoice?: boolean;
  ask?: (form: Form) => { request: RollRequest; spends: Id[] };
}

export const rollsRealDice = (
  { settings, characters }: Campaign,
  { by, isReal }: Pick<RollRequest, 'by' | 'isReal'>,
): boolean => isReal === true || settings.realDice || (typeof by === 'string' && characters[by]?.realDice === true);

/** Nobody is asked for a roll that the players are not to know of. */
export const rollsFromSeat = ({ seated, isSecret }: Table, { by, label }: RollRequest): boolean =>
  typeof by === 'string' && seated.has(by) && label.players !== null && !isSecret;

export const hasDice = (expression: string): boolean => diceInHand(parseDice(expression).term).length > 0;

/**
 * Outside `once` a procedure can only read, and it reads the game as it is now, not as it was at the last prompt.
 * Whatever must stay as it was goes through `once`, and must be JSON.
 */
export class Run implements Game {
  constructor(
    private readonly progress: Progress,
    private readonly prefix = '',
    private readonly guard = new WriteGuard(),
  ) {}

  get state(): Campaign {
    const { state } = this.progress.game;
    return isDraft(state) ? this.guard.view(state) : state;
  }

  get system(): GameSystem {
    return this.progress.game.system;
  }

  get isUnwatched(): boolean {
    return this.progress.game.isUnwatched === true;
  }

  /** The same run with its keys set apart, for a part that may happen several times. */
  part(key: string): Run {
    return new Run(this.progress, `${this.prefix}${key}/`, this.guard);
  }

  once<T>(key: string, action: (table: Table) => T): T {
    const { table, recorded } = this.progress;
    const fullKey = this.prefix + key;
    if (!Object.hasOwn(recorded, fullKey)) {
      if (!table) throw new Pause(null);
      // Boxed, so that a step that returns nothing is recorded too.
      recorded[fullKey] = this.guard.permitting(() => copyOf({ result: action(table) })) as Json;
    }
    return (recorded[fullKey] as { result: T }).result;
  }

  /** Raises a prompt. Gives what `fill` returned for the answer, and the rolls that it declared. */
  ask<T extends object>(
    key: string,
    title: string,
    fill: (form: Form) => T,
    retitle?: Question['retitle'],
  ): T & { rolled: (key: string) => Roll } {
    const { answer, recorded } = this.progress;
    const fullKey = this.prefix + key;
    if (!Object.hasOwn(recorded, fullKey) && answer?.key !== fullKey)
      throw new Pause({ key: fullKey, title, retitle, fill });

    const { values, rolls } = this.once(key, (table) => {
      const form = new Form(answer?.values ?? {}, false);
      const values = fill(form);
      const { fields, problems, objections } = form.page;
      if (problems[0]) refuse(problems[0]);
      insist(table, objections.join(' '));
      const rolls = fields
        .filter((field) => field.kind === 'roll')
        .map(
          ({ key, request }) => [key, throwDice(table, request, answer?.faces[key], answer?.thrown?.[key])] as const,
        );
      return { values, rolls: Object.fromEntries(rolls) };
    });
    return { ...values, rolled: (rollKey) => rolls[rollKey] ?? refuse('That roll was never made.') };
  }

  /** Cancelling a prompt among these steps gives null and ends only them, so that what follows cannot be escaped. */
  unlessCancelled<T>(key: string, steps: () => T): T | null {
    const { progress } = this;
    const fullKey = `${this.prefix}${key} cancelled`;
    if (Object.hasOwn(progress.recorded, fullKey)) return null;
    try {
      return steps();
    } catch (error) {
      if (!(error instanceof Pause && progress.isCancelling)) throw error;
      progress.isCancelling = false;
      progress.recorded[fullKey] = {};
      return null;
    }
  }

  /** Gives undefined if a prompt among these steps has lost its point while it waited, and goes on without it. */
  unlessLapsed<T>(key: string, hasLapsed: () => boolean, steps: () => T): T | undefined {
    const ownKey = `${key} lapsed`;
    if (Object.hasOwn(this.progress.recorded, this.prefix + ownKey)) return undefined;
    try {
      return steps();
    } catch (error) {
      if (!(error instanceof Pause && hasLapsed())) throw error;
      return this.once(ownKey, () => undefined);
    }
  }

  /** Rolls at once, or asks for the faces if the roller uses real dice. A plain number is neither asked for nor logged. */
  roll(key: string, request: RollRequest): Roll {
    return this.rollEach(key, request.label.gm, { roll: request })('roll');
  }

  /** Like `roll`, with one prompt for all of those who use real dice. */
  rollEach(key: string, title: string, requests: Record<string, RollRequest>): (key: string) => Roll {
    const rolls = Object.entries(requests).map(([rollKey, request]) => [rollKey, { request }] as const);
    return this.rollOrAsk(key, title, Object.fromEntries(rolls)).rolled;
  }

  /** Like `rollEach`, for rolls that their prompt may change. Also gives the effects that they are to use up. */
  rollOrAsk(
    key: string,
    title: string,
    open: Record<string, OpenRoll>,
  ): { rolled: (key: string) => Roll; spends: Id[] } {
    const all = Object.entries(open);
    const isAwaited = (table: Table, request: RollRequest) =>
      rollsRealDice(table.state, request) || (request.isCalledFor === true && rollsFromSeat(table, request));
    const awaited = this.once(`${key}?`, (table) =>
      all.flatMap(([rollKey, { request, isChoice }]) =>
        isChoice || (isAwaited(table, request) && hasDice(request.dice)) ? rollKey : [],
      ),
    );
    // Those who were asked for may all have gone since.
    const asked = all.filter(([rollKey]) => awaited.includes(rollKey));
    const fill = (form: Form): { spends?: Id[] } => ({
      spends: asked.flatMap(([rollKey, one]) => {
        const { request, spends } = one.ask?.(form) ?? { request: one.request, spends: [] };
        form.roll(rollKey, request);
        return spends;
      }),
    });
    const typed = asked.length > 0 ? this.ask(`${key}!`, title, fill) : undefined;
    const rolls = new Map(
      all.map(([rollKey, { request }]) => [
        rollKey,
        typed && awaited.includes(rollKey)
          ? typed.rolled(rollKey)
          : this.once(`${key}.${rollKey}`, (table) => throwDice(table, request)),
      ]),
    );
    const rolled = (rollKey: string) => rolls.get(rollKey) ?? refuse('That roll was never made.');
    return { rolled, spends: typed?.spends ?? [] };
  }
}

/** The one door for dice: the faces that the GM typed, or else those that a seat has thrown, or else main's own. */
export function throwDice(table: Table, request: RollRequest, typed = '', thrown?: Roll): Roll {
  const roll = typed.trim() ? readTyped(request, typed) : rollOn(table, request, thrown);
  roll.expression = request.inWords ?? roll.expression;
  for (const die of roll.dice) if (request.mark?.(die, roll)) die.marked = true;
  if (!request.isLoggedLater) logRoll(table, request, roll);
  return roll;
}

const rollOn = ({ faces }: Table, { dice }: RollRequest, thrown?: Roll): Roll =>
  thrown ? refitted(thrown, dice, faces) : rollDice(dice, faces);

function readTyped({ dice, needs, allowsFraction }: RollRequest, typed: string): Roll {
  // Here a comma parts two faces.
  const total = allowsFraction && !typed.includes(',') ? decimalIn(typed.replace(/^\s*=/, '')) : null;
  return total === null ? readRealDice(dice, typed, needs) : { expression: dice, dice: [], total, typed: true };
}

export function logRoll(
  table: Table,
  { label, by, quiet, asKnown }: Pick<RollRequest, 'label' | 'by' | 'quiet' | 'asKnown'>,
  roll: Roll,
): void {
  if (roll.dice.length === 0 && !roll.typed) return;
  record(table, { type: 'roll', who: by ?? null, roll, told: label, quiet });
  const told = asKnown && table.entries.at(-1)?.public;
  const known = told && asKnown();
  if (!known) return;
  const shown = copyOf(withoutSecretModifiers(roll, known));
  // It has a roll already if the roller's statistics are secret.
  told.roll = told.roll ? withoutStatistics(shown) : shown;
}
