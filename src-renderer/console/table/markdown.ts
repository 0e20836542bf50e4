// Markdown as stat blocks are written, with a button for each roll and for each action's name.
import MarkdownIt, { type RendererRule } from 'markdown-it';
import { folded } from '@shared/base/words';
import { cuesWithMarks } from '@shared/mechanics/cues';
import { piecesOf } from '@ui/pieces';

const { escapeHtml } = new MarkdownIt('zero').utils;

function asProse(text: string): string {
  const pieces = piecesOf(text).map(escapeHtml);
  return pieces.map((html) => (pieces.length > 1 ? `<span class="piece">${html}</span>` : html)).join('');
}

/** "Bite" from "Bite (Recharge 6)." */
export const featureNamed = (heading: string): string => heading.replace(/ ?\(.*|[.:]\s*$/, '');

/** What a heading and an action's name are matched by. */
export const featureKey = (heading: string): string => folded(featureNamed(heading));

/** No further into a paragraph than this does the name of a feature stand, within its marks of emphasis. */
const OPENING = 5;

// `moves` are the names, as `featureKey` gives them, that a click can run.
const asText: RendererRule = (tokens, at, _options, env) => {
  const moves = (env?.moves ?? []) as string[];
  const content = tokens[at]?.content ?? '';
  if (at < OPENING && tokens[at - 1]?.type === 'strong_open' && moves.includes(featureKey(content)))
    return `<button type="button" class="move">${escapeHtml(content)}</button>`;
  return cuesWithMarks(content)
    .map(({ text, isCue, before, after }) => {
      if (!isCue) return asProse(text);
      const button = `<button type="button" class="cue" data-repeats>${escapeHtml(text)}</button>`;
      return before || after ? `<span class="with-marks">${before}${button}${after}</span>` : button;
    })
    .join('');
};

export function newMarkdown() {
  // With raw HTML, links and pictures off, all that can come out is formatting.
  const markdown = new MarkdownIt({ html: false, breaks: true }).disable(['link', 'image', 'autolink', 'reference']);
  // Or the stars of “2d6*2 or 1d4*3” would be taken for emphasis.
  markdown.inline.ruler.before('emphasis', 'times', (state, isSilent) => {
    if (!/^[\d)]\*[\d(]$/.test(state.src.slice(state.pos - 1, state.pos + 2))) return false;
    if (!isSilent) state.pending += '*';
    state.pos++;
    return true;
  });
  markdown.renderer.rules.text = asText;
  return markdown;
}

export const markdown = newMarkdown();
