// Reading a check's dice and finding its outcome. Play judges one throw, and the odds judge every throw alike.
import { entryOf } from '../base/maps';
import { isFields, type Json, type JsonObject } from '../base/schemas';
import { boundsOf } from '../dice/bounds';
import { distributionOfTerm } from '../dice/distribution';
import { holds, valueOf } from '../dice/evaluate';
import { isRandom } from '../dice/expression';
import { nameKey, namesIn, type Name, type Scope } from '../dice/formula';
import { jointOf } from '../dice/odds/readings';
import { notationOf } from '../dice/printing';
import { readingsAmong, readingsOf, type Readings } from '../dice/readings';
import { remembered } from '../dice/remembered';
import type { Roll } from '../dice/roll';
import { certainly, type Tally } from '../dice/tally';
import type { CheckDesign, CheckOutcome } from '../model/steps';
import type { CheckDice } from './check-dice';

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
  /** The names that the steps under an outcome may read. For one step, it gives the very same set each time. */
  wantedBy: (outcome: string | null) => ReadonlySet<string>;
  /** The names that the log's words for an outcome may read. */
  said: ReadonlySet<string>;
}

export type Outcomes = (CheckOutcome & { name: string })[];

const listed = new WeakMap<CheckDesign['outcomes'], Outcomes>();

export const outcomesOf = ({ outcomes }: CheckDesign): Outcomes =>
  entryOf(listed, outcomes, () =>
    Object.entries(outcomes).map(([name, one]) => (isFields(one) ? { ...one, name } : { when: one, name })),
  );

/** A step that needs to know whether the next check is passed binds this name to `awaited`. */
export const VERDICT = 'saveverdict';

const kindred = new WeakMap<CheckDesign['outcomes'], Map<string | null, Outcomes>>();

/** The outcome, the one that it is like, the one that that is like, and so on. */
export function kinOf(design: CheckDesign, name: string | null): Outcomes {
  return entryOf(
    entryOf(kindred, design.outcomes, () => new Map()),
    name,
    () => findKinOf(design, name),
  );
}

function findKinOf(design: CheckDesign, name: string | null): Outcomes {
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

const namesRead = new WeakMap<CheckDesign, ReadonlyMap<string, Name>>();

/** Each once, by its dotted path. */
const namesReadBy = (design: CheckDesign) =>
  entryOf(namesRead, design, () => {
    const names = conditionsIn(design).flatMap((formula) => namesIn(formula));
    return new Map(names.map((name) => [name.join('.'), name]));
  });

export const needsAgainst = (design: CheckDesign): boolean =>
  outcomesOf(design).some(({ when }) => namesIn(when).some(([name]) => name === 'against' || name === 'margin'));

const candidates = new WeakMap<ReadonlySet<string>, string[]>();

/** All that the check, its steps or its words may read. */
const namesFor = ({ design, wantedBy, said }: Trial) =>
  entryOf(candidates, wantedBy(null), () => {
    const wanted = [null, ...outcomesOf(design).map(({ name }) => name)].flatMap((outcome) => [...wantedBy(outcome)]);
    return [...new Set([...namesReadBy(design).keys(), ...wanted, ...said])];
  });

/** What has to be read from the faces. */
const readingsFor = (trial: Trial): string[] => readingsAmong(namesFor(trial), trial.dice);

/** `top` is the most that `natural` can be. `faces` is missing in the odds, so nothing that they count may rest on it. */
function judgeOf(trial: Trial): (readings: Readings, total: number, faces?: number[]) => Verdict {
  const { design, dice, against, widened, turns } = trial;
  const derived = Object.entries(design.readings ?? {}).map(([name, formula]) => ({ key: nameKey(name), formula }));
  const outcomes = against === null && needsAgainst(design) ? [] : outcomesOf(design);
  let values: JsonObject = {};

  // Whatever is not read from the dice is the same for every throw.
  const fixed = new Map<string, Json | undefined>();
  const scope: Scope = (name) => {
    const key = name.length === 1 ? (name[0] ?? '') : name.join('.');
    if (key === 'joined') return dice.joined;
    if (key !== 'top' && Object.hasOwn(values, key)) return values[key];
    if (!fixed.has(key)) fixed.set(key, key === 'top' ? foreknown(trial, key) : trial.scope(name));
    return fixed.get(key);
  };
  const fits = ({ when }: CheckOutcome) => holds(when, scope);

  return (readings, total, faces) => {
    values = Object.assign({}, readings, {
      total,
      against,
      margin: total - (against ?? 0),
      widened,
      faces: faces ?? [],
    });
    for (const { key, formula } of derived) values[key] = valueOf(formula, scope);
    const found = outcomes.find(fits);
    const outcome = found ? (turns[nameKey(found.name)] ?? found.name) : null;
    return verdictOf(trial, outcome, values, faces !== undefined);
  };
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
  return { ...judgeOf(trial)(readings, roll.total, faces), roll };
}

export function totalsOf({ dice }: Trial): Tally<number> {
  const whole = { kind: 'arithmetic', operator: '+', left: dice.dice, right: dice.added } as const;
  return distributionOfTerm(whole).totals;
}

const FROM_THE_TRIAL = new Set(['total', 'against', 'margin', 'widened', 'faces', 'joined', 'top']);
const MOST_REMEMBERED = 2000;
const foreseen = new WeakMap<object, Map<string, Tally<Verdict>>>();

/** A crowd of targets has only a few kinds of check, so each kind is worked out once for a step. */
export function verdictsOn(trial: Trial): Tally<Verdict> {
  const { design, dice, against, widened, turns, scope } = trial;
  const wanted = readingsFor(trial);
  const isOwn = (key: string) => FROM_THE_TRIAL.has(key) || wanted.includes(key);
  const others = [...namesReadBy(design)].map(([key, name]) => (isOwn(key) ? null : scope(name)));
  if (namesFor(trial).some((name) => name.startsWith('trait'))) others.push(scope(['trait']), scope(['traitname']));
  const notations = [dice.dice, dice.beside, dice.added].map((term) => term && notationOf(term));
  const key = JSON.stringify([notations, dice.joined, against, widened, turns, others]);

  const known = entryOf(foreseen, trial.wantedBy(null), () => new Map<string, Tally<Verdict>>());
  if (known.size > MOST_REMEMBERED) known.clear();
  return entryOf(known, key, () => judgeAll(trial, wanted));
}

function judgeAll(trial: Trial, wanted: string[]): Tally<Verdict> {
  const { dice } = trial;
  const judge = judgeOf(trial);
  const throws = jointOf(dice, wanted.includes('natural') ? wanted : ['natural', ...wanted]);
  const bonuses = dice.added.kind === 'number' ? certainly(dice.added.value) : distributionOfTerm(dice.added).totals;
  const alike = new Map<string, [Verdict, bigint]>();
  for (const [readings, ways] of throws.outcomes) {
    for (const [bonus, more] of bonuses.outcomes) {
      const verdict = judge(readings, (readings.natural ?? 0) + bonus);
      entryOf(alike, keyOf(verdict), (): [Verdict, bigint] => [verdict, 0n])[1] += ways * more;
    }
  }
  // The odds list what they meet in the order that they meet it, which should be that of the outcomes.
  const order = outcomesOf(trial.design).map(({ name }): string | null => name);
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
