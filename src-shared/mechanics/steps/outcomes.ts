// What follows from a check's verdicts: the log, the odds' marks, and the steps under each outcome.
import type { JsonObject } from '../../base/schemas';
import { holds } from '../../dice/evaluate';
import { nameKey } from '../../dice/formula';
import { record } from '../../kernel/log';
import type { Tone } from '../../kernel/odds';
import type { NamedStep, Scene } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { asList } from '../../model/modifier';
import { presentCharacter } from '../../model/people';
import type { Block } from '../../model/progress';
import type { CheckDesign, StepOf, Steps, Trigger } from '../../model/steps';
import { isNamedBy, subjectOf, type Subject } from '../modifiers';
import { ruleNamed, type Named } from '../rulebook';
import { triggeredFor } from '../triggers';
import { isPass, keyOf, kinOf, outcomesOf, VERDICT, type Outcomes, type Verdict } from '../verdicts';

type Step = StepOf<'check'>;

export interface Attempt {
  roller: Character;
  opponent: Character | undefined;
  about: Character | undefined;
  subject: Subject;
  against: number | null;
  /** With the roller as `who`. */
  scene: Scene;
  verdict: Verdict;
  isOverruled?: boolean;
}

function under<Value>(byOutcome: Record<string, Value> | undefined, outcome: string | undefined): Value | undefined {
  if (!byOutcome || outcome === undefined) return undefined;
  const key = Object.keys(byOutcome).find((other) => nameKey(other) === nameKey(outcome));
  return key === undefined ? undefined : byOutcome[key];
}

const outcomeNamed = (design: CheckDesign, name: string | null) => outcomesOf(design).find((one) => one.name === name);

export function stepsUnder({ then }: Step, design: CheckDesign, name: string): Steps[] {
  const kin = kinOf(design, name);
  const written = kin.map((one) => under(then, one.name)).find(Boolean);
  return [kin[0]?.do, written].filter((steps) => steps !== undefined);
}

export function concluded(
  scene: Scene,
  step: Step,
  design: Named<CheckDesign>,
  attempts: Attempt[],
  isFinal = false,
): Block[] {
  // With nothing to be against, the GM is offered the first outcome that is no critical.
  const usual = step.overrule ? outcomesOf(design).find(({ critical }) => !critical)?.name : undefined;
  const judged = attempts.map((one) =>
    usual && !one.verdict.outcome ? { ...one, verdict: { ...one.verdict, outcome: usual } } : one,
  );
  if (step.overrule && !isFinal && !scene.stage.foresight)
    return judged.map((attempt) => ({ steps: [{ step: 'overrule', data: asData({ step, ...pendingOf(attempt) }) }] }));
  const answers = isFinal ? [] : judged.flatMap((attempt, at) => interruptionsOf(scene, design, attempt, at));
  if (answers.length > 0) {
    scene.bind({ overturned: {} });
    return [...answers, { steps: [{ step: 'conclude', data: asData({ step, attempts: judged.map(pendingOf) }) }] }];
  }

  for (const attempt of judged) tell(step, design, attempt, judged.length === 1);
  const [first] = judged;
  if (step.as && first) {
    const { outcome, kept, roll } = first.verdict;
    scene.bind({ [step.as]: { ...kept, outcome, thrown: roll ?? null } });
  }

  if (first?.verdict.outcome && scene.recall(VERDICT) === 'awaited')
    scene.bind({ [VERDICT]: isPass(design, first.verdict.outcome) ? 'passed' : 'failed' });

  const alike = judged.length > 1 ? [...Map.groupBy(judged, ({ verdict }) => keyOf(verdict)).values()] : [judged];
  const inOrder: { outcome: Outcomes[number]; some: Attempt[] }[] = [];
  for (const outcome of outcomesOf(design))
    for (const some of alike) if (some[0]?.verdict.outcome === outcome.name) inOrder.push({ outcome, some });
  const isShared = inOrder.length > 1 && judged.every(({ roller, about }) => roller === about);
  const checks = Number(scene.recall('sharedchecks') ?? 0) + 1;
  if (isShared) scene.bind({ sharedchecks: checks });
  return inOrder.flatMap(({ outcome, some }, group) => {
    const locals: JsonObject = {
      ...(isShared && { sharing: { check: checks, group } }),
      ...some[0]?.verdict.kept,
      ...(some[0]?.about && { targets: some.map(({ about }) => about?.id ?? '') }),
      ...(outcome.critical !== undefined && { critical: outcome.critical }),
      ...(outcome.critical === false && { attacking: false }),
      ...(nameKey(design.name) === 'attack' && { attacking: true }),
    };
    const reactions = some.flatMap((attempt) => triggeredByCheck(scene, attempt, design));
    return [
      ...stepsUnder(step, design, outcome.name).flatMap((steps) =>
        steps === outcome.do ? ownBlocks(steps, locals, some) : { steps, locals },
      ),
      ...reactions.map((block) => ({ ...block, locals: { ...locals, ...block.locals } })),
    ];
  });
}

