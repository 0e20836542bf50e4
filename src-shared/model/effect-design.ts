// What an effect is and does, as the GM or a spell describes it.
import { z } from 'zod';
import { name, note, shortText, textReadBy, whole } from '../base/schemas';
import { formula } from '../dice/fields';
import { withVariables } from '../dice/notation';
import { storedCommand } from './command';
import { DURATION_EXAMPLES, parseDuration, secondsOf } from './durations';
import { modifier } from './modifier';

/** The tags that the core enforces. A magic system adds its own. */
export const CORE_TAGS = {
  helpless: 'Helpless: turns are passed',
  cannotAct: 'Cannot attack, cast or act',
  cannotCast: 'Cannot cast',
  goesFirst: 'Goes first each round',
};

export const tick = z.object({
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
  type: shortText.optional().meta({ title: 'Kind of damage', placeholder: 'fire', shownWhen: { does: ['damage'] } }),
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
  onlyInFights: z
    .boolean()
    .optional()
    .meta({ widget: 'none', description: 'Outside a fight a turn’s tick comes once a round, unless this is set.' }),
});
export type Tick = z.infer<typeof tick>;

/** `steps.ts` adds the parts that hold steps, since steps in turn hold effects. */
export const plainEffect = z.object({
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
