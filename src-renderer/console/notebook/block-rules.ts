// Obsidian's callouts and tasks, each of which is a mark at the start of a block's first words, and its ids at a block's end.
import type { MarkdownIt, Token } from 'markdown-it';
import { BLOCK_ID } from '@shared/library/page';

/** As in `> [!quote] Read aloud`. With a minus after it, Obsidian draws the callout folded. */
const CALLOUT = /^\[![^\]\n]+\]([+-]?)\s*/;
const TASK = /^\[([ xX])\](?:\s+|$)/;

export const isFolded = ({ meta }: Token): boolean => meta?.isFolded === true;

function takeMark(words: Token, mark: RegExp): string | undefined {
  const match = mark.exec(words.content);
  if (match) words.content = words.content.slice(match[0].length);
  return match?.[1];
}

/** An id on a line of its own is read as a paragraph, or as the last row of the table above it. Those go with it. */
function withoutIds(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  let opened = 0;
  for (const token of tokens) {
    if (token.type === 'paragraph_open' || token.type === 'tr_open') opened = kept.length;
    kept.push(token);
    if (token.type !== 'paragraph_close' && token.type !== 'tr_close') continue;
    const [words, ...others] = kept.slice(opened).filter(({ content }) => content);
    if (!words || others.length > 0) continue;
    const rest = words.content.replace(BLOCK_ID, '').trimEnd();
    if (!rest) kept.length = opened;
    else if (token.type === 'paragraph_close') words.content = rest;
  }
  return kept;
}

const QUOTE_MARKS = /^(?:[ \t]*(?:(?:[-*+]|\d+[.)]) +)?>)*/;

/** A folded callout that is begun in the middle of a quote is meant as a secret too, so the rest of that quote goes into it. */
function withFoldsNested(text: string): string {
  /** The depth of the quote that has such a fold, and of the line before. */
  let [folded, before] = [Infinity, 0];
  return text.replace(/^.*$/gm, (line) => {
    const marks = QUOTE_MARKS.exec(line)?.[0] ?? '';
    const [depth, words] = [marks.split('>').length - 1, line.slice(marks.length)];
    if (depth < folded && (depth > 0 || !words.trim())) folded = Infinity;
    if (depth > 0 && depth <= before && CALLOUT.exec(words.trimStart())?.[1] === '-') folded = Math.min(folded, depth);
    before = depth;
    return depth >= folded ? `${marks} >${words}` : line;
  });
}

export function blockRules(markdown: MarkdownIt): void {
  markdown.core.ruler.before('block', 'folds', (state) => {
    if (state.src.includes(']-')) state.src = withFoldsNested(state.src);
  });
  markdown.core.ruler.after('block', 'ids', (state) => void (state.tokens = withoutIds(state.tokens)));

  markdown.core.ruler.after('block', 'marks', ({ tokens, Token }) => {
    for (const [at, block] of tokens.entries()) {
      const words = tokens[at + 2];
      if (words?.type !== 'inline') continue;
      if (block.type === 'blockquote_open' && takeMark(words, CALLOUT) === '-') {
        block.meta = { isFolded: true };
        block.attrJoin('class', 'kept-back');
      }
      const tick = block.type === 'list_item_open' && takeMark(words, TASK);
      if (tick) {
        block.attrJoin('class', 'task');
        words.children = [Object.assign(new Token('task', '', 0), { content: tick })];
      }
    }
  });

  // Not a checkbox, which the console draws as a switch that invites a click.
  markdown.renderer.rules.task = (tokens, at) =>
    `<span class="tick" role="img" aria-label="${tokens[at]?.content === ' ' ? 'To do' : 'Done'}"></span>`;
}
