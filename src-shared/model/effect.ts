import { z } from 'zod';
import { id, jsonObject, name, note, shortText, textReadBy, whole } from '../base/schemas';
import { formula } from '../dice/fields';
import { withVariables } from '../dice/notation';
import { storedCommand } from './command';
import { DURATION_EXAMPLES, parseDuration, secondsOf } from './durations';

/** The tags that the core enforces. A magic system adds its own. */
export const CORE_TAGS = {
  helpless: 'Helpless: turns are passed',
  cannotCast: 'Cannot cast',
  goesFirst: 'Goes first each round',
};

const tick = z.object({
  when: z
    .enum(['turnStart', 'turnEnd', 'interval'])
    .default('turnStart')
    .meta({
      title: 'When',
      labels: { turnStart: 'At turn start', turnEnd: 'At turn end', interval: 'Every so often' },
    }),
  every: textReadBy((text) => secondsOf(text, 6))
    .default('')
    .meta({ title: 'Every', placeholder: '2 minutes', shownWhen: { when: ['interval'] } }),
  does: z
    .enum(['damage', 'heal', 'spend', 'gain', 'test'])
    .default('damage')
    .meta({
      title: 'It',
      labels: {
        damage: 'Deals damage',
        heal: 'Heals',
        spend: 'Costs upkeep',
        gain: 'Refills a pool',
        test: 'Calls for a test',
      },
    }),
  amount: formula.default('1').meta({ title: 'Amount or dice', placeholder: '1d4' }),
  pool: shortText.default('').meta({ title: 'Pool', placeholder: 'Mana', shownWhen: { does: ['spend', 'gain'] } }),
  difficulty: whole()
    .nullable()
    .default(null)
    .meta({ title: 'Difficulty', shownWhen: { does: ['test'] } }),
  endsOnPass: z
    .boolean()
    .default(false)
    .meta({ title: 'A pass ends it', shownWhen: { does: ['test'] } }),
  /** A magic system's own procedure, run instead of `does`. It is given the `effect` and its `bearer`. */
  command: storedCommand.optional().meta({ widget: 'none' }),
  /** Outside a fight a turn's tick comes once a round, unless this is set. */
  onlyInFights: z.boolean().optional().meta({ widget: 'none' }),
});
export type Tick = z.infer<typeof tick>;

const modifier = z.object({
  stat: name.default('defence').meta({ title: 'Changes', widget: 'stat' }),
  amount: whole().default(1).meta({ title: 'By' }),
});

/** What an effect is and does, as the GM or a spell describes it. */
export const effectDesign = z.object({
  name: name.meta({ title: 'Effect', placeholder: 'Blessed', wide: true }),
  duration: textReadBy((text) => parseDuration(withVariables(text, () => 1)))
    .default('')
    .meta({ title: 'Lasts', placeholder: 'until removed', suggestions: DURATION_EXAMPLES, wide: true }),
  note: note.default('').meta({ title: 'Reminder', full: true }),
  singleUse: z.boolean().default(false).meta({ title: 'Ends when used' }),
  stacks: z.boolean().default(false).meta({ title: 'Stacks as a count' }),
  tags: z.array(shortText).default([]).meta({ title: 'Rules', widget: 'tags' }),
  modifiers: z.array(modifier).default([]).meta({ title: 'Modifiers', add: 'Add a modifier' }),
  tick: tick
    .nullable()
    .default(null)
    .meta({ title: 'Ticks', description: 'Damage, upkeep or a test that comes again.' }),
});
export type EffectDesign = z.infer<typeof effectDesign>;
export type EffectDesignInput = z.input<typeof effectDesign>;

const ending = z.discriminatedUnion('kind', [
  // Rounds, time and turns are all a moment on the clock, so time left is calculated and never counted down.
  z.object({
    kind: z.literal('clock'),
    at: z.int(),
    /** In the round that begins at that moment, it lasts until this point in the order. */
    anchor: z.object({ of: id, edge: z.enum(['start', 'end']) }).nullable(),
    shownAs: z.enum(['rounds', 'time', 'turn']),
  }),
  z.object({ kind: z.literal('encounter'), encounter: id.nullable() }),
  z.object({ kind: z.enum(['day', 'rest', 'longRest', 'scene', 'removed']) }),
]);
export type Ending = z.infer<typeof ending>;
export type ClockEnding = Extract<Ending, { kind: 'clock' }>;

export const effect = effectDesign.omit({ duration: true }).extend({
  id,
  bearer: id.nullable(),
  /** What it is on when nobody bears it: "the party", "the door". */
  place: shortText,
  source: id.nullable(),
  /** A long cast's targets. It is called off when the last of them leaves. */
  aimedAt: z.array(id).optional(),
  began: z.int(),
  ends: ending,
  count: z.int(),
  nextTick: z.int().nullable(),
  /** The clock when its bearer was left behind in a paused encounter. */
  frozenAt: z.int().nullable(),
  suppressed: z.boolean(),
  /** Effects that suppress this one for as long as they run. */
  suppressors: z.array(id),
  /** Effects that end when this one does. */
  sustains: z.array(id),
  /** Each command is given the `effect` and its `bearer`, as is `onExpiry`. */
  buttons: z.array(z.object({ label: z.string(), command: storedCommand })),
  /** Runs when its time is up, but not when it is removed. */
  onExpiry: storedCommand.nullable(),
  /** The name of the spell that made it, if one did. */
  spell: z.string().nullable(),
  /** The magic system's own facts, such as the DC to break free. */
  data: jsonObject,
});
export type Effect = z.infer<typeof effect>;
