// The clauses that a hit or a failed save can have, and what each adds to the draft. The first that fits is taken.
import { capitalized } from '../../../../base/words';
import type { Step, Steps, Trigger } from '../../../../model/steps';
import { abilityOf, CONDITIONS } from '../block';
import { AMOUNT, DAMAGE, formulaOf } from './amounts';
import type { Clause } from './draft';
import { guardOf } from './guards';
import { LENGTH, lengthOf } from './lengths';
import { MODIFIER_CLAUSES } from './modifier-clauses';
import { USER } from './own-doings';

const SAVE = 'sav(?:e|ing throw)';
const ENDING: Steps = [{ remove: 'this' }];
export const SHAKEN = { 'Shake awake': { do: ENDING } };
/** For a check with Strength or Dexterity, as its maker likes. */
export const STRONGER = { let: 'stronger', be: 'if str_mod > dex_mod then "str" else "dex"' };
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

export const CLAUSES: Clause[] = [
  // The effect that it replaces ends by itself.
  [`instead of the (?:${CONDITIONS}) condition`, ({ setting }) => setting.who === 'actor'],
  [
    '(?:(?:is|becomes) )?instead(?! of)',
    ({ setting, badly, effects }) => {
      if (badly) for (const one of effects) one.guard ||= `not (${badly})`;
      return badly !== '' || setting.who === 'actor';
    },
  ],
  [
    `(?:if|when) (?:it|(?:the|its|this|that|a) (?:target|creature|${SAVE})) fails (?:(?:the|its|this|that) ${SAVE} )?by (\\d+) or more(?=,)`,
    (draft, margin) => !!draft.setting.hasMargin && (draft.guard = draft.badly = `margin <= -${margin}`),
  ],
  [
    'if ([^,.]+?)(?:,|(?=\\.?$))',
    (draft, words) => {
      const guard = guardOf(words);
      if (guard) draft.guard = draft.badly ? `${draft.badly} and ${guard}` : guard;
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
    `(?:(?:is|are|be|becomes?|becoming|falls?|has|have|gains?) )?(?:also |magically |instantly |knocked |the )*((?:(?:${CONDITIONS})(?:,? and |, )?)+)(?<![ ,])(?! (?:target|creature|or )\\b)(?: conditions?)?(?: (?:by|of) (?:you|(?:the )?[\\w-]+(?: plants)?))?(?: \\(escape DC (\\d+)\\))?(?: from one of \\w+ \\w+)?`,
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
    'for the same duration',
    ({ effects }) => {
      const length = effects.findLast((one) => one.length)?.length;
      const last = effects.at(-1);
      return !!length && !!last && (last.length ??= length);
    },
  ],
  [
    '(?:(?:(?:this|the) (?:effect|spell|condition)|which) ends (?:early )?(?:(?:for|on) (?:an affected|a|the) (?:creature|target) )?if|(?:or )?until|wakes up if) (?:it|the (?:creature|target)) takes (?:any )?damage',
    (draft) => draft.woken()?.triggers.push({ on: 'damage taken', do: ENDING }) ?? false,
  ],
  [
    '(?:or until|if) you or (?:any of |one of )?your (?:companions|allies) (?:do anything harmful to|damages?|harms?) (?:it|the target)(?:, the spells? ends)?',
    (draft) => draft.root()?.triggers.push(BETRAYED) ?? false,
  ],
  [
    'or (?:if )?(?:someone|a(?:nother)? creature)(?: else| within 5 feet of it)? (?:uses|takes) (?:an|its) action to (?:shake|slap|wake)[^.]*',
    (draft) => Object.assign(draft.woken() ?? {}, { actions: SHAKEN }),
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
  [
    `${USER} gains? (${AMOUNT}) temporary hit points(?=[.,;]| and |$)`,
    (draft, amount) => draft.guarded({ heal: formulaOf(amount), temporary: true, who: 'actor' }),
  ],
  [`regains (${AMOUNT}) hit points`, (draft, amount) => draft.others.push({ heal: formulaOf(amount), who: 'actor' })],
  [
    `(?:an? |the )?(?:creature )?(?:that is )?(${CONDITIONS})(?: creature| target| by [\\w ]+?) can (?:(?:use|take) (?:its|an) action to )?make an? (?:DC (\\d+) )?(Strength|Dexterity)( \\(Athletics\\))?( or Dexterity)? check[^.]*`,
    (draft, word, dc, ability, skill, either) => {
      const effect = draft.held(word);
      const against = dc ? Number(dc) : 'dc';
      const stat = either ? STRONGER.let : skill ? 'athletics' : (abilityOf(ability) ?? 'str');
      const steps = [
        ...(either ? [STRONGER] : []),
        { check: 'test', with: stat, against, then: { Success: [{ remove: 'this' }] } },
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
  ...MODIFIER_CLAUSES,
];
