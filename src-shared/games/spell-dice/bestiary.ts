// Creatures and encounters of our own: the chapter has none.
import { OUR_OWN } from '../../kernel/system';
import type { CreatureText, EncounterText } from '../../library/contents';
import type { StepOf, Steps } from '../../model/steps';

const numbers = (level: number, spellResistance: number, [strength, dexterity, will, intuition]: number[]) => ({
  ...{ level, spellResistance },
  ...{ strength, dexterity, will, intuition },
});

const resisted = (ability: string, dc: number, onFailure: Steps): StepOf<'check'> => ({
  check: 'Resistance',
  who: 'targets',
  with: ability,
  against: dc,
  label: `{who} resists with ${ability}`,
  shows: { Fails: '{target} fails to resist' },
  then: { Fails: onFailure },
});

const creature = (name: string, description: string, data: CreatureText['data']): CreatureText => ({
  name,
  description,
  source: OUR_OWN,
  data,
});

/** What three 5s wake. */
export const ANIMATED_OBJECT = {
  maxHealth: 5,
  defence: 10,
  attacks: [{ name: 'Batter', toHit: 'd20+2', damage: '1d4' }],
  notes: 'Attacks whoever is nearest. Its numbers are Assumed.',
  sheet: numbers(1, 0, [0, 0, 0, 0]),
};

