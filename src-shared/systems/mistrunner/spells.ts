import { z } from 'zod';
import type { Spell } from '../../casting/casts';
import { aim, outcome } from '../../casting/outcomes';
import type { SpellText } from '../../casting/system';
import { parseDice, withVariables } from '../../dice/notation';
import { attempt } from '../../refusal';
import { shortText, textReadBy, whole } from '../../schemas';
import { DURATION_EXAMPLES, parseDuration, secondsOf } from '../../table/durations';
import { skill, SKILL_NAMES } from './skills';

/** What a spell's amounts and durations can use: the caster's total, and how far it is over the TN. */
export const variablesOf = (total: number, tn: number) => ({ total, margin: Math.max(0, total - tn) });

const withSampleVariables = (text: string) =>
  withVariables(text, (name) => (name in variablesOf(0, 0) ? 1 : undefined));

export const readAmount = (text: string) => text.trim() && parseDice(withSampleVariables(text));
export const readDuration = (text: string) => parseDuration(withSampleVariables(text));

export const CASTING_TIMES = ['1 round', '2 rounds', '1 minute', '10 minutes', '1 hour'];

export const spell = z.object({
  skill: skill.default('control').meta({ title: 'School', labels: SKILL_NAMES }),
  tn: whole(1, 99).default(6).meta({ title: 'Target number', description: 'A formula’s is 1 higher.' }),
  range: shortText.default('').meta({ title: 'Range', placeholder: '10 m' }),
  aim,
  castingTime: textReadBy((text) => secondsOf(text, 6))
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
  outcome: outcome
    .check((context) => {
      const { damage, healing, effects } = context.value;
      const texts = [damage, healing, ...effects.flatMap(({ duration, tick }) => [duration, tick?.amount ?? ''])];
      const reading = attempt(() => texts.map(withSampleVariables));
      if (!reading.ok) context.issues.push({ code: 'custom', message: reading.reason, input: context.value });
    })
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

/** The chapter lists no spells, so each of these says that it is ours. */
const example = (name: string, description: string, data: z.input<typeof spell>): SpellText => ({
  name,
  description: `${description} (A Spellwarden example, not from the rulebook.)`,
  tags: ['Our example'],
  data: { range: '10 m', ...data },
});

export const SPELLBOOK = [
  example('Cinder Lash', 'A whip of embers that bites deeper the better it is cast.', {
    skill: 'fire',
    tn: 7,
    components: 'Brimstone',
    outcome: { damage: '1d6+@margin', damageType: 'fire' },
  }),
  example('Unseen Hand', 'Lifts and holds anything that one strong person could.', {
    skill: 'control',
    tn: 7,
    aim: 'nobody',
    duration: '1 minute',
  }),
  example('Stand Fast', 'One word of command locks a creature’s limbs.', {
    skill: 'control',
    tn: 9,
    duration: '1 round',
    components: 'Iron nail',
    outcome: { effects: [{ name: 'Held', note: 'Cannot move or act.', tags: ['helpless'] }] },
  }),
  example('Dreamt Tool', 'A plain tool takes shape in the hand, flawless for as long as it lasts.', {
    skill: 'creation',
    tn: 6,
    range: 'Touch',
    aim: 'nobody',
    castingTime: '1 round',
    duration: '1 hour',
  }),
  example('Answered Prayer', 'A deity closes the wounds under the caster’s palm.', {
    skill: 'divine',
    tn: 6,
    range: 'Touch',
    aim: 'friend',
    components: 'Blessed oil',
    outcome: { healing: '1d6+1' },
  }),
  example('Bramble Snare', 'Thorns climb a creature’s legs and tighten.', {
    skill: 'druidic',
    tn: 7,
    duration: '2 rounds',
    components: 'Thorn',
    outcome: { effects: [{ name: 'Snared', note: 'Cannot move away.', tick: { amount: '1' } }] },
  }),
  example('Gale Mantle', 'A private wind turns blades and arrows aside.', {
    skill: 'air',
    tn: 6,
    range: 'Touch',
    aim: 'friend',
    duration: '3 rounds',
    components: 'Gull feather',
    outcome: { effects: [{ name: 'Gale Mantle', modifiers: [{ stat: 'defence', amount: 1 }] }] },
  }),
  example('Grave Chill', 'The cold of the tomb settles in, and saps the will to resist.', {
    skill: 'necromancy',
    tn: 7,
    duration: '5 rounds',
    outcome: {
      effects: [{ name: 'Grave Chill', modifiers: [{ stat: 'resistance', amount: -1 }], tick: { amount: '1' } }],
    },
  }),
  example('Drowning Dirge', 'The dead sing, and those who hear it breathe water.', {
    skill: 'necromancy',
    tn: 7,
    forms: 'formula',
    castingTime: '1 round',
    rarity: 1,
    components: 'Grave dust',
    outcome: { damage: '1d6' },
  }),
  example('Sealing Rune', 'A door or lid bearing this script will not open.', {
    skill: 'runes',
    tn: 6,
    range: 'Touch',
    aim: 'nobody',
    forms: 'formula',
    doubles: false,
    castingTime: '5 minutes',
    duration: '1 day',
    components: 'Chalk',
  }),
];
