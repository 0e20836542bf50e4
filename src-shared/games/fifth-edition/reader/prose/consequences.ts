// What a hit or a failed save does. The text is read clause by clause from the left, and whatever is not understood,
// or hangs on something that is not, is left for the GM.
import { sum } from '../../../../base/breakdown';
import { capitalized } from '../../../../base/words';
import type { Modifier } from '../../../../model/modifier';
import type { ActionDesign, Step, StepOf, Steps, Trigger } from '../../../../model/steps';
import { abilityOf, CONDITIONS } from '../block';
import { afflictionIn } from './afflictions';
import { AMOUNT, DAMAGE, formulaOf, partOf, type Part } from './amounts';
import { guardOf } from './guards';
import { LENGTH, lengthOf, type Length } from './lengths';
import { sentencesOf, type Reading } from './sentences';

export interface Setting {
  /** The name of the attack, action or spell, for an effect that is no condition. */
  name: string;
  /** A spell's duration. */
  lasts?: string;
  /** Makes a spell's dice grow with its slot or its caster. */
  scaled?: (part: Part, isLater?: boolean) => Part;
  /** The sentences that are carried out in some other way. */
  isElsewhere?: (sentence: string) => boolean;
  /** It is a save that comes after an attack's damage. */
  followsBlow?: boolean;
  /** The steps are a trigger's, so the bearer is the actor. */
  who?: 'actor';
}

interface Effect {
  name: string;
  length?: Length;
  guard: string;
  escape?: number;
  /** It ends with this one. */
  parent?: Effect;
  modifiers: Modifier[];
  triggers: Trigger[];
  actions?: Record<string, ActionDesign>;
  singleUse?: boolean;
  tags?: string[];
}

type Counting = Pick<StepOf<'damage'>, 'as' | 'counting'>;

/** Its `steps` are all but the damage that is dealt at once. */
export interface Consequences extends Reading {
  parts: Part[];
  /** Set if the steps read the damage that was taken. It goes into the step that deals it. */
  counts?: Counting;
}

class Draft {
  readonly parts: Part[] = [];
  readonly effects: Effect[] = [];
  readonly others: Steps = [];
  counts: Counting | undefined;
  /** These three hold until the end of the sentence. */
  guard = '';
  parent: Effect | undefined;
  length: Length | undefined;

  constructor(readonly setting: Setting) {}

  part(amount: string, type?: string, isLater = false): Part {
    const part = partOf(amount, type);
    return this.setting.scaled?.(part, isLater) ?? part;
  }

  add(name: string, more: Partial<Effect> = {}): Effect {
    const { guard, parent, length } = this;
    const effect = {
      name,
      guard: guard || (parent?.guard ?? ''),
      parent,
      length,
      modifiers: [],
      triggers: [],
      ...more,
    };
    this.effects.push(effect);
    return effect;
  }

  /** The effect that carries a modifier or a trigger. */
  carrier(): Effect {
    const last = this.effects.at(-1);
    return this.parent ?? (last?.name === this.setting.name && !last.length ? last : this.add(this.setting.name));
  }

  /** How many rules it has, so that a sentence can tell whether it added one. */
  get size(): number {
    const ofEffects = this.effects.map((one) => 1 + one.modifiers.length + one.triggers.length + (one.actions ? 1 : 0));
    return this.parts.length + this.others.length + sum(ofEffects);
  }

  /** Has the steps know the damage of this kind, or all of it, as `dealt`. False if they cannot. */
  count(kind = ''): boolean {
    const counting = this.parts.length > 1 && this.parts.find(({ type }) => type === kind.toLowerCase())?.type;
    if (!counting && this.parts.length !== (this.setting.followsBlow ? 0 : 1)) return false;
    if (this.counts && this.counts.counting !== (counting || undefined)) return false;
    this.counts = { as: 'dealt', ...(counting && { counting }) };
    return true;
  }

