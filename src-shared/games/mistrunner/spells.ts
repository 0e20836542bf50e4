import { z } from 'zod';
import { shortText, textReadBy, whole } from '../../base/schemas';
import { parseDice, withVariables } from '../../dice/notation';
import type { Spell } from '../../mechanics/casts';
import { castingTime } from '../../mechanics/steps/waiting';
import { aim, mostTargets, outcomeUsing } from '../../mechanics/outcomes';
import { DURATION_EXAMPLES, parseDuration } from '../../model/durations';
import { skill, SKILL_NAMES } from './skills';

/** What a spell's amounts and durations can use: the caster's total, and how far it is over the TN. */
const VARIABLES = ['total', 'margin'];

const withSampleVariables = (text: string) => withVariables(text, (name) => (VARIABLES.includes(name) ? 1 : undefined));

export const readAmount = (text: string) => text.trim() && parseDice(withSampleVariables(text));
export const readDuration = (text: string) => parseDuration(withSampleVariables(text));

const CASTING_TIMES = ['1 round', '2 rounds', '1 minute', '10 minutes', '1 hour'];

export const spell = z.object({
  skill: skill.default('control').meta({ title: 'School', labels: SKILL_NAMES }),
  tn: whole(1, 99).default(6).meta({ title: 'Target number', description: 'A formula’s is 1 higher.' }),
  range: shortText.default('').meta({ title: 'Range', placeholder: '10 m' }),
  aim,
  mostTargets,
  castingTime: castingTime
    .default('')
    .meta({ title: 'Casting time', placeholder: 'At once', suggestions: CASTING_TIMES }),
  duration: textReadBy(readDuration).default('').meta({
    title: 'Duration',
    description: 'Also that of each effect that has none of its own.',
    placeholder: 'Instant',
    suggestions: DURATION_EXAMPLES,
  }),
  rarity: whole(-10, 20)
    .default(0)
    .meta({ title: 'Rarity', description: 'Added to the TN to identify it.', wide: true }),
  forms: z
    .enum(['either', 'instantaneous', 'formula'])
    .default('either')
    .meta({
      title: 'Cast as',
      labels: { either: 'Either form', instantaneous: 'Instantaneous only', formula: 'Formula only' },
      section: 'Form and components',
    }),
  doubles: z
    .boolean()
    .default(true)
    .meta({
      title: 'A formula doubles it',
      section: 'Form and components',
      shownWhen: { forms: ['either', 'formula'] },
    }),
  components: shortText.default('').meta({
    title: 'Components',
    description: 'Separated by commas. One of each is used up.',
    placeholder: 'Brimstone, Raven feather',
    section: 'Form and components',
    wide: true,
  }),
  alwaysNeedsComponents: z
    .boolean()
    .default(false)
    .meta({ title: 'An instantaneous cast needs them too', section: 'Form and components', wide: true }),
  outcome: outcomeUsing(...VARIABLES)
    .prefault({})
    .meta({
      title: 'Effect',
      description: 'Amounts and durations can use @total, the roll, and @margin, its points over the TN.',
      section: 'What it does',
    }),
});
export type SpellData = z.infer<typeof spell>;
export type MistrunnerSpell = Spell<SpellData>;

export const spellSummary = ({ skill, tn, range, forms }: SpellData): string =>
  [SKILL_NAMES[skill], `TN ${tn}`, range, forms !== 'either' && `${forms} only`].filter(Boolean).join(', ');
