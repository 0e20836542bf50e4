// What follows from a check's verdicts: the log, the odds' marks, and the steps under each outcome.
import type { Id, JsonObject } from '../../base/schemas';
import { holds } from '../../dice/evaluate';
import { nameKey, namesIn } from '../../dice/formula';
import { record } from '../../kernel/log';
import type { Tone } from '../../kernel/odds';
import type { NamedStep, Scene } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { asList } from '../../model/modifier';
import { presentCharacter } from '../../model/people';
import type { Block } from '../../model/progress';
import type { StepOf, Steps } from '../../model/steps';
import { isPass, outcomeCalled, VERDICT, type NamedOutcome } from '../check-outcomes';
import { toneOf } from '../outcome-tones';
import { isAlongside } from '../check-pairings';
import { planOf, under, type Branch, type CheckPlan } from '../check-plan';
import { isNamedBy, subjectOf, type Subject } from '../modifiers';
import { isSecretDoing } from '../secret-doings';
import { AMOUNTS, blocksOf, triggersOf, type Awaiting } from '../triggers';
import { keyOf, type Verdict } from '../verdicts';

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

/** How far a verdict has come: the GM may yet overrule it, triggers may yet overturn it, or it stands. */
type Standing = 'proposed' | 'ruled' | 'final';

export function concluded(scene: Scene, plan: CheckPlan, given: Attempt[], standing: Standing = 'proposed'): Block[] {
  const { step, design } = plan;
  const { stage } = scene;
  const attempts = step.overrule ? given.map((one) => withOutcome(one, plan)) : given;
  // The ruling also parts several attempts, which then share no steps.
  const isRuledOn = !stage.foresight && (!stage.asksNothing || attempts.length > 1);
  if (step.overrule && standing === 'proposed' && isRuledOn)
    return attempts.map((one) => ({ steps: [{ step: 'overrule', data: asData({ step, ...pendingOf(one) }) }] }));

  const heard = attempts.map((attempt) => heardOf(scene, plan, attempt));
  const answers: Block[] = [];
  if (standing !== 'final') heard.forEach((one, at) => answers.push(...interruptionsOf(scene, plan, one, at)));
  if (answers.length > 0) {
    scene.bind({ overturned: {} });
    return [...answers, { steps: [{ step: 'conclude', data: asData({ step, attempts: attempts.map(pendingOf) }) }] }];
  }

  for (const { attempt, branch } of heard) if (branch) tell(plan, attempt, branch, heard.length === 1);
  const first = attempts[0];
  if (step.as && first) {
    const { outcome, kept, roll } = first.verdict;
    scene.bind({ [step.as]: { ...kept, outcome, thrown: roll ?? null } });
  }

  if (first?.verdict.outcome && scene.recall(VERDICT) === 'awaited')
    scene.bind({ [VERDICT]: isPass(design, first.verdict.outcome) ? 'passed' : 'failed' });
  return sequelOf(scene, plan, heard);
}

/** With nothing to be against, the GM is offered the first outcome that is no critical. */
function withOutcome(attempt: Attempt, { outcomes }: CheckPlan): Attempt {
  const usual = attempt.verdict.outcome ? undefined : outcomes.find(({ critical }) => !critical);
  return usual ? { ...attempt, verdict: { ...attempt.verdict, outcome: usual.name } } : attempt;
}

/** An attempt, with the triggers that wait for such a check to end so. */
interface Heard {
  attempt: Attempt;
  branch: Branch | undefined;
  byRoller: readonly Awaiting[];
  byOpponent: readonly Awaiting[];
}

function heardOf(scene: Scene, plan: CheckPlan, attempt: Attempt): Heard {
  const { roller, opponent, subject, verdict } = attempt;
  const branch = plan.branchFor(verdict.outcome);
  const isKin = (name: string) => branch?.outcome.kin.some(({ key }) => key === nameKey(name));
  const of = (owner: Character, isAimed: boolean) =>
    triggersOf(scene, owner, 'check').filter(
      ({ trigger: { aimed = false, check = 'check', outcome } }) =>
        aimed === isAimed && isNamedBy(subject, check) && (outcome === undefined || asList(outcome).some(isKin)),
    );
  return { attempt, branch, byRoller: of(roller, false), byOpponent: opponent ? of(opponent, true) : [] };
}

