// A spell that makes several attacks: one for each ray, dart or the like.
import { COUNT, countOf } from '../prose/amounts';

const stemOf = (noun: string) => noun.replace(/(?:[yf]|fe)$/, '');

/** A formula for how many, or undefined for a spell of one attack. `higher` is its words on higher levels. */
export function missilesIn(text: string, higher: string, level: number): string | undefined {
  const [, noun] = /spell attack(?: roll)? (?:for|with) each (?:of the )?(\w+?)s?\b/i.exec(text) ?? [];
  const counted = noun
    ? new RegExp(`\\b(?!an? )(${COUNT}) (?:[\\w-]+,? ){0,3}?${stemOf(noun)}`, 'i')
    : new RegExp(`\\bmake (${COUNT}) (?:separate )?(?:melee|ranged) spell attacks`, 'i');
  const [, word] = counted.exec(text) ?? [];
  if (!word) return undefined;
  const what = `(?:[\\w-]+ ){0,2}?(?:${stemOf(noun ?? 'attack')}|attack)\\w*`;
  const more = new RegExp(
    `(?:(${COUNT}) (?:additional|extra|more) ${what}|number of ${what} increases by (${COUNT})) (?:for (?:each|every)|per) (two )?(?:spell )?(?:slot )?level`,
    'i',
  ).exec(higher);
  if (!more) return `${countOf(word)}`;
  const above = more[3] ? `((@slot-${level})/2)` : `(@slot-${level})`;
  return `${countOf(word)}+${countOf(more[1] ?? more[2] ?? '')}*${above}`;
}
