// An attack's bonus, damage and riders. Each other way of making it, such as with two hands, is an attack of its own.
import type { Attack } from '../../../../model/character';
import type { Steps } from '../../../../model/steps';
import { DAMAGE_TYPES } from '../block';
import { DAMAGE, formulaOf, partOf, type Part } from './amounts';
import { consequencesOf, damageStep } from './consequences';
import { guardOf } from './guards';
import { leftOf, saveIn, saveSteps } from './saves';
import { byHand, type Reading } from './sentences';

const TO_HIT = /([+-] ?\d{1,2}) to hit|Attack(?: Roll)?: ?([+-] ?\d{1,2})/i;
/** In any language: a label, a bonus, and later on dice. */
const FOREIGN = /^(?:[^.:]{5,70}[:.] ?)?([+-] ?\d{1,2})\b/;
const OTHERWISE = new RegExp(
  `[,—-]* ?\\(?or ${DAMAGE}((?: plus ${DAMAGE})?) ((?:if|in|with|while|at|when) [^,.—)]+?)\\)?(?=[,.—]| plus |$)`,
  'i',
);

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

interface Hit extends Reading {
  parts: Part[];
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
  const counts = parts.length > 0 && (rest.counts ?? save?.failure.counts);
  const own = [...(counts ? damageStep(parts, counts) : []), ...steps, ...byHand(left)];
  const hit = { parts: counts ? [] : parts, steps: own, left };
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

function attackFrom(name: string, toHit: string, tags: string[], { parts: [first, ...and], steps }: Hit): Attack {
  return {
    name,
    toHit,
    damage: '',
    ...first,
    ...(and.length > 0 && { and }),
    tags,
    ...(steps.length > 0 && { do: steps }),
  };
}

export interface AttackReading {
  /** The usual way first. */
  attacks: Attack[];
  left: string[];
}

export function attacksIn(name: string, text: string): AttackReading | undefined {
  const both = (other: [string, string], words: string) => {
    const reading = attacksIn(name, words);
    const attacks = attacksIn(`${name} (${other[0]})`, other[1])?.attacks.slice(0, 1) ?? [];
    return reading && { ...reading, attacks: [...reading.attacks, ...attacks] };
  };
  const [choice, first, second = ''] = EITHER.exec(text) ?? [];
  if (choice) return both([second, text.replace(choice, `${second} damage`)], text.replace(choice, `${first} damage`));
  const [aid, bonus, way = ''] = AIDED.exec(text) ?? [];
  const [blow, amount, type = ''] = new RegExp(`,? or ${DAMAGE} with ${way}(?: or)?`, 'i').exec(text) ?? [];
  if (!aid || !blow) return plainAttacksIn(name, text);
  // "or 4 (1d8) bludgeoning damage with a spell or if wielded with two hands" is two ways.
  const rest = text.replace(aid, '').replace(blow, blow.endsWith(' or') ? `, or ${amount} ${type} damage` : '');
  return both([way, `${bonus} to hit. Hit: ${amount} ${type} damage.`], rest.replace(/(?<=damage), (?=\d)/, ', or '));
}

function plainAttacksIn(name: string, text: string): AttackReading | undefined {
  const opening = text.slice(0, 200);
  const english = /spell attacks/i.test(opening) ? null : TO_HIT.exec(opening);
  const match = english ?? (/\d ?[dW]\d/.test(text) ? FOREIGN.exec(opening) : null);
  if (!match) return undefined;
  const toHit = `d20${(match[1] ?? match[2] ?? '').replace(' ', '')}`;
  const after = text.slice(match.index + match[0].length);
  const kind = text.slice(0, match.index);
  const isMelee = /melee/i.test(kind) || !/ranged|dist[aâ]n|fernk/i.test(kind);
  const tags = [isMelee ? 'melee' : 'ranged', ...(/spell/i.test(kind) ? ['spell'] : [])];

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
    if (!at) hit.steps = byHand((hit.left = [after.replace(/^\W+/, '')]));
  }

  const attacks = [attackFrom(name, toHit, tags, hit)];
  const [, amount, type, , moreAmount, moreType, when = ''] = other ?? [];
  const way = amount && wayOf(when);
  if (amount) {
    const parts = [partOf(amount, type), ...(moreAmount ? [partOf(moreAmount, moreType)] : hit.parts.slice(1))];
    attacks.push(attackFrom(`${name} (${way})`, toHit, way === 'ranged' ? ['ranged'] : tags, { ...hit, parts }));
  }
  if (extra?.[1]) {
    const parts = [...hit.parts, partOf(extra[1], extra[2])];
    attacks.push(attackFrom(`${name} (${wayOf(extra[3] ?? '')})`, toHit, tags, { ...hit, parts }));
  }
  if (isMelee && /ranged/i.test(kind) && way !== 'ranged')
    attacks.push(attackFrom(`${name} (ranged)`, toHit, ['ranged', ...tags.slice(1)], hit));
  return { attacks, left: hit.left };
}
