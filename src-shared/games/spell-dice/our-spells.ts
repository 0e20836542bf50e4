// Spells of our own. A level buys about one d6 of damage and a hindrance, as in the chapter's Dragon Twine.
import type { z } from 'zod';
import { OUR_OWN, type SpellText } from '../../kernel/system';
import type { spell } from './spells';

const ours = (name: string, level: number, school: string, description: string, data: z.input<typeof spell>) =>
  ({
    name,
    description,
    source: OUR_OWN,
    data: { level, school, components: 'V, S', range: '30 ft', ...data },
  }) as SpellText;

const PRONE = { name: 'Prone', note: 'On the ground until it stands up.' };

export const OUR_SPELLS = [
  ours('Cinder Flick', 1, 'Evocation', 'A coal snaps from the caster’s thumb.', {
    check: 'Dexterity',
    full: { damage: '1d6', damageType: 'fire' },
    partial: { damage: '1', damageType: 'fire' },
  }),
  ours('Doorslam', 1, 'Evocation', 'The air hits like a door in a gale.', {
    check: 'Strength',
    full: { damage: '1d4', damageType: 'force', effects: [PRONE] },
  }),
  ours('Rime Fetter', 2, 'Evocation', 'Frost climbs a foe’s legs and stiffens them.', {
    check: 'Strength',
    full: {
      damage: '2d4',
      damageType: 'cold',
      effects: [
        {
          name: 'Numbed',
          note: 'A detriment on Dexterity checks.',
          duration: '2 rounds',
          tags: ['dexterityDetriment'],
        },
      ],
    },
    partial: { damage: '1d4', damageType: 'cold' },
  }),
  ours(
    'Marrow Tithe',
    2,
    'Evocation',
    'Drains a foe of Life equal to the highest Spell Die, and gives the caster half.',
    {
      check: 'Will',
      full: {
        do: [
          { lose: 'highest', pool: 'health', who: 'targets', because: 'Life drain' },
          { heal: 'floor(highest / 2)', who: 'actor' },
        ],
      },
    },
  ),
  ours('Forked Tongue', 3, 'Evocation', 'Lightning splits, and licks at up to three foes.', {
    range: '60 ft',
    mostTargets: 3,
    check: 'Dexterity',
    full: { damage: '2d6', damageType: 'lightning' },
    partial: { damage: '1d6', damageType: 'lightning' },
    ownMatches: [
      {
        count: 3,
        face: 1,
        text: 'The bolt earths itself through everyone within 10 ft of the caster.',
        lands: 'nearby',
        outcome: { damage: '1d6', damageType: 'lightning' },
      },
    ],
  }),
  ours('Kiln', 4, 'Evocation', 'A space 20 ft across becomes an oven for a moment.', {
    components: 'V, S, M',
    range: '60 ft',
    mostTargets: null,
    check: 'Dexterity',
    full: {
      damage: '3d6',
      damageType: 'fire',
      effects: [{ name: 'On fire', note: 'Takes 1d4 fire as each turn starts.', duration: '2 rounds' }],
    },
    partial: { damage: '1d6', damageType: 'fire' },
  }),

  ours('Old Friend', 1, 'Enchantment', 'The target is sure that it has met the caster before, and fondly.', {
    components: 'V',
    check: 'Will',
    full: { effects: [{ name: 'Charmed', note: 'Treats the caster as a friend.', duration: '@total minutes' }] },
  }),
  ours('Pluck', 1, 'Enchantment', 'A word in the ear steadies a friend, and drives out fear.', {
    aim: 'friend',
    components: 'V',
    full: {
      effects: [
        {
          name: 'Plucky',
          note: '+1d4 on the next check.',
          duration: '10 minutes',
          singleUse: true,
          modifiers: [{ on: ['ability', 'resistance', 'attack'], add: '1d4' }],
        },
      ],
      do: [{ remove: 'Frightened' }],
    },
  }),
  ours('Something Behind You', 2, 'Enchantment', 'Up to two foes feel breath on the backs of their necks.', {
    mostTargets: 2,
    check: 'Will',
    full: { effects: [{ name: 'Frightened', note: 'Keeps away from the caster.', duration: '@highest rounds' }] },
    partial: {
      effects: [
        {
          name: 'Jumpy',
          note: '-2 on the next attack.',
          duration: 'until end of next round',
          singleUse: true,
          modifiers: [{ on: 'attack', add: -2 }],
        },
      ],
    },
  }),
  ours('Tip of the Tongue', 2, 'Enchantment', 'Every word that the target needs is just out of reach.', {
    components: 'S',
    check: 'Intuition',
    full: {
      effects: [{ name: 'Tongue-tied', note: 'Cannot speak or cast.', duration: '2 rounds', tags: ['cannotCast'] }],
    },
  }),
  ours('Heavy Lids', 3, 'Enchantment', 'Up to three foes nod off where they stand, until something hurts them.', {
    components: 'V, M',
    mostTargets: 3,
    check: 'Will',
    full: {
      effects: [
        {
          name: 'Asleep',
          note: 'Loses its turns, until it takes damage.',
          duration: '@highest rounds',
          tags: ['helpless'],
          triggers: [{ on: 'damage taken', do: [{ remove: 'this' }] }],
        },
      ],
    },
    partial: {
      effects: [
        { name: 'Drowsy', note: 'A detriment on Dexterity checks.', duration: '1 round', tags: ['dexterityDetriment'] },
      ],
    },
  }),
  ours('Babel', 4, 'Enchantment', 'For all within 20 ft of a point, friends and foes trade faces.', {
    range: '60 ft',
    mostTargets: null,
    check: 'Intuition',
    full: { effects: [{ name: 'Confused', note: 'Cannot tell friend from foe.', duration: '@highest rounds' }] },
    partial: {
      effects: [
        {
          name: 'Rattled',
          note: 'A detriment on the next resistance check.',
          duration: 'until end of next round',
          singleUse: true,
          tags: ['resistanceDetriment'],
        },
      ],
    },
  }),

  ours('Pocket Moon', 1, 'Conjuration', 'A pale light the size of a plum settles on a thing.', {
    aim: 'nobody',
    range: 'Touch',
    full: { effects: [{ name: 'Pocket Moon', note: 'Lights 30 ft around it.', duration: '@total hours' }] },
  }),
  ours('Borrowed Shield', 1, 'Conjuration', 'Somebody, somewhere, is briefly without their shield.', {
    aim: 'friend',
    full: {
      effects: [
        {
          name: 'Borrowed Shield',
          note: '+2 Defence.',
          duration: '@total rounds',
          modifiers: [{ on: 'defence', add: 2 }],
        },
      ],
    },
  }),
  ours('Yesterday’s Skin', 2, 'Conjuration', 'Wounds close as the flesh remembers being whole.', {
    aim: 'friend',
    range: 'Touch',
    temporal: true,
    full: { healing: '@total' },
  }),
  ours('Tar Pit', 2, 'Conjuration', 'The ground turns to pitch under up to three foes.', {
    components: 'V, S, M',
    mostTargets: 3,
    check: 'Dexterity',
    full: {
      effects: [
        {
          name: 'Mired',
          note: 'Stuck until a Strength check reaches the spell’s DC.',
          tags: ['breakFree'],
          duration: '1 minute',
        },
      ],
    },
  }),
  ours(
    'Call the Hob',
    3,
    'Conjuration',
    'A hearth hob climbs out of the nearest shadow and fights for the caster, until the GM sends it home.',
    {
      aim: 'nobody',
      components: 'V, S, M',
      full: { do: [{ summon: 'Hearth hob' }] },
    },
  ),
  ours('Salt Ring', 3, 'Conjuration', 'A poured circle hardens up to four friends against magic.', {
    aim: 'friend',
    components: 'V, S, M',
    range: 'Touch',
    castingTime: '1 minute',
    mostTargets: 4,
    full: {
      effects: [
        {
          name: 'Salt Ring',
          note: '+3 Spell Resistance.',
          duration: '1 hour',
          modifiers: [{ on: 'spellResistance', add: 3 }],
        },
      ],
    },
  }),
  ours('Amber', 4, 'Conjuration', 'One foe is set in a moment that does not pass, beyond acting and beyond harm.', {
    check: 'Will',
    temporal: true,
    full: {
      effects: [
        {
          name: 'In amber',
          note: 'Loses its turns, and takes no damage.',
          duration: '@highest rounds',
          tags: ['helpless'],
          modifiers: [{ on: 'damage taken', times: 0 }],
        },
      ],
    },
    partial: {
      effects: [{ name: 'Lagging', note: '-2 Defence.', duration: '1 round', modifiers: [{ on: 'defence', add: -2 }] }],
    },
  }),
];
