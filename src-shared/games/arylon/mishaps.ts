// What goes wrong when a spell fails. Each result comes with the backlash.
import type { Row, TableDesign } from '../../model/steps';

const BACKLASH = {
  step: 'arylon/toll',
  data: { stun: 'floor(paid / 2)[backlash]', because: 'backlash', as: 'backlash' },
};
const SPOILED = { effect: 'Spoiled doll or potion', who: 'actor' };

const MANA_BACKLASH: Row = { text: 'The mana snaps back and stuns them.', do: [BACKLASH] };

export const MISHAPS: Record<string, TableDesign> = {
  'Failed spell': { mishap: true, rows: { 'Mana backlash': MANA_BACKLASH } },
  'Failed invention': {
    mishap: true,
    rows: {
      'Mana backlash': MANA_BACKLASH,
      'Spoiled doll or potion': { text: 'It is ruined, and must be destroyed.', do: [SPOILED, BACKLASH] },
      'A fiend, to be fought': {
        text: 'It is in the ruined doll, and the witch must fight it.',
        do: [{ summon: 'Fiend', side: 'foe' }, SPOILED, BACKLASH],
      },
      'A fiend, given the familiar': {
        text: 'It is in the ruined doll, and the witch buys it off.',
        do: [SPOILED, { effect: 'Familiar given up', who: 'actor' }, BACKLASH],
      },
      'A burn': {
        text: 'It spreads on their skin, and must be healed before the second night.',
        do: [
          {
            effect: 'Spell burn',
            who: 'actor',
            for: 'untilNightfall + 24 * 3600 seconds',
            expires: [{ effect: 'Open to possession', who: 'actor' }],
          },
          BACKLASH,
        ],
      },
    },
  },
};
