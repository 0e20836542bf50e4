import { withVariables } from '../dice/notation';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';

/** Fills a formula's `@traits` from someone's sheet. */
export function withTraits(game: Game, character: Character, formula: string): string {
  if (!formula.includes('@')) return formula;
  const traits = game.system.traits(game, character);
  return withVariables(formula, (key) => traits.find((trait) => trait.key === key)?.value);
}