  /** A step that is for those of whom the sentence's guard holds. */
  guarded(step: Step): number {
    return this.others.push(this.guard ? { among: 'targets', where: this.guard, do: [step] } : step);
  }

  /** The latest effect, or the one that it ends with. */
  root(): Effect | undefined {
    const last = this.effects.at(-1);
    return last?.parent ?? last;
  }

  held(word: string): Effect | undefined {
    return this.effects.findLast(({ name }) => name.toLowerCase().startsWith(word.toLowerCase().slice(0, 5)));
  }
}

const ENDING: Steps = [{ remove: 'this' }];
export const SHAKEN = { 'Shake awake': { do: ENDING } };
/** It ends on damage from the side of whoever left it. */
export const BETRAYED: Trigger = {
  on: 'damage taken',
  if: '(target.side = "foe") = (source.side = "foe")',
  do: ENDING,
};

/** It stacks by the point, so that every drain adds to the last, whatever their sizes. */
const DRAINED: Step = {
  effect: {
    name: 'Drained',
    note: 'The hit point maximum is lower by this count.',
    stacks: true,
    modifiers: [{ on: 'health', add: -1 }],
  },
  count: 'dealt',
  until: 'a long rest',
};

const conditionName = (word: string) => capitalized(word.toLowerCase().replace('lysed', 'lyzed'));

/** False if the clause cannot be run after all. */
type Clause = [pattern: string, take: (draft: Draft, ...groups: string[]) => unknown];

const modifying = (pattern: string, make: (...groups: string[]) => Modifier[], more = {}): Clause => [
  pattern,
  (draft, ...groups) => Object.assign(draft.carrier(), more).modifiers.push(...make(...groups)),
];

