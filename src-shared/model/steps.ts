// What rules are written in. An action is a tree of steps, each named by its verb: `{ spend: 1, pool: 'nerve' }`.
// Nothing here has a default, so that a game written in TypeScript is used as it stands, with no parsing at launch.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { jsonObject, name, note, shortText, whole } from '../base/schemas';
import { expression } from '../dice/fields';
import { plainEffect } from './effect-design';
import { modifier } from './modifier';

// Steps hold steps. An interface is resolved late, which lets the types be inferred from the schemas all the same.
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Steps extends Array<Step> {}
export const steps: z.ZodType<Steps, Steps> = z.lazy(() => z.array(step));

export const about = <Schema extends z.ZodType>(schema: Schema, description: string) =>
  schema.optional().meta({ description });

/** Text in which `{actor}`, `{target}`, `{targets}` or `{a formula}` is filled in. Only the GM reads `[[this]]`. */
export const template = z.string().max(LIMITS.note, 'This text is too long.');
const named = z.record(name, expression);
const who = about(name, 'actor, targets, party, friends, foes, everyone, active, or a name that holds some people.');
const as = about(name, 'The name by which later steps know the result.');
const label = about(template, 'What the prompt calls it.');
const title = about(template, 'Heads the prompt, if this step opens one.');
const tags = about(z.array(shortText), 'Words that modifiers and triggers can name.');
const tone = z.enum(['good', 'bad', 'plain']);

export const MOMENTS = [
  'turn start',
  'turn end',
  'other turn end',
  'round',
  'count',
  'damage taken',
  'damage dealt',
  'health lost',
  'healed',
  'zero',
  'defeated',
  'back up',
  'targeted',
  'foe casts',
  'check',
  'pool full',
  'pool empty',
  'effect',
  'source leaves',
  'rest',
  'long rest',
  'day',
  'scene',
  'fight start',
  'fight pause',
  'fight end',
] as const;
export type Moment = (typeof MOMENTS)[number];

export const trigger = z.strictObject({
  on: z.enum(MOMENTS).meta({ description: 'When it runs. Whoever it happens to is the actor.' }),
  name: about(shortText, 'What the log calls it.'),
  text: about(note, 'What it does, in words for a stat block.'),
  pool: about(name, 'For a pool full or empty: which.'),
  at: about(z.number(), 'For a count in the order: which. It loses ties, and is 20 if not given.'),
  check: about(name, 'For a check: words that it must have.'),
  outcome: about(z.union([name, z.array(name)]), 'For a check: the outcomes that count.'),
  aimed: about(z.boolean(), 'For a check: one aimed at the bearer, and not their own.'),
  if: about(expression, 'It runs only if this holds.'),
  optional: about(expression, 'A prompt asks first. With `off`, or a formula that fails, it proposes not to.'),
  by: about(z.enum(['actor']), 'For an optional one: its bearer’s player may decide, from their seat.'),
  becomes: about(name, 'For a check: it runs before the outcome takes effect, and changes it to this one.'),
  do: steps.meta({ description: 'What happens.' }),
});
export type Trigger = z.infer<typeof trigger>;

export const aim = z.enum(['foe', 'friend', 'self', 'nobody']);
export type Aim = z.infer<typeof aim>;

export const action = z.strictObject({
  text: about(note, 'What it does, in words.'),
  targets: about(z.union([whole(0), z.literal('any')]), 'The most targets that it takes. None, if left out.'),
  aim: about(aim, 'Who is proposed as its target. A foe, if left out.'),
  tags,
  if: about(expression, 'Only those for whom this holds have it.'),
  uses: about(expression, 'How often it can be used before it refills.'),
  refills: about(z.enum(['turn', 'encounter', 'rest', 'long rest', 'day']), 'When its uses come back.'),
  recharge: about(whole(1, 6), 'Once used, it comes back at a turn’s start on a d6 of this or more.'),
  takes: about(
    shortText,
    'The part of a turn that it takes, if not the main `action`. In a forecast a turn has room for one of each part, and none for a `reaction` or a `rest`.',
  ),
  menu: about(shortText, 'On a card, the actions of one menu share a button.'),
  between: about(expression, 'It is for the end of someone else’s turn, and is offered once in each while this holds.'),
  secret: about(z.boolean(), 'The players are not told its name, its use or its checks. They see what it does.'),
  hidden: about(z.boolean(), 'It is no button: only other steps use it.'),
  do: steps.meta({ description: 'What happens.' }),
});
export type ActionDesign = z.infer<typeof action>;