/** Those who fared alike share the steps under their outcome. */
function sequelOf(scene: Scene, plan: CheckPlan, heard: Heard[]): Block[] {
  const alike = heard.length > 1 ? [...Map.groupBy(heard, ({ attempt }) => keyOf(attempt.verdict)).values()] : [heard];
  const inOrder: Heard[][] = [];
  for (const branch of plan.branches) for (const some of alike) if (some[0]?.branch === branch) inOrder.push(some);
  const isShared = inOrder.length > 1 && heard.every(({ attempt: { roller, about } }) => roller === about);
  const checks = Number(scene.recall('sharedchecks') ?? 0) + 1;
  if (isShared) scene.bind({ sharedchecks: checks });

  const blocks: Block[] = [];
  inOrder.forEach((some, group) => {
    const { attempt, branch } = some[0] as Heard & { branch: Branch };
    const { critical, do: own } = branch.outcome;
    const attempts = some.map((one) => one.attempt);
    const locals: JsonObject = Object.assign(
      isShared ? { sharing: { check: checks, group } } : {},
      attempt.verdict.kept,
    );
    if (attempt.about) locals.targets = attempts.map(({ about }) => about?.id ?? '');
    if (critical !== undefined) locals.critical = critical;
    if (plan.isAttack || critical === false) locals.attacking = plan.isAttack;
    for (const steps of branch.steps)
      if (steps === own) blocks.push(...ownBlocks(steps, locals, attempts));
      else blocks.push({ steps, locals });
    for (const one of some)
      for (const block of triggeredByCheck(scene, one))
        blocks.push({ steps: block.steps, locals: { ...locals, ...block.locals } });
  });
  return blocks;
}

/** An outcome's own steps are the roller's, even where someone else called for the check. */
function ownBlocks(steps: Steps, locals: JsonObject, attempts: Attempt[]): Block[] {
  if (attempts.some(({ roller, about }) => roller !== about)) return [{ steps, locals }];
  return attempts.map(({ roller: { id } }) => ({ steps, locals: { ...locals, actor: id, targets: [id] } }));
}

/** The triggers that may yet change an outcome. Nothing that they start belongs to the action. */
function interruptionsOf(scene: Scene, plan: CheckPlan, heard: Heard, at: number): Block[] {
  const { verdict, subject } = heard.attempt;
  const names = () => {
    const atstake = scene.stage.foresight || scene.stage.isUnwatched ? '' : inWords(plan, heard.attempt);
    return Object.assign({}, verdict.kept, { tags: [...subject.words], attempt: at, lasting: null, atstake });
  };
  return triggeredByCheck(scene, heard, names);
}

/** "Fireball, Dexterity save: 5 against DC 15" */
function inWords({ design }: CheckPlan, { scene, verdict: { roll }, against }: Attempt): string {
  const trait = scene.recall('traitname');
  const called = `${scene.line('{action}').gm}, ${typeof trait === 'string' ? `${trait} ` : ''}${design.name}`;
  return roll && against !== null
    ? `${called}: ${roll.total} against ${`${design.term ?? ''} ${against}`.trim()}`
    : called;
}

/** With `before`, which they can read, those that come before the outcome takes effect. */
function triggeredByCheck(scene: Scene, { attempt, byRoller, byOpponent }: Heard, before?: () => JsonObject): Block[] {
  const { roller, opponent, verdict } = attempt;
  const isDue = ({ trigger }: Awaiting) => (trigger.becomes === undefined) === (before === undefined);
  if (!byRoller.some(isDue) && !byOpponent.some(isDue)) return [];
  const names = Object.assign(before?.() ?? {}, { outcome: verdict.outcome });
  return [
    ...blocksOf(scene, roller, { on: 'check', other: opponent?.id, names }, byRoller.filter(isDue)),
    ...blocksOf(scene, opponent, { on: 'check', other: roller.id, names }, byOpponent.filter(isDue)),
  ];
}

