import { attempt, refuse } from '../base/refusal';
import { termOf } from '../dice/evaluate';
import { nameKey, parseFormula, type Formula, type Scope } from '../dice/formula';
import { parseDice } from '../dice/notation';
import { notationOf } from '../dice/printing';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';

function traitsFor(game: Game, character: Character | undefined, { names }: Formula): Scope {
  const wanted = names.map(([name = '']) => name);
  const traits = character && names.length > 0 ? game.system.traits(game, character, wanted) : [];
  return ([name = '']) =>
    traits.find(({ key, formerKeys }) => nameKey(key) === name || formerKeys?.includes(name))?.value;
}

function filledIn(text: string, { comment }: Formula, scope: Scope): string {
  return notationOf(termOf(text, scope)) + (comment === undefined ? '' : ` # ${comment}`);
}

/** Fills in the names of a formula from someone's sheet. Text with none is left as it was typed, for the dice to read. */
export function withTraits(game: Game, character: Character, text: string): string {
  const formula = attempt(() => parseFormula(text));
  if (!formula.ok || formula.value.names.length === 0) return text;
  return filledIn(text, formula.value, traitsFor(game, character, formula.value));
}

/**
 * What the GM has typed, as plain dice. Other text is read as a formula, unless none of its names is known: a slip
 * such as `d2o` is then told as one of dice. The `roller` is whoever's traits it used.
 */
export function asDice(game: Game, actor: Character | undefined, text: string): { dice: string; roller?: Character } {
  const formula = attempt(() => parseFormula(text));
  if (!formula.ok || attempt(() => parseDice(text)).ok) return { dice: text };
  const { names } = formula.value;
  const scope = traitsFor(game, actor, formula.value);
  const isMarked = /^[^#[]*@/.test(text);
  if (isMarked && !actor) refuse('Select whose traits the roll uses.');
  if (!isMarked && names.length > 0 && names.every((name) => scope(name) === undefined)) return { dice: text };
  return { dice: filledIn(text, formula.value, scope), roller: names.length > 0 ? actor : undefined };
}
