import { z } from 'zod';
import type { Spell } from '../../casting/casts';
import { aim, outcome } from '../../casting/outcomes';
import type { SpellText } from '../../casting/system';
import { formula, note, shortText, textReadBy, whole } from '../../schemas';
import { secondsOf } from '../../table/durations';

const ownMatch = z.object({
  count: whole(2, 4).default(2).meta({ title: 'How many alike' }),
  face: whole(1, 6).default(1).meta({ title: 'Showing' }),
  text: note.default('').meta({ title: 'What happens', full: true }),
  lands: z
    .enum(['scene', 'targets', 'nearby'])
    .default('scene')
    .meta({
      title: 'It lands on',
      labels: {
        scene: 'The scene',
        targets: 'The targets, instead of the spell’s effect',
        nearby: 'Those nearby, caster included',
      },
      wide: true,
    }),
  outcome: outcome.prefault({}).meta({ title: 'Outcome' }),
});
export type OwnMatch = z.infer<typeof ownMatch>;

export const spell = z.object({
  level: whole(1, 4).default(1).meta({ title: 'Level', description: 'Its cost in Power, and its number of dice.' }),
  school: shortText.default('').meta({ title: 'School', suggestions: ['Conjuration', 'Enchantment', 'Evocation'] }),
  tradition: shortText.default('Sorcery').meta({ title: 'Tradition' }),
  components: shortText.default('').meta({ title: 'Components', placeholder: 'V, S, M' }),
  range: shortText.default('').meta({ title: 'Range', placeholder: '30 ft' }),
  castingTime: textReadBy((text) => secondsOf(text, 6))
    .default('')
    .meta({ title: 'Casting time', placeholder: 'One action', suggestions: ['2 rounds', '1 minute', '10 minutes'] }),
  aim,
  check: shortText.default('').meta({
    title: 'Resistance check',
    placeholder: 'None',
    suggestions: ['Strength', 'Dexterity', 'Will', 'Intuition'],
  }),
  mindAffecting: z
    .enum(['bySchool', 'yes', 'no'])
    .default('bySchool')
    .meta({ title: 'Mind-affecting', labels: { bySchool: 'If an enchantment' } }),
  temporal: z.boolean().default(false).meta({ title: 'Temporal' }),
  full: outcome
    .prefault({})
    .meta({ title: 'Effect', description: 'Amounts and durations can use @total and @highest, of the Spell Dice.' }),
  otherDamage: formula
    .default('')
    .meta({ title: 'Or, as the caster chooses, this damage', placeholder: '@highest', wide: true }),
  partial: outcome.prefault({}).meta({ title: 'If resisted' }),
  onObject: outcome.prefault({}).meta({ title: 'On an object', description: 'Leave it empty if it is the same.' }),
  ownMatches: z.array(ownMatch).default([]).meta({ title: 'Its own identical-dice results', add: 'Add a result' }),
});
export type SpellDiceSpell = Spell<z.infer<typeof spell>>;

export const isMindAffecting = ({ mindAffecting, school }: SpellDiceSpell): boolean =>
  mindAffecting === 'bySchool' ? /enchant/i.test(school) : mindAffecting === 'yes';

const written = (name: string, description: string, data: z.input<typeof spell>): SpellText => ({
  name,
  description,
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
        outcome: { effects: [{ name: 'On fire', note: 'Burning until the GM clears it.' }] },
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
