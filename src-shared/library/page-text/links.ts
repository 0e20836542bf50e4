// A page's links, as Obsidian writes them and as standard Markdown does. The latter start from the page's `folder`.
import { addressOf, lastPartOf, NOTE_ENDING, pathAt } from './paths';
import { eachInProse, spliced, type Span } from './prose';

/** `[[Target#Heading|Shown as]]`, and with `!` before it an embedded picture. In a table the bar is written `\|`. */
export const WIKI_LINK = /(!?)\[\[([^[\]|#\n]*?)(#[^[\]|\n]*?)?(?:\\?\|([^[\]\n]*))?\]\]/g;

export interface Link {
  target: string;
  shown: string;
  isEmbedded: boolean;
  /** As it is written, in a link of the form `[shown](address)`. */
  address?: string;
}

interface PlacedLink extends Link {
  whole: Span;
  /** The part of it that says where it leads. */
  pointer: Span;
}

export function wikiLink([, bang, written = '', heading = '', alias]: readonly (string | undefined)[]): Link {
  const target = written.trim().replace(/\.md$/i, '');
  return { target, shown: alias?.trim() || lastPartOf(target) || heading.slice(1), isEmbedded: bang === '!' };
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

function standardLinksIn(text: string, folder: string, wikiLinks: readonly PlacedLink[]): PlacedLink[] {
  if (!text.includes('](')) return [];
  const taken = new Map(wikiLinks.map(({ whole }) => [whole.from, whole.to]));
  const links: PlacedLink[] = [];
  eachInProse(text, /!?\[/, (state) => {
    const { md, pos: from } = state;
    const isEmbedded = text[from] === '!';
    const label = from + (isEmbedded ? 2 : 1);
    if (!taken.has(from)) md.inline.skipToken(state);
    const to = state.pos;
    if (to <= label) return taken.get(from) ?? label;

    const labelEnd = md.helpers.parseLinkLabel(state, label - 1);
    const start = to - text.slice(labelEnd + ']('.length, to).trimStart().length;
    const { ok, str, pos } = md.helpers.parseLinkDestination(text, start, to);
    const link = ok && standardLink(str, text.slice(label, labelEnd), isEmbedded, folder);
    if (link) links.push({ ...link, whole: { from, to }, pointer: { from: start, to: pos } });
    // Its words may be a picture.
    return label;
  });
  return links;
}

export function linksIn(text: string, folder = ''): PlacedLink[] {
  const wikiLinks = wikiLinksIn(text);
  return [...wikiLinks, ...standardLinksIn(text, folder, wikiLinks)].sort((a, b) => a.whole.from - b.whole.from);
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