export const effectDesign = plainEffect.extend({
  triggers: z
    .array(trigger)
    .optional()
    .meta({ widget: 'rules', description: 'Steps that run by themselves while it lasts.' }),
  actions: z.record(name, action).optional().meta({ widget: 'rules', description: 'Each is a button on the effect.' }),
});
export type EffectDesign = z.infer<typeof effectDesign>;
export type EffectDesignInput = z.input<typeof effectDesign>;

const verb = <Shape extends z.ZodRawShape>(description: string, shape: Shape) =>
  z.strictObject({ ...shape, if: about(expression, 'The step is skipped unless this holds.') }).meta({ description });

const movement = {
  pool: name.meta({ description: 'Their own, or one that the party shares.' }),
  who,
  as,
  label,
  because: about(template, 'The cause, for the log.'),
};

/** Every kind of step, by its verb. No step may have another's verb among its keys. */
export const STEPS = {
  choose: verb('Asks for a number, one of some options, some people, or else yes or no.', {
    choose: name,
    label,
    title,
    help: about(template, 'Shown under the field.'),
    from: about(expression, 'For a number: the least.'),
    to: about(expression, 'For a number, or for people: the most.'),
    options: about(z.union([z.array(name), z.record(name, template)]), 'To pick one of. Each may have a label.'),
    people: who,
    except: who,
    by: about(name, 'Whose player may choose it from their seat: actor or target. Otherwise it is the GM’s.'),
    public: about(z.boolean(), 'Seats are shown it as it is set, and a seat’s request names it even if unchanged.'),
    ruling: about(z.boolean(), 'It is the GM’s judgement call, so a seat’s action opens for the GM before any roll.'),
    default: about(z.union([expression, shortText]), 'What the prompt proposes.'),
    recalls: about(
      expression,
      'With options or clocks: it proposes the one that was last chosen while this had the same value. Until then, it proposes no clock unless there is only one.',
    ),
    clocks: about(
      z.boolean(),
      'One of the GM’s own pools, such as a clock, or none. It has a `value` and a `max`, and `pool` can name it.',
    ),
    then: about(z.record(name, steps), 'Steps under each option.'),
  }),
  let: verb('Names a value. With a label, an open prompt shows its parts and lets the GM change it.', {
    let: name,
    be: expression.meta({ description: 'The value. It has no dice.' }),
    label,
    assumed: about(template, 'What it takes for granted that no rulebook says.'),
  }),
  roll: verb('Rolls dice, and names the total.', {
    roll: expression,
    as: name.meta({ description: 'The name by which later steps know the total.' }),
    label,
    who,
    secret: about(expression, 'If this holds, the players do not see the roll.'),
  }),
  spend: verb('Pays from a pool. The prompt objects if there is too little.', { spend: expression, ...movement }),
  lose: verb('Takes what there is from a pool.', {
    lose: expression,
    ...movement,
    paid: about(z.boolean(), 'It is a cost, so the log says “spends”.'),
    taken: about(name, 'The name by which later steps know how much there was to take.'),
  }),
  gain: verb('Adds to a pool.', { gain: expression, ...movement }),
  set: verb('Gives a pool a value.', { set: expression, ...movement }),
  check: verb('Makes a check, and runs the steps under its outcome.', {
    check: name,
    who,
    with: about(name, 'The stat that its formulas know as `trait`, or a name that holds one.'),
    or: about(z.array(name), 'Other stats that each roller may use instead. The highest is proposed.'),
    dice: about(expression, 'In place of the check’s own.'),
    add: about(expression, 'Added to the total.'),
    against: about(expression, 'Read as the actor. Dice in it make an opposed roll.'),
    modifiers: about(z.array(modifier), 'Whoever rolls has these, for this check alone.'),
    tags,
    as,
    label,
    title,
    says: about(z.record(name, template), 'The log’s words for each outcome. Empty for none.'),
    shows: about(z.record(name, template), 'The outcomes that the odds list, and their labels.'),
    overrule: about(z.boolean(), 'After the roll, a prompt lets the GM pick another outcome.'),
    quiet: about(z.boolean(), 'It is rolled with no prompt.'),
    secret: about(expression, 'If this holds, the players see neither the roll nor its outcome.'),
    joins: about(z.boolean(), 'The rolls of others join the open prompt, and do not wait for one of their own.'),
    editable: about(z.boolean(), 'The prompt lets the GM change what it is against, if that is one number for all.'),
    then: about(z.record(name, steps), 'Steps under each outcome.'),
  }),
  attacks: verb('Makes several attacks from one prompt, shared among the targets.', {
    attacks: z.union([z.array(name), expression]),
    tags,
    do: about(steps, 'What each one does, in place of an attack with one of the actor’s weapons.'),
  }),
  each: verb('Runs steps for each of some people, as the target.', {
    each: name,
    acts: about(z.boolean(), 'Each is the actor instead.'),
    order: about(expression, 'Read with each of them as the `target`. The least goes first.'),
    do: steps.meta({ description: 'The steps for each.' }),
  }),
  among: verb('Runs steps once, with only those for whom something holds as the targets.', {
    among: name,
    joins: about(z.boolean(), 'Questions about missing numbers join the open prompt.'),
    where: expression.meta({ description: 'Read with each of them as the `target`.' }),
    including: about(name, 'Those of them who count whether it holds or not.'),
    title,
    do: about(steps, 'For those for whom it holds.'),
    else: about(steps, 'For the others.'),
  }),
  damage: verb('Deals damage, rolled once for all.', {
    damage: expression,
    type: about(shortText, 'One of the damage types, or a name that holds one.'),
    and: about(z.array(z.strictObject({ damage: expression, type: shortText.optional() })), 'More parts of the blow.'),
    times: about(expression, 'Such as 0.5, for half.'),
    because: about(template, 'Why it is multiplied: “a save”.'),
    tags,
    who,
    as,
    credit: about(
      name,
      'Whose damage it is in a fight’s figures, if not the actor’s: `source`, for an effect’s maker.',
    ),
    counting: about(shortText, 'One of its types. `as` then names only the damage of that type.'),
    editable: about(z.boolean(), 'An open prompt lets the GM change its dice.'),
  }),
  heal: verb('Heals, rolled once for all.', {
    heal: expression,
    temporary: about(z.boolean(), 'It gives temporary health, which replaces less.'),
    who,
    as,
    editable: about(z.boolean(), 'An open prompt lets the GM change its dice.'),
  }),
  effect: verb('Starts a condition, or an effect that is written here.', {
    effect: z.union([name, effectDesign]),
    called: about(template, 'In place of its name.'),
    who,
    for: about(shortText, 'A length of time, which may be dice or a formula: “d4 + level rounds”.'),
    until: about(shortText, 'What ends it: “end of encounter”, “end of their next turn”, “a rest”, “used”.'),
    place: about(template, 'What it is on, in place of anyone.'),
    count: about(expression, 'How many of a condition that stacks.'),
    keeps: about(named, 'Values that its own steps and modifiers can read later.'),
    expires: about(
      steps,
      'Run if its time runs out or what holds it ends, with its bearer as the actor. `ran_out` tells which.',
    ),
    secret: about(expression, 'If this holds, the players do not see the effect.'),
    needs: about(name, 'The name of an earlier effect, whose end ends this one, or `nothing`.'),
    holds: about(
      z.boolean(),
      'The effects that the action starts after it end when it does, and it ends with the last of them. `{ step: release }` ends it if none took.',
    ),
    as,
    editable: about(z.boolean(), 'An open prompt lets the GM change how long it lasts.'),
  }),
  remove: verb('Ends effects of a name or tag. `this` is the one whose steps these are.', {
    remove: name,
    who,
    by: about(name, 'Only those that these people left, named as for `who`.'),
    count: about(expression, 'How many of one that stacks. All, if left out.'),
    while: about(name, 'The name of an earlier effect, or `this`. They are only suppressed, for as long as it lasts.'),
  }),
  defeat: verb('Puts some people out of the fight, whatever their health.', { defeat: name }),
  table: verb('Rolls on a table, or reads a row of it.', {
    table: name,
    row: about(expression, 'A number or a row’s name, in place of the roll.'),
    title,
    shows: about(z.boolean(), 'The odds list each row.'),
    joins: about(z.boolean(), 'A mishap is settled in the open prompt. If none is open, it stands.'),
    as: about(name, 'Holds the row’s name, or empty text if the GM skips a mishap.'),
  }),
  summon: verb('Brings in creatures, of the library if it has any of that name.', {
    summon: name,
    count: about(expression, 'How many. One, if left out.'),
    side: about(z.enum(['party', 'ally', 'foe']), 'The actor’s, if left out.'),
    profile: about(jsonObject, 'Any fields of a creature.'),
  }),
  repeat: verb('Runs steps several times. `time` counts them.', {
    repeat: expression,
    do: steps.meta({ description: 'The steps for each time.' }),
  }),
  use: verb('Runs the steps of another action.', { use: name, with: about(named, 'Values for its steps to read.') }),
  say: verb('Writes a line in the log.', {
    say: template,
    secret: about(expression, 'If this holds, the players do not see the line.'),
  }),
  note: verb('Puts a remark in the open prompt.', { note: template }),
  object: verb('Forbids the action for this reason, unless the GM overrules it.', { object: template }),
  ask: verb('Opens a new prompt with this title, for the steps that follow.', {
    ask: template,
    button: about(shortText, 'The words on its button.'),
  }),
  odds: verb('Has the odds list the chance of getting here, or of something holding here.', {
    odds: template,
    of: about(expression, 'What must hold.'),
    tone: about(tone, 'Its colour in the odds.'),
  }),
  wait: verb('If this is longer than a round, the steps that follow wait on a timer that can be interrupted.', {
    wait: expression,
    called: about(template, 'The timer’s name.'),
    loses: about(template, 'Ends the line that logs an interruption.'),
  }),
  try: verb('Cancelling a prompt among these steps ends only them.', {
    try: steps,
    cancelled: about(steps, 'Run if a prompt is cancelled.'),
  }),
  stop: verb('Ends the action.', { stop: z.literal(true) }),
  step: verb('Runs a step that the app has in code.', {
    step: name,
    with: about(named, 'Formulas, whose values it is given.'),
    data: about(jsonObject, 'Given to it as written.'),
  }),
  if: z
    .strictObject({ if: expression, then: about(steps, 'Run if it holds.'), else: about(steps, 'Run if it does not.') })
    .meta({ description: 'Runs one list of steps or the other.' }),
};

