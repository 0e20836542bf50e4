// An attack's bonus, damage and riders. Each other way of making it, such as with two hands, is an attack of its own.
import type { Attack } from '../../../../model/character';
import type { Steps } from '../../../../model/steps';
import { DAMAGE_TYPES } from '../block';
import { DAMAGE, formulaOf, inFull, partOf, type Part } from './amounts';
import { consequencesOf, damageStep, type Consequences } from './consequences';
import { mostHealthIn } from './eligibility';
import { guardOf, HALVED } from './guards';
import { eitherWay, missOf, splitAtMisses, type Miss } from './misses';
import { leftOf, saveIn, saveSteps } from './saves';
import { byHand } from './sentences';

const TO_HIT = /([+-] ?\d{1,2}) to hit|Attack(?: Roll)?: ?([+-] ?\d{1,2})/i;
/** In any language: a label, a bonus, and later on dice. */
const FOREIGN = /^(?:[^.:]{5,70}[:.] ?)?([+-] ?\d{1,2})\b/;
const OTHERWISE = new RegExp(
  `[,—-]* ?\\(?or ${DAMAGE}((?: plus ${DAMAGE})?) ((?:if|in|with|while|at|when) [^,.—)]+?)\\)?(?=[,.—]| plus |$)`,
  'i',
);

const REACH = /\b(?:(?:reach|range) [\d/]+ ?(?:ft|feet)|one (?:target|creature)|damage|dmg)\b/gi;

const EXTRA = new RegExp(`,? plus ${DAMAGE} (if [^,.]+)`, 'i');

const EITHER = new RegExp(`(${DAMAGE_TYPES}) or (${DAMAGE_TYPES}) damage \\([^)]*choice\\)`, 'i');
/** A second bonus to hit, and the damage that goes with it. */
const AIDED = / \(([+-]\d+) to hit with ([\w ]+)\)/;

const WAYS: [RegExp, string][] = [
  [/two hands/, 'two hands'],
  [/half of its hit points|bloodied/i, 'bloodied'],
  [/advantage/i, 'with advantage'],
  [/moved/, 'charging'],
  [/at range/, 'ranged'],
];

const wayOf = (when: string) => WAYS.find(([pattern]) => pattern.test(when))?.[1] ?? when.slice(0, 40).trim();

/** The formula for a way that the sheets can tell by themselves. "It" could be either of the two. */
function knownWay(when: string): string | undefined {
  const [, who] = new RegExp(`^(?:if|while|when) the ([\\w -]+?) ${HALVED}$`, 'i').exec(when.trim()) ?? [];
  if (!who) return undefined;
  const health = /^(?:target|creature)$/i.test(who) ? 'target.health' : 'health';
  return `${health}.max and ${health} * 2 <= ${health}.max`;
}

interface Hit extends Consequences {
  /** The damage in place of its `parts`, when this formula holds. */
  instead?: { when: string; parts: Part[] };
}

/** What leads from a blow to the target's save. Any other save in the text is someone else's, or comes later. */
const LEAD_IN = /^(|.*?(?:\.|,? and)) ?(?:if ([^.]+?), )?(?:it|the (?:target|creature))$/is;

const NUMBING =
  /If the poison(?: damage)? reduces the target to 0 hit points, the target is stable but poisoned for (\d+ \w+)[^.]*paralyzed while poisoned[^.]*\./i;

/** A venom that spares whoever it fells. */
function numbingHit(hit: Hit, lasts: string): Hit {
  const numbed: Steps = [
    { each: 'targets', acts: true, do: [{ use: 'become stable', if: 'Dying' }] },
    { effect: 'Poisoned', for: lasts, as: 'venom' },
    { effect: 'Paralyzed', needs: 'venom', if: 'target.Poisoned' },
  ];
  return {
    ...hit,
    steps: [{ let: 'standing', be: 'not target.down' }, ...hit.steps, { if: 'standing and target.down', then: numbed }],
  };
}

