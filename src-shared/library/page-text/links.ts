// A page's links, as Obsidian writes them and as standard Markdown does. The latter start from the page's `folder`.
import { definitionsIn, type Definition } from './definitions';
import { addressOf, lastPartOf, NOTE_ENDING, pathAt } from './paths';
import { eachInProse, spliced, type Span } from './prose';

/** `[[Target#Heading|Shown as]]`, and with `!` before it an embedded picture. In a table the bar is written `\|`. */
export const WIKI_LINK = /(!?)\[\[([^[\]|#\n]*?)(#[^[\]|\n]*?)?(?:\\?\|([^[\]\n]*))?\]\]/g;

export interface Link {
  target: string;
  shown: string;
  isEmbedded: boolean;
  /** What follows the `#` of a wiki link. */
  heading?: string;
  /** As it is written, in a link of the form `[shown](address)` or in a reference's definition. */
  address?: string;
}

interface PlacedLink extends Link {
  whole: Span;
  /** What says where it leads, which for a reference link is in its definition. */
  pointer: Span;
}

export function wikiLink([, bang, written = '', heading = '', alias]: readonly (string | undefined)[]): Link {
  const target = written.trim().replace(/\.md$/i, '');
  const shown = alias?.trim() || lastPartOf(target) || heading.slice(1);
  return { target, shown, isEmbedded: bang === '!', ...(heading && { heading: heading.slice(1) }) };
}

/** Nothing if it leads out of the notebook. */
export function standardLink(address: string, label: string, isEmbedded: boolean, folder: string): Link | undefined {
  const target = pathAt(address, folder)?.replace(NOTE_ENDING, '');
  return target === undefined ? undefined : { target, shown: label.trim() || lastPartOf(target), isEmbedded, address };
}

const wikiLinksIn = (text: string): PlacedLink[] =>
  [...text.matchAll(WIKI_LINK)].map((match) => {
    const [whole, bang = '', written = ''] = match;
    const from = match.index + `${bang}[[`.length;
    const pointer = { from, to: from + written.length };
    return { ...wikiLink(match), whole: { from: match.index, to: match.index + whole.length }, pointer };
  });

/** A link of standard Markdown, wherever it leads. */
interface WrittenLink extends Pick<PlacedLink, 'whole' | 'pointer' | 'isEmbedded'> {
  words: Span;
  address: string;
  isReference: boolean;
}

function writtenLinksIn(text: string, wikiLinks: readonly PlacedLink[], definitions: Definition[]): WrittenLink[] {
  if (!text.includes('](') && definitions.length === 0) return [];
  const taken = new Map([...wikiLinks, ...definitions].map(({ whole }) => [whole.from, whole.to]));
  // Of two definitions of one label, the first counts.
  const defined = new Map(definitions.toReversed().map((one) => [one.label, one]));
  const links: WrittenLink[] = [];
  eachInProse(text, /!?\[/, (state) => {
    const { md, pos: from } = state;
    const isEmbedded = text[from] === '!';
    const label = from + (isEmbedded ? 2 : 1);
    if (!taken.has(from)) md.inline.skipToken(state);
    const to = state.pos;
    if (to <= label) return taken.get(from) ?? label;

    const labelEnd = md.helpers.parseLinkLabel(state, label - 1);
    const link = { isEmbedded, whole: { from, to }, words: { from: label, to: labelEnd } };
    if (text[to - 1] === ')') {
      const start = to - text.slice(labelEnd + ']('.length, to).trimStart().length;
      const { ok, str, pos } = md.helpers.parseLinkDestination(text, start, to);
      if (ok) links.push({ ...link, address: str, pointer: { from: start, to: pos }, isReference: false });
    } else {
      // In `[words][]` and `[words]`, the words are the label.
      const named = text.slice(labelEnd + ']['.length, to - 1) || text.slice(label, labelEnd);
      const found = defined.get(md.utils.normalizeReference(named));
      if (found) links.push({ ...link, address: found.address, pointer: found.pointer, isReference: true });
      if (to > labelEnd + 1) taken.set(labelEnd + 1, to);
    }
    // Its words may be a picture.
    return label;
  });
  return links;
}

export function linksIn(text: string, folder = ''): PlacedLink[] {
  const wikiLinks = wikiLinksIn(text);
  const standard = writtenLinksIn(text, wikiLinks, definitionsIn(text)).flatMap(
    ({ address, words, isEmbedded, whole, pointer }) => {
      const link = standardLink(address, text.slice(words.from, words.to), isEmbedded, folder);
      return link ? { ...link, whole, pointer } : [];
    },
  );
  return [...wikiLinks, ...standard].sort((a, b) => a.whole.from - b.whole.from);
}

/** No path is longer. An address may hold a whole picture, which is never drawn and would be copied to each use. */
const LONGEST_ADDRESS = 1000;

/** With each reference link as `[words](address)` and no definitions, so that any part of the text can be read alone. */
export function withReferencesResolved(text: string): string {
  const definitions = definitionsIn(text);
  if (definitions.length === 0) return text;
  const links = writtenLinksIn(text, wikiLinksIn(text), definitions).filter(({ isReference }) => isReference);
  return spliced(text, [
    ...definitions.map(({ whole }) => ({ ...whole, text: '' })),
    ...links.map(({ words, whole, address }) => {
      const written = address.slice(0, LONGEST_ADDRESS).replace(/[<>\\|\n]/g, encodeURIComponent);
      return { from: words.to, to: whole.to, text: `](<${written}>)` };
    }),
  ]);
}

/** Gives something new for a link, or nothing to leave it as it is. */
type Change = (link: Link) => string | undefined;

/** `change` gives the words to stand in a link's place. */
export const withLinksReplaced = (text: string, change: Change, folder = ''): string =>
  spliced(
    text,
    linksIn(text, folder).flatMap((link) => {
      const words = change(link);
      return words === undefined ? [] : { ...link.whole, text: words };
    }),
  );

/** Nothing if the address leads there already. */
function readdressed(address: string, target: string, folder: string): string | undefined {
  const [, file = '', heading = ''] = /^([^#]*)(.*)$/s.exec(address) ?? [];
  const path = NOTE_ENDING.test(file) ? `${target}.md` : target;
  return pathAt(address, folder) === path ? undefined : addressOf(path, folder) + heading.replaceAll(' ', '%20');
}

/** `change` gives a link's new target. `movedTo` is the folder that the text will lie in. */
export const retargeted = (text: string, change: Change, folder = '', movedTo = folder): string =>
  spliced(
    text,
    linksIn(text, folder).flatMap((link) => {
      const target = change(link);
      const written = target && link.address ? readdressed(link.address, target, movedTo) : target;
      return written === undefined ? [] : { ...link.pointer, text: written };
    }),
  );