const CLAUSES: Clause[] = [
  // The effect that it replaces ends by itself.
  [`instead of the (?:${CONDITIONS}) condition`, ({ setting }) => setting.who === 'actor'],
  [
    'if ([^,.]+?)(?:,|(?=\\.?$))',
    (draft, words) => {
      const guard = guardOf(words);
      if (guard) draft.guard = guard;
      return guard !== undefined;
    },
  ],
  [
    `(?:until (?:this|the) (grapple|poison) ends|(?:while|as long as) (?:it is |the target is )?(${CONDITIONS})(?: in this way| by this spell)?|(?:the|an?) (${CONDITIONS}) (?:target|creature))`,
    (draft, ...words) => {
      const parent = draft.held(words.find(Boolean) ?? '');
      if (!parent) return false;
      const last = draft.effects.at(-1);
      if (last && last !== parent && !last.length) last.parent ??= parent;
      return (draft.parent = parent);
    },
  ],
  [
    `(?:takes?|taking|loses) ${DAMAGE} at the (start|end) of (each of its turns|its next turn)`,
    (draft, amount, type, edge, which) => {
      const once = which === 'its next turn';
      const steps: Steps = [{ ...draft.part(amount, type), who: 'actor' }, ...(once ? [{ remove: 'this' }] : [])];
      return draft.carrier().triggers.push({ on: edge === 'start' ? 'turn start' : 'turn end', do: steps });
    },
  ],
  [
    `(?:another )?${DAMAGE} at the end of its next turn`,
    (draft, amount, type) =>
      draft.carrier().triggers.push({
        on: 'turn end',
        do: [{ ...draft.part(amount, type, true), who: 'actor' }, { remove: 'this' }],
      }),
  ],
  [
    `(?:(?:takes?|taking|deals|suffers) )?(?:an? (?:extra|additional) )?(?:${DAMAGE}|(\\w+) damage equal to (${AMOUNT}))(?: immediately)?(?! (?:at the|each|every|if|when|for e|per|instead|to |of ))`,
    (draft, amount, type, typeFirst, amountLast) => {
      if (draft.parent) return false;
      const part = draft.part(amount || amountLast, type || typeFirst);
      return draft.guard ? draft.guarded(part) : draft.parts.push(part);
    },
  ],
  [
    `(?:(?:is|are|be|becomes?|becoming|falls?|has|have|gains?) )?(?:also |magically |knocked |the )*((?:(?:${CONDITIONS})(?:,? and |, )?)+)(?<![ ,])(?! (?:target|creature|or )\\b)(?: conditions?)?(?: (?:by|of) (?:you|(?:the )?[\\w-]+(?: plants)?))?(?: \\(escape DC (\\d+)\\))?(?: from one of \\w+ \\w+)?`,
    (draft, names, escape) =>
      (names.match(new RegExp(CONDITIONS, 'gi')) ?? []).map((word) =>
        draft.add(conditionName(word), /grappled/i.test(word) && escape ? { escape: Number(escape) } : {}),
      ),
  ],
  [
    `(${LENGTH})`,
    (draft, words) => {
      const length = lengthOf(words, draft.setting.lasts);
      const open = draft.effects.filter((one) => !one.length && !one.parent && !/^(?:Prone|Grappled)$/.test(one.name));
      for (const one of open) one.length = length;
      if (open.length === 0) draft.length = length;
    },
  ],
  [
    '(?:(?:this|the) (?:effect|spell|condition) ends (?:early )?(?:(?:for|on) (?:an affected|a|the) (?:creature|target) )?if|(?:or )?until|wakes up if) (?:it|the (?:creature|target)) takes (?:any )?damage',
    (draft) => draft.root()?.triggers.push({ on: 'damage taken', do: ENDING }) ?? false,
  ],
  [
    '(?:or until|if) you or (?:any of |one of )?your (?:companions|allies) (?:do anything harmful to|damages?|harms?) (?:it|the target)(?:, the spells? ends)?',
    (draft) => draft.root()?.triggers.push(BETRAYED) ?? false,
  ],
  [
    'or (?:if )?(?:someone|another creature)(?: else| within 5 feet of it)? (?:uses|takes) (?:an|its) action to (?:shake|slap|wake)[^.]*',
    (draft) => Object.assign(draft.root() ?? {}, { actions: SHAKEN }),
  ],
  ['(?:while|as long as it remains) in the \\w+ or until it breaks free', ({ effects }) => effects.length > 0],
  [
    "(?:be|is) affected by (?:this spell|it)|an affected (?:target|creature)(?! can (?:make|repeat))(?:'s)?",
    () => true,
  ],

  [
    "(?:have )?(?:its |the target's )?hit point maximum (?:is reduced|reduced|decreases) by an amount equal to the (?:(\\w+) )?damage (?:taken|it takes)",
    (draft, kind) => draft.count(kind) && draft.guarded(DRAINED),
  ],
  [
    'dies if (?:this effect reduces its hit point maximum|its hit point maximum is reduced) to 0',
    (draft) =>
      !!draft.counts && draft.others.push({ each: 'targets', acts: true, do: [{ use: 'die', if: 'health.max = 0' }] }),
  ],
  ['(?:this|the) reduction lasts until the (?:target|creature) finishes a long rest', (draft) => !!draft.counts],
  [
    '(?:the [\\w -]+?|\\w+) regains (?:a number of )?hit points equal to (half (?:of )?)?(?:(that amount|the reduction)|the (?:amount of )?(?:(\\w+) )?damage(?: dealt| taken)?)(?: \\(rounded down\\))?(?=[.,;]| and |$)',
    (draft, half, same, kind) =>
      (same ? !!draft.counts : draft.count(kind)) &&
      draft.guarded({ heal: half ? 'dealt / 2' : 'dealt', who: 'actor' }),
  ],
  [
    'you regain hit points equal to half the (?:amount of )?\\w+ damage dealt',
    (draft) => {
      draft.counts = { as: 'dealt' };
      return draft.others.push({ heal: 'dealt / 2', who: 'actor' });
    },
  ],
  [
    `(?:gains?|suffers?) (?:1|one) (?:level of exhaustion|exhaustion level)`,
    (draft) => draft.add('Exhaustion', { length: {} }),
  ],
  [`regains (${AMOUNT}) hit points`, (draft, amount) => draft.others.push({ heal: formulaOf(amount), who: 'actor' })],
  [
    `(?:an? |the )?(?:creature )?(?:that is )?(${CONDITIONS})(?: creature| target| by [\\w ]+?) can (?:(?:use|take) (?:its|an) action to )?make an? (?:DC (\\d+) )?(Strength|Dexterity)( \\(Athletics\\))?(?: or Dexterity)? check[^.]*`,
    (draft, word, dc, ability, skill) => {
      const effect = draft.held(word);
      const against = dc ? Number(dc) : 'dc';
      const steps = [
        {
          check: 'test',
          with: skill ? 'athletics' : (abilityOf(ability) ?? 'str'),
          against,
          then: { Success: [{ remove: 'this' }] },
        },
      ];
      return effect ? (effect.actions = { 'Break free': { do: steps } }) : false;
    },
  ],
  [
    'on a success(?:ful save)?, the spell ends(?: (?:for|on) that creature)?',
    ({ effects }) => effects.some(({ triggers, actions }) => triggers.length > 0 || actions),
  ],
  [
    '(?:on a success|if it succeeds), it (?:frees itself[^.]*|is no longer \\w+|ends (?:the|that) condition on itself)',
    ({ effects }) => effects.some(({ actions }) => actions),
  ],
  [
    `at the (start|end) of each of (?:its|the [\\w ]+?'s) turns(?: before the spell ends)?, (?:it|the target) must succeed on an? (\\w+) saving throw or take ${DAMAGE}`,
    (draft, edge, ability, amount, type) => {
      const then = { Success: [{ remove: 'this' }], Failure: [{ ...draft.part(amount, type), who: 'actor' }] };
      const check = { check: 'save', with: abilityOf(ability) ?? 'wis', against: 'dc', tags: ['magic'], then };
      return (
        draft.effects.at(-1)?.triggers.push({ on: edge === 'start' ? 'turn start' : 'turn end', do: [check] }) ?? false
      );
    },
  ],
  modifying(
    '(?:has|have) disadvantage on (?:the|its) next (?:weapon )?attack roll(?: it makes)?',
    () => [{ on: 'attack', roll: 'disadvantage' }],
    { singleUse: true },
  ),
  modifying('takes? a -(\\d) penalty to AC( and Dexterity saving throws)?', (amount, saves) => [
    { on: 'defence', add: -Number(amount) },
    ...(saves ? [{ on: 'dex save', add: -Number(amount) }] : []),
  ]),
  modifying(
    'whenever (?:a|the) target[\\w ]* makes an attack roll or a saving throw[\\w ]*, the target must (?:roll a (d\\d+) and subtract|subtract 1(d\\d+))[^.]*',
    (early, late) => [{ on: ['attack', 'save'], add: `-${early || late}` }],
  ),
  modifying('subtracts (\\d+d\\d+) from (?:all )?its damage rolls', (dice) => [
    { on: 'damage dealt', add: `-${dice}` },
  ]),
  modifying("can't regain hit points", () => [{ on: 'healing', forbid: true }]),
  modifying("can't take an action or a bonus action", () => [{ on: 'action', unless: 'reaction', forbid: true }]),
  modifying('attack rolls against it have advantage', () => [{ on: 'attack', aimed: true, roll: 'advantage' }]),
  modifying("can't benefit from (?:being invisible|the Invisible condition)", () => [], { tags: ['Outlined'] }),
  modifying('(?:has )?a speed of 0', () => [{ on: 'speed', times: 0 }]),
  modifying(
    '(?:has|have) disadvantage on Strength-based (?:D20 Tests|attack rolls, Strength checks, and Strength saving throws)',
    () => [{ on: ['melee attack', 'str save', 'str test', 'athletics test'], unless: 'spell', roll: 'disadvantage' }],
  ),
  modifying('(?:has|have) disadvantage on saving throws to maintain concentration', () => [
    { on: 'concentration save', roll: 'disadvantage' },
  ]),
  modifying("can't (?:take|use) reactions", () => [{ on: 'reaction', forbid: true }]),
  modifying("(?:its |the target's )?speed (?:is|becomes) (halved|(?:reduced to )?0)", (how) => [
    { on: 'speed', times: how === 'halved' ? 0.5 : 0 },
  ]),
  modifying("(?:its |the target's )?speed (?:is reduced|decreases) by (\\d+) feet", (feet) => [
    { on: 'speed', add: -Number(feet) },
  ]),
  modifying(
    '(?:has|have) disadvantage on (attack rolls and ability checks|ability checks and attack rolls|attack rolls|D20 Tests)(?! against)',
    (what) => [
      {
        on: /D20/i.test(what) ? ['attack', 'save', 'test'] : /checks/.test(what) ? ['attack', 'test'] : 'attack',
        roll: 'disadvantage',
      },
    ],
  ),
];

