// The check step: one roll, or a grid of them, and then the steps under each outcome.
import { capitalized } from '../../base/words';
import { boundsOf } from '../../dice/bounds';
import { numberOf, termOf, valueOf } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import { nameKey } from '../../dice/formula';
import { breakdownOf } from '../../dice/parts';
import { notationOf } from '../../dice/printing';
import { DEFAULTS, type Form } from '../../kernel/form';
import type { Scene, Sequel } from '../../kernel/scene';
import type { StepOf } from '../../model/steps';
import { plus } from '../check-dice';
import { drawFor } from '../check-draws';
import { prepare } from '../check-lines';
import { askOneOff, oneOffIn, settledIn } from '../check-modifiers';
import { pairingsFor, type Pairing } from '../check-pairings';
import { planOf, type CheckPlan } from '../check-plan';
import { favoursLow } from '../outcome-tones';
import { checkCalled, titleOf } from '../check-titles';
import { decreed, totalsOf, type Trial, type Verdict } from '../verdicts';
import { concluded, type Attempt } from './outcomes';

type Step = StepOf<'check'>;

const quietSteps = new WeakMap<Step, Step>();

/** The same object each time, since the odds remember their work by the step. */
function quietly(step: Step): Step {
  const quiet = quietSteps.get(step) ?? {
    ...step,
    quiet: true,
    overrule: false,
    shows: { Hit: '{settled.label} hits {target}' },
  };
  quietSteps.set(step, quiet);
  return quiet;
}

export function check(written: Step, scene: Scene): Sequel {
  const { stage, system } = scene;
  const settled = nameKey(written.check) === 'attack' ? settledIn(scene) : undefined;
  const plan = planOf(system, settled ? quietly(written) : written);
  const { step, design, against } = plan;
  const pairings = pairingsFor(scene, plan);
  const first = pairings[0];
  if (!first) return undefined;

  const sceneOf = ({ about }: Pairing) => (about ? scene.with({ targets: [about.id] }) : scene);
  const figures = pairings.map((pairing) => figureIn(against, sceneOf(pairing)));
  if (figures.includes('dice')) return opposed(plan, first);

  const isOthers = first.roller.id !== scene.actorIfAny?.id;
  const title = () => (step.title ? scene.line(step.title).gm : titleOf(sceneOf(first), plan, first.roller, isOthers));
  const form = settled ? DEFAULTS : step.quiet ? stage.form : stage.ask(title, isOthers && !step.joins);
  const hasRows = !plan.isActors || pairings.length > 1;
  const isEditable = step.editable && form.isShown && against !== undefined && !plan.isAgainstTarget;
  const edited = isEditable
    ? form.adjustable('against', breakdownOf(design.term ?? 'Against', against, scene.scope))
    : undefined;
  const asked = figures.includes(null) ? askForFigure(plan, form) : null;
  const oneOff = oneOffIn(settled?.oneOff ?? (step.quiet ? '' : askOneOff(form)));

  const terms = { plan, oneOff, switched: settled?.switched };
  const lines = pairings.map((pairing, at) => {
    const row = hasRows && pairing.about ? { key: pairing.about.id, label: pairing.about.name } : undefined;
    const own = row ? form.row(row.key, row.label) : form;
    return prepare(sceneOf(pairing), terms, pairing, own, edited ?? (figures[at] as number | null) ?? asked, row);
  });
  const rolling = lines.filter(({ result }) => result === undefined);
  if (design.assumed) stage.foresight?.assume(scene.line(design.assumed).gm);
  if (rolling[0] && !isOthers && !step.quiet) {
    const { trial } = rolling[0];
    // A chart can only shade the totals that are too low.
    const isLowGood = stage.foresight && (design.under ?? favoursLow(plan.outcomes));
    stage.foresight?.chart(() => totalsOf(trial), isLowGood ? null : trial.against, design.name);
    if (design.anyTotal) warnIfOutOfReach(scene, trial);
  }

  const next = (verdicts: Verdict[]) => {
    for (const { pairing, learned, spends } of lines) {
      if (learned) stage.learn(pairing.roller, learned);
      for (const effect of spends) stage.useUp(effect);
    }
    const attempts = lines.map((line): Attempt => {
      const { pairing, subject, trial, result } = line;
      const { roller, opponent, about } = pairing;
      const verdict = verdicts[rolling.indexOf(line)] ?? decreed(trial, result ?? '');
      return { roller, opponent, about, subject, against: trial.against, scene: line.scene, verdict };
    });
    return concluded(scene, plan, attempts);
  };
  const isUntitled = step.quiet && step.with !== undefined && against !== undefined;
  const called = (label: string) => `${label}: ${checkCalled(sceneOf(first), plan, first.roller)}`;
  return { draws: rolling.map(drawFor), next, title: isUntitled ? called : undefined };
}

/** What a check is against: a number, nothing that is known, or dice that the other side has yet to roll. */
function figureIn(against: Step['against'], { scope }: Scene): number | null | 'dice' {
  if (against === undefined) return null;
  const term = termOf(against, scope);
  if (isRandom(term)) return 'dice';
  if (term.kind === 'number' && term.value !== 0) return term.value;
  return valueOf(against, scope) === null ? null : Math.floor(numberOf(against, scope));
}

const USUAL_FIGURE = 10;

/** With nothing to be against, a check has no outcome, and none of the steps under its outcomes would run. */
function askForFigure({ step, design, reading }: CheckPlan, form: Form): number | null {
  if (!reading.needsAgainst || !step.then || step.overrule) return null;
  return form.number('against', USUAL_FIGURE, { label: capitalized(design.term ?? 'difficulty') });
}

/** For a check whose dice may not be the table's own. Past a wait there is no prompt yet, so the odds say it. */
function warnIfOutOfReach({ stage: { form, foresight } }: Scene, { plan: { design }, dice, against }: Trial): void {
  if (against === null || !(form.isShown || foresight)) return;
  const whole = plus(dice.dice, dice.added);
  const { most } = boundsOf(whole);
  if (most >= against) return;
  const warning = `${design.term ?? 'A total of'} ${against} is out of reach: ${notationOf(whole)} makes ${most} at best.`;
  if (form.isShown) form.note(`${warning} A total can be typed in.`);
  else foresight?.assume(warning);
}

/** The other side rolls first, and the check is then against its total. */
function opposed({ step, against = 0, isAgainstTarget }: CheckPlan, { roller, opponent }: Pairing): Sequel {
  const isTargets = opponent !== undefined && isAgainstTarget;
  const who = isTargets ? 'target' : 'actor';
  const label = roller === opponent || !opponent ? 'The opposition rolls' : '{who} rolls against it';
  const steps = [
    { roll: against, as: 'opposition', who, label, ...(step.secret !== undefined && { secret: step.secret }) },
    { ...step, against: 'opposition' },
  ];
  return [{ steps: isTargets ? [{ each: 'targets', do: steps }] : steps }];
}
