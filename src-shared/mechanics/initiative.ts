// The roll for initiative, as a check that modifiers reach.
import { holds } from '../dice/evaluate';
import { notationOf } from '../dice/printing';
import type { GameSystem } from '../kernel/system';
import { diceFor, plus } from './check-dice';
import { askModifiers, isSingleUse } from './check-modifiers';
import { gathered, subjectOf, type Applying } from './modifiers';
import { scopeOf, scopeOfModifier } from './stats';

/** `tags` are further words by which modifiers know it. */
export const initiativeCheck =
  (tags: readonly string[] = []): GameSystem['initiativeCheck'] =>
  (game, character, plain, form, earlier) => {
    const scope = (one: Applying) => scopeOfModifier(game, one, {});
    const found = gathered(game, character, subjectOf(['initiative', 'check', ...tags]).own, {
      isMet: (one, condition) => holds(condition, scope(one)),
    });
    // Nothing can keep someone out of the order.
    const applying = found.applying.filter(({ modifier }) => !modifier.forbid);
    const { adjustments, spends, switched } = askModifiers(
      form,
      { ...found, applying, roller: character.id, scope, isChosen: () => false },
      earlier,
    );
    const settled = { spends, switched, isChoice: found.offered.length > 0 || applying.some(isSingleUse) };
    if (adjustments.length === 0) return { ...settled, dice: plain };
    const design = { dice: plain, outcomes: {} };
    const { dice, added } = diceFor(design, { check: 'initiative' }, adjustments, () => scopeOf(game, character));
    return { ...settled, dice: notationOf(plus(dice, added)) };
  };
