// A page's Markdown: that of a stat block, with links, pictures, and passages that can be shown to the players.
import { isPicture } from '@shared/features/notebook/vault';
import { LINK, linkIn, type Link } from '@shared/library/page';
import { newMarkdown } from '../table/markdown';

const markdown = newMarkdown();
const { escapeHtml } = markdown.utils;

const LINK_HERE = new RegExp(LINK.source, 'y');
const PASSAGES = ['paragraph_open', 'blockquote_open', 'bullet_list_open', 'ordered_list_open', 'table_open'];

markdown.inline.ruler.before('emphasis', 'link', (state, isSilent) => {
  LINK_HERE.lastIndex = state.pos;
  const match = LINK_HERE.exec(state.src);
  if (!match) return false;
  if (!isSilent) state.push('page_link', '', 0).meta = { ...linkIn(match) };
  state.pos += match[0].length;
  return true;
});

markdown.core.ruler.push('passages', ({ tokens }) => {
  for (const token of tokens.filter(({ level, type }) => level === 0 && PASSAGES.includes(type))) {
    token.attrSet('class', 'passage');
    token.attrSet('tabindex', '0');
  }
});

/** Gives the address of an embedded picture, and its hash. */
export type Pictures = (target: string) => { address: string; hash: string } | undefined;

markdown.renderer.rules.page_link = (tokens, at, _options, env) => {
  const { target, shown, isEmbedded } = tokens[at]?.meta as unknown as Link;
  const marks = (env?.unwritten as string[]).includes(target)
    ? 'class="link unwritten" title="Not written yet"'
    : 'class="link"';
  if (!isEmbedded || !isPicture(target))
    return `<button type="button" ${marks} data-target="${escapeHtml(target)}">${escapeHtml(shown)}</button>`;
  const picture = (env?.pictures as Pictures)(target);
  return picture
    ? `<img src="${picture.address}" alt="${escapeHtml(target)}" data-hash="${picture.hash}">`
    : `<span class="badge">No picture: ${escapeHtml(target)}</span>`;
};

/** The first line of one of Obsidian's callouts, such as `> [!quote] Read aloud`. */
const CALLOUT = /^(> *)\[![\w-]+\][+-]? *\n?(?:> *)?/gm;

/** Code, which is left alone, or else lines that have tabs between their words, as a spreadsheet's cells are pasted. */
const CODE_OR_CELLS = /^(```[^]*?^```)|(?:^(?!(?:[-*+]|\d+[.)])\t)\S[^\t\n]*\t.*\n?){2,}/gm;

function asTable(pasted: string, code?: string): string {
  if (code) return code;
  const rows = pasted
    .trimEnd()
    .replace(/\\?\|/g, '\\|')
    .split('\n')
    .map((line) => line.split('\t'));
  const columns = Array.from({ length: rows.reduce((most, { length }) => Math.max(most, length), 0) });
  const heading = /^\d+(?![\ddw])/i.test(pasted) ? [] : (rows.shift() ?? []);
  const lines = [heading, columns.map(() => '-'), ...rows].map((cells) => columns.map((_, at) => cells[at] ?? ''));
  return `\n${lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('')}\n`;
}

export const pageAsHtml = (text: string, pictures: Pictures, unwritten: readonly string[] = []): string =>
  markdown.render(text.replace(CALLOUT, '$1').replace(CODE_OR_CELLS, asTable), { pictures, unwritten });
