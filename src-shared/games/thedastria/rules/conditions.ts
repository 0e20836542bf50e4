import type { Rules } from '../../../model/rules';

export const HARROWING_TEST = 'Fend off the demon';

// prettier-ignore
export const CONDITIONS: Rules['conditions'] = {
  Prone: {
    note: 'Standing takes a move action. Attacks on them are upgraded.',
    tags: ['prone'],
    modifiers: [{ on: 'attack', aimed: true, step: 1 }],
    actions: { 'Stand up': { do: [{ remove: 'Prone', who: 'actor' }] } },
  },

  Imposing: {
    tags: ['imposing'],
    modifiers: [{ on: 'awe', add: 'mindFace' }],
    actions: {
      'Test Courage': { do: [{ use: 'Courage of attackers' }] },
    },
  },
  Cowed: {
    note: 'Must move or defend instead of attacking.',
    duration: 'until end of this turn',
    modifiers: [{ on: 'attack', forbid: true }],
  },
  Reeling: {
    note: 'No major action.',
    duration: 'until end of their next turn',
    modifiers: [{ on: 'action', unless: 'minor', forbid: true }],
  },

  Backlash: { note: 'No spell will come.', duration: '1d6 turns', tags: ['cannotCast'] },
  'Lost in the Fade': { note: 'In a trance, and open to a coup de grace.', duration: '2d6 minutes', tags: ['helpless'] },
  Harrowing: {
    note: 'In a trance and open to a coup de grace, with a demon to fend off every two minutes.',
    duration: '2d6 minutes',
    tags: ['helpless'],
    tick: { when: 'interval', every: '2 minutes', does: 'test', amount: '', command: { type: 'use', action: HARROWING_TEST } },
    actions: {
      [HARROWING_TEST]: { hidden: true, do: [{ use: 'Harrowing test' }] },
    },
  },
  Abomination: {
    note: 'Possessed, and played by the GM.',
    actions: { 'Drive the demon out': { do: [{ step: 'thedastria/release' }, { say: 'The demon is driven out of {actor}' }] } },
  },

  Trap: {
    note: 'The spell waits for someone to set it off.',
    duration: '1 hour',
    tags: ['trap'],
    actions: {
      'Spring it': { targets: 1, do: [
        { if: 'targets', then: [{ let: 'action', be: 'spell.name' }, { remove: 'this' }, { use: 'Spell effect' }] },
      ] },
    },
  },
};
