import type { Rules } from '../../../model/rules';
import { SUMMED } from './checks';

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
      'Test Courage': { do: [
        { ask: 'Courage, to attack {actor}' },
        { choose: 'attackers', people: 'everyone', except: 'actor', default: 'active' },
        { use: 'Courage', with: { awe: 'actor.awe' } },
        { check: 'daring', who: 'attackers', joins: true, with: 'mind', against: 'needed', label: '{who} tests Courage',
          then: { Cowed: [{ effect: 'Cowed' }] } },
      ] },
    },
  },
  Cowed: {
    note: 'Must move or defend instead of attacking.',
    duration: 'until end of this turn',
    modifiers: [{ on: 'attack', forbid: true }],
  },

  Backlash: { note: 'No spell will come.', duration: '1d6 turns', tags: ['cannotCast'] },
  'Lost in the Fade': { note: 'In a trance, and open to a coup de grace.', duration: '2d6 minutes', tags: ['helpless'] },
  Harrowing: {
    note: 'In a trance and open to a coup de grace, with a demon to fend off every two minutes.',
    duration: '2d6 minutes',
    tags: ['helpless'],
    tick: { when: 'interval', every: '2 minutes', does: 'test', amount: '', command: { type: 'use', action: HARROWING_TEST } },
    actions: {
      [HARROWING_TEST]: { hidden: true, do: [
        { ask: 'Harrowing: {actor}, {elapsed} into the Fade' },
        { note: 'A demon tries to take hold. One failure makes an abomination.' },
        { choose: 'tested', label: 'Resists with', options: { faith: 'Faith', self_discipline: 'Self-Discipline' },
          default: "if keen.faith > keen.selfDiscipline then 'faith' else 'self_discipline'" },
        { let: 'difficulty', label: 'Difficulty', be: `5[for a Harrowing] + (if ${SUMMED} then 7 else 0)[for summed dice]` },
        { check: 'test', with: 'mind', against: 'difficulty', label: '{actor} fends off a demon in the Fade',
          says: { Passes: '{who} holds the demon off', Fails: '{who} falters before the demon' },
          then: { Fails: [{ use: 'Possession' }] } },
      ] },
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
