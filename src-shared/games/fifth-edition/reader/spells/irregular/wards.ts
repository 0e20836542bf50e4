// Spells that help or protect.
import type { Modifier } from '../../../../../model/modifier';
import type { Step, Steps } from '../../../../../model/steps';
import { ALL_BUT_ONE, WAS_CUT_SHORT } from '../../last-point';
import {
  atTurnStart,
  better,
  effect,
  END,
  lasting,
  ofKind,
  ON_ATTACKING,
  save,
  tell,
  whenHurt,
  which,
  worse,
  type Irregular,
} from './pieces';

type Rules = Parameters<typeof lasting>[1];

const onFriend = (name: string, rules: Rules, more: Partial<Irregular> = {}): Record<string, Irregular> => ({
  [name]: { aim: 'friend', do: [lasting(name, rules)], ...more },
});
const ONE_MORE = { targets: null, basetargets: 1 };
const HARD_TO_HIT = worse('attack', { aimed: true });
const resisting = (type: Modifier['type'], more: Partial<Modifier> = {}): Modifier => ({
  on: 'damage taken',
  type,
  times: 0.5,
  ...more,
});
const ending = (...names: string[]): Step =>
  which('It ends', Object.fromEntries(names.map((remove) => [remove, [{ remove }]])));

/** A spell no higher than the slot is undone outright, and a higher one by a check. */
const undoing = (done: string): Irregular => ({
  do: [
    { choose: 'theirs', label: 'The level of that spell', from: 0, to: 9, default: 'slot' },
    {
      if: 'theirs <= slot',
      then: [{ say: done }],
      else: [
        {
          ...{ check: 'test', with: 'spell_mod', against: '10 + theirs' },
          says: { Success: done, Failure: 'That spell is too strong for {actor}' },
        },
      ],
    },
  ],
});

const TURNED_AWAY = tell('{targets} must pick another target, or lose the attack or spell');

const sanctuary = (edition: string, ending: string): Step =>
  lasting(
    'Sanctuary',
    {
      tags: [ending],
      triggers: [
        {
          on: 'targeted',
          ...(edition === '2024' && { if: 'harmful' }),
          do: [save('wis', [TURNED_AWAY, { step: 'foil' }])],
        },
        ON_ATTACKING,
        { on: 'damage dealt', if: 'not tags.shared', do: END },
      ],
      actions: { 'Is attacked by': { targets: 1, do: [save('wis', [TURNED_AWAY])] } },
    },
    { if: `rules.edition = "${edition}"` },
  );

/** The odds do not follow a fall to the effects that end with it, so each rule of the bond asks for itself. */
const BOND_HOLDS = 'not source.down';

/** The caster's end of it holds the others, so that their fall ends every bond that they have made. */
const WARDING_BOND: Steps = [
  { object: '{action} is for someone else.', if: 'target = actor' },
  { remove: 'Warding Bond' },
  lasting(
    'Sharing wounds',
    {
      tags: ['Warding Bond'],
      triggers: [
        { on: 'zero', do: END },
        { on: 'defeated', do: END },
      ],
    },
    { who: 'actor', holds: true },
  ),
  lasting('Warding Bond', {
    note: 'End it if the two are ever more than 60 feet apart.',
    modifiers: [
      { on: ['defence', 'save'], add: 1, if: BOND_HOLDS },
      { on: 'damage taken', times: 0.5, if: BOND_HOLDS },
    ],
    triggers: [
      {
        // The caster deals it, so that nothing which the bearer adds to damage comes with it.
        ...whenHurt({ each: 'source', acts: true, do: [{ damage: 'full_amount', who: 'actor', tags: ['shared'] }] }),
        if: `source != actor and ${BOND_HOLDS}`,
      },
      { on: 'source leaves', if: 'target = source', do: END },
    ],
  }),
];

