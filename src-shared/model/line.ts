// Wording for two audiences at once. Writing every log line this way is what keeps secrets out of the public one.
import { withRanges } from '../base/words';
import type { Character } from './character';

export interface Line {
  gm: string;
  /** Null when the players are told nothing. */
  players: string | null;
}

type Piece = string | number | Line | Character;

export function publicName({ shownAs }: Character): string | null {
  return shownAs && (shownAs.number === null ? shownAs.name : `${shownAs.name} ${shownAs.number}`);
}

export function asLine(piece: Piece): Line {
  if (typeof piece !== 'object') return { gm: `${piece}`, players: `${piece}` };
  return 'gm' in piece ? piece : { gm: piece.name, players: publicName(piece) };
}

/** say`${orc} flees`. Characters go by the name that each audience knows, and a hidden one makes the line secret. */
export function say(texts: TemplateStringsArray, ...pieces: Piece[]): Line {
  let gm = texts[0] ?? '';
  let players: string | null = gm;
  for (let at = 0; at < pieces.length; at++) {
    const line = asLine(pieces[at] ?? '');
    const text = texts[at + 1] ?? '';
    gm += line.gm + text;
    players = players === null || line.players === null ? null : players + line.players + text;
  }
  return { gm, players };
}

/** A part that is left out for the players if they may not see it, instead of making the whole line secret. */
export const aside = (line: Line): Line => ({ gm: line.gm, players: line.players ?? '' });

/** Makes the whole line secret. */
export const secretly = (piece: Piece, isSecret = true): Line =>
  isSecret ? { gm: asLine(piece).gm, players: null } : asLine(piece);

/** A part that only the GM reads. */
export const forGm = (piece: Piece, isSecret = true): Line => aside(secretly(piece, isSecret));

/** Text in which only the GM reads `[[this]]`. */
export const withAsides = (text: string): Line => ({
  gm: text.replace(/\[\[(.*?)\]\]/gs, '$1'),
  players: text.replace(/\s*\[\[.*?\]\]/gs, '').trim(),
});

/** "Ana, Bo and Cy", leaving out for the players whatever is secret. Secret itself only if all of it is. */
export function series(pieces: readonly Piece[], lastJoin = ' and '): Line {
  const join = (all: string[]) => {
    const items = withRanges(all);
    return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(lastJoin);
  };
  const lines = pieces.map(asLine);
  const shown = lines.flatMap((line) => line.players ?? []);
  return { gm: join(lines.map((line) => line.gm)), players: shown.length > 0 ? join(shown) : null };
}
