// The traits and actions of a stat block: where each begins, and under which heading it stands.
import type { Aside, Feature, Section } from '../block';
import { isTitle, joined, titled, type Line } from './lines';

const HEADINGS: [RegExp, Section][] = [
  [/^(special )?(traits|abilities)$/i, 'traits'],
  [/^(actions?|acciones|aktionen|azioni|ações)$/i, 'actions'],
  [/^(bonus ?actions?|actions bonus|acciones adicionales|bonusaktionen|azioni bonus|ações bônus)$/i, 'bonus'],
  [/^(r[eé]actions?|reacciones|reaktionen|reazioni|reações)$/i, 'reactions'],
  [
    /^(legendary ?actions?|actions légendaires|acciones legendarias|legendäre aktionen|azioni leggendarie|ações lendárias)$/i,
    'legendary',
  ],
  [/^mythic ?actions?$/i, 'mythic'],
  [/^lair ?actions?$/i, 'lair'],
];

export const sectionOf = ({ text }: Line): Section | undefined =>
  HEADINGS.find(([pattern]) => pattern.test(text.replace(/:$/, '')))?.[1];

/** What opens a paragraph within a feature, often in bold. */
const INNER =
  /^(?:\d|(?:at will|cantrips?|(?:first |second )?failure|success|hit|miss|trigger|response|legendary action uses)(?= or| by| \(at|:|$))/i;

/** It is an action of its own, also where the one before it lacks its full stop. */
const ATTACK = /^[^.:]{2,60}\. (?:Melee|Ranged)[\w ]{0,20} Attack\b/;

const NAMED = /^([^.:!?()]{2,50}?)( ?\([^()]{1,80}\))?[.!:](?: (.*)|$)/;

/** The name that a line opens with, and the rest of it. */
export function openingOf({ text, lead }: Line): [string, string] | undefined {
  if (INNER.test(text)) return undefined;
  if (lead) {
    const [, brackets = '', rest = ''] = /^( ?\([^()]*\))?[.:]? ?(.*)$/.exec(text.slice(lead.length)) ?? [];
    return [lead.replace(/[.:]$/, '') + brackets, rest];
  }
  const [all, name = '', brackets = '', rest = ''] = NAMED.exec(text) ?? [];
  if (!all || /Saving Throw$|Attack Roll$|(?:Weapon|Spell) Attack$/i.test(name)) return undefined;
  // Other languages, and some authors, give only the first word a capital.
  const isName =
    isTitle(name) || (/^\p{Lu}/u.test(name) && name.split(' ').length <= 4 && /^[^.]{5,50}: [+-]\d/.test(rest));
  return isName && name.split(' ').length <= 7 ? [name + brackets, rest] : undefined;
}

export function featuresIn(lines: readonly Line[]): Feature[] {
  const features: Feature[] = [];
  const isMarkedUp = lines.some(({ lead, text }) => lead && !INNER.test(text));
  let section: Section = 'traits';
  let open: Feature | undefined;
  lines.forEach((line, at) => {
    const heading = sectionOf(line);
    if (heading) return void ([section, open] = [heading, undefined]);
    const last = open?.text.slice(-200) ?? '';
    const isInList = /\n[^\n]*:[^\n.]*[^,\n]$/.test(last);
    const hasEnded = !open || line.isApart || isInList || (/[.!?)"”]$/.test(last) && !/\bft\.$/.test(last));
    // A name's brackets can run over the end of its line.
    const isCut = /^[^.()]+\([^)]*$/.test(line.text);
    const whole = isCut ? { ...line, text: joined(line.text, lines[at + 1]?.text ?? '') } : line;
    const opening = (isMarkedUp ? line.lead : hasEnded || ATTACK.test(line.text)) && openingOf(whole);
    if (opening && isCut) features.push((open = { section, name: '', text: line.text }));
    else if (opening) features.push((open = { section, name: opening[0], text: opening[1] }));
    else if (!open || (section === 'lair' && (line.isItem || /^\d[.)] /.test(line.text))))
      features.push((open = { section, name: '', text: line.text }));
    else if (!open.name && /^[^.()]+\([^)]*$/.test(open.text)) {
      const text = joined(open.text, line.text);
      [open.name, open.text] = openingOf({ ...line, lead: '', text }) ?? ['', text];
    } else if (
      open.text &&
      ((line.isApart && hasEnded && /[.:)]$|\n/.test(last)) ||
        /^(?:at will|cantrips|\d\w* ?(?:level|\/ ?day))[^:]{0,20}:/i.test(line.text))
    )
      open.text += `\n${line.text}`;
    else open.text = joined(open.text, line.text);
  });
  return features;
}

const OTHER_HEADING = /^(?:\p{L}+ actions|regional effects|description|about|tactics)$/iu;

/**
 * What follows a block's figures. Under a heading that the game has no use for, it is kept to be read. The block ends
 * at a heading as large as its name's, `depth`.
 */
export function bodyOf(lines: readonly Line[], depth: number): { features: Feature[]; asides: Aside[] } {
  const rules: Line[] = [];
  const asides: Aside[] = [];
  let hasActions = lines.some((line) => sectionOf(line) === 'actions');
  let open: Aside | undefined;
  for (const [at, line] of lines.entries()) {
    const isOther = !sectionOf(line) && (line.heading > 0 || OTHER_HEADING.test(line.text));
    if (isOther && line.heading > 0 && line.heading <= depth) break;
    if (sectionOf(line)) open = undefined;
    if (isOther && !hasActions && /\dd\d/.test(lines[at + 1]?.text ?? '') && lines[at + 1]?.lead) {
      // It is the word for Actions in some other language.
      rules.push({ ...line, text: 'Actions' });
      [hasActions, open] = [true, undefined];
    } else if (isOther) asides.push((open = { name: titled(line.text), text: '' }));
    else if (open) open.text = open.text && line.isApart ? `${open.text}\n${line.text}` : joined(open.text, line.text);
    else rules.push(line);
  }
  return { features: featuresIn(rules), asides: asides.filter(({ text }) => text) };
}
