// The roll for initiative, as a check that modifiers reach.
import { holds } from '../dice/evaluate';
import { notationOf } from '../dice/printing';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { diceFor, plus } from './check-dice';
import { gathered, subjectOf, type Applying } from './modifiers';
import { scopeOf, scopeOfModifier } from './stats';

/** It has no prompt, so a modifier that is only offered, or would be used up, is left out. */
export function initiativeDice(game: Game, character: Character, dice: string, tags: readonly string[] = []): string {
  const subject = subjectOf(['initiative', ...tags]);
  const scope = (one: Applying) => scopeOfModifier(game, one, {});
  const { applying } = gathered(game, character, subject.own, {
    isMet: (one, condition) => holds(condition, scope(one)),
  });
  const adjustments = applying
    .filter(({ source }) => !source.effect?.singleUse)
    .map((one) => ({ modifier: one.modifier, scope: scope(one), count: one.count }));
  if (adjustments.length === 0) return dice;
  const changed = diceFor({ dice, outcomes: {} }, { check: 'initiative' }, adjustments, () => scopeOf(game, character));
  return notationOf(plus(changed.dice, changed.added));
}
