// Steps in plain words, with the effects, triggers and actions that they hold and that hold them.
import { isFields } from '../../base/schemas';
import { capitalized, listed, plural } from '../../base/words';
import type { Expression } from '../../dice/fields';
import { nameKey, type Scope } from '../../dice/formula';
import type { GameSystem } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { CORE_TAGS } from '../../model/effect-design';
import { asList } from '../../model/modifier';
import {
  verbOf,
  type ActionDesign,
  type EffectDesignInput,
  type Moment,
  type Step,
  type StepOf,
  type Steps,
  type Trigger,
  type Verb,
} from '../../model/steps';
import { outcome, stepsOfOutcome } from '../outcomes';
import { conditionsOf, lookUp } from '../rulebook';
import { valueAtTable } from '../stats';
import { save } from '../trait-tests';
import { durationInWords, formulaInWords, nameInWords, spaced, sumInWords, templateInWords } from './formulas';
import { conditionInWords } from './house-rules';
import { modifierInWords } from './modifiers';
import { headed, type Passage } from './passages';
import { hasSaid, waysToPut } from './repetition';

/** All that a description needs of a game, so that one which is still being written can be described. */
export type Vocabulary = Pick<GameSystem, 'rules'> &
  Partial<Pick<GameSystem, 'tags' | 'stats'>> & {
    /** A campaign's house rules. Rules for other settings of them are left out. */
    settings?: Scope;
    /** For where there is room for a line or two. An effect's note stands for its triggers, and an action's text for its steps. */
    isBrief?: boolean;
  };

export const vocabularyOf = (game: Game): Vocabulary => ({
  rules: game.system.rules,
  tags: game.system.tags,
  stats: game.system.stats,
  settings: (name) => valueAtTable(game, name),
});

const sentence = (text: string): Passage[] => [{ text: /[.!?…]”?$/.test(text) ? text : `${text}.` }];

const clause = (before: string, formula: Expression | undefined) =>
  formula === undefined ? '' : `${before}${formulaInWords(formula)}`;

const GROUPS = new Map([
  ['targets', 'each target'],
  ['party', 'the party'],
  ['friends', 'the actor’s side'],
  ['foes', 'each foe'],
  ['active', 'whoever has the turn'],
]);

const whom = (who: string) => GROUPS.get(nameKey(who)) ?? nameInWords(who);
const toWhom = (word: string, who: string | undefined) => (who ? ` ${word} ${whom(who)}` : '');

const underEach = (byName: Record<string, Steps> = {}, game: Vocabulary) =>
  Object.entries(byName).flatMap(([name, steps]) => headed(capitalized(name), stepsInWords(steps, game)));

const withUnder = (text: string, under: Passage[]): Passage[] =>
  under.length > 0 ? [{ text: `${text}:`, under }] : sentence(text);

function choice(step: StepOf<'choose'>, game: Vocabulary): Passage[] {
  const { from, to, options, people } = step;
  const what = step.label === undefined ? spaced(step.choose) : `“${templateInWords(step.label)}”`;
  if (people) return sentence(`Choose who, for ${what}`);
  if (options) {
    const names = Array.isArray(options) ? options : Object.values(options).map(templateInWords);
    return withUnder(`Choose ${what} (${listed(names, 'or')})`, underEach(step.then, game));
  }
  if (from === undefined && to === undefined) return sentence(`Answer yes or no: ${what}`);
  return sentence(`Choose ${what},${clause(' from ', from)}${clause(' up to ', to)}`);
}

function check(step: StepOf<'check'>, game: Vocabulary): Passage[] {
  const design = lookUp(game.rules.checks, step.check);
  const stat = step.with && listed([step.with, ...(step.or ?? [])].map(nameInWords), 'or');
  const dice = sumInWords([step.dice ?? design?.dice, design?.add, step.add]);
  const roll = stat ? dice.replace('the stat', stat) : dice;
  const who = step.who && nameKey(step.who) !== 'actor' ? `${capitalized(whom(step.who))} rolls` : 'Roll';
  const details = [roll, clause('against ', step.against ?? design?.against)].filter(Boolean).join(', ');
  const changes = powersInWords({ modifiers: step.modifiers }, game);
  return withUnder(`${who} ${spaced(step.check)}${details && ` (${details})`}`, [
    ...changes,
    ...underEach(step.then, game),
  ]);
}