export type Verb = keyof typeof STEPS;
export type StepOf<Which extends Verb> = z.input<(typeof STEPS)[Which]>;
export type Step = StepOf<Verb>;

export const step = z.union(Object.values(STEPS));

/** Any step can have an `if`, so that is the verb only of one that has no other. */
export function verbOf(step: object): Verb {
  for (const key in step) if (key !== 'if' && Object.hasOwn(STEPS, key)) return key as Verb;
  return 'if';
}

const outcome = z.strictObject({
  when: expression.meta({ description: 'When it is the result. `otherwise` always fits.' }),
  like: about(name, 'The outcome whose steps it runs, where it has none of its own.'),
  critical: about(
    z.boolean(),
    'Damage under it is critical. With `false` it is no part of the attack that led here, critical or not.',
  ),
  says: about(template, 'The log’s words for it. `{who}` made the check.'),
  tone: about(
    tone,
    'Whether it is a success (`good`), a partial one (`plain`) or a failure (`bad`). A save is passed by any but a failure, and the odds are coloured by it. If left out, it is guessed from its name, its roll and its place.',
  ),
  do: about(steps, 'Run after every check that has this outcome.'),
});
export type CheckOutcome = z.infer<typeof outcome>;

export const checkDesign = z.strictObject({
  dice: expression.meta({ description: 'What is rolled.' }),
  beside: about(expression, 'Dice that are thrown and read with these, but are not in the total.'),
  apart: about(z.array(name), 'The labels of dice that never count for matches or `showing`.'),
  add: about(expression, 'Added to the total.'),
  under: about(
    z.boolean(),
    'Lower is better: what an `add` gives comes off the total, and advantage and extra dice keep the lower. So a bonus still helps.',
  ),
  keepsBest: about(z.boolean(), 'Dice that modifiers bring are thrown with its own, and only as many count as it had.'),
  advantage: about(expression, 'The dice with advantage, if not rolled twice for the better.'),
  disadvantage: about(expression, 'The dice with disadvantage, if not rolled twice for the worse.'),
  sizes: about(z.array(whole(2)), 'The sizes that a die steps through, if not d4 to d12.'),
  against: about(expression, 'What it is against, where a step does not say.'),
  term: about(shortText, 'What the game calls the number that it is against.'),
  readings: about(
    named,
    'Further values, worked out from the dice. The log gives one called `score` in place of the total.',
  ),
  outcomes: z.record(name, z.union([expression, outcome])).meta({ description: 'The first that fits is the result.' }),
  tags,
  words: about(
    template,
    'Shown in place of notation that would puzzle the table. It can use `dice`, `pool`, its `size` and `bonus`.',
  ),
  tested: about(z.boolean(), 'With `false`, a click on a stat does not offer it.'),
  marks: about(z.literal('matches'), 'Which dice are picked out.'),
  anyTotal: about(z.boolean(), 'A typed total need not be one that the dice can make.'),
  assumed: about(template, 'What its odds take for granted that no rulebook says.'),
});
export type CheckDesign = z.infer<typeof checkDesign>;

const row = z.strictObject({
  name: about(shortText, 'Its title.'),
  text: about(note, 'What is read out.'),
  do: about(steps, 'What happens.'),
});
export type Row = z.infer<typeof row>;

export const tableDesign = z.strictObject({
  dice: about(expression, 'One die as large as its last row, if left out.'),
  mishap: about(z.boolean(), 'Its rows are mishaps, which the GM may let happen, swap, rewrite or skip.'),
  rows: z
    .record(z.string(), z.union([note, row]))
    .meta({ description: 'By a number, a range such as 1-4, or a name.' }),
});
export type TableDesign = z.infer<typeof tableDesign>;
