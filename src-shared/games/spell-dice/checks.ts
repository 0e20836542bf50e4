// The three rolls of the game.
import type { Rules } from '../../model/rules';

export const RESISTANCE_DIE = 'if level >= 6 then d20 else if level >= 3 then d12 else d8';

export const CHECKS = {
  'Spell Dice': {
    dice: 'if cantrip then (bought)d6 + d6[Cantrip] else (bought)d6',
    apart: ['Cantrip'],
    marks: 'matches',
    readings: { best: 'highest' },
    outcomes: {
      'Identical dice': { when: 'alike >= 2', tone: 'bad', says: '' },
      Steady: { when: 'otherwise', says: '' },
    },
  },
  Resistance: {
    dice: RESISTANCE_DIE,
    add: 'trait',
    term: 'DC',
    tags: ['save'],
    outcomes: {
      Passes: { when: 'total >= against', says: '{who} resists' },
      Fails: { when: 'otherwise', says: '{who} fails to resist' },
    },
  },
  Ability: {
    dice: 'd20',
    add: 'trait',
    term: 'DC',
    tags: ['checks'],
    outcomes: {
      Passes: { when: 'total >= against', says: '{who} passes the {traitName} check' },
      Fails: { when: 'otherwise', says: '{who} fails the {traitName} check' },
    },
  },
} satisfies Rules['checks'];