/** An outcome's own steps are the roller's, even where someone else called for the check. */
function ownBlocks(steps: Steps, locals: JsonObject, attempts: Attempt[]): Block[] {
  if (attempts.some(({ roller, about }) => roller !== about)) return [{ steps, locals }];
  return attempts.map(({ roller: { id } }) => ({ steps, locals: { ...locals, actor: id, targets: [id] } }));
}

/** The triggers that may yet change an outcome. Nothing that they start belongs to the action. */
function interruptionsOf(scene: Scene, design: CheckDesign, attempt: Attempt, at: number): Block[] {
  const names = { ...attempt.verdict.kept, tags: [...attempt.subject.words], attempt: at, lasting: null };
  return triggeredByCheck(scene, attempt, design, names);
}

/** With `before`, which they can read, those that come before the outcome takes effect. */
function triggeredByCheck(
  scene: Scene,
  { roller, opponent, subject, verdict }: Attempt,
  design: CheckDesign,
  before?: JsonObject,
): Block[] {
  const outcomes = kinOf(design, verdict.outcome).map(({ name }) => nameKey(name));
  const fits = (isAimed: boolean) => (trigger: Trigger) =>
    (trigger.aimed ?? false) === isAimed &&
    (trigger.becomes === undefined) === (before === undefined) &&
    isNamedBy(subject, trigger.check ?? 'check') &&
    (trigger.outcome === undefined || asList(trigger.outcome).some((name) => outcomes.includes(nameKey(name))));
  const names = { ...before, outcome: verdict.outcome };
  return [
    ...triggeredFor(scene, roller, { on: 'check', other: opponent?.id, names }, fits(false)),
    ...(opponent ? triggeredFor(scene, opponent, { on: 'check', other: roller.id, names }, fits(true)) : []),
  ];
}

function tell(step: Step, design: Named<CheckDesign>, attempt: Attempt, isOnlyOne: boolean): void {
  const { roller, opponent, about, against, verdict, scene, isOverruled } = attempt;
  const { outcome, roll } = verdict;
  const { stage } = scene;
  if (outcome === null) return;
  const { says } = outcomeNamed(design, outcome) ?? {};
  const kin = kinOf(design, outcome).map(({ name }) => name);

  const { foresight } = stage;
  if (foresight) {
    const all = outcomesOf(design);
    all.forEach(({ name, tone }, at) => {
      const shown = step.shows
        ? under(step.shows, name)
        : about && scene.targets.length > 0 && !(isOnlyOne && !opponent)
          ? `${name}: {target}`
          : name;
      const usual: Tone = kinOf(design, name).at(-1) === all.at(-1) ? 'bad' : at === 0 ? 'good' : 'plain';
      const forActor = about === roller && opponent && opponent !== roller ? OPPOSITE[tone ?? usual] : (tone ?? usual);
      const mark = () => ({ label: scene.line(shown ?? '').gm, tone: forActor, about: about?.id });
      if (shown) foresight.mark(mark(), kin.includes(name));
    });
  }

  stage.change((table) => {
    const words = under(step.says, outcome) ?? says;
    if (words === '') return;
    const isAttack = attempt.subject.words.has('attack');
    record(table, {
      type: 'check',
      who: roller.id,
      whom: about && opponent?.id !== roller.id ? (opponent?.id ?? null) : null,
      check: design.name,
      outcome,
      hits: isAttack ? kin.map(nameKey).includes('hit') : undefined,
      total: roll?.total ?? null,
      against,
      isOverruled,
      isSecret: holds(step.secret ?? false, scene.scope) || undefined,
      told:
        words === undefined || stage.isUnwatched
          ? undefined
          : scene.with({ ...verdict.kept, ...verdict.said, total: roll?.total ?? 0, against }).line(words),
    });
  });
}

