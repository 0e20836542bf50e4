// Against another's spell. Both take the same skill.
import { COST, hidden, scaled } from './effort';

export const OTHER_MAGIC = {
  identify: hidden([{ step: 'mistrunner/running' }, { use: 'name the spell' }, { step: 'mistrunner/unmask' }]),

  /** An average task, which costs no Pa. */
  'name the spell': hidden([
    { step: 'mistrunner/witnesses' },
    {
      let: 'task',
      label: 'TN',
      be: scaled('rules.averageTask[average task] + rarity'),
      assumed: 'The TN of an average task is a house rule.',
    },
    { let: 'tell', be: false },
    { choose: 'tell', label: 'Tell the players in any case', if: 'unknown' },
    {
      check: 'Magic',
      who: 'witnesses',
      with: 'skill',
      against: 'task',
      joins: true,
      label: '{who} studies {sighted}',
      says: { Success: '{who} recognises {sighted}', Failure: '{who} cannot place {sighted}' },
      shows: { Success: '{who} knows it' },
      then: { Success: [{ step: 'mistrunner/recognise' }] },
    },
    { step: 'mistrunner/disclose', if: 'tell' },
  ]),

  /** Above its power destroys it, and equal suppresses it for a round. */
  counter: hidden([
    { step: 'mistrunner/counterer' },
    { let: 'pays', be: "rules.counterCost = 'asCast'" },
    { step: 'mistrunner/able', with: { free: 'not pays' } },
    { let: 'tn', label: 'Power', be: 'power[the caster’s total]' },
    { ...COST, if: 'pays' },
    {
      check: 'Counter',
      with: 'skill',
      against: 'tn',
      as: 'roll',
      label: '{who} tries to counter {action}',
      shows: { Destroys: 'Destroys it', Suppresses: 'Suppresses it' },
      then: { Destroys: [{ step: 'mistrunner/dispel' }], Suppresses: [{ step: 'mistrunner/suppress' }] },
    },
    { use: 'lose Pa', with: { total: 'roll.total' }, if: 'pays' },
  ]),
};
