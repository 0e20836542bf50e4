// Spells that make someone abler, hardier or better armed.
import type { Steps } from '../../../../../model/steps';
import { abilityBehind, SKILLS, type Ability } from '../../block';
import { byHand } from '../../prose/sentences';
import { better, effect, hurt, lasting, which, type Irregular } from './pieces';

const OWN = { who: 'actor' };

function enhanced(name: string, ability: Ability, more: Steps = []): Record<string, Steps> {
  const stats = [ability, ...SKILLS.filter((skill) => abilityBehind(skill) === ability)];
  const checks = [
    ...stats.map((stat) => `${stat.replaceAll(' ', '_')} test`),
    ...(ability === 'dex' ? ['initiative'] : []),
  ];
  return { [name]: [lasting(name, { modifiers: [better(checks)] }), ...more] };
}

/** An attack with a weapon that a spell has made magical. */
const swing = (toHit: string, damage: string, type: string): Steps => [
  { step: 'targeted' },
  { stop: true, if: 'foiled.count' },
  {
    ...{ check: 'attack', dice: `d20 + ${toHit}`, tags: ['melee'], overrule: true },
    shows: { Hit: 'Hits {target}' },
    then: { Hit: [hurt(damage, type, { tags: ['melee', 'magical'] })] },
  },
];

const grown = (name: string, type: string): Record<string, Steps> => ({
  [name]: [
    lasting(
      'Alter Self',
      {
        actions: {
          [`Strike with ${name.toLowerCase()}`]: {
            targets: 1,
            do: swing('str_mod + proficiency + 1', 'd6 + str_mod + 1', type),
          },
        },
      },
      OWN,
    ),
  ],
});

export const BOONS: Record<string, Irregular> = {
  'Alter Self': {
    aim: 'self',
    do: [
      which('Form', {
        'Another look': [lasting('Alter Self', {}, OWN)],
        Gills: [lasting('Alter Self', { note: 'Breathes water, and swims as fast as they walk.' }, OWN)],
        ...grown('Claws', 'slashing'),
        ...grown('Fangs', 'piercing'),
        ...grown('Hooves', 'bludgeoning'),
      }),
    ],
  },
  'Enhance Ability': {
    aim: 'friend',
    targets: null,
    basetargets: 1,
    isPartial: true,
    do: [
      which('Gift', {
        ...enhanced('Bull’s Strength', 'str'),
        ...enhanced('Cat’s Grace', 'dex'),
        ...enhanced('Bear’s Endurance', 'con', [
          { heal: '2d6', temporary: true },
          ...byHand(['Take away what is left of those temporary hit points as the spell ends.']),
        ]),
        ...enhanced('Fox’s Cunning', 'int'),
        ...enhanced('Owl’s Wisdom', 'wis'),
        ...enhanced('Eagle’s Splendor', 'cha'),
      }),
    ],
  },
  "Heroes' Feast": {
    aim: 'friend',
    targets: 13,
    do: [
      { wait: 3600, called: 'Feasting' },
      { remove: 'disease' },
      { remove: 'Poisoned' },
      { roll: '2d10', as: 'vigour' },
      effect(
        'Heroes’ Feast',
        {
          modifiers: [
            { on: 'health', add: 'vigour' },
            { on: 'damage taken', type: 'poison', times: 0 },
            { on: 'effect', type: ['Poisoned', 'Frightened'], forbid: true },
            better('wis save'),
          ],
        },
        { for: '24 hours' },
      ),
    ],
  },
  'Magic Weapon': {
    aim: 'friend',
    isPartial: true,
    do: [
      { let: 'plus', be: 'min(3, slot / 2)' },
      lasting('Magic Weapon', {
        note: 'It counts for every weapon of theirs, so suppress it while they use another.',
        modifiers: [
          { on: 'attack', add: 'plus', unless: 'spell' },
          { on: 'damage dealt', add: 'plus', if: 'weapon and attacking' },
        ],
      }),
      ...byHand(['Tag that attack “magical”, if a foe resists other weapons.']),
    ],
  },
  'Mind Blank': {
    aim: 'friend',
    do: [
      lasting('Mind Blank', {
        note: 'Nothing reads their mind, and no divination finds them.',
        modifiers: [
          { on: 'damage taken', type: 'psychic', times: 0 },
          { on: 'effect', type: 'Charmed', forbid: true },
        ],
      }),
    ],
  },
  'Protection from Poison': {
    aim: 'friend',
    do: [
      { remove: 'Poisoned' },
      lasting('Protection from Poison', {
        modifiers: [
          { on: 'damage taken', type: 'poison', times: 0.5 },
          better('save', { label: 'Against being Poisoned', offered: true }),
        ],
      }),
    ],
  },
  Shillelagh: {
    aim: 'self',
    do: [
      lasting(
        'Shillelagh',
        {
          actions: { 'Shillelagh attack': { targets: 1, do: swing('spell_attack', 'd8 + spell_mod', 'bludgeoning') } },
        },
        OWN,
      ),
    ],
  },
  'True Strike': {
    // Its one round takes in the caster's next turn.
    lasts: '2 rounds',
    do: [
      { let: 'cast_in', be: 'round' },
      effect(
        'True Strike',
        {
          singleUse: true,
          modifiers: [better('attack', { aimed: true, if: 'other = source and (round > cast_in or not round)' })],
        },
        { until: 'end of caster’s next turn' },
      ),
    ],
  },
};