export const BESTIARY = [
  creature('Coin beetle', 'Passes for a copper piece until it is in a purse.', {
    maxHealth: 3,
    defence: 13,
    attacks: [{ name: 'Nip', toHit: 'd20+@dexterity', damage: '1d4' }],
    sheet: numbers(1, 2, [-3, 2, -1, 0]),
  }),
  creature('Toll cutter', 'A road thief who calls it a fee.', {
    maxHealth: 9,
    defence: 12,
    attacks: [
      { name: 'Billhook', toHit: 'd20+@strength+1', damage: '1d6+@strength' },
      { name: 'Sling', toHit: 'd20+@dexterity+1', damage: '1d4' },
    ],
    sheet: numbers(1, 3, [1, 1, 0, 0]),
  }),
  creature('Hearth hob', 'A knee-high house spirit with a poker, and no fear of fire.', {
    maxHealth: 8,
    defence: 13,
    attacks: [{ name: 'Hot poker', toHit: 'd20+3', damage: '1d6', type: 'fire' }],
    modifiers: [{ on: 'damage taken', type: 'fire', times: 0, label: 'Hearth-born' }],
    sheet: numbers(2, 5, [0, 2, 1, 1]),
  }),
  creature('Ditch hound', 'Lean, wet and never alone. Its bite pulls people over.', {
    maxHealth: 11,
    defence: 12,
    attacks: [{ name: 'Bite', toHit: 'd20+3', damage: '1d6+1', do: [resisted('Strength', 4, [{ effect: 'Prone' }])] }],
    sheet: numbers(2, 3, [1, 2, -1, 1]),
  }),
  creature('Hedge sorcerer', 'Knows three spells, and is a little afraid of all of them.', {
    maxHealth: 12,
    defence: 11,
    attacks: [{ name: 'Sickle', toHit: 'd20+@dexterity', damage: '1d4' }],
    spells: ['Cinder Flick', 'Tar Pit', 'Borrowed Shield'],
    sheet: { ...numbers(2, 5, [-1, 1, 2, 1]), isCaster: true, cantrips: ['Cinder Flick'] },
  }),
  creature('Wick wraith', 'What is left when a candle burns down beside the dying.', {
    maxHealth: 14,
    defence: 13,
    attacks: [
      {
        name: 'Guttering touch',
        toHit: 'd20+4',
        damage: '1d4',
        type: 'fire',
        do: [{ lose: 1, pool: 'health', who: 'targets', because: 'Life drain' }],
      },
    ],
    modifiers: [{ on: 'damage taken', type: 'cold', times: 2, label: 'Easily snuffed' }],
    sheet: numbers(3, 7, [-2, 2, 2, 0]),
  }),
  creature('Toll captain', 'Keeps the cutters in line and the ledger in her head.', {
    maxHealth: 24,
    defence: 14,
    attacks: [{ name: 'Poleaxe', toHit: 'd20+@strength+2', damage: '1d10+@strength' }],
    sheet: { ...numbers(3, 5, [2, 1, 1, 1]), damageReduction: 1 },
  }),
  creature('Loom spider', 'Weaves tapestries of whatever it ate last.', {
    maxHealth: 20,
    defence: 13,
    attacks: [{ name: 'Fangs', toHit: 'd20+4', damage: '1d8+1' }],
    actions: {
      'Cast a thread': {
        text: 'One foe within 30 ft resists with Dexterity at DC 6, or is bound.',
        targets: 1,
        recharge: 5,
        do: [
          resisted('Dexterity', 6, [
            {
              effect: { name: 'Threaded', note: 'Bound until a Strength check reaches 12.', tags: ['breakFree'] },
              keeps: { dc: 12 },
            },
          ]),
        ],
      },
    },
    sheet: numbers(3, 5, [1, 3, 0, 1]),
  }),
  creature('Gilded mourner', 'A tomb statue that weeps, and makes others want to.', {
    maxHealth: 26,
    defence: 12,
    attacks: [{ name: 'Cold hand', toHit: 'd20+4', damage: '2d4+2' }],
    actions: {
      Keen: {
        text: 'Those within 30 ft resist with Will at DC 7, or are Frightened for 2 rounds.',
        targets: 'any',
        uses: 1,
        refills: 'encounter',
        do: [resisted('Will', 7, [{ effect: 'Frightened', for: '2 rounds' }])],
      },
    },
    sheet: { ...numbers(4, 8, [2, -1, 2, 0]), damageReduction: 2 },
  }),
  creature('Hour thief', 'A sorcerer who has lived some afternoons several times.', {
    maxHealth: 22,
    defence: 14,
    attacks: [{ name: 'Minute hand', toHit: 'd20+@dexterity+2', damage: '1d6+@dexterity' }],
    spells: ['Wink', 'Rime Fetter', 'Yesterday’s Skin', 'Amber'],
    sheet: { ...numbers(5, 8, [0, 2, 3, 1]), isCaster: true, luckDice: 2, cantrips: ['Wink'] },
  }),
  creature('Bell golem', 'Cast from cracked church bells. Spells ring off it.', {
    maxHealth: 40,
    defence: 11,
    attacks: [{ name: 'Clapper', toHit: 'd20+@strength+1', damage: '2d6+@strength' }],
    sheet: { ...numbers(5, 11, [4, -2, 1, -2]), damageReduction: 3 },
  }),
  creature('Kiln wyrm', 'A small dragon that nests in potteries and hoards glaze.', {
    maxHealth: 48,
    defence: 15,
    attacks: [{ name: 'Bite', toHit: 'd20+@strength+3', damage: '2d6+@strength' }],
    spells: ['Dragon Twine', 'Avarice', 'Kiln'],
    modifiers: [{ on: 'damage taken', type: 'fire', times: 0.5, label: 'Fired scales' }],
    sheet: { ...numbers(6, 10, [3, 1, 2, 1]), isCaster: true, damageReduction: 2, cantrips: ['Dragon Twine'] },
  }),
];

const encounter = (name: string, description: string, counts: Record<string, number>): EncounterText => ({
  name,
  description,
  source: OUR_OWN,
  data: { troops: Object.entries(counts).map(([kind, count]) => ({ creature: kind, count: `${count}` })) },
});

export const ENCOUNTERS = [
  encounter('The unlicensed bridge', 'For levels 1 and 2. The toll has gone up since this morning.', {
    'Toll cutter': 3,
    'Hedge sorcerer': 1,
    'Ditch hound': 1,
  }),
  encounter('Vigil in the crypt', 'For levels 3 and 4. Somebody has kept the candles lit for a century.', {
    'Gilded mourner': 1,
    'Wick wraith': 2,
    'Coin beetle': 4,
  }),
  encounter('The stopped clock tower', 'For levels 5 and 6. It has been ten to three for a week.', {
    'Hour thief': 1,
    'Bell golem': 1,
    'Loom spider': 1,
  }),
];