function tell(plan: CheckPlan, attempt: Attempt, branch: Branch, isOnlyOne: boolean): void {
  const { step, design, outcomes } = plan;
  const { roller, opponent, about, against, verdict, scene, isOverruled } = attempt;
  const { roll } = verdict;
  const { outcome, says, isHit } = branch;
  const { stage } = scene;
  const isUnopposed = isAlongside(plan, attempt);

  const { foresight } = stage;
  if (foresight && !foresight.isInTrigger) {
    const labelOf = (one: NamedOutcome) => {
      const { name } = one;
      const shown = step.shows
        ? under(step.shows, one)
        : about && scene.targets.length > 0 && !(isOnlyOne && !opponent)
          ? `${name}: {target}`
          : about || roller.id === (foresight.actor ?? roller.id)
            ? name
            : `${name}: {who}`;
      return shown ? scene.line(shown).gm : undefined;
    };
    const labels = outcomes.map(labelOf);
    outcomes.forEach((one, at) => {
      const label = labels[at];
      if (label === undefined) return;
      const tone = toneOf(outcomes, one);
      const forActor = about === roller && opponent && opponent !== roller && !isUnopposed ? OPPOSITE[tone] : tone;
      const partOf = one.kin.map((like) => labels[outcomes.indexOf(like)]).find((other) => other && other !== label);
      foresight.mark({ label, tone: forActor, about: about?.id, partOf, kind: 'outcome' }, outcome.kin.includes(one));
    });
  }

  if (says === '') return;
  const score = verdict.said?.score;
  stage.change((table) =>
    record(table, {
      type: 'check',
      who: roller.id,
      whom: about && opponent?.id !== roller.id ? (opponent?.id ?? null) : null,
      isUnopposed: isUnopposed || undefined,
      check: design.name,
      outcome: outcome.name,
      hits: attempt.subject.words.has('attack') ? isHit : undefined,
      total: roll && typeof score === 'number' ? score : (roll?.total ?? null),
      against,
      source: (scene.recall('source') as Id | null | undefined) ?? undefined,
      restsOnAmount: namesIn(plan.against ?? 0).some(([name = '']) => AMOUNTS.includes(name)) || undefined,
      isOverruled,
      isSecret: isSecretDoing(scene) || holds(step.secret ?? false, scene.scope) || undefined,
      told:
        says === undefined || stage.isUnwatched
          ? undefined
          : scene.with({ ...verdict.kept, ...verdict.said, total: roll?.total ?? 0, against }).line(says),
    }),
  );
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
export const overturn: NamedStep = (scene, { becomes }) => {
  scene.stage.foresight?.assume(scene.line('{actor} uses {action} wherever it would help.').gm);
  return void scene.bind({
    overturned: { ...(scene.recall('overturned') as JsonObject), [scene.recall('attempt') as number]: becomes },
  });
};

export const conclude: NamedStep = (scene, input) => {
  const { step, attempts } = input as unknown as { step: Step; attempts: Pending[] };
  const plan = planOf(scene.system, step);
  const overturned = scene.recall('overturned') as Record<number, string | undefined>;
  const final = attempts.map((pending, at) => {
    const { verdict } = pending;
    const changed = outcomeCalled(plan.outcomes, overturned[at]);
    // What the roll was against no longer explains its outcome.
    return attemptOf(
      scene,
      changed ? { ...pending, against: null, verdict: { ...verdict, outcome: changed.name } } : pending,
    );
  });
  return concluded(scene, plan, final, 'final');
};

export const overrule: NamedStep = (scene, input) => {
  const { step, ...pending } = input as unknown as Pending & { step: Step };
  const plan = planOf(scene.system, step);
  const attempt = attemptOf(scene, pending);
  const { verdict, against, about, scene: own } = attempt;

  const total = verdict.roll?.total;
  const isAttack = pending.words.includes('attack');
  const term = plan.design.term ?? (isAttack ? scene.system.terms.defence : '');
  const figures =
    against === null ? `${total}${isAttack ? ' to hit' : ''}` : `${total} against ${`${term} ${against}`.trim()}`;
  const title = () => own.line(step.title ?? (about ? '{actor}: {action} at {target}' : '{actor}: {action}')).gm;
  const form = scene.stage.ask(() => (total === undefined ? title() : `${title()}: ${figures}`), true);
  const options = plan.outcomes.map(({ name }) => ({ value: name, label: name }));
  if (against === null || isSecretDoing(scene) || holds(step.secret ?? false, own.scope)) form.reserve();
  const outcome = form.choice('verdict', verdict.outcome ?? '', { label: 'Result', options });
  if (!plan.branchFor(outcome)?.steps.length) form.submitAs(outcome);
  form.tell(attempt.roller.id, outcome);

  const isOverruled = outcome !== verdict.outcome && against !== null;
  return concluded(scene, plan, [{ ...attempt, isOverruled, verdict: { ...verdict, outcome } }], 'ruled');
};
