// Markdown, HTML and what a PDF gives, as plain lines that remember only what the markup said of their structure.

export interface Line {
  text: string;
  /** Counted from 1 in the text as it came. */
  number: number;
  /** The level of the heading that it is, or 0. */
  heading: number;
  /** The words in bold or italics that it opens with. */
  lead: string;
  /** A blank line, a break or a bullet is before it, so it does not go on from the last. */
  isApart: boolean;
  /** It opens with a bullet. */
  isItem?: boolean;
}

const ENTITIES: Record<string, string> = {
  amp: '&',
  apos: "'",
  rsquo: "'",
  quot: '"',
  ndash: '-',
  minus: '-',
  mdash: '—',
};

/** One kind of space, hyphen and apostrophe, no ligatures, and dice with a `d`, also where a scan took digits for letters. */
export const evened = (text: string): string =>
  text
    .normalize()
    .replace(/&(?:([a-z]{2,6})|#(\d{2,4}));/g, (_, name: string, code?: string) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES[name] ?? ' '),
    )
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\u00ad(?=\r?\n)/g, '-')
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[\u2010-\u2013\u2212]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[▪■●◦‣\uf0b7]/g, '•')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\b([\dlS][\dlO]?) ?d([\dl][\dlO]{0,2})\b/g, (all, count: string, sides: string) =>
      /\d/.test(all) ? `${count}d${sides}`.replaceAll('l', '1').replaceAll('O', '0').replace('S', '5') : all,
    )
    .replace(/\b(\d{1,2})[DWwkк](4|6|8|10|12|20)\b/g, '$1d$2')
    .replace(/(?<=\dd\d{1,2} ?)—(?= ?\d)/g, '-')
    .replace(/\bDC l(?=\d)/g, 'DC 1');

export const unmarked = (text: string): string =>
  text
    .replace(/!\[[^\]]{0,200}\]\([^)]{0,500}\)(\s?\{[^}]{0,200}\})?/g, '')
    .replace(/\[\[(?:[^\]|]{0,200}\|)?([^\]]{1,200})\]\]/g, '$1')
    .replace(/\[([^\]]{1,200})\]\([^)]{0,500}\)/g, '$1')
    .replace(/(<STATBLOCK-\w+-LINK>)(?:[^<|]{0,500}\|)?([^<]{0,500})\1/g, '$2')
    .replace(/<\/?(?:b|i|em|strong|a|span)\b[^<>]{0,300}>(?=[.,:;)])/gi, '')
    .replace(/<\/?[a-z][^<>]{0,300}>/gi, ' ')
    .replace(/\\(?=\p{P})|[*_`]/gu, '')
    .replace(/ {2,}/g, ' ')
    .trim();

/** A rule, a table's underline, or Homebrewery's frames, spacers and page breaks. */
const LAYOUT = /^(?:[-_*:| ]*|\{\{[\w,:#%-]*|\}\}|\\(?:page|column)\w*|```\w*)$/;

/** Some PDFs lose the space after a full stop. */
const RUN_ON = /(?<=[\p{Ll})])\.(?=\p{Lu}[\p{Ll} ])/gu;

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let isApart = true;
  evened(text)
    .split('\n')
    .forEach((whole, at) => {
      for (const [part, raw] of whole.split(/<br ?\/?>/i).entries()) {
        const quoted = raw.replace(/^[> ]+/, '').trim();
        const marked = quoted
          .replace(/^(?:#{1,6}|[-*•]) |^•/, '')
          .replace(/<\/?(?:b|i|strong|em)>/gi, '*')
          .replace(/\{\{[\w,:-]+ ([^{}]*)\}\}/g, '$1');
        const plain = LAYOUT.test(quoted) ? '' : unmarked(marked.replace(/::|\|/g, ' ')).replace(RUN_ON, '. ');
        if (!plain) {
          isApart = true;
          continue;
        }
        const [, lead = ''] = /^(?=[*_]{2})[*_]+([^*_]+)[*_]/.exec(marked) ?? [];
        const [, hashes, level = 0] = /^(#{1,6}) |^<h(\d)/i.exec(quoted) ?? [];
        const heading = hashes?.length ?? Number(level);
        const isItem = part > 0 || /^(?:[-*] |•|\|)/.test(quoted);
        lines.push({
          text: plain,
          number: at + 1,
          heading,
          lead: lead.trim(),
          isApart: isApart || isItem || heading > 0,
          isItem: /^(?:[-*] |•)/.test(quoted),
        });
        isApart = heading > 0;
      }
    });
  return lines;
}

/** Words whose hyphen is their own, also at the end of a line. */
const HYPHENATED = /(?:\d|\b(?:foot|mile|half|non|self|two|one|higher|long|wide))-$/i;

export function joined(before: string, after: string): string {
  if (!/[\p{L}\d]-$/u.test(before.slice(-2))) return before ? `${before} ${after}` : after;
  return HYPHENATED.test(before.slice(-12)) || !/^\p{Ll}/u.test(after) ? before + after : before.slice(0, -1) + after;
}

const SMALL_WORDS = /^(?:of|the|and|or|in|on|to|a|an|with|from|for|into|without|by|at|de|del|la|du|des|der)$/i;

/** Books print names in capitals, and lists of spells in none. */
export function titled(name: string): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  return name
    .toLowerCase()
    .replace(/[\p{L}']+/gu, (word, at: number) =>
      at > 0 && SMALL_WORDS.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );
}

export const isTitle = (words: string): boolean =>
  /^\p{Lu}/u.test(words) && words.split(' ').every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORDS.test(word));
