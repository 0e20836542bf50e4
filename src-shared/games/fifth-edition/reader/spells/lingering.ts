// A spell that goes on after it is cast. With no map, it waits on its caster, with a button for each thing that it does.
import type { ActionDesign, Step, Steps } from '../../../../model/steps';

/** A button's steps run after the cast, so they must say that they are a spell's, and end what they start with it. */
function afterwards(steps: Steps, lasts: string | undefined): Steps {
  const within = (some: Steps) => afterwards(some, lasts);
  return steps.map((step): Step => {
    if ('damage' in step) return { ...step, tags: ['spell'] };
    if ('effect' in step) {
      const { for: length, ...rest } = step;
      return length !== undefined && length === lasts ? { needs: 'this', ...rest } : step;
    }
    const lists = Object.entries(step).map(([key, value]: [string, unknown]) => {
      if (!['do', 'then', 'else'].includes(key)) return [key, value];
      if (Array.isArray(value)) return [key, within(value as Steps)];
      return [
        key,
        Object.fromEntries(Object.entries(value as Record<string, Steps>).map(([one, all]) => [one, within(all)])),
      ];
    });
    return Object.fromEntries(lists) as Step;
  });
}

const isAttack = (button: ActionDesign) => button.do.some((step) => 'check' in step && step.check === 'attack');

/** A cast has to get past its target's wards, and so does each later attack. */
export const PAST_WARDS: Steps = [{ step: 'targeted' }, { stop: true, if: 'foiled.count and not targets.count' }];

/** The `note` says when to press them. */
export function lingering(
  name: string,
  lasts: string | undefined,
  note: string,
  buttons: Record<string, ActionDesign>,
) {
  const actions = Object.entries(buttons).map(([label, one]): [string, ActionDesign] => [
    label,
    { ...one, do: [...(isAttack(one) ? PAST_WARDS : []), ...afterwards(one.do, lasts)] },
  ]);
  const effect = { name, ...(note && { note }), ...(actions.length > 0 && { actions: Object.fromEntries(actions) }) };
  return { effect, who: 'actor', ...(lasts && { for: lasts }) };
}

export const onlyThose = (where: string, steps: Steps): Steps =>
  where ? [{ among: 'targets', where, do: steps, else: [{ say: '{action} does nothing to {targets}' }] }] : steps;
