import { z } from 'zod';
import { name, shortText, whole } from '../../base/schemas';
import type { Scene } from '../../kernel/scene';
import type { Spell } from '../../mechanics/casts';
import { aim, mostTargets, outcomeUsing } from '../../mechanics/outcomes';
import { castingTime } from '../../mechanics/steps/waiting';
import { SCHOOLS } from './schools';

export const spellOutcome = outcomeUsing('dragon', 'mana', 'magic');

const requirement = z.object({
  kind: z.enum(['spell', 'talent', 'specialization']).default('spell').meta({ title: 'Kind' }),
  name: name.meta({ title: 'Called', placeholder: 'Glyph of Paralysis', wide: true }),
});
export type Requirement = z.infer<typeof requirement>;

export const spell = z.object({
  school: z.enum(SCHOOLS).default('creation').meta({ title: 'School', wide: true }),
  mana: whole(0, 999).default(3).meta({ title: 'Mana' }),
  mostMana: whole(1, 999).nullable().default(null).meta({ title: 'Or up to', placeholder: 'No more' }),
  difficulty: whole(1, 99).default(4).meta({ title: 'Difficulty' }),
  time: z
    .enum(['major', 'minor', 'long'])
    .default('major')
    .meta({ title: 'Casting time', labels: { major: 'Major action', minor: 'Minor action', long: 'Longer' } }),
  takes: castingTime
    .default('1 minute')
    .meta({ title: 'It takes', suggestions: ['1 minute', '10 minutes', '1 hour'], shownWhen: { time: ['long'] } }),
  range: shortText.default('').meta({ title: 'Range', placeholder: '20 yards' }),
  aim,
  mostTargets,
  test: z
    .enum(['none', 'body', 'mind', 'charm'])
    .default('none')
    .meta({ title: 'Targets test', description: 'Against the caster’s Spellpower.', wide: true }),
  full: spellOutcome.prefault({}).meta({
    title: 'Effect',
    description:
      'Amounts and durations can use @dragon (the Dragon Die), @mana (its cost) and @magic (Magic Training).',
  }),
  partial: spellOutcome
    .prefault({})
    .meta({ title: 'If the target passes', shownWhen: { test: ['body', 'mind', 'charm'] } }),
  drains: z.boolean().default(false).meta({ title: 'Drains', description: 'The caster regains the Stamina it takes.' }),
  trap: z.boolean().default(false).meta({
    title: 'Sets a trap',
    description: 'Cast on a place, it waits an hour for someone to set it off.',
  }),
  growsWhenSummed: z.boolean().default(false).meta({
    title: 'Difficulty is for one die',
    description: 'It rises by 7 under the house rule that sums the dice.',
  }),
  confirmed: z.boolean().default(false).meta({
    title: 'Checked against my book',
    description: 'A built-in spell is marked as assumed until you tick this or change its rules.',
  }),
  requires: z.array(requirement).default([]).meta({
    title: 'Requirements',
    description: 'Only a spell with a requirement can cause a mishap.',
    add: 'Add a requirement',
  }),
});
export type SpellData = z.infer<typeof spell>;
export type ThedastriaSpell = Spell<SpellData>;

/** The one that is being cast. */
export const spellIn = (scene: Scene) => scene.recall('spell') as unknown as ThedastriaSpell;

export const canGoAstray = ({ requires }: SpellData): boolean => requires.length > 0;

export const isQuick = ({ time }: SpellData): boolean => time !== 'long';

export const mostManaFor = ({ mana, mostMana }: SpellData): number => Math.max(mana, mostMana ?? 0);