function blow(step: StepOf<'damage'>): Passage[] {
  const parts = [step, ...(step.and ?? [])].map(({ damage, type }) => `${formulaInWords(damage)} ${type ?? ''}`.trim());
  const share = `${step.times}` === '0.5' ? ', halved' : clause(', times ', step.times);
  const amount = formulaInWords(step.damage);
  // A kind of damage would read as part of a name that ends the amount.
  if (parts.length === 1 && /\bthe [^()]*$/.test(amount))
    return sentence(`Deal ${`${step.type ?? ''} damage`.trim()}${toWhom('to', step.who)} equal to ${amount}${share}`);
  return sentence(`Deal ${listed(parts)} damage${toWhom('to', step.who)}${share}`);
}

function startedEffect(step: StepOf<'effect'>, game: Vocabulary): Passage[] {
  const design = typeof step.effect === 'string' ? { name: step.effect } : step.effect;
  const usual = design.duration ?? lookUp(game.rules.conditions, design.name)?.duration ?? '';
  const lasts = durationInWords(step.for ?? (step.until ? `until ${step.until}` : usual));
  const on = step.place === undefined ? whom(step.who ?? 'target') : templateInWords(step.place) || 'the scene';
  const rules = [
    ...(typeof step.effect === 'string' ? [] : effectRulesInWords(step.effect, game)),
    ...headed('If its time runs out', stepsInWords(step.expires, game)),
  ];
  return withUnder(`Put ${design.name}${clause(' × ', step.count)} on ${on}${lasts && ` ${lasts}`}`, rules);
}

/** The core's other named steps are bookkeeping that every action has. */
function namedStep({ step: name, data = {}, with: given = {} }: StepOf<'step'>, game: Vocabulary): Passage[] {
  if (name === 'wound') return sentence('Deal the weapon’s damage');
  if (name === 'offer' && typeof data.name === 'string') return sentence(`Offer to cast ${data.name}`);
  if (name === 'outcome') {
    const written = isFields(data.of) ? outcome.safeParse(data.of).data : undefined;
    return written ? stepsInWords(stepsOfOutcome(written), game) : sentence(`Apply ${clause('', given.of)}`);
  }
  if (name === 'save') {
    const { trait = '', check = '', difficulty } = save.safeParse(data).data ?? {};
    return sentence(
      `Passing a ${spaced(trait) || 'plain d20'} ${check || 'save'}${clause(' against ', difficulty)} ends it`,
    );
  }
  const [, own] = name.split('/');
  return own ? [{ text: `Follow the game’s own rule: ${spaced(own)}.`, isInCode: true }] : [];
}

const moving = (verb: string, amount: Expression, { pool, who }: { pool: string; who?: string }) => {
  const doer = who && nameKey(who) !== 'actor' ? `${capitalized(whom(who))} ${verb}s` : capitalized(verb);
  const words = formulaInWords(amount);
  return sentence(
    /^[\d\sd+−]+$/.test(words) ? `${doer} ${words} ${spaced(pool)}` : `${doer} ${spaced(pool)} equal to ${words}`,
  );
};

const branches = (heading: string, yes: Steps | undefined, no: Steps | undefined, game: Vocabulary) => {
  const [first, second] = [stepsInWords(yes, game), stepsInWords(no, game)];
  return [
    ...headed(heading, first),
    ...headed(first.length > 0 ? 'Otherwise' : `Except ${uncapitalized(heading)}`, second),
  ];
};

const uncapitalized = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

