// A finished draft as steps.
import type { Step, Steps, Trigger } from '../../../../model/steps';
import type { Draft } from './draft';

export function stepsOf({ effects, others, setting }: Draft): Steps {
  const steps = effects.map((one): Step => {
    const { name, modifiers, actions, singleUse, tags, escape, parent } = one;
    const { at, ...length } = one.length ?? {};
    const ending: Trigger[] = at === undefined ? [] : [{ on: 'count', at, do: [{ remove: 'this' }] }];
    const triggers = [...one.triggers, ...ending];
    const rules = {
      ...(modifiers.length > 0 && { modifiers }),
      ...(triggers.length > 0 && { triggers }),
      ...(actions && { actions }),
      ...(singleUse && { singleUse }),
      ...(tags && { tags }),
    };
    const isLasting = !parent && !/^(?:Prone|Grappled)$/.test(name);
    const step: Step = {
      effect: Object.keys(rules).length > 0 || name === setting.name ? { name, ...rules } : name,
      ...(!one.length && isLasting && setting.lasts ? { for: setting.lasts } : length),
      ...(escape && { keeps: { dc: escape } }),
      ...(effects.some((other) => other.parent === one) && { as: `hold${effects.indexOf(one)}` }),
      // One who is immune to the first gets neither.
      ...(parent && { needs: `hold${effects.indexOf(parent)}`, if: `target.has("${parent.name}")` }),
      ...(setting.who && { who: setting.who }),
    };
    return step;
  });
  const guards = [...new Set(effects.map(({ guard }) => guard))];
  // Each bearer's effect needs their own parent, which may be under another guard.
  const isCrossed = effects.some(({ parent, guard }) => parent && parent.guard !== guard);
  const guarded = guards.flatMap((guard): Steps => {
    const own = steps.filter((_, at) => effects[at]?.guard === guard);
    const linked = !isCrossed && own.some((step) => 'needs' in step) ? [{ each: 'targets', do: own }] : own;
    return guard ? [{ among: 'targets', where: guard, do: linked }] : linked;
  });
  return [...(isCrossed ? [{ each: 'targets', do: guarded }] : guarded), ...others];
}
