// What a check's prompt is called.
import { listed } from '../base/words';
import { valueOf } from '../dice/evaluate';
import type { Scene } from '../kernel/scene';
import type { Character } from '../model/character';
import type { CheckPlan } from './check-plan';
import { nameOfTrait, traitOf } from './check-traits';

/** A check that an action's actor makes goes by the action. Others have to be told what to roll. */
export function titleOf(scene: Scene, plan: CheckPlan, roller: Character, isOthers: boolean): string {
  if (isOthers) return `${scene.line('{action}').gm}: ${checkCalled(scene, plan, roller)}`;
  const isForEffect = scene.recall('this') !== undefined && plan.step.with !== undefined;
  return scene.line('{actor}: {action}').gm + (isForEffect ? ` (${checkCalled(scene, plan, roller)})` : '');
}

/** "Dexterity save, DC 15", as far as that is the same for all who make it. */
export function checkCalled(scene: Scene, { step, design, against, isAgainstTarget }: CheckPlan, roller: Character) {
  const trait = traitOf(scene, step, roller);
  const traits = typeof trait === 'string' ? [trait, ...(step.or ?? [])] : [];
  const names = traits.map((one) => nameOfTrait(scene, roller, one));
  const name = names.length > 0 ? `${listed(names, 'or')} ${design.name}` : design.name;
  const figure = against === undefined || isAgainstTarget ? null : valueOf(`${against}`, scene.scope);
  return typeof figure === 'number' ? `${name}, ${design.term ?? 'against'} ${Math.floor(figure)}` : name;
}
