import { eachInProse, spliced, type Span } from './prose';

/** Less what stands in `%% %%` or `<!-- -->` outside code. A comment that is left open runs to the end. */
export function withoutComments(text: string): string {
  const comments: (Span & { text: '' })[] = [];
  eachInProse(text, /%%|<!--/, ({ pos: from }) => {
    const closing = text[from] === '%' ? '%%' : '-->';
    const end = text.indexOf(closing, from + 2);
    const to = end < 0 ? text.length : end + closing.length;
    comments.push({ from, to, text: '' });
    return to;
  });
  return spliced(text, comments);
}