const DESCRIBERS: { [Which in Verb]: (step: StepOf<Which>, game: Vocabulary) => Passage[] } = {
  choose: choice,
  check,
  damage: blow,
  effect: startedEffect,
  step: namedStep,
  let: (step) => sentence(`${capitalized(spaced(step.let))} is ${formulaInWords(step.be)}`),
  roll: (step) => sentence(`Roll ${formulaInWords(step.roll)} for ${spaced(step.as)}`),
  spend: (step) => moving('spend', step.spend, step),
  lose: (step) => moving('lose', step.lose, step),
  gain: (step) => moving('gain', step.gain, step),
  set: (step) => sentence(`Set ${spaced(step.pool)} to ${formulaInWords(step.set)}${toWhom('for', step.who)}`),
  heal: ({ heal, temporary, who }) =>
    sentence(
      temporary
        ? `Give ${whom(who ?? 'target')} ${formulaInWords(heal)} temporary health`
        : `Heal ${whom(who ?? 'target')} by ${formulaInWords(heal)}`,
    ),
  remove: ({ remove, who, by, count, while: holder }) =>
    sentence(
      nameKey(remove) === 'this'
        ? count === undefined
          ? 'This effect ends'
          : `This effect’s count falls by ${formulaInWords(count)}`
        : `${holder ? 'Suppress' : 'End'} ${remove}${clause(' × ', count)} on ${whom(who ?? 'target')}${toWhom('if left by', by)}`,
    ),
  table: ({ table, row }) =>
    sentence(row === undefined ? `Roll on ${table}` : `Read ${table} at ${formulaInWords(row)}`),
  defeat: ({ defeat }) => sentence(`${capitalized(whom(defeat))} is defeated`),
  attacks: ({ attacks, do: each }, game) =>
    withUnder(
      Array.isArray(attacks) ? `Attack with ${listed(attacks)}` : `Make ${formulaInWords(attacks)} attacks`,
      stepsInWords(each, game),
    ),
  summon: ({ summon, count }) => sentence(`Bring in ${summon}${clause(' × ', count)}`),
  use: ({ use }) => sentence(`Use ${use}`),
  say: ({ say }) => sentence(`The log says “${capitalized(templateInWords(say))}”`),
  note: ({ note }) => sentence(capitalized(templateInWords(note))),
  object: ({ object }) => sentence(`It is not allowed: ${templateInWords(object)}`),
  wait: ({ wait }) => sentence(`Wait: ${formulaInWords(wait)}`),
  stop: () => sentence('Nothing more happens'),
  each: (step, game) => headed(`For ${whom(step.each)}`, stepsInWords(step.do, game)),
  repeat: (step, game) => headed(`${capitalized(formulaInWords(step.repeat))} times`, stepsInWords(step.do, game)),
  among: (step, game) => branches(`Where ${formulaInWords(step.where)}`, step.do, step.else, game),
  if: (step, game) => {
    const condition = conditionInWords(step.if, game.settings);
    return typeof condition === 'string'
      ? branches(`If ${condition}`, step.then, step.else, game)
      : stepsInWords(condition ? step.then : step.else, game);
  },
  try: (step, game) => [
    ...stepsInWords(step.try, game),
    ...headed('If that is cancelled', stepsInWords(step.cancelled, game)),
  ],
  // These two only arrange the prompt.
  ask: () => [],
  odds: () => [],
};

function stepInWords(step: Step, game: Vocabulary): Passage[] {
  const verb = verbOf(step);
  const passages = (DESCRIBERS[verb] as (step: Step, game: Vocabulary) => Passage[])(step, game);
  const condition = verb === 'if' || conditionInWords(step.if, game.settings);
  return typeof condition === 'string' ? headed(`If ${condition}`, passages) : condition ? passages : [];
}

export const stepsInWords = (steps: Steps | undefined, game: Vocabulary): Passage[] =>
  (steps ?? []).flatMap((step) => stepInWords(step, game));

