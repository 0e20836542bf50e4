import { z } from 'zod';
import { note, shortText, textReadBy, whole, type Id } from '../../base/schemas';
import { capitalized } from '../../base/words';
import { aim, effectUsing, mostTargets, outcomeUsing } from '../../mechanics/outcomes';
import { castingTime } from '../../mechanics/steps/waiting';
import { LEVEL_DICE } from './levels';
import { oneOf } from './ratings';
import { SPECIALTIES } from './sheet';
import { STYLE_KEYS, STYLE_NAMES, STYLES } from './styles';
import { KIND_KEYS, KINDS, readVeil } from './veil';

const MOST_STEPS = 1000;

/** How long a spell that is meant to be held lasts if it is not. */
export const ONE_TURN = 'until start of caster’s next turn';

const VARIABLES = ['margin', 'total', 'effect', 'level'];

export const level = z.object({
  die: oneOf(LEVEL_DICE).default(6).meta({ title: 'Level', widget: 'die', sides: LEVEL_DICE }),
  mostTargets,
  area: whole(0, MOST_STEPS)
    .default(0)
    .meta({ title: 'Area', description: 'In steps of 15 ft. With a limit of 1, it takes all who are in it.' }),
  deals: z
    .enum(['nothing', 'damage', 'stun', 'healing'])
    .default('nothing')
    .meta({ title: 'Deals', description: 'The margin plus the effect die.', assumed: true }),
  text: note.default('').meta({ title: 'What it does', full: true }),
  outcome: outcomeUsing(...VARIABLES)
    .prefault({})
    .meta({
      title: 'On each target',
      description: 'Amounts and durations can use @margin, @total, and the sides of @effect and @level.',
    }),
  leaves: z
    .array(effectUsing(...VARIABLES))
    .default([])
    .meta({ title: 'Left on the place', add: 'Add an effect on the place' }),
});
export type Level = z.infer<typeof level>;

export const PURPOSES = {
  other: 'Neither',
  ranged: 'Offensive, at range',
  touch: 'Offensive, by touch or weapon',
  defensive: 'Defensive',
};
export type Purpose = keyof typeof PURPOSES;
export const PURPOSE_KEYS = Object.keys(PURPOSES) as Purpose[];

export const spell = z
  .object({
    styles: z.array(z.enum(STYLE_KEYS)).default([]).meta({ title: 'Styles', labels: STYLE_NAMES, full: true }),
    kind: z
      .enum(KIND_KEYS)
      .default('learned')
      .meta({ title: 'Kind', labels: Object.fromEntries(KIND_KEYS.map((key) => [key, KINDS[key].name])), wide: true }),
    specialty: z
      .enum(['none', ...SPECIALTIES])
      .default('none')
      .meta({ title: 'Specialty' }),
    type: shortText.default('').meta({ title: 'Type', description: 'For signature dice.', placeholder: 'fire' }),
    purpose: z
      .enum(PURPOSE_KEYS)
      .default('other')
      .meta({ title: 'Offensive or defensive', labels: PURPOSES, wide: true }),
    aim,
    veil: textReadBy(readVeil).default('').meta({ title: 'Its own Veil dice', placeholder: 'By its kind' }),
    stun: whole(0, 60).nullable().default(null).meta({ title: 'Stun to the caster', placeholder: 'By its kind' }),
    castingTime: castingTime
      .default('')
      .meta({ title: 'Casting time', placeholder: 'One action', suggestions: ['2 rounds', '10 minutes', '1 hour'] }),
    isHeld: z.boolean().default(false).meta({
      title: 'Usually held',
      description: 'For 3 mana a turn, even if its effects have a duration of their own.',
    }),
    levels: z
      .array(level)
      .refine((levels) => new Set(levels.map(({ die }) => die)).size === levels.length, 'Give each level its own die.')
      .prefault([{}])
      .meta({ title: 'Levels', description: 'd6 standard, d8 expert, d10 adept, d12 master.', add: 'Add a level' }),
  })
  .refine(({ kind, stun }) => kind !== 'simple' || (stun ?? 0) <= 3, {
    path: ['stun'],
    message: 'A simple spell deals at most 3 stun.',
  });
export type SpellData = z.infer<typeof spell>;

/** With no id, it is in no book: the caster is making it up. */
export type ArylonSpell = SpellData & { id?: Id; name: string };

/** Lowest first, and always from d6, which is where everyone begins. */
export function levelsOf({ levels }: SpellData): [Level, ...Level[]] {
  const [lowest = level.parse({}), ...higher] = LEVEL_DICE.flatMap(
    (die) => levels.find((one) => one.die === die) ?? [],
  );
  return [{ ...lowest, die: 6 }, ...higher];
}

/** "Evoking · Arcane, Earth" */
export function spellSummary({ kind, styles, specialty }: SpellData): string {
  const isCommon = styles.length === 0 || styles.length === STYLE_KEYS.length;
  const sort = kind === 'ritual' || specialty === 'none' ? KINDS[kind].name : capitalized(specialty);
  return isCommon ? sort : `${sort} · ${styles.map((style) => STYLES[style].name).join(', ')}`;
}
