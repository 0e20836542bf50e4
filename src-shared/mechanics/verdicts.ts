// Reading a check's dice and finding its outcome. Play judges one throw, and the odds judge every throw alike.
import { isFields, type Json, type JsonObject } from '../base/schemas';
import { boundsOf } from '../dice/bounds';
import { distributionOfTerm } from '../dice/distribution';
import { holds, valueOf } from '../dice/evaluate';
import { isRandom } from '../dice/expression';
import { nameKey, namesIn, type Name, type Scope } from '../dice/formula';
import { jointOf } from '../dice/odds/readings';
import { notationOf } from '../dice/printing';
import { isReading, readingsOf, type Readings } from '../dice/readings';
import type { Roll } from '../dice/roll';
import { certainly, merged, type Tally } from '../dice/tally';
import type { CheckDesign, CheckOutcome } from '../model/steps';
import type { CheckDice } from './check-dice';
import { mentionsIn } from './mentions';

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
  design: CheckDesign;
  dice: CheckDice;
  against: number | null;
  widened: number;
  turns: Record<string, string>;
  /** The roller's names. */
  scope: Scope;
  /** The names that the steps under an outcome may read. */
  wantedBy: (outcome: string | null) => ReadonlySet<string>;
  /** The names that the log's words for an outcome may read. */
  said: ReadonlySet<string>;
}

export type Outcomes = (CheckOutcome & { name: string })[];

const listed = new WeakMap<CheckDesign['outcomes'], Outcomes>();

export function outcomesOf({ outcomes }: CheckDesign): Outcomes {
  const all =
    listed.get(outcomes) ??
    Object.entries(outcomes).map(([name, one]) => (isFields(one) ? { ...one, name } : { when: one, name }));
  listed.set(outcomes, all);
  return all;
}

/** A step that needs to know whether the next check is passed binds this name to `awaited`. */
export const VERDICT = 'saveverdict';

/** The outcome, the one that it is like, the one that that is like, and so on. */
export function kinOf(design: CheckDesign, name: string | null): Outcomes {
  const called = (wanted = '') => outcomesOf(design).find((one) => nameKey(one.name) === nameKey(wanted));
  const kin: Outcomes = [];
  for (let one = called(name ?? ''); one && !kin.includes(one); one = called(one.like)) kin.push(one);
  return kin;
}

/** An outcome is a pass unless its tone is bad. With no tone it goes by the one that it is like, and the last one fails. */
export function isPass(design: CheckDesign, name: string): boolean {
  const kin = kinOf(design, name);
  const judged = kin.find(({ tone }) => tone) ?? kin.at(-1);
  return judged?.tone
    ? judged.tone !== 'bad'
    : judged !== kinOf(design, outcomesOf(design).at(-1)?.name ?? null).at(-1);
}

const conditionsIn = (design: CheckDesign) => [
  ...outcomesOf(design).map(({ when }) => when),
  ...Object.values(design.readings ?? {}),
];

const namesReadBy = (design: CheckDesign) => conditionsIn(design).flatMap((formula) => namesIn(formula));

export const needsAgainst = (design: CheckDesign): boolean =>
  outcomesOf(design).some(({ when }) => namesIn(when).some(([name]) => name === 'against' || name === 'margin'));

/** What has to be read from the faces. */
export function readingsFor({ design, dice, wantedBy, said }: Trial): string[] {
  const wanted = [null, ...outcomesOf(design).map(({ name }) => name)].flatMap((outcome) => [...wantedBy(outcome)]);
  const names = new Set([...namesReadBy(design).map((name) => name.join('.')), ...wanted, ...said]);
  return [...names].filter((name) => isReading(name, dice));
}

/** `top` is the most that `natural` can be. `faces` is missing in the odds, so nothing that they count may rest on it. */
function judge(trial: Trial, readings: Readings, total: number, faces?: number[]): Verdict {
  const { design, against, widened, turns } = trial;
  const values: JsonObject = {
    ...readings,
    total,
    against,
    margin: total - (against ?? 0),
    widened,
    faces: faces ?? [],
  };
  const scope: Scope = (name) => {
    const key = name.length === 1 ? (name[0] ?? '') : name.join('.');
    if (key === 'joined' || key === 'top') return foreknown(trial, key);
    return Object.hasOwn(values, key) ? values[key] : trial.scope(name);
  };
  for (const [name, formula] of Object.entries(design.readings ?? {})) values[nameKey(name)] = valueOf(formula, scope);

  const isOpen = against === null && needsAgainst(design);
  const found = isOpen ? undefined : outcomesOf(design).find(({ when }) => holds(when, scope));
  const outcome = found ? (turns[nameKey(found.name)] ?? found.name) : null;
  return verdictOf(trial, outcome, values, faces !== undefined);
}

/** What a check knows before its dice fall. */
const FOREKNOWN = ['trait', 'traitname', 'top', 'joined'];