export const WARDS: Record<string, Irregular> = {
  Barkskin: {
    aim: 'friend',
    do: [
      { let: 'bark', be: 'max(0, 16 - target.defence)' },
      lasting('Barkskin', { modifiers: [{ on: 'defence', add: 'bark' }] }),
    ],
  },
  ...onFriend(
    'Beacon of Hope',
    { modifiers: [better(['wis save', 'death save']), { on: 'healing', most: true }] },
    { targets: null },
  ),
  ...onFriend(
    'Blur',
    { note: 'Untick this against one who does not go by sight.', modifiers: [HARD_TO_HIT] },
    { aim: 'self' },
  ),
  'Dispel Magic': undoing('{actor} breaks a spell on {target}[[: end its effect by hand]]'),
  ...onFriend('Death Ward', {
    modifiers: [{ on: 'damage taken', if: 'health > 0', becomes: ALL_BUT_ONE }],
    triggers: [{ on: 'damage taken', if: WAS_CUT_SHORT, do: END }],
  }),
  ...onFriend('Foresight', { modifiers: [better(['attack', 'save', 'test']), HARD_TO_HIT] }),
  ...onFriend('Greater Invisibility', { tags: ['Invisible'] }),
  ...onFriend('Guidance', { singleUse: true, modifiers: [{ on: 'test', add: 'd4' }] }),
  ...onFriend(
    'Heroism',
    {
      modifiers: [{ on: 'effect', type: 'Frightened', forbid: true }],
      triggers: [atTurnStart({ heal: 'source.spell_mod', temporary: true, who: 'actor' })],
    },
    ONE_MORE,
  ),
  ...onFriend(
    'Holy Aura',
    {
      modifiers: [better('save'), HARD_TO_HIT],
      triggers: [
        {
          on: 'damage taken',
          if: `tags.melee and (${ofKind('target.', ['fiend', 'undead'])})`,
          do: [save('con', [effect('Blinded', {}, { needs: 'this' })])],
        },
      ],
    },
    { targets: null },
  ),
  ...onFriend('Invisibility', { tags: ['Invisible', 'until they cast'], triggers: [ON_ATTACKING] }, ONE_MORE),
  'Lesser Restoration': { aim: 'friend', do: [ending('Paralyzed', 'Poisoned', 'Blinded', 'Deafened', 'disease')] },
  ...onFriend('Longstrider', { modifiers: [{ on: 'speed', add: 10 }] }, ONE_MORE),
  ...onFriend('Mage Armor', { note: 'Only for one who wears no armour.', modifiers: [{ on: 'defence', add: 3 }] }),
  ...onFriend('Pass without Trace', { modifiers: [{ on: 'stealth test', add: 10 }] }, { targets: null }),
  'Protection from Energy': {
    aim: 'friend',
    do: [
      which(
        'Against',
        Object.fromEntries(
          ['fire', 'acid', 'cold', 'lightning', 'thunder'].map((type) => [
            type,
            [lasting(`Protection from ${type}`, { modifiers: [resisting(type)] })],
          ]),
        ),
      ),
    ],
  },
  Regenerate: {
    aim: 'friend',
    do: [
      { heal: '4d8 + 15' },
      lasting('Regenerate', { note: 'Lost limbs grow back in 2 minutes.', tick: { does: 'heal', amount: '1' } }),
    ],
  },
  ...onFriend('Resistance', { singleUse: true, modifiers: [{ on: 'save', add: 'd4' }] }),
  Sanctuary: {
    aim: 'friend',
    do: [sanctuary('2024', 'until they cast'), sanctuary('2014', 'until they cast at a foe')],
  },
  'Spare the Dying': {
    aim: 'friend',
    do: [{ each: 'targets', acts: true, do: [{ use: 'become stable', if: 'Dying' }] }],
  },
  ...onFriend('Stoneskin', {
    modifiers: [resisting(['bludgeoning', 'piercing', 'slashing'], { unless: ['magical', 'spell'] })],
  }),
  'Warding Bond': { aim: 'friend', do: WARDING_BOND },
};
