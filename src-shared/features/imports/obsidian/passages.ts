// Finding the plugin's passages in a Markdown note.

/** In a callout or a list, a fence has a margin that its lines share. */
const OPENING = /^([ \t>]*(?:(?:[-*+]|\d+\.) )?)(`{3,}|~{3,})[ \t]*([\w-]*)[^`]*$/;
const INLINE = /`encounter:\s([^`]*)`/g;

export interface Passage {
  kind: 'block' | 'inline' | 'statBlock';
  line: number;
  /** The YAML of one encounter. */
  lines: string[];
  isClosed: boolean;
  /** The rest of an inline encounter's line, such as the roll that gives it in a table. */
  context?: string;
}

const kindOf = (tag: string): Passage['kind'] | undefined =>
  /^encounter(-table)?$/i.test(tag) ? 'block' : tag === 'statblock' ? 'statBlock' : undefined;

const closes = (fence: string, line: string) => line.startsWith(fence) && /^[`~]+$/.test(line);

export function passagesIn(note: string): Passage[] {
  const passages: Passage[] = [];
  /** The Admonition plugin's fences hold Markdown, and not code. */
  const admonitions: string[] = [];
  let open: { margin: RegExp; fence: string; passage?: Passage } | undefined;
  const begin = (kind: Passage['kind'], line: number) =>
    passages[passages.push({ kind, line, lines: [], isClosed: false }) - 1];

  for (const [at, whole] of note.split('\n').entries()) {
    if (open) {
      const line = whole.replace(open.margin, '');
      const isEnd = closes(open.fence, line.trim());
      if (open.passage && (isEnd || (open.passage.kind === 'block' && /^-{3,}$/.test(line.trim())))) {
        open.passage.isClosed = true;
        if (!isEnd) open.passage = begin('block', at + 2);
      } else open.passage?.lines.push(line);
      if (isEnd) open = undefined;
      continue;
    }
    const [, margin = '', fence, tag = ''] = OPENING.exec(whole.slice(0, 200)) ?? [];
    const [kind, admonition] = [kindOf(tag), admonitions.at(-1)];
    if (!fence) for (const passage of inlineIn(whole, at + 1)) passages.push(passage);
    else if (tag.startsWith('ad-')) admonitions.push(fence);
    else if (!tag && admonition && closes(admonition, fence)) admonitions.pop();
    else open = { margin: new RegExp(`^[ \\t>]{0,${margin.length}}`), fence, passage: kind && begin(kind, at + 2) };
  }
  return passages.filter(({ lines }) => lines.some((line) => line.trim()));
}

function inlineIn(text: string, line: number): Passage[] {
  const found = [...text.matchAll(INLINE)];
  if (found.length === 0) return [];
  const cells = text.replace(INLINE, (_, list: string) => list.trim()).split(/(?<!\\)\|/);
  const context = cells.flatMap((cell) => cell.trim() || []).join(' · ');
  return found.map(([, list]) => ({ kind: 'inline', line, lines: [`creatures: [${list}]`], isClosed: true, context }));
}