function foreknown({ dice, scope }: Trial, name: string): Json | undefined {
  return name === 'joined' ? dice.joined : name === 'top' ? boundsOf(dice.dice).most : scope([name]);
}

function verdictOf(trial: Trial, outcome: string | null, values: JsonObject, isLogged: boolean): Verdict {
  const wanted = trial.wantedBy(outcome);
  for (const name of FOREKNOWN) {
    const value = wanted.has(name) || trial.said.has(name) ? foreknown(trial, name) : undefined;
    if (value !== undefined) values[name] ??= value;
  }
  return { outcome, kept: keptOf(values, wanted), ...(isLogged && { said: keptOf(values, trial.said) }) };
}

function keptOf(values: JsonObject, wanted: ReadonlySet<string>): JsonObject {
  const kept: JsonObject = {};
  for (const name in values) {
    if (!wanted.has(name)) continue;
    const [head = '', face] = name.split('.');
    kept[head] = face ? { ...(kept[head] as JsonObject | undefined), [face]: values[name] } : values[name];
  }
  return kept;
}

/** For an outcome that a modifier decrees. Whatever would have been read from the dice is 0. */
export function decreed(trial: Trial, outcome: string): Verdict {
  const readings = Object.entries(trial.design.readings ?? {});
  const blank = [...readingsFor(trial), ...readings.map(([name]) => nameKey(name)), 'total', 'margin'];
  const values: JsonObject = {
    ...Object.fromEntries(blank.map((name) => [name, 0])),
    against: trial.against,
    faces: [],
  };
  const isKnown = (name: Name) => !blank.includes(name.join('.')) && trial.scope(name) !== undefined;
  for (const [name, formula] of readings)
    if (namesIn(formula).every(isKnown)) values[nameKey(name)] = valueOf(formula, trial.scope);
  return verdictOf(trial, outcome, values, true);
}

/** Without the faces, only a plain bonus can be taken off the total. */
export const needsFaces = (trial: Trial): boolean =>
  readingsFor(trial).some((name) => name !== 'natural' || isRandom(trial.dice.added));

export function verdictOn(trial: Trial, roll: Roll): Verdict {
  const { dice } = trial;
  const bonus = dice.added.kind === 'number' ? dice.added.value : 0;
  const readings =
    roll.dice.length > 0 ? readingsOf(dice, roll.dice, readingsFor(trial)) : { natural: roll.total - bonus };
  const faces = roll.dice.map(({ face }) => face);
  return { ...judge(trial, readings, roll.total, faces), roll };
}

export function totalsOf({ dice }: Trial): Tally<number> {
  const whole = { kind: 'arithmetic', operator: '+', left: dice.dice, right: dice.added } as const;
  return distributionOfTerm(whole).totals;
}

const MOST_REMEMBERED = 2000;
const foreseen = new WeakMap<object, Map<string, Tally<Verdict>>>();

/** `place` is the step. A crowd of targets has only a few kinds of check, so each kind is worked out once. */
export function verdictsOn(trial: Trial, place: object): Tally<Verdict> {
  const { design, dice, against, widened, turns, scope } = trial;
  const wanted = readingsFor(trial);
  const others = namesReadBy(design).map((name) => (wanted.includes(name.join('.')) ? null : scope(name)));
  others.push(scope(['trait']), scope(['traitname']));
  const notations = [dice.dice, dice.beside, dice.added].map((term) => term && notationOf(term));
  const kept = outcomesOf(design).map(({ name }) => trial.wantedBy(name).size);
  const key = JSON.stringify([notations, dice.joined, against, widened, turns, others, kept, mentionsIn(design).size]);

  const known = foreseen.get(place) ?? new Map<string, Tally<Verdict>>();
  if (known.size > MOST_REMEMBERED) known.clear();
  const verdicts = known.get(key) ?? judgeAll(trial, wanted);
  foreseen.set(place, known.set(key, verdicts));
  return verdicts;
}

function judgeAll(trial: Trial, wanted: string[]): Tally<Verdict> {
  const { dice } = trial;
  const throws = jointOf(dice, [...new Set(['natural', ...wanted])]);
  const bonuses = dice.added.kind === 'number' ? certainly(dice.added.value) : distributionOfTerm(dice.added).totals;
  const outcomes = throws.outcomes.flatMap(([readings, ways]) =>
    bonuses.outcomes.map(([bonus, more]): [Verdict, bigint] => [
      judge(trial, readings, (readings.natural ?? 0) + bonus),
      ways * more,
    ]),
  );
  // The odds list what they meet in the order that they meet it, which should be that of the outcomes.
  const order = outcomesOf(trial.design).map(({ name }): string | null => name);
  outcomes.sort(([a], [b]) => order.indexOf(a.outcome) - order.indexOf(b.outcome));
  return merged({ outcomes, ways: throws.ways * bonuses.ways }, (verdict) => JSON.stringify(verdict));
}
