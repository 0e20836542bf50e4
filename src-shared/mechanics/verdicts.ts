// Reading a check's dice and finding its outcome. Play judges one throw, and the odds judge every throw alike.
import { entryOf } from '../base/maps';
import type { Json, JsonObject } from '../base/schemas';
import { boundsOf } from '../dice/bounds';
import { distributionOfTerm } from '../dice/distribution';
import { holds, valueOf } from '../dice/evaluate';
import { isRandom } from '../dice/expression';
import { namesIn, type Name, type Scope } from '../dice/formula';
import { jointOf } from '../dice/odds/readings';
import { notationOf } from '../dice/printing';
import { labelsOf, readingsAmong, readingsOf, type Readings } from '../dice/readings';
import { remembered } from '../dice/remembered';
import type { Roll } from '../dice/roll';
import { certainly, type Tally } from '../dice/tally';
import type { CheckDice } from './check-dice';
import type { CheckPlan } from './check-plan';

export interface Verdict {
  /** Null for a check that needs something to be against, and has nothing. */
  outcome: string | null;
  /** The readings that the steps to come may name. */
  kept: JsonObject;
  /** Those that the log's words for it name. They are apart, since rollers who are `kept` alike share their steps. */
  said?: JsonObject;
  /** Missing in the odds, and where the outcome needed no roll. */
  roll?: Roll;
}

/** All that a verdict rests on, but for the dice as they fall. */
export interface Trial {
  plan: CheckPlan;
  dice: CheckDice;
  against: number | null;
  widened: number;
  turns: Record<string, string>;
  /** The roller's names. */
  scope: Scope;
  /** False where the log has no words. */
  isWorded: boolean;
}

/** What has to be read from the faces. */
const readingsFor = ({ plan: { reading }, dice }: Trial): string[] =>
  labelsOf(dice).length > 0 ? readingsAmong(reading.all, dice) : reading.fromFaces;

/**
 * `top` is the most that `natural` can be. `faces` is missing in the odds, so nothing that they count may rest on it.
 * `others` gives the names that are not read from the dice.
 */
function judged(trial: Trial, others: Scope, readings: Readings, total: number, roll?: Roll): Verdict {
  const { plan, against, widened, turns } = trial;
  const faces = roll ? roll.dice.map(({ face }) => face) : [];
  const values: JsonObject = { total, against, margin: total - (against ?? 0), widened, faces };
  for (const name in readings) if (!Object.hasOwn(values, name)) values[name] = readings[name];
  const scope: Scope = (name) => {
    const key = name.length === 1 ? (name[0] ?? '') : name.join('.');
    if (key === 'joined' || key === 'top' || key === 'rolledwith') return foreknown(trial, key);
    return Object.hasOwn(values, key) ? values[key] : others(name);
  };
  for (const { key, formula } of plan.reading.derived) values[key] = valueOf(formula, scope);
  const isOpen = against === null && plan.reading.needsAgainst;
  const found = isOpen ? undefined : plan.outcomes.find(({ when }) => holds(when, scope));
  return verdictOf(trial, found ? (turns[found.key] ?? found.name) : null, values, !!roll, roll);
}

/** What a check knows before its dice fall. */
const FOREKNOWN = ['trait', 'traitname', 'top', 'joined', 'rolledwith'];

function foreknown({ dice, scope }: Trial, name: string): Json | undefined {
  if (name === 'rolledwith') return dice.rolledWith;
  return name === 'joined' ? dice.joined : name === 'top' ? boundsOf(dice.dice).most : scope([name]);
}

function verdictOf(trial: Trial, outcome: string | null, values: JsonObject, isLogged: boolean, roll?: Roll): Verdict {
  const { bySteps, byWords } = trial.plan.reading;
  const wanted = bySteps.get(outcome) ?? bySteps.get(null) ?? byWords;
  const isSaid = isLogged && trial.isWorded;
  for (const name of FOREKNOWN) {
    const value = wanted.has(name) || (isSaid && byWords.has(name)) ? foreknown(trial, name) : undefined;
    if (value !== undefined) values[name] ??= value;
  }
  return { outcome, kept: keptOf(values, wanted), said: isSaid ? keptOf(values, byWords) : undefined, roll };
}

const partsOf = remembered((name) => name.split('.'));

function keptOf(values: JsonObject, wanted: ReadonlySet<string>): JsonObject {
  const kept: JsonObject = {};
  for (const name in values) {
    if (!wanted.has(name)) continue;
    const [head = '', face] = partsOf(name);
    if (face) ((kept[head] ??= {}) as JsonObject)[face] = values[name];
    else kept[head] = values[name];
  }
  return kept;
}