function hitOf(text: string, name: string): Hit {
  const [numbing = '', lasts] = NUMBING.exec(text) ?? [];
  if (lasts) return numbingHit(hitOf(text.replace(numbing, ''), name), lasts);
  const found = saveIn(text, { name, followsBlow: true });
  const opening = `${found?.before} ${/^[,.]/.test(found?.who ?? '') ? '' : found?.who}`
    .trim()
    .replace(/ (?:is subjected to|must make) the following [\w ]+\.$/i, '');
  const [, blow, condition] = (found?.dc !== undefined && LEAD_IN.exec(opening.slice(0, 1000))) || [];
  const save = blow === undefined || /\b(?:If|While|When)/.test(blow) ? undefined : found;
  const { parts, steps, left, ...rest } = consequencesOf(save ? (blow ?? '') : text, { name });
  const counts = parts.length > 0 ? (rest.counts ?? save?.failure.counts) : undefined;
  const own = [...steps, ...byHand(left)];
  const hit = { parts, counts, steps: own, left };
  if (!save) return hit;

  const guard = condition ? guardOf(condition) : '';
  const rolled = saveSteps(save);
  const asked: Steps = [
    { choose: 'applies', label: `If ${condition?.slice(0, 150)}`, default: true },
    { if: 'applies', then: rolled },
  ];
  const rider = guard === undefined ? asked : guard ? [{ among: 'targets', where: guard, do: rolled }] : rolled;
  return { ...hit, steps: [...own, ...rider], left: [...left, ...leftOf(save)] };
}

export interface ReadAttack extends Attack {
  /** What a miss does. */
  missed?: Steps;
  /** It is only for a target with so many hit points or fewer. */
  mostHealth?: number;
}

/** Steps that deal the damage of `parts`, or the other damage when that is due. */
function eitherOf({ parts, instead }: Hit, stepsOf: (parts: Part[], more: object) => Steps): Steps {
  if (!instead) return stepsOf(parts, {});
  // It is settled first, since the blow itself may change it.
  return [
    { let: 'bloodied', be: instead.when },
    ...stepsOf(parts, { if: 'not bloodied' }),
    ...stepsOf(instead.parts, { if: 'bloodied' }),
  ];
}

