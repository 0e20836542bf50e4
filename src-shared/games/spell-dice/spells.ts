import { z } from 'zod';
import { note, shortText, whole } from '../../base/schemas';
import type { Spell } from '../../mechanics/casts';
import { castingTime } from '../../mechanics/steps/waiting';
import { aim, formulaUsing, mostTargets, outcomeUsing } from '../../mechanics/outcomes';

const VARIABLES = ['total', 'highest'];
const outcome = outcomeUsing(...VARIABLES);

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
  castingTime: castingTime
    .default('')
    .meta({ title: 'Casting time', placeholder: 'One action', suggestions: ['2 rounds', '1 minute', '10 minutes'] }),
  aim,
  mostTargets,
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
  otherDamage: formulaUsing(...VARIABLES)
    .default('')
    .meta({ title: 'Or, as the caster chooses, this damage', placeholder: '@highest', wide: true }),
  partial: outcome.prefault({}).meta({ title: 'If resisted' }),
  onObject: outcome.prefault({}).meta({ title: 'On an object', description: 'Leave it empty if it is the same.' }),
  ownMatches: z.array(ownMatch).default([]).meta({ title: 'Its own identical-dice results', add: 'Add a result' }),
});

export type SpellData = z.infer<typeof spell>;
export type SpellDiceSpell = Spell<SpellData>;

export const isMindAffecting = ({ mindAffecting, school }: SpellDiceSpell): boolean =>
  mindAffecting === 'bySchool' ? /enchant/i.test(school) : mindAffecting === 'yes';

export const spellSummary = ({ level, school }: SpellData): string => `Level ${level} ${school.toLowerCase()}`.trim();
