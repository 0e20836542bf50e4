// Tests of a trait, and attacks.
import { CORE_RULES } from '../../../mechanics/core-rules';
import type { Rules } from '../../../model/rules';
import type { Step } from '../../../model/steps';

const TEST = { check: 'test', with: 'attribute', label: '{who} tests {action}' };

const [, , ROLL_TO_HIT] = CORE_RULES.actions.attack.do as [Step, Step, Step];

// prettier-ignore
export const ACTIONS: Rules['actions'] = {
  test: { hidden: true, do: [
    { ask: '{targets}: {action}' },
    { if: "tested = 'body' or tested = 'mind' or tested = 'charm'",
      then: [{ let: 'attribute', be: 'tested' }],
      else: [{ choose: 'attribute', by: 'actor', label: 'Rolled with', options: { body: 'Body', mind: 'Mind', charm: 'Charm' }, default: 'mind' }] },
    { choose: 'difficulty', help: '0 for none', from: 0, default: 'difficulty' },
    { if: 'targets.count > 1',
      then: [{ if: 'difficulty', then: [{ ...TEST, who: 'targets', against: 'difficulty' }], else: [{ ...TEST, who: 'targets' }] }],
      else: [{ if: 'difficulty', then: [{ ...TEST, against: 'difficulty' }], else: [TEST] }] },
  ] },

  attack: { hidden: true, do: [
    { step: 'weapon' },
    { step: 'able', data: { tags: ['attack'] } },
    { if: 'target.has.imposing', then: [
      { choose: 'melee', label: 'Tests Courage first', default: 'not weapon.tags.ranged',
        help: 'Imposing Spell asks this of a melee attacker who has not yet passed.' },
      { if: 'melee', then: [
        { use: 'Courage', with: { awe: 'target.awe', unseen: 'target.hidden or target.conceals.imposing' } },
        { check: 'daring', with: 'mind', against: 'needed', label: '{actor} tests Courage', shows: { Dares: 'Dares' },
          secret: 'covert', then: { Cowed: [{ effect: 'Cowed', who: 'actor', secret: 'covert' }, { stop: true }] } },
      ] },
    ] },
    { if: 'target.has.helpless', then: [
      { choose: 'coup', by: 'actor', label: 'Coup de grace', help: 'Assumed: it needs no roll, and takes all the Stamina that is left.' },
      { if: 'coup', then: [
        { say: '{actor} deals {target} a coup de grace' },
        { set: 0, pool: 'health', who: 'target', because: 'coup de grace' },
        { stop: true },
      ] },
    ] },
    ROLL_TO_HIT,
  ] },

  'Courage of attackers': { hidden: true, do: [
    { ask: 'Courage, to attack {actor}' },
    { choose: 'attackers', people: 'everyone', except: 'actor', default: 'active' },
    { use: 'Courage', with: { awe: 'actor.awe', unseen: 'actor.hidden or actor.conceals.imposing' } },
    { check: 'daring', who: 'attackers', joins: true, with: 'mind', against: 'needed', label: '{who} tests Courage',
      secret: 'covert', then: { Cowed: [{ effect: 'Cowed', secret: 'covert' }] } },
  ] },

  // What a test of Courage against Imposing Spell has to reach, and whether it would give the spell or its caster away.
  Courage: { hidden: true, do: [
    { let: 'tested', be: "'courage'" },
    { let: 'covert', be: 'unseen' },
    { let: 'imposing', label: 'Imposing Spell', be: '10[base] + awe[on the caster’s Mind die]' },
    { use: 'Scaling', with: { number: 'imposing' } },
  ] },
};
