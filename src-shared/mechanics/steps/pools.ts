// Spending, losing, gaining and setting.
import { sum } from '../../base/breakdown';
import { isFields } from '../../base/schemas';
import { holds, termOf } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import type { Expression } from '../../dice/fields';
import { breakdownOf } from '../../dice/parts';
import { log } from '../../kernel/log';
import type { NamedStep, Scene, Sequel } from '../../kernel/scene';
import { forGm, say } from '../../model/line';
import { asList } from '../../model/modifier';
import { characterOf } from '../../model/people';
import type { StepOf } from '../../model/steps';
import { HEALTH, shortfall, type Pool } from '../../table/pools';
import { countBlows, loggedSoFar } from '../drawn-healing';
import { gathered, Topic } from '../modifiers';
import { poolNamed, scopeOfModifier } from '../stats';
import { withAmount } from './flow';

type Verb = 'spend' | 'lose' | 'gain' | 'set';
type Step = Omit<StepOf<'lose'>, 'lose'>;

/** Someone who lacks the pool is passed over, as when the GM lets a warrior cast. One of the party's moves once. */
function poolsFor(scene: Scene, { pool, who = 'actor' }: Step): Pool[] {
  const chosen = scene.recall(pool);
  if (chosen === null) return [];
  const name = isFields(chosen) && typeof chosen.key === 'string' ? chosen.key : pool;
  const people = who === 'actor' ? [scene.actorIfAny] : scene.people(who);
  const pools = people.flatMap((one) => poolNamed(scene, one, name) ?? []);
  return pools.filter(({ owner }, at) => owner !== null || at === 0);
}

const NO_LOSS = new Topic(({ on, forbid }) => forbid === true && asList(on).includes('health lost'));

/** If so, the log says why. */
function isBeyondLoss(scene: Scene, { owner, key, name }: Pool): boolean {
  if (key !== HEALTH || owner === null) return false;
  const one = characterOf(scene.state, owner);
  const [bar] = gathered(scene, one, NO_LOSS, {
    isMet: (applying, condition) => holds(condition, scopeOfModifier(scene, applying, { scope: scene.scope })),
  }).applying;
  if (bar)
    scene.stage.change((table) =>
      log(table, 'result', say`${one} loses no ${name}${forGm(`, because of ${bar.label}`)}`),
    );
  return bar !== undefined;
}

export function movePool(verb: Verb, formula: Expression, step: Step, scene: Scene): Sequel {
  const { stage } = scene;
  const pools = poolsFor(scene, step);
  const [first] = pools;
  const key = step.as ?? `${verb} ${step.pool}`;

  const move = (amount: number) => {
    if (step.as) scene.bind({ [step.as]: amount });
    const logged = step.taken ? loggedSoFar(scene) : undefined;
    const taken: number[] = [];
    for (const one of pools) {
      const { owner, key: pool, value, min } = one;
      if (verb === 'spend') stage.forbid(shortfall(scene, owner, pool, amount));
      const change = { spend: -amount, lose: -amount, gain: amount, set: amount - value }[verb];
      const hasNoneToLose = verb === 'lose' && value === min && pool !== HEALTH;
      if (change === 0 || hasNoneToLose || (verb !== 'set' && amount < 0)) continue;
      if (verb === 'lose' && !step.paid && isBeyondLoss(scene, one)) continue;
      const reason = step.because === undefined ? undefined : scene.line(step.because);
      const cause = reason?.players === reason?.gm ? reason?.gm : reason;
      const source = pool === HEALTH ? scene.actorIfAny?.id : undefined;
      const how =
        change < 0 ? { kind: 'spend' as const, isLoss: verb !== 'spend' && !step.paid } : { kind: 'gain' as const };
      taken.push(stage.move({ ...how, owner, pool, amount: Math.abs(change), cause, source }));
    }
    if (step.taken) {
      scene.bind({ [step.taken]: sum(taken) });
      countBlows(scene, step.taken, logged, taken);
    }
    return undefined;
  };

  // A cost is always shown, as is harm that the actor takes on. Anything else is, if it has been given a label.
  const { form } = stage;
  const isHarm = verb === 'gain' && first?.countsHarm && (step.who ?? 'actor') === 'actor';
  const isShown = form.isShown && first && (verb === 'spend' || isHarm || step.label !== undefined) && !form.has(key);
  if (!isShown || isRandom(termOf(formula, scene.scope)))
    return withAmount(scene, key, formula, step.label ?? `{action}: ${first?.name.replace(/[{}]/g, '') ?? ''}`, move);
  const label = step.label === undefined ? `${first.name}${isHarm ? ' gained' : ''}` : scene.line(step.label).gm;
  const spec = { by: first.owner ?? undefined, isGain: verb === 'gain' };
  return move(form.adjustable(key, breakdownOf(label, formula, scene.scope), spec));
}

/** Spends a `cost` from a `pool` that are known only in play, as a spell's are. */
export const pay: NamedStep = (scene, input) => {
  const { cost, pool } = input as { cost: string; pool: string };
  if (!poolNamed(scene, scene.actor, pool)) scene.stage.forbid(`${scene.actor.name} has no pool called “${pool}”.`);
  return [{ steps: [{ spend: cost, pool }] }];
};
