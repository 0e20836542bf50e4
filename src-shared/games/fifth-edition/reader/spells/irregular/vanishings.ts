// Spells that hide someone, take them out of reach, or see through that.
import type { Modifier } from '../../../../../model/modifier';
import { byHand } from '../../prose/sentences';
import {
  atTurnEnd,
  better,
  effect,
  END,
  lasting,
  ON_ATTACKING,
  OUT_OF_REACH,
  tell,
  whenHurt,
  type Irregular,
} from './pieces';

const ELSEWHERE: Modifier[] = [...OUT_OF_REACH, { on: 'attack', forbid: true }, { on: 'damage dealt', times: 0 }];
const NO_DEEDS: Modifier = { on: ['attack', 'cast'], forbid: true };
const NONMAGICAL: Modifier = { on: 'damage taken', times: 0.5, unless: ['magical', 'spell'] };
const OWN = { who: 'actor' };
/** The condition Invisible asks for this tag. */
const SIGHT = { tags: ['sees the invisible'] };

export const VANISHINGS: Record<string, Irregular> = {
  Blink: {
    aim: 'self',
    do: [
      lasting(
        'Blink',
        {
          triggers: [
            atTurnEnd(
              { roll: 'd20', as: 'flicker' },
              effect(
                'Ethereal',
                { modifiers: ELSEWHERE },
                { ...OWN, if: 'flicker >= 11', until: 'start of their next turn', needs: 'this' },
              ),
            ),
          ],
        },
        OWN,
      ),
    ],
  },
  Etherealness: {
    aim: 'friend',
    targets: null,
    do: [
      {
        object: 'At level {slot}, {action} takes {max(1, 3 * (slot - 7))} at most.',
        if: 'targets.count > max(1, 3 * (slot - 7))',
      },
      lasting('Ethereal', { note: 'End it for a fight with others on that plane.', modifiers: ELSEWHERE }),
    ],
  },
  'Gaseous Form': {
    aim: 'friend',
    do: [
      lasting('Gaseous Form', {
        note: 'Flies, and slips through any crack. Cannot speak or handle things.',
        modifiers: [
          NONMAGICAL,
          better(['str save', 'dex save', 'con save']),
          NO_DEEDS,
          { on: 'speed', becomes: 'min(amount, 10)' },
        ],
        triggers: [{ on: 'zero', do: END }],
      }),
    ],
  },
  Maze: {
    do: [
      lasting('In a maze', {
        note: 'A minotaur or a goristro finds the way out with no roll.',
        modifiers: ELSEWHERE,
        actions: { 'Seek the way out': { do: [{ check: 'test', with: 'int', against: 20, then: { Success: END } }] } },
      }),
    ],
  },
  'Mirror Image': {
    aim: 'self',
    isPartial: true,
    do: [
      { remove: 'Mirror Image', ...OWN },
      lasting(
        'Mirror Image',
        {
          stacks: true,
          note: 'By hand: press “Is attacked” before each attack that goes by sight.',
          actions: {
            'Is attacked': {
              do: [
                { roll: 'd20', as: 'lure' },
                {
                  if: 'lure >= pick(count, 11, 8, 6)',
                  then: [tell('The attack goes to an image, with AC {10 + dex_mod}')],
                  else: [tell('The attack goes to {actor}')],
                },
              ],
            },
            'Image is hit': { do: [{ remove: 'this', count: 1 }] },
          },
        },
        { ...OWN, count: 3 },
      ),
      ...byHand(['No attack goes to an image by itself. Press “Is attacked” before each.']),
    ],
  },
  Mislead: {
    aim: 'self',
    do: [
      lasting('Illusory double', {}, OWN),
      lasting('Mislead', { tags: ['Invisible', 'until they cast'], triggers: [ON_ATTACKING] }, OWN),
    ],
  },
  'See Invisibility': { aim: 'self', do: [lasting('See Invisibility', SIGHT, OWN)] },
  Sequester: {
    aim: 'friend',
    do: [
      effect('Sequester', {
        note: 'No divination finds them.',
        tags: ['Invisible', 'helpless'],
        triggers: [whenHurt(...END)],
      }),
    ],
  },
  'True Seeing': { aim: 'friend', do: [lasting('True Seeing', { ...SIGHT, note: 'Truesight, to 120 feet.' })] },
  'Wind Walk': {
    aim: 'friend',
    targets: 11,
    isPartial: true,
    do: [
      lasting('Wind Walk', {
        note: 'Flies 300 feet, and can only Dash or change back.',
        modifiers: [{ ...NONMAGICAL, type: ['bludgeoning', 'piercing', 'slashing'] }, NO_DEEDS],
      }),
      ...byHand(['Flight, and the minute that it takes to change form. Suppress the effect while someone is solid.']),
    ],
  },
};
