// What lingers on someone. Those in lower case are the tags with which any effect can have the same rule.
import type { Rules } from '../../model/rules';
import type { Steps } from '../../model/steps';

const ONCE_THIS_ROUND_OR_NEXT = { duration: 'until end of next round', singleUse: true };
const TODAY = { duration: 'until end of day' };
const DETRIMENT = { roll: 'disadvantage', assumed: 'A detriment rolls twice and keeps the worse.' } as const;

/** For one that the GM starts by hand. A spell leaves its own DC and ability. */
const OF_THE_CAST = { dc: 10, check: '' };

const resistsAgain = (who: string, orElse: string): Steps => [
  { let: 'ability', be: "if check then check else 'Will'" },
  {
    check: 'Resistance',
    who,
    with: 'ability',
    against: '(dc)[as cast]',
    editable: true,
    title: '{action}: DC {dc}',
    label: '{who} resists with {ability}',
    shows: { Passes: '{target} resists' },
    then: { Fails: [{ each: 'targets', do: [{ say: `{target} ${orElse}` }] }] },
  },
];

export const CONDITIONS = {
  Sluggish: {
    note: 'A detriment on the next Dexterity check.',
    tags: ['dexterityDetriment'],
    ...ONCE_THIS_ROUND_OR_NEXT,
  },
  'Guard lowered': {
    note: 'A detriment on the next resistance check.',
    tags: ['resistanceDetriment'],
    ...ONCE_THIS_ROUND_OR_NEXT,
  },
  Defenceless: { note: 'The next save fails.', tags: ['failsSave'], ...ONCE_THIS_ROUND_OR_NEXT },
  Sapped: { note: 'No Strength modifier on checks today.', tags: ['noStrength'], ...TODAY },
  Enfeebled: { note: 'No action that needs a Strength or Dexterity check today.', tags: ['tooWeak'], ...TODAY },
  'Mind-linked': { note: 'What affects one linked mind affects all.', tags: ['mindLink'], ...TODAY },
  'Magical residue': { note: 'A trace of the spell clings, as the GM describes.', duration: 'until end of encounter' },
  Wracked: { note: 'Loses the next move action.', duration: 'until a rest', singleUse: true },
  Fatigued: { note: 'Worn out until a long rest.', duration: 'until a long rest' },
  Unconscious: { note: 'Cannot act until the GM clears it.', tags: ['helpless'] },
  Confused: { note: 'Muddled until the GM clears it.', tags: ['mindAffecting'] },
  Charmed: { note: 'Treats the charmer as a friend.', tags: ['mindAffecting'] },
  Frightened: { note: 'Keeps away from what it fears.', tags: ['mindAffecting'] },
  'On fire': {
    note: 'Takes 1d4 fire as each turn starts (Assumed), until the GM clears it.',
    triggers: [{ on: 'turn start', do: [{ damage: '1d4', type: 'fire', who: 'actor' }] }],
  },

  dexterityDetriment: { modifiers: [{ on: 'dexterity check', label: 'Dexterity detriment', ...DETRIMENT }] },
  resistanceDetriment: { modifiers: [{ on: 'resistance', label: 'Resistance detriment', ...DETRIMENT }] },
  failsSave: { modifiers: [{ on: 'resistance', result: 'Fails', label: 'Defenceless' }] },
  noStrength: { modifiers: [{ on: 'strength check', add: '-strength', label: 'Sapped' }] },
  tooWeak: {
    // A resistance check is no action, and so is still allowed.
    modifiers: [
      {
        on: ['strength ability', 'strength attack', 'dexterity ability', 'dexterity attack'],
        forbid: true,
        label: 'Enfeebled',
      },
    ],
  },
  breakFree: {
    keeps: OF_THE_CAST,
    actions: {
      'Break free': {
        do: [
          {
            check: 'Ability',
            with: 'strength',
            against: '(dc)[as cast]',
            editable: true,
            label: '{who} checks Strength',
            shows: { Passes: 'Breaks free' },
            then: { Passes: [{ remove: 'this' }] },
          },
        ],
      },
    },
  },
  temptation: {
    keeps: OF_THE_CAST,
    actions: { Tempted: { do: [{ each: 'actor', do: resistsAgain('targets', 'tries to take the thing') }] } },
  },
  lure: {
    keeps: OF_THE_CAST,
    actions: {
      'Someone sees it': {
        do: [
          { choose: 'onlookers', people: 'everyone', label: 'Who sees it', title: '{action}' },
          ...resistsAgain('onlookers', 'will stop at nothing to have it'),
        ],
      },
    },
  },
} satisfies Rules['conditions'];
