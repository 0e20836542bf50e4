// How a spell's dice and duration grow with its slot, or a cantrip's with its caster.
import type { SpellBlock } from '../block';
import { DAMAGE_TYPES } from '../block';
import { countOf, type Part } from './amounts';
import { sentencesOf } from './sentences';

const HIGHER =
  /^(?:(?:At )?Higher Levels?\b|Upcast(?:ing)?[.:]|Using a Higher-Level Spell Slot|Cantrip Upgrade|Th(?:e|is) spell's damage increases|The spell creates more)/i;
/** A sentence of the last paragraph that is about higher slots, under no heading. */
const UNHEADED =
  /(?<=^|\. |\n)(?=(?:(?:When|If) (?:you )?cast (?:this spell |it )?(?:using|with) an? [\w -]*slot|The (?:\w+ ){1,2}increases? [^.]*\bslot\b)[^\n]*$)/;
const HEADING = /^(?:(?:At )?Higher Levels?|Upcast(?:ing)?|Using a Higher-Level Spell Slot|Cantrip Upgrade)\b[.:]* ?/i;

/** A spell's paragraphs, without those on higher levels, and those. */
export function splitAtGrowth(text: string): [string, string] {
  const lines = text
    .replace(/ (?=Th(?:e|is) spell's damage increases|At Higher Levels[.:]|Using a Higher-Level)/, '\n')
    .split('\n');
  const at = lines.findIndex((line) => HIGHER.test(line));
  const unheaded = at < 0 ? text.search(UNHEADED) : -1;
  if (unheaded > 0) return [text.slice(0, unheaded).trim(), text.slice(unheaded)];
  return at < 0
    ? [text, '']
    : [
        lines.slice(0, at).join('\n'),
        lines
          .slice(at)
          .map((line) => line.replace(HEADING, ''))
          .join(' '),
      ];
}

const INCREASE =
  /(?:increases? by|an additional|an extra|gain) (\d+)(?:d(\d+))?(?! feet| hour| minute)[^.]*? (?:for (?:each|every)|per) (?:(two|2|three|3) )?/i;

const SLOT = /\b(\d)(?:st|nd|rd|th)(?:-? (?:or|to) \d\w\w)?[- ]level|\blevel (\d)\b/gi;

/** The dice from each slot on, where a sentence gives them outright: "8d6 with a 5th-level slot". */
function stagesIn(sentence: string): { from: number; count: string; sides: string }[] {
  const dice = [...sentence.matchAll(/\b(\d+)d(\d+)\b(?! ?[+-] ?\d)/g)];
  const slots = [...sentence.matchAll(SLOT)];
  const isOutright = /\b(?:increases? to|becomes|deals|rises to|damage is)\b/.test(sentence) && /slot/.test(sentence);
  if (!isOutright || /\b(?:by|additional|extra|more|each|every|per)\b/.test(sentence) || dice.length !== slots.length)
    return [];
  return dice.map(([, count = '', sides = ''], at) => ({
    from: Number(slots[at]?.[1] ?? slots[at]?.[2]),
    count,
    sides,
  }));
}

export function growthOf({ level }: SpellBlock, higher: string): (part: Part, isLater?: boolean) => Part {
  const [, count = '', sides, per] = INCREASE.exec(higher) ?? [];
  const only = new RegExp(`the (${DAMAGE_TYPES}) damage (?:\\S+ )?increases`, 'i').exec(higher)?.[1]?.toLowerCase();
  const from = Number(/\babove (?:level )?(\d)/.exec(higher)?.[1] ?? level);
  const levels = from > level ? `max(0,@slot-${from})` : `(@slot-${level})`;
  const above = per ? `(${levels}/${countOf(per)})` : levels;
  const stages = sentencesOf(higher).flatMap(stagesIn);
  const isInitial = /the initial damage increases/i.test(higher);
  return (part, isLater = false) => {
    const [, own, die, rest] = /^(\d+)d(\d+)(.*)/.exec(part.damage) ?? [];
    const grown = (damage: string) => ({ ...part, damage });
    if (level === 0)
      return own === '1' && /damage increases/.test(higher) ? grown(`(@cantrip_dice)d${die}${rest}`) : part;
    if ((isLater && isInitial) || (only && only !== part.type)) return part;
    if (stages.length > 0 && !isLater && stages.every((one) => one.sides === die)) {
      const counts = Array.from({ length: 9 }, (_, at) => stages.findLast(({ from }) => from <= at + 1)?.count ?? own);
      return grown(`(pick(@slot,${counts.join()}))d${die}${rest}`);
    }
    if (!count) return part;
    const more = count === '1' ? above : `${count}*${above}`;
    if (!sides) return grown(`${part.damage}+${more}`);
    if (die !== sides) return part;
    const [, cap] = new RegExp(`maximum of (\\d+)d${die}\\b`).exec(higher) ?? [];
    if (cap) return grown(`(min(${cap},${own}+${more}))d${die}${rest}`);
    const start = Number(own) - level;
    if (count === '1' && !per && from <= level)
      return grown(`(${start > 0 ? `${start}+` : ''}@slot${start < 0 ? start : ''})d${die}${rest}`);
    return grown(`(${own}+${more})d${die}${rest}`);
  };
}

const LONGER = /\bduration increases by (\d+) (\w+?)s? for each (?:spell )?slot level above/i;

/** A length of time as a formula of the slot, if a higher one adds to it in its own unit. */
export function lengthBySlot({ level }: SpellBlock, higher: string, lasts: string): string {
  const [, more, unit] = LONGER.exec(higher) ?? [];
  const [, count, own] = /^(\d+) (\w+?)s?$/.exec(lasts) ?? [];
  return more && unit === own ? `${count} + ${more} * (@slot - ${level}) ${own}s` : lasts;
}

/** Areas and ranges are the GM's in any case. */
export const isOfDistance = (sentence: string): boolean => /\d feet|-foot/.test(sentence) && !/\dd\d/.test(sentence);

/** A second rule, or a cap, beside the one that was read. */
const SAYS_MORE =
  /\b(?:level|slot|above|\dd\d+)\b.*\b(?:and|but) (?!(?:to |with an? |at )?(?:level )?\d)|\bmaximum of\b|\bup to a\b|\bat most\b/;

/** Whether a spell's data does all that one sentence on higher levels says. */
export function isGrowthRead(sentence: string, data: object): boolean {
  const written = JSON.stringify(data);
  if (SAYS_MORE.test(sentence.replace(/^(?:When|If|With) [^,]*,/, ''))) return false;
  if (/additional (?:\w+ )?(?:creature|humanoid|target|beast)/i.test(sentence)) return 'basetargets' in data;
  if (stagesIn(sentence).length > 0) return written.includes('pick(@slot');
  if (/"attacks":"[^"]*@slot/.test(written) && !/\d(?:d\d| feet)|damage|duration/.test(sentence))
    return /additional|extra|more|number of/.test(sentence);
  if (LONGER.test(sentence)) return /"for":"[^"]*@slot/.test(written);
  const isOneRule = (sentence.match(/\dd\d/g) ?? []).length < 2 || /reach|levels 5/.test(sentence);
  return (
    isOneRule &&
    (INCREASE.test(sentence) || (written.includes('@cantrip_dice') && /damage increases/.test(sentence))) &&
    !/your choice/.test(sentence) &&
    /"(?:damage|heal|healing)":"[^"]*@(?:slot|cantrip_dice)/.test(written)
  );
}
