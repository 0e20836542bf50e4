// Markdown as stat blocks are written, with a button for each formula.
import MarkdownIt from 'markdown-it';
import { splitAtDice } from '@shared/dice/in-prose';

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

markdown.renderer.rules.text = (tokens, at) =>
  splitAtDice(tokens[at]?.content ?? '')
    .map(({ text, isDice }) => {
      const escaped = markdown.utils.escapeHtml(text);
      return isDice ? `<button type="button">${escaped}</button>` : escaped;
    })
    .join('');
