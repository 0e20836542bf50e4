// The three spells of the chapter.
import type { z } from 'zod';
import type { SpellText } from '../../kernel/system';
import { CONDITIONS } from './conditions';
import type { spell } from './spells';

const written = (name: string, description: string, data: z.input<typeof spell>): SpellText => ({
  name,
  description,
  source: 'The Spell Dice chapter',
  data: { level: 2, range: '30 ft', ...data },
});

export const SPELLBOOK = [
  written('Avarice', 'Plants a ruinous greed in a mind, or makes one object the thing that everyone must have.', {
    school: 'Enchantment',
    components: 'V',
    check: 'Will',
    full: {
      effects: [
        { name: 'Avarice', note: 'Craves valuables, and grabs at them unless it resists.', tags: ['temptation'] },
      ],
    },
    partial: {
      effects: [{ name: 'Tight-fisted', note: 'Will not give up anything of value.', duration: 'until end of day' }],
    },
    onObject: {
      effects: [
        {
          name: 'Coveted',
          note: 'Anyone who sees it and fails to resist will stop at nothing for it.',
          tags: ['lure'],
        },
      ],
    },
  }),
  written('Dragon Twine', 'Cords of flame lash around a foe, burning and binding it.', {
    school: 'Evocation',
    components: 'V, S, M',
    check: 'Dexterity',
    full: {
      damage: '2d6',
      damageType: 'fire',
      effects: [
        {
          name: 'Entangled',
          note: 'Bound until a difficult Strength check (Assumed: against the spell’s DC).',
          tags: ['breakFree'],
        },
      ],
    },
    otherDamage: '@highest',
    partial: { effects: [{ name: 'Prone', note: 'On the ground until it stands up.' }] },
    ownMatches: [
      {
        count: 2,
        face: 1,
        text: 'Every open flame within 30 ft doubles in size.',
        outcome: { effects: [{ name: 'Flames doubled', duration: '1 round' }] },
      },
      {
        count: 3,
        face: 1,
        text: 'The twine burns itself up: hotter, but binding nothing.',
        lands: 'targets',
        outcome: { damage: '3d6', damageType: 'fire' },
      },
      {
        count: 4,
        face: 1,
        text: 'Everyone within 30 ft is set alight.',
        lands: 'nearby',
        outcome: { effects: [{ name: 'On fire', note: CONDITIONS['On fire'].note }] },
      },
    ],
  }),
  written('Wink', 'The world stutters around the target, who acts before all others for a while.', {
    school: 'Conjuration',
    components: 'V, S',
    aim: 'friend',
    temporal: true,
    full: {
      effects: [{ name: 'Wink', note: 'Goes first each round.', duration: '@total rounds', tags: ['goesFirst'] }],
    },
  }),
];
