// Markdown as stat blocks are written, with a button for each formula.
import MarkdownIt from 'markdown-it';
import { splitAtDice } from '@shared/dice/in-prose';
import { piecesOf } from '@ui/pieces';

// With raw HTML, links and pictures off, all that can come out is formatting.
export const markdown = new MarkdownIt({ html: false, breaks: true }).disable([
  'link',
  'image',
  'autolink',
  'reference',
]);

// Or the stars of “2d6*2 or 1d4*3” would be taken for emphasis.
markdown.inline.ruler.before('emphasis', 'times', (state, isSilent) => {
  if (!/^[\d)]\*[\d(]$/.test(state.src.slice(state.pos - 1, state.pos + 2))) return false;
  if (!isSilent) state.pending += '*';
  state.pos++;
  return true;
});

const { escapeHtml } = markdown.utils;

function asProse(text: string): string {
  const pieces = piecesOf(text).map(escapeHtml);
  return pieces.map((html) => (pieces.length > 1 ? `<span class="piece">${html}</span>` : html)).join('');
}

markdown.renderer.rules.text = (tokens, at) =>
  splitAtDice(tokens[at]?.content ?? '')
    .map(({ text, isDice }) =>
      isDice ? `<button type="button" data-repeats>${escapeHtml(text)}</button>` : asProse(text),
    )
    .join('');