/** A target's success is the actor's failure. */
const OPPOSITE: Record<Tone, Tone> = { good: 'bad', bad: 'good', plain: 'plain' };

/** A verdict as it waits for the GM's word, or for a trigger's. */
interface Pending {
  roller: string;
  opponent?: string;
  about?: string;
  words: string[];
  stats: string[];
  against: number | null;
  verdict: Verdict;
  isOverruled?: boolean;
  /** What its words may name of the stat that it was made with. */
  locals?: JsonObject;
}

const asData = (data: object) => data as JsonObject;

function pendingOf({ roller, opponent, about, subject, against, verdict, isOverruled, scene }: Attempt): Pending {
  const people = { roller: roller.id, opponent: opponent?.id, about: about?.id };
  const locals = { trait: scene.recall('trait') ?? null, traitname: scene.recall('traitname') ?? null };
  return { ...people, words: [...subject.words], stats: [...subject.stats], against, verdict, isOverruled, locals };
}

function attemptOf(scene: Scene, { verdict, against, words, stats, isOverruled, locals, ...ids }: Pending): Attempt {
  const roller = presentCharacter(scene.state, ids.roller);
  const [opponent, about] = [ids.opponent, ids.about].map((id) => (id ? presentCharacter(scene.state, id) : undefined));
  const own = scene.with({ ...locals, who: roller.id, ...(about && { targets: [about.id] }) });
  return { roller, opponent, about, subject: subjectOf(words, stats), against, scene: own, verdict, isOverruled };
}

/** The outcome of the check that set this trigger off `becomes` another. */
export const overturn: NamedStep = (scene, { becomes }) =>
  void scene.bind({
    overturned: { ...(scene.recall('overturned') as JsonObject), [scene.recall('attempt') as number]: becomes },
  });

export const conclude: NamedStep = (scene, input) => {
  const { step, attempts } = input as unknown as { step: Step; attempts: Pending[] };
  const design = ruleNamed(scene.system, 'checks', step.check);
  const overturned = scene.recall('overturned') as Record<number, string | undefined>;
  const final = attempts.map((pending, at) => {
    const { verdict } = pending;
    const changed = outcomesOf(design).find(({ name }) => nameKey(name) === nameKey(overturned[at] ?? ''));
    // What the roll was against no longer explains its outcome.
    return attemptOf(
      scene,
      changed ? { ...pending, against: null, verdict: { ...verdict, outcome: changed.name } } : pending,
    );
  });
  return concluded(scene, step, design, final, true);
};

export const overrule: NamedStep = (scene, input) => {
  const { step, ...pending } = input as unknown as Pending & { step: Step };
  const design = ruleNamed(scene.system, 'checks', step.check);
  const attempt = attemptOf(scene, pending);
  const { verdict, against, about, scene: own } = attempt;

  const total = verdict.roll?.total;
  const isAttack = pending.words.includes('attack');
  const term = design.term ?? (isAttack ? scene.system.terms.defence : '');
  const figures =
    against === null ? `${total}${isAttack ? ' to hit' : ''}` : `${total} against ${`${term} ${against}`.trim()}`;
  const title = () => own.line(step.title ?? (about ? '{actor}: {action} at {target}' : '{actor}: {action}')).gm;
  const form = scene.stage.ask(() => (total === undefined ? title() : `${title()}: ${figures}`), true);
  const options = outcomesOf(design).map(({ name }) => ({ value: name, label: name }));
  if (against === null || holds(step.secret ?? false, own.scope)) form.reserve();
  const outcome = form.choice('verdict', verdict.outcome ?? '', { label: 'Result', options });
  if (stepsUnder(step, design, outcome).length === 0) form.submitAs(outcome);
  form.tell(attempt.roller.id, outcome);

  const isOverruled = outcome !== verdict.outcome && against !== null;
  return concluded(scene, { ...step, overrule: false }, design, [
    { ...attempt, isOverruled, verdict: { ...verdict, outcome } },
  ]);
};