/** For an outcome that a modifier decrees. Whatever would have been read from the dice is 0. */
export function decreed(trial: Trial, outcome: string): Verdict {
  const { derived } = trial.plan.reading;
  const blank = [...readingsFor(trial), ...derived.map(({ key }) => key), 'total', 'margin'];
  const values: JsonObject = {
    ...Object.fromEntries(blank.map((name) => [name, 0])),
    against: trial.against,
    faces: [],
  };
  const isKnown = (name: Name) => !blank.includes(name.join('.')) && trial.scope(name) !== undefined;
  for (const { key, formula } of derived)
    if (namesIn(formula).every(isKnown)) values[key] = valueOf(formula, trial.scope);
  return verdictOf(trial, outcome, values, true);
}

/** Without the faces, only a plain bonus can be taken off the total. */
const takesFaces = (wanted: readonly string[], { added }: CheckDice) =>
  wanted.some((name) => name !== 'natural' || isRandom(added));

export const needsFaces = (trial: Trial): boolean => takesFaces(readingsFor(trial), trial.dice);

export function verdictOn(trial: Trial, roll: Roll): Verdict {
  const { dice } = trial;
  const wanted = readingsFor(trial);
  const bonus = dice.added.kind === 'number' ? dice.added.value : 0;
  const isRead = roll.dice.length > 0 && (dice.added.kind !== 'number' || takesFaces(wanted, dice));
  const readings = isRead ? readingsOf(dice, roll.dice, wanted) : { natural: roll.total - bonus };
  return judged(trial, trial.scope, readings, roll.total, roll);
}

export function totalsOf({ dice }: Trial): Tally<number> {
  const whole = { kind: 'arithmetic', operator: '+', left: dice.dice, right: dice.added } as const;
  return distributionOfTerm(whole).totals;
}

const FROM_THE_TRIAL = new Set(['total', 'against', 'margin', 'widened', 'faces', 'joined', 'top', 'rolledwith']);
const MOST_REMEMBERED = 2000;
const foreseen = new WeakMap<CheckPlan, Map<string, Tally<Verdict>>>();

/** A crowd of targets has only a few kinds of check, so each kind is worked out once for a step. */
export function verdictsOn(trial: Trial): Tally<Verdict> {
  const { plan, dice, against, widened, turns, scope } = trial;
  const wanted = readingsFor(trial);
  const isOwn = (key: string) => FROM_THE_TRIAL.has(key) || wanted.includes(key);
  const others = [...plan.reading.byCheck].map(([key, name]) => (isOwn(key) ? null : scope(name)));
  if (plan.reading.all.some((name) => name.startsWith('trait'))) others.push(scope(['trait']), scope(['traitname']));
  const notations = [dice.dice, dice.beside, dice.added].map((term) => term && notationOf(term));
  const key = JSON.stringify([notations, dice.joined, dice.rolledWith, against, widened, turns, others]);

  const known = entryOf(foreseen, plan, () => new Map<string, Tally<Verdict>>());
  if (known.size > MOST_REMEMBERED) known.clear();
  return entryOf(known, key, () => judgeAll(trial, wanted));
}

function judgeAll(trial: Trial, wanted: string[]): Tally<Verdict> {
  const { dice } = trial;
  // Whatever is not read from the dice is the same for every throw.
  const fixed = new Map<Name, Json | undefined>();
  const others: Scope = (name) => {
    if (!fixed.has(name)) fixed.set(name, trial.scope(name));
    return fixed.get(name);
  };
  const throws = jointOf(dice, wanted.includes('natural') ? wanted : ['natural', ...wanted]);
  const bonuses = dice.added.kind === 'number' ? certainly(dice.added.value) : distributionOfTerm(dice.added).totals;
  const alike = new Map<string, [Verdict, bigint]>();
  for (const [readings, ways] of throws.outcomes) {
    for (const [bonus, more] of bonuses.outcomes) {
      const verdict = judged(trial, others, readings, (readings.natural ?? 0) + bonus);
      entryOf(alike, keyOf(verdict), (): [Verdict, bigint] => [verdict, 0n])[1] += ways * more;
    }
  }
  // The odds list what they meet in the order that they meet it, which should be that of the outcomes.
  const order = trial.plan.outcomes.map(({ name }): string | null => name);
  const outcomes = [...alike.values()].sort(([a], [b]) => order.indexOf(a.outcome) - order.indexOf(b.outcome));
  return { outcomes, ways: throws.ways * bonuses.ways };
}

/** The same for two verdicts of one step if the steps to come cannot tell them apart. */
export function keyOf({ outcome, kept }: Verdict): string {
  let key = `${outcome}`;
  for (const name in kept) {
    const value = kept[name];
    key += typeof value === 'number' ? ` ${name} ${value}` : ` ${name} ${JSON.stringify(value)}`;
  }
  return key;
}
