// How long an effect lasts, as a step says it.
import { AMOUNT, formulaOf } from './amounts';

export interface Length {
  for?: string;
  until?: string;
  /** The count in the order that ends it sooner. */
  at?: number;
}

const SPAN = `for (?:up to |the next )?(${AMOUNT}) (round|minute|hour|day)s?`;
const TURN =
  "(?:until|before) the (start|end) of (its|their|your|the [\\w -]+?'s?) next turn|until your next turn|until the end of the current turn";
const SPELL = "for the (?:spell's )?duration(?: of the spell)?|(?:until|before) the spell ends|during that time";
const REST = 'until it finishes a (long|short or long) rest';

const COUNT =
  'until (?:initiative(?: count)? \\d+ (?:on|of|in) the (?:next|following) round|the next initiative count \\d+)';
const ROUND = 'until the (?:start of the )?next round(?=[.,;]|$)';

export const LENGTH = [SPAN, TURN, SPELL, REST, COUNT, ROUND].join('|');

/** `whole` is the duration of the spell that the words are from. */
export function lengthOf(words: string, whole?: string): Length {
  const [, amount, unit] = new RegExp(SPAN, 'i').exec(words) ?? [];
  if (amount) return { for: `${formulaOf(amount)} ${unit}${amount === '1' ? '' : 's'}` };
  if (new RegExp(COUNT, 'i').test(words)) return { until: 'end of encounter', at: Number(/\d+/.exec(words)?.[0]) };
  if (new RegExp(ROUND, 'i').test(words)) return { until: 'end of round' };
  if (/until your next turn/i.test(words)) return { until: 'start of caster’s next turn' };
  if (/current turn/i.test(words)) return { until: 'end of turn' };
  const [, edge, whose = ''] = new RegExp(TURN, 'i').exec(words) ?? [];
  if (edge)
    return {
      until: `${edge} of ${/^(?:its|their|the (?:target|creature)'s)$/i.test(whose) ? 'their' : 'caster’s'} next turn`,
    };
  if (/rest/i.test(words)) return { until: /short/i.test(words) ? 'a rest' : 'a long rest' };
  return whole ? { for: whole } : {};
}