function attackFrom(name: string, toHit: string, tags: string[], hit: Hit, misses: readonly Miss[]): ReadAttack {
  // An attack's own fields can neither name the damage that was taken nor choose between two.
  const isInSteps = Boolean(hit.counts ?? hit.instead);
  const [first, ...and] = isInSteps ? [] : hit.parts;
  const blow = isInSteps ? eitherOf(hit, (parts, more) => damageStep(parts, { tags, ...hit.counts, ...more })) : [];
  const setting = { name: name.replace(/ \(.*/, '') };
  const missWith = (some: readonly Miss[], parts = hit.parts) => missOf(some, parts, setting).steps;
  const steps = [...blow, ...hit.steps, ...missWith(eitherWay(misses))];
  const { instead } = hit;
  const missed: Steps =
    instead && misses.some(({ words }) => /half/i.test(words))
      ? [{ if: instead.when, then: missWith(misses, instead.parts), else: missWith(misses) }]
      : missWith(misses);
  return {
    name,
    toHit,
    damage: '',
    ...first,
    ...(and.length > 0 && { and }),
    tags,
    ...(steps.length > 0 && { do: steps }),
    ...(missed.length > 0 && { missed: missed.map((step) => ('damage' in step ? { ...step, tags } : step)) }),
  };
}

export interface AttackReading {
  /** The usual way first. */
  attacks: ReadAttack[];
  left: string[];
}

export function attacksIn(name: string, written: string, isMagical = false): AttackReading | undefined {
  const text = inFull(written);
  const both = (other: [string, string], words: string) => {
    const reading = attacksIn(name, words, isMagical);
    const attacks = attacksIn(`${name} (${other[0]})`, other[1], isMagical)?.attacks.slice(0, 1) ?? [];
    return reading && { ...reading, attacks: [...reading.attacks, ...attacks] };
  };
  const [choice, first, second = ''] = EITHER.exec(text) ?? [];
  if (choice) return both([second, text.replace(choice, `${second} damage`)], text.replace(choice, `${first} damage`));
  const [aid, bonus, way = ''] = AIDED.exec(text) ?? [];
  const [blow, amount, type = ''] = new RegExp(`,? or ${DAMAGE} with ${way}(?: or)?`, 'i').exec(text) ?? [];
  if (!aid || !blow) return plainAttacksIn(name, text, isMagical);
  // "or 4 (1d8) bludgeoning damage with a spell or if wielded with two hands" is two ways.
  const rest = text.replace(aid, '').replace(blow, blow.endsWith(' or') ? `, or ${amount} ${type} damage` : '');
  return both([way, `${bonus} to hit. Hit: ${amount} ${type} damage.`], rest.replace(/(?<=damage), (?=\d)/, ', or '));
}

function plainAttacksIn(name: string, text: string, isMagical: boolean): AttackReading | undefined {
  const opening = text.slice(0, 200);
  const english = /spell attacks/i.test(opening) ? null : TO_HIT.exec(opening);
  const match = english ?? (/\d ?[dW]\d/.test(text) ? FOREIGN.exec(opening) : null);
  if (!match) return undefined;
  const toHit = `d20${(match[1] ?? match[2] ?? '').replace(' ', '')}`;
  const [after, misses] = splitAtMisses(text.slice(match.index + match[0].length));
  const kind = text.slice(0, match.index);
  const isMelee = /melee/i.test(kind) || !/ranged|dist[aâ]n|fernk/i.test(kind);
  const tags = [
    isMelee ? 'melee' : 'ranged',
    ...(/spell/i.test(kind) ? ['spell'] : []),
    ...(isMagical ? ['magical'] : []),
  ];

  const at = /\bHit[:.] ?/.exec(after) ?? new RegExp(`(?=${DAMAGE})`, 'i').exec(after);
  const written = at ? after.slice(at.index + at[0].length) : '';
  const other = OTHERWISE.exec(written);
  const usual = other
    ? written
        .replace(other[0], '')
        .replace(/ in melee\b/, '')
        .replace(/—(?=plus)/, ' ')
    : written;
  const extra = EXTRA.exec(usual);
  const hit = hitOf(extra ? usual.replace(extra[0], '') : usual, name);
  if (hit.parts.length === 0 && !/^(?:the|if|it)\b/i.test(written) && !new RegExp(`^${DAMAGE}`, 'i').test(written)) {
    // Dice are the same in any language, and with any kind of damage.
    const [dice] =
      (at ? /^\d+ ?\(\d+d\d[\d +-]*\)/ : /\d+ ?\(\d+[dW]\d[\d +-]*\)|\d+d\d+(?: ?[+-] ?\d+)?/).exec(
        at ? written : after,
      ) ?? [];
    if (dice) hit.parts.push({ damage: formulaOf(dice.replace('W', 'd')) });
    const isBare = dice && !/\w/.test(after.replace(dice, '').replace(REACH, ''));
    if (!at && !isBare) hit.steps = byHand((hit.left = [after.replace(/^\W+/, '')]));
  }

  const [, amount, type, , moreAmount, moreType, when = ''] = other ?? [];
  const more = moreAmount ? [partOf(moreAmount, moreType)] : hit.parts.slice(1);
  const ways = [
    ...(amount ? [{ when, parts: [partOf(amount, type), ...more] }] : []),
    ...(extra?.[1] ? [{ when: extra[3] ?? '', parts: [...hit.parts, partOf(extra[1], extra[2])] }] : []),
  ];
  const known = ways.length === 1 && ways[0] && knownWay(ways[0].when);
  if (known) hit.instead = { when: known, parts: ways.pop()?.parts ?? [] };

  const ranged = ['ranged', ...tags.slice(1)];
  const attacks = [attackFrom(name, toHit, tags, hit, misses)];
  for (const { when, parts } of ways) {
    const way = wayOf(when);
    attacks.push(attackFrom(`${name} (${way})`, toHit, way === 'ranged' ? ranged : tags, { ...hit, parts }, misses));
  }
  if (isMelee && /ranged/i.test(kind) && !ways.some(({ when }) => wayOf(when) === 'ranged'))
    attacks.push(attackFrom(`${name} (ranged)`, toHit, ranged, hit, misses));
  const mostHealth = mostHealthIn(after.slice(0, at?.index ?? 0));
  return {
    attacks: mostHealth === undefined ? attacks : attacks.map((one) => ({ ...one, mostHealth })),
    left: [...hit.left, ...missOf(misses, hit.parts, { name }).left],
  };
}
