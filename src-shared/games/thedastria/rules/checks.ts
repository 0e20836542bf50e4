// Every test is a trait's die, the talents and Keen Knowledges that apply, and the Dragon Die.
import { CORE_RULES } from '../../../mechanics/core-rules';
import type { Rules } from '../../../model/rules';
import { SIDES } from '../sheet';

export const SUMMED = "rules.result = 'sum'";

const TEST = {
  // Summed dice count the Dragon Die, and a d6 makes them up to three.
  dice: `if ${SUMMED} then (if joined then {d@trait} else {d@trait, d6}) + d6[Dragon] else {d@trait}kh`,
  beside: `if ${SUMMED} then 0 else d6[Dragon]`,
  words: `{if ${SUMMED} then 'sum, with ' else if size > 1 then 'highest of ' else ''}{pool}{bonus}`,
  tags: ['tests'],
};

/** Where no die can reach the Difficulty, the top face of the largest passes. */
const REACHES = 'total >= against or natural = top';

export const CHECKS: Rules['checks'] = {
  test: {
    ...TEST,
    outcomes: {
      Passes: { when: 'total >= against', says: '{who} passes the {action} test' },
      Fails: { when: 'otherwise', says: '{who} fails the {action} test' },
    },
  },
  casting: {
    ...TEST,
    marks: 'matches',
    assumed: 'The Dragon Die is a separate d6.',
    outcomes: {
      Success: { when: 'total >= against', says: '{actor}’s {action} works' },
      Failure: { when: 'otherwise', says: '{actor}’s {action} fizzles' },
    },
  },
  resistance: {
    ...TEST,
    outcomes: {
      Resists: { when: REACHES, says: '{who} resists' },
      Fails: { when: 'otherwise', says: '{who} fails to resist' },
    },
  },
  daring: {
    ...TEST,
    tags: ['tests', 'test'],
    outcomes: {
      Dares: { when: REACHES, says: '{who} dares to attack' },
      Cowed: { when: 'otherwise', says: '{who} dares not attack' },
    },
  },
  attack: { ...CORE_RULES.checks.attack, sizes: SIDES },
};