const PATTERNS = CLAUSES.map(([pattern, take]) => [new RegExp(`^(?:${pattern})(?![\\w'])`, 'i'), take] as const);
const FILLER =
  /^(?:[\s,;.]|(?:and|plus|then|also|in addition|additionally|it|they|(?:the|that|a|each) (?:target|creature)(?! (?:that|who|\w+ed by)\b))(?![\w']))+/i;
const DEPENDS =
  /^(?:if|when|whenever|while|unless|at the|as |on |or\b|a |an |each |any |otherwise|instead|after|once|but|that|who|until|every)|\b(?:or|if|can|may)\b(?!')/i;

/** Gives the words that it could not read. */
function readSentence(sentence: string, draft: Draft): string[] {
  const left: string[] = [];
  const { size, counts } = draft;
  const [before, othersBefore] = [draft.effects.length, draft.others.length];
  /** Where its first effect, or other step, began. */
  let since: { rest: string; left: number; parts: number } | undefined;
  /** The text from where the latest run of unread clauses began. */
  let unread = '';
  [draft.guard, draft.parent, draft.length] = ['', undefined, undefined];
  for (let rest = sentence.replace(FILLER, ''); rest; rest = rest.replace(FILLER, '')) {
    const had = draft.guard;
    const taken = PATTERNS.map(([pattern, take]) => [pattern.exec(rest), take] as const).find(
      ([match, take]) => match && take(draft, ...match.slice(1)) !== false,
    )?.[0];
    if (taken) {
      if (draft.effects.length > before || draft.others.length > othersBefore)
        since ??= { rest, left: left.length, parts: draft.parts.length };
      rest = rest.slice(taken[0].length);
      unread = '';
      // A guard can also come last.
      if (draft.guard !== had && /^\.?$/.test(rest)) {
        for (const one of draft.effects.slice(before)) one.guard = draft.guard;
        for (const step of draft.others.splice(othersBefore)) draft.guarded(step);
      }
      continue;
    }
    const [clause = rest] = /^.*?(?=,? and |; |$)/.exec(rest) ?? [];
    const skipped = DEPENDS.test(clause.replace(/\w+ or smaller/g, '')) ? rest : clause;
    // Nothing that hangs on words which were not understood may run, so the GM is given it with those words.
    if (/^(?:if|unless)\b/i.test(rest) && since) {
      [draft.effects.length, draft.others.length, draft.counts] = [before, othersBefore, counts];
      draft.parts.length = since.parts;
      left.splice(since.left, Infinity, since.rest);
      break;
    }
    // Clauses that stood together are told together, with the words that joined them.
    if (unread) left.pop();
    unread ||= rest;
    rest = rest.slice(skipped.length);
    left.push(unread.slice(0, unread.length - rest.length));
  }
  const isUntouched =
    left.length > 0 && draft.size === size && !/\d damage|\) \w+ damage|d\d+ \w+ damage/i.test(sentence);
  return isUntouched
    ? [sentence]
    : left.map((words) => (sentence.endsWith(words) && sentence.startsWith(words) ? words : `…${words}`));
}

function stepsOf({ effects, others, setting }: Draft): Steps {
  const steps = effects.map((one): Step => {
    const { name, modifiers, triggers, actions, singleUse, tags, escape, parent } = one;
    const rules = {
      ...(modifiers.length > 0 && { modifiers }),
      ...(triggers.length > 0 && { triggers }),
      ...(actions && { actions }),
      ...(singleUse && { singleUse }),
      ...(tags && { tags }),
    };
    const isLasting = !parent && !/^(?:Prone|Grappled)$/.test(name);
    const step: Step = {
      effect: Object.keys(rules).length > 0 || name === setting.name ? { name, ...rules } : name,
      ...(one.length ?? (isLasting && setting.lasts ? { for: setting.lasts } : {})),
      ...(escape && { keeps: { dc: escape } }),
      ...(effects.some((other) => other.parent === one) && { as: `hold${effects.indexOf(one)}` }),
      // One who is immune to the first gets neither.
      ...(parent && { needs: `hold${effects.indexOf(parent)}`, if: `target.has("${parent.name}")` }),
      ...(setting.who && { who: setting.who }),
    };
    return step;
  });
  const guards = [...new Set(effects.map(({ guard }) => guard))];
  const guarded = guards.flatMap((guard): Steps => {
    const own = steps.filter((_, at) => effects[at]?.guard === guard);
    const linked = own.some((step) => 'needs' in step) ? [{ each: 'targets', do: own }] : own;
    return guard ? [{ among: 'targets', where: guard, do: linked }] : linked;
  });
  return [...guarded, ...others];
}

/** `repeats` are the triggers of a save that is made again, which go on the first effect that lasts. */
export function consequencesOf(text: string, setting: Setting, repeats: Trigger[] = []): Consequences {
  const affliction = afflictionIn(text);
  if (affliction) return { ...affliction, parts: [] };
  const [, before = '', proviso = '', after = ''] =
    /^(.*?\. )If ([^,.]+), (th\w+ \w+ is swallowed.*)/s.exec(text) ?? [];
  const [where, gulp] = [guardOf(proviso), afflictionIn(after)];
  if (where && gulp) {
    const blow = consequencesOf(before, setting);
    return {
      ...blow,
      steps: [...blow.steps, { among: 'targets', where, do: gulp.steps }],
      left: [...blow.left, ...gulp.left],
    };
  }

  const draft = new Draft(setting);
  const left: string[] = [];
  let isAdrift = false;
  for (const sentence of sentencesOf(text)) {
    const unread: string[] = isAdrift ? [sentence] : readSentence(sentence, draft);
    left.push(...unread);
    // What follows a case that was not understood may be part of that case.
    isAdrift ||= unread[0] === sentence && DEPENDS.test(sentence) && !/takes? the Dash action/.test(sentence);
  }
  // The longest that it lasts holds whatever else may end it.
  const [, longest] = /\b(?:the|this) effect lasts (?:for )?(\d+ \w+)/i.exec(text) ?? [];
  for (const one of longest ? draft.effects : []) if (!one.parent) one.length ??= lengthOf(`for ${longest}`);
  if (repeats.length > 0) {
    [draft.guard, draft.parent, draft.length] = ['', undefined, undefined];
    const lasting = draft.effects.find(({ name }) => name !== 'Prone') ?? draft.add(setting.name);
    lasting.triggers.push(...repeats);
    for (const other of draft.effects)
      if (other !== lasting && other !== lasting.parent && other.name !== 'Prone' && other.guard === lasting.guard)
        other.parent ??= lasting;
  }
  return { parts: draft.parts, steps: stepsOf(draft), counts: draft.counts, left };
}

export function damageStep([first, ...and]: readonly Part[], more: object = {}): Steps {
  return first ? [{ ...first, ...(and.length > 0 && { and }), ...more }] : [];
}
