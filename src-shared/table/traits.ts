import { attempt } from '../base/refusal';
import { termOf } from '../dice/evaluate';
import { nameKey, parseFormula } from '../dice/formula';
import { notationOf } from '../dice/printing';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';

/** Fills in the names of a formula from someone's sheet. Text with none is left as it was typed, for the dice to read. */
export function withTraits(game: Game, character: Character, text: string): string {
  const formula = attempt(() => parseFormula(text));
  if (!formula.ok || formula.value.names.length === 0) return text;
  const wanted = formula.value.names.map(([name = '']) => name);
  const traits = game.system.traits(game, character, wanted);
  const term = termOf(
    text,
    ([name = '']) => traits.find(({ key, formerKeys }) => nameKey(key) === name || formerKeys?.includes(name))?.value,
  );
  const { comment } = formula.value;
  return notationOf(term) + (comment === undefined ? '' : ` # ${comment}`);
}
