// What follows from a check's step and the game's rules alone. It is worked out once, however often the check is made.
import { entryOf } from '../base/maps';
import type { Expression } from '../dice/fields';
import { nameKey, namesIn, type Name } from '../dice/formula';
import { isBuiltIn } from '../dice/readings';
import type { GameSystem } from '../kernel/system';
import { asList } from '../model/modifier';
import type { Rules } from '../model/rules';
import type { CheckDesign, StepOf, Steps } from '../model/steps';
import { needsAgainst, outcomeCalled, outcomesOf, type NamedOutcome } from './check-outcomes';
import { mentionsIn } from './mentions';
import { ruleNamed, type Named } from './rulebook';

type Step = StepOf<'check'>;

/** One outcome, as this step has it. */
export interface Branch {
  outcome: NamedOutcome;
  /** Its own, and then those that the step gives it. */
  steps: Steps[];
  says: string | undefined;
  isHit: boolean;
}

/** The names that are read once the dice have fallen. */
interface Reading {
  /** The design's own `readings`. */
  derived: { key: string; formula: Expression }[];
  needsAgainst: boolean;
  /** By the outcomes' conditions and the readings. Each once, by its dotted path. */
  byCheck: ReadonlyMap<string, Name>;
  /** By the steps under each outcome. Null is for none. */
  bySteps: ReadonlyMap<string | null, ReadonlySet<string>>;
  /** By the log's words for any outcome. */
  byWords: ReadonlySet<string>;
  all: string[];
  /** Those of them that any dice have. */
  fromFaces: string[];
}

export function under<Value>(byOutcome: Record<string, Value> | undefined, { key }: NamedOutcome): Value | undefined {
  for (const name in byOutcome) if (nameKey(name) === key) return byOutcome[name];
  return undefined;
}

export const mentionsTarget = (formula: Expression | undefined): boolean =>
  formula !== undefined && namesIn(formula).some(([name]) => name === 'target');

export class CheckPlan {
  readonly rules: Rules;
  readonly design: Named<CheckDesign>;
  readonly outcomes: NamedOutcome[];
  readonly branches: Branch[];
  readonly isAttack: boolean;
  readonly isActors: boolean;
  readonly against: Expression | undefined;
  readonly isAgainstTarget: boolean;
  /** What modifiers and triggers know it by. */
  readonly words: string[];
  readonly takesWeaponTags: boolean;
  /** Those in its dice, and in what is added to them. */
  readonly names: Name[];
  private known: Reading | undefined;

  constructor(
    system: GameSystem,
    readonly step: Step,
  ) {
    const design = ruleNamed(system, 'checks', step.check);
    this.rules = system.rules;
    this.design = design;
    this.outcomes = outcomesOf(design);
    this.branches = this.outcomes.map((outcome) => ({
      outcome,
      steps: [outcome.do, outcome.kin.map((one) => under(step.then, one)).find(Boolean)].filter((one) => !!one),
      says: under(step.says, outcome) ?? outcome.says,
      isHit: outcome.kin.some(({ key }) => key === 'hit'),
    }));
    this.isAttack = nameKey(design.name) === 'attack';
    this.isActors = nameKey(step.who ?? 'actor') === 'actor';
    this.against = step.against ?? design.against;
    this.isAgainstTarget = mentionsTarget(this.against);
    this.words = [design.name, 'check', ...(design.tags ?? []), ...(step.tags ?? [])];
    this.takesWeaponTags = step.dice === undefined && mentionsIn(design).has('weapon');
    this.names = [step.dice ?? design.dice, design.add ?? 0, step.add ?? 0].flatMap((formula) => namesIn(formula));
  }

  branchFor(name: string | null): Branch | undefined {
    const found = this.branches.find(({ outcome }) => outcome.name === name);
    return found ?? this.branches.find(({ outcome }) => outcome === outcomeCalled(this.outcomes, name));
  }

  get reading(): Reading {
    return (this.known ??= this.findReading());
  }

  private findReading(): Reading {
    const { step, design, outcomes } = this;
    const derived = Object.entries(design.readings ?? {}).map(([name, formula]) => ({ key: nameKey(name), formula }));
    const conditions = [...outcomes.map(({ when }) => when), ...derived.map(({ formula }) => formula)];
    const byCheck = new Map(conditions.flatMap((formula) => namesIn(formula)).map((name) => [name.join('.'), name]));
    const exported = step.as ? ['total', ...derived.map(({ key }) => key)] : [];
    const bySteps = new Map(
      [null, ...outcomes.map(({ name }) => name)].map((name) => [
        name,
        new Set([...this.readUnder(name), ...exported]),
      ]),
    );
    const byWords = new Set([...mentionsIn({ says: [step.says, outcomes.map(({ says }) => says)] }), 'score']);
    const all = [...new Set([...byCheck.keys(), ...[...bySteps.values()].flatMap((some) => [...some]), ...byWords])];
    const fromFaces = all.filter(isBuiltIn);
    return { derived, needsAgainst: needsAgainst(design), byCheck, bySteps, byWords, all, fromFaces };
  }

  /** The GM or a trigger may put another outcome in its place. */
  private readUnder(outcome: string | null): string[] {
    const { triggers = [] } = this.rules;
    const own = this.step.overrule ? this.outcomes.map(({ name }) => name) : asList(outcome ?? undefined);
    const possible = [...own, ...triggers.flatMap(({ becomes }) => becomes ?? [])];
    const readers = [
      ...possible.flatMap((name) => this.branchFor(name)?.steps ?? []),
      ...triggers.filter(({ on }) => on === 'check'),
    ];
    return readers.flatMap((reader) => [...mentionsIn(reader)]);
  }
}

const plans = new WeakMap<Rules, WeakMap<Step, CheckPlan>>();

export function planOf(system: GameSystem, step: Step): CheckPlan {
  const known = entryOf(plans, system.rules, () => new WeakMap());
  return known.get(step) ?? entryOf(known, step, () => new CheckPlan(system, step));
}