const MOMENTS: Record<Moment, (trigger: Trigger) => string> = {
  'turn start': () => 'At the start of their turn',
  'turn end': () => 'At the end of their turn',
  'other turn end': () => 'At the end of another’s turn',
  round: () => 'Each round',
  count: ({ at }) => `At count ${at ?? ''} in the order`,
  'damage taken': () => 'On taking damage',
  'damage dealt': () => 'On dealing damage',
  'health lost': () => 'On being drained of health',
  healed: () => 'On being healed',
  zero: () => 'On reaching 0 health',
  defeated: () => 'On being defeated',
  targeted: () => 'On being picked as a target',
  'foe casts': () => 'When a foe casts a spell',
  'back up': () => 'On getting up from 0 health or defeat',
  check: ({ check = 'check', outcome, aimed }) =>
    `After any ${check}${aimed ? ' aimed at them' : ''}${outcome ? ` that ends in ${listed(asList(outcome), 'or')}` : ''}`,
  'pool full': ({ pool = 'a pool' }) => `When ${spaced(pool)} is full`,
  'pool empty': ({ pool = 'a pool' }) => `When ${spaced(pool)} is empty`,
  effect: () => 'On gaining an effect',
  'source leaves': () => 'When someone who left an effect on them goes away',
  rest: () => 'After a rest',
  'long rest': () => 'After a long rest',
  day: () => 'At a new day',
  scene: () => 'At a new scene',
  'fight start': () => 'When a fight starts',
  'fight pause': () => 'When a fight is paused',
  'fight end': () => 'When a fight ends',
};

export function triggerInWords(trigger: Trigger, game: Vocabulary): Passage[] {
  const condition = conditionInWords(trigger.if, game.settings);
  if (condition === false) return [];
  const when = `${MOMENTS[trigger.on](trigger)}${condition === true ? '' : `, if ${condition}`}${trigger.optional ? ', if they choose' : ''}`;
  const changed = trigger.becomes ? sentence(`The outcome becomes ${trigger.becomes}`) : [];
  return headed(trigger.name ? `${trigger.name}. ${when}` : when, [...stepsInWords(trigger.do, game), ...changed]);
}

const isPlain = (trigger: Trigger) => Object.keys(trigger).every((key) => key === 'on' || key === 'do');

/** Those that differ only in their moment are told together. */
function triggersInWords(triggers: readonly Trigger[], game: Vocabulary): Passage[] {
  const alike = Map.groupBy(triggers, (one, at) => (isPlain(one) ? JSON.stringify(one.do) : at));
  return [...alike.values()].flatMap((some) => {
    if (some.length === 1) return some.flatMap((one) => triggerInWords(one, game));
    const moments = some.map((one) => uncapitalized(MOMENTS[one.on](one)));
    return headed(capitalized(listed(moments, 'or')), stepsInWords(some[0]?.do, game));
  });
}

const REFILLS = {
  turn: 'each turn',
  encounter: 'each fight',
  rest: 'between rests',
  'long rest': 'between long rests',
  day: 'each day',
};

export function actionInWords(action: ActionDesign, game: Vocabulary): Passage[] {
  const { text, targets, uses, refills = 'long rest', recharge } = action;
  if (text && game.isBrief) return [{ text }];
  const limits = [
    targets === 'any'
      ? 'Any number of targets.'
      : targets && `${targets > 1 ? 'Up to ' : ''}${plural(targets, 'target')}.`,
    action.if !== undefined && `Only if ${formulaInWords(action.if)}.`,
    uses !== undefined && `Uses: ${formulaInWords(uses)} ${REFILLS[refills]}.`,
    recharge && `Recharges on a d6 of ${recharge}${recharge < 6 ? ' or more' : ''}.`,
  ];
  const opening = [text, limits.filter(Boolean).join(' ')].flatMap((words) => (words ? { text: words } : []));
  return [...opening, ...stepsInWords(action.do, game)];
}

