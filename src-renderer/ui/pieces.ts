// Chromium shapes a paragraph whole, and shapes the rest of a word again at each line that breaks inside it. So one
// long paragraph can take seconds, where the same text in pieces takes only what is in sight.

/** The best places to cut come first: a blank line, a line's end, a sentence's, a word's. */
const ENDINGS = [/^.*\n\n/s, /^.*\n/s, /^.*(?:[.!?] |[。！？])/s, /^.*\s/s];

/** All of the text, in pieces of at most `size` wide characters, or three times as many letters. */
export function piecesOf(text: string, size = 500): string[] {
  if (text.length <= size) return text ? [text] : [];
  const most = new RegExp(String.raw`^(?:[\0-\u07ff]{1,3}|.\p{Mark}{0,4}){1,${size}}`, 'su');
  const pieces = [];
  for (let rest = text; rest;) {
    const fitting = most.exec(rest)?.[0] ?? rest;
    const cuts = fitting === rest ? [] : ENDINGS.map((ending) => ending.exec(fitting)?.[0] ?? '');
    const piece = cuts.find(({ length }) => length > fitting.length / 4) ?? fitting;
    pieces.push(piece);
    rest = rest.slice(piece.length);
  }
  return pieces;
}
