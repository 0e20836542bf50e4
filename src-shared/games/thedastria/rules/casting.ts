// A cast, from the choice of spell to its last consequence. A spell's amounts can name `dragon`, `mana` and `magic`.
import type { Rules } from '../../../model/rules';
import { SUMMED } from './checks';

// prettier-ignore
export const CASTING: Rules['actions'] = {
  cast: { hidden: true, do: [{ step: 'spell' }, { use: 'Paying', with: { fast: false } }] },

  Paying: { hidden: true, do: [
    { object: '{actor} is not a mage.', if: 'not mage' },
    { if: "spell.time = 'minor'", then: [{ step: 'able', data: { tags: ['cast', 'minor'] } }], else: [{ step: 'able', data: { tags: ['cast'] } }] },
    { step: 'aim', with: { aim: 'spell.aim', most: 'spell.mostTargets' } },
    { choose: 'mana', by: 'actor', label: 'Mana put in', from: 'spell.mana', to: 'spell.mostMana' },
    { step: 'announce', with: { says: "if spell.time = 'long' then '{actor} begins to cast {action}' else ''" } },
    { spend: 'mana[for the spell] + strain[strain of armour]', pool: 'mana', as: 'cost' },
    { wait: 'spell.takes', if: "spell.time = 'long'", loses: ', and its mana is lost' },
    { use: 'Casting roll' },
  ] },

  'Casting roll': { hidden: true, do: [
    { step: 'thedastria/unchecked' },
    { let: 'difficulty', label: 'Difficulty', assumed: '{unchecked}',
      be: `spell.difficulty[for the spell] + (if spell.growsWhenSummed and ${SUMMED} then 7 else 0)[for summed dice]` },
    { let: 'magic', be: 'actor.magic' },
    { let: 'boost', be: 0 },
    { check: 'casting', with: 'mind', against: 'difficulty', label: '{actor} rolls to cast {action}', shows: { Success: 'Success' },
      then: {
        Success: [
          { odds: 'Stunts', of: 'doubles', if: 'not fast' },
          { if: 'doubles and not fast',
            then: [{ step: 'thedastria/stunts', with: { dragon: 'dragon', mindFace: 'pick(1, faces)' } }],
            else: [{ use: 'Spell effect' }] },
        ],
        Failure: [
          { odds: 'Mishap', of: 'dragon = 1', tone: 'bad', if: 'spell.requires' },
          { use: 'Self-Discipline', if: 'spell.requires and dragon = 1' },
        ],
      } },
  ] },

  // Those who take the full effect are then known as `affected`.
  'Spell effect': { hidden: true, do: [
    { if: 'spell.trap and not targets',
      then: [{ effect: 'Trap', called: '{action}', keeps: { spell: 'spell', dragon: 'dragon', mana: 'mana', magic: 'magic', boost: 'boost' } }],
      else: [{ if: "targets and spell.test != 'none'", then: [{ use: 'Resistance' }], else: [{ use: 'Full effect' }] }] },
  ] },

  Resistance: { hidden: true, do: [
    { ask: '{action}: the targets test' },
    { let: 'school', be: "if spell.school = 'creation' then keen.creation else if spell.school = 'entropy' then keen.entropy else if spell.school = 'primal' then keen.primal else keen.spirit" },
    { let: 'spellpower', label: 'Spellpower', be: 'actor.spellpower[with Magic Training] + school[Keen Knowledge] + boost[from stunts]' },
    { use: 'Scaling', with: { number: 'spellpower' } },
    { check: 'resistance', who: 'targets', joins: true, with: 'spell.test', against: 'needed', label: '{who} rolls to resist',
      shows: { Fails: 'Full effect on {target}' },
      then: { Resists: [{ use: 'Outcome', with: { outcome: 'spell.partial' } }], Fails: [{ use: 'Full effect' }] } },
  ] },

  // Spellpower and Imposing Spell are on the parent game's scale, which one die cannot reach.
  Scaling: { hidden: true, do: [
    { if: SUMMED, then: [{ let: 'needed', be: 'number' }], else: [
      { let: 'needed', label: 'Difficulty', be: '(4 + floor((number - 11) / 2))[on this game’s scale]',
        assumed: '11 is Difficulty 4, and every two more add 1. The largest die’s top face always passes.' },
    ] },
  ] },

  'Full effect': { hidden: true, do: [{ let: 'affected', be: 'targets' }, { use: 'Outcome', with: { outcome: 'spell.full' } }] },

  Outcome: { hidden: true, do: [
    { step: 'outcome', with: { of: 'outcome', counts: 'spell.drains' } },
    { heal: 'dealt', who: 'actor', if: 'spell.drains and outcome.damage and dealt' },
  ] },
};
