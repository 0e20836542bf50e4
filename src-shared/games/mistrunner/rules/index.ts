import type { Rules } from '../../../model/rules';
import type { Step } from '../../../model/steps';
import { SKILLS } from '../skills';
import { CASTING, MISHAPS } from './casting';
import { CHECKS, SCALE } from './checks';
import { EFFORT, hidden } from './effort';
import { OTHER_MAGIC } from './other-magic';
import { RAW_MAGIC } from './raw-magic';

/** With no TN it is only a roll. */
function testing(check: string): Step {
  const roll = { check, who: 'targets', with: 'tested', label: '{who} rolls {action}', joins: true };
  const says = { Success: '{who} passes the {action} test', Failure: '{who} fails the {action} test' };
  return { if: 'tn > 0', then: [{ ...roll, against: `tn * ${SCALE}`, says }], else: [roll] };
}

const test = hidden([
  { ask: '{targets}: {action}' },
  {
    choose: 'tn',
    label: 'TN',
    help: '0 for none. An average task is {rules.averageTask} (Assumed).',
    from: 0,
    default: 'difficulty',
  },
  { note: 'As dice are added up, it takes {tn * rules.sumScale}.', if: "tn > 0 and rules.result = 'sum'" },
  {
    if: SKILLS.map((skill) => `tested = '${skill}'`).join(' or '),
    then: [testing('Magic')],
    else: [{ if: "tested = 'essence'", then: [testing('Save')], else: [testing('Ordinary')] }],
  },
]);

export const RULES: Rules = {
  checks: CHECKS,
  actions: { test, ...EFFORT, ...CASTING, ...RAW_MAGIC, ...OTHER_MAGIC },
  tables: { Mishaps: MISHAPS },
  conditions: {
    Summoning: { note: 'It takes the whole round.', duration: 'until start of their next turn', tags: ['cannotAct'] },
    Rested: {
      note: 'Pa comes back with the new day.',
      triggers: [{ on: 'day', do: [{ gain: 'pa.max - pa', pool: 'pa', if: 'isCaster' }, { remove: 'this' }] }],
    },
  },
  // A new day resets Pa for those who have rested. A rest that reaches the new day gives it back at once.
  triggers: [{ on: 'long rest', if: 'isCaster and night and not newDay', do: [{ effect: 'Rested', who: 'actor' }] }],
};
