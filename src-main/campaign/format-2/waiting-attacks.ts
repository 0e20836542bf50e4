// An attack waited either for its roll to hit, or for the verdict and its damage.
import type { JsonObject } from '@shared/base/schemas';
import { carryingOver, nameIn, recordOf } from './waiting';

interface Plan {
  values: { target: string; weapon?: JsonObject; written?: string };
  rolls: { hit?: { total: number } };
}

const HEADLINE = '{actor} attacks {target}';

export const waitingAttacks = carryingOver((waiting, state) => {
  const { type, target, attack = null } = waiting.command;
  const actor = recordOf<string>(waiting, 'attacker');
  if (type !== 'attack' || !actor) return undefined;
  const names = { actor, action: 'the attack', headline: HEADLINE };
  const title = `${nameIn(state, actor)} attacks`;

  const plan = recordOf<Plan>(waiting, 'to hit');
  if (!plan)
    return { title, steps: [{ use: 'attack' }], names: { ...names, targets: target ? [target] : [], wanted: attack } };

  const { values, rolls } = plan;
  const weapon = { name: '', toHit: values.written ?? 'd20', damage: '1d6', type: '', tags: [], ...values.weapon };
  const { hit } = rolls;
  const step = { check: 'attack', title: HEADLINE, then: { Hit: [{ step: 'wound' }] } };
  const people = { roller: actor, opponent: values.target, about: values.target };
  const ruling = (outcome: string) => ({
    step: 'overrule',
    with: { against: 'target.defence' },
    data: { step, ...people, words: ['attack', 'check'], stats: [], verdict: { outcome, kept: {}, roll: hit } },
  });
  return {
    title: `${title} ${nameIn(state, values.target)}${hit ? `: ${hit.total} to hit` : ''}`,
    steps: [
      hit ? { if: `${hit.total} >= target.defence`, then: [ruling('Hit')], else: [ruling('Miss')] } : ruling('Hit'),
    ],
    names: { ...names, targets: [values.target], weapon },
  };
});
