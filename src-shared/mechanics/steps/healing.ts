// The step that heals, or gives temporary health.
import { sum } from '../../base/breakdown';
import { holds } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import { log, record } from '../../kernel/log';
import type { Scene, Sequel } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { forGm, say } from '../../model/line';
import { asList } from '../../model/modifier';
import { bodyOf } from '../../model/people';
import type { StepOf } from '../../model/steps';
import { HEALTH, healthOf } from '../../table/pools';
import { asCritical, fixedValueOf } from '../blow-parts';
import { gathered, Topic } from '../modifiers';
import { totalsOf } from '../odds/amounts';
import { scopeOfModifier } from '../stats';
import { causeOf, edited, rollLabel } from './dealing';

const NO_HEALING = new Topic(({ on, forbid }) => forbid === true && asList(on).includes('healing'));

/** If not, the log says why. */
function canBeHealed(scene: Scene, one: Character): boolean {
  const [bar] = gathered(scene, one, NO_HEALING, {
    isMet: (applying, condition) => holds(condition, scopeOfModifier(scene, applying, { scope: scene.scope })),
  }).applying;
  if (bar)
    scene.stage.change((table) =>
      log(table, 'result', say`${one} cannot be healed${forGm(`, because of ${bar.label}`)}`),
    );
  return !bar;
}

const BEST_HEALING = new Topic(({ on, most }) => most === true && asList(on).includes('healing'));

const healsMost = (scene: Scene, one: Character): boolean =>
  gathered(scene, one, BEST_HEALING, {
    isMet: (applying, condition) => holds(condition, scopeOfModifier(scene, applying, { scope: scene.scope })),
  }).applying.length > 0;

export function heal(step: StepOf<'heal'>, scene: Scene): Sequel {
  const { stage } = scene;
  const targets = scene
    .people(step.who ?? 'targets')
    .filter((one) => step.temporary === true || canBeHealed(scene, one));
  if (targets.length === 0) return void (step.as && scene.bind({ [step.as]: 0 }));
  const term = edited(scene, 'amount', 'Healing', step.heal, step.editable);
  const [only, another] = targets;
  const favoured = isRandom(term) && !step.temporary ? targets.filter((one) => healsMost(scene, one)) : [];
  const most = favoured.length > 0 ? fixedValueOf(asCritical(term, 'maximum')) : 0;
  const isRolled = isRandom(term) && favoured.length < targets.length;
  const mayStayOpen = only && !another && !step.as && !step.temporary && isRolled;
  const how = { kind: 'gain' as const, source: scene.actorIfAny?.id };
  if (mayStayOpen && stage.foresight?.expectHealing({ ...how, owner: only.id, amounts: () => totalsOf(term) }))
    return undefined;

  const next = ([total = favoured.length > 0 ? most : fixedValueOf(term)]: number[]) => {
    const amountFor = (one: Character) => Math.max(0, favoured.includes(one) ? most : total);
    const cause = causeOf(scene);
    const healed = targets.map((one) =>
      step.temporary
        ? shield(scene, one, amountFor(one))
        : stage.move({ ...how, owner: one.id, pool: HEALTH, amount: amountFor(one), cause }),
    );
    if (step.as) scene.bind({ [step.as]: sum(healed) });
    return undefined;
  };
  return { draws: isRolled ? [scene.amount('healing', term, rollLabel(scene, 'healing', targets))] : [], next };
}

function shield(scene: Scene, target: Character, amount: number): number {
  scene.stage.change((table) => {
    const body = bodyOf(table.state, target.id);
    const greaterOf = { had: body.temporaryHealth, given: amount };
    body.temporaryHealth = Math.max(body.temporaryHealth, amount);
    const { name: pool, secret: isSecret } = healthOf(table, target);
    record(table, { type: 'temporaryHealth', who: target.id, amount: body.temporaryHealth, greaterOf, pool, isSecret });
  });
  return amount;
}
