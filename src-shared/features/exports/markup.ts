// HTML in which whatever is put in stays text, unless it was itself made here.

export class Markup {
  constructor(readonly source: string) {}
}

type Piece = Markup | string | number | false | null | undefined | Piece[];

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (Array.isArray(piece)) return piece.map(sourceOf).join('');
  if (typeof piece === 'number') return `${Number(piece.toFixed(2))}`;
  return piece ? piece.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`) : '';
}

/** Not called `html`, since the formatter would then put spaces between the tags. */
export const markup = (texts: TemplateStringsArray, ...pieces: Piece[]): Markup =>
  new Markup(String.raw({ raw: texts }, ...pieces.map(sourceOf)));