function tickInWords(tick: NonNullable<EffectDesignInput['tick']>): Passage[] {
  const { when = 'turnStart', every, does = 'damage', amount = '1', type = '', pool, difficulty, endsOnPass } = tick;
  const moment = {
    turnStart: 'At the start of their turn',
    turnEnd: 'At the end of their turn',
    interval: `Every ${every}`,
  }[when];
  const dice = formulaInWords(amount || 'd20');
  const deed = {
    damage: `They take ${`${dice} ${type}`.trim()} damage`,
    heal: `They heal ${dice}`,
    spend: `It costs ${dice} ${pool}, or ends`,
    gain: `They gain ${dice} ${pool}`,
    test: `They roll ${dice}${clause(' against ', difficulty ?? undefined)}${endsOnPass ? ', and a pass ends it' : ''}`,
  }[does];
  return headed(moment, sentence(tick.command ? 'The game’s own rule runs' : deed));
}

/** What someone has, or an effect gives them. */
export function powersInWords(
  { modifiers = [], triggers = [], actions = {} }: Pick<EffectDesignInput, 'modifiers' | 'triggers' | 'actions'>,
  game: Vocabulary,
): Passage[] {
  return [
    ...modifiers.map((one) => ({ text: modifierInWords(one, game.settings, game.stats) })).filter(({ text }) => text),
    ...triggersInWords(triggers, game),
    ...Object.entries(actions).flatMap(([name, one]) => (one.hidden ? [] : headed(name, actionInWords(one, game)))),
  ];
}

/** With the rules of every condition that it is named after or tagged with. */
export function effectRulesInWords(effect: EffectDesignInput, game: Vocabulary): Passage[] {
  const { name, tags = [], singleUse, stacks } = effect;
  const conditions = conditionsOf(game, { name, tags });
  const isOwn = (other = '') => nameKey(other) === nameKey(name);
  const own = conditions.find((one) => isOwn(one.name));
  const labels = new Map(Object.entries({ ...CORE_TAGS, ...game.tags }));
  const [note, tick] = [effect.note || own?.note, effect.tick ?? own?.tick];
  const isNews = ({ text, under }: Passage) => under !== undefined || !hasSaid(note ?? '', [text]);
  const powersOf = ({ modifiers, ...rest }: Omit<EffectDesignInput, 'name'>, isBrief = game.isBrief) => {
    const plain = modifiers
      ?.filter((one) => !hasSaid(note ?? '', waysToPut(one, game.stats)))
      .map((one) => (isOwn(one.label) ? { ...one, label: undefined } : one));
    const triggers = game.isBrief && rest.note ? [] : rest.triggers;
    return powersInWords({ ...rest, modifiers: plain, triggers }, { ...game, isBrief });
  };
  // A tag's label stands in for rules that are not written as data.
  const unwritten = [...tags, ...conditions.flatMap((one) => one.tags ?? [])].filter(
    (tag) => powersInWords(lookUp(game.rules.conditions, tag) ?? {}, { rules: game.rules }).length === 0,
  );
  const rules = [
    ...unwritten.flatMap((tag) => (labels.has(tag) ? sentence(labels.get(tag) ?? tag) : [])),
    ...powersOf(effect),
    ...conditions.flatMap((one) => {
      if (one === own) return powersOf(one);
      // The steps behind a tag's buttons are for its own page.
      return labels.has(one.name) ? powersOf(one, true) : withUnder(`Counts as ${spaced(one.name)}`, powersOf(one));
    }),
    ...(tick ? tickInWords(tick) : []),
    ...((stacks ?? own?.stacks) ? sentence('It stacks') : []),
    ...((singleUse ?? own?.singleUse) ? sentence('It ends when it is used') : []),
  ];
  const all: Passage[] = [...(note ? [{ text: note }] : []), ...rules.filter(isNews)];
  return all.filter((one, at) => one.under ?? all.findIndex(({ text }) => text === one.text) === at);
}
