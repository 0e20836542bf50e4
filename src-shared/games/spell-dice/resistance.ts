// A spell against its targets: first their Spell Resistance, then their resistance checks.
import { addUp } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import { log } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import { againstCaster, resistanceRows, totalOfRow } from '../../mechanics/resistance';
import { rememberOnSheet } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { forGm, say, secretly } from '../../model/line';
import { characterOf, stillHere } from '../../model/people';
import { endEffect } from '../../table/effects';
import {
  againstDc,
  askNumbers,
  askSpellResistance,
  checkDice,
  checkFor,
  rememberNumbers,
  spellResistanceOf,
} from './checks';
import { sheetOf } from './sheet';

const VERDICTS = {
  untouched: 'is untouched behind its Spell Resistance',
  resisted: 'resists',
  affected: 'fails to resist',
};
type Verdict = keyof typeof VERDICTS;

interface Challenge {
  title: string;
  /** Missing when an effect is tested again, long after its cast. */
  caster?: Character;
  /** Of the Spell Dice. It is the DC too, unless the GM sets another. */
  total: number;
  /** The ability that resists. Empty if there is no check. */
  ability: string;
  /** Those whose Spell Resistance does not count. */
  waived: readonly Id[];
}

/** One grid for every target's missing numbers and resistance roll. With neither, it asks nothing. */
export function resist(
  run: Run,
  targets: readonly Id[],
  { title, caster, total, ability, waived }: Challenge,
): { dc: number; verdicts: Record<Id, Verdict> } {
  const { state } = run;
  const isReached = (target: Character, base?: number) =>
    waived.includes(target.id) || total >= spellResistanceOf(run, target, base);
  const hasQuestion = run.once('any question?', () =>
    stillHere(state, targets).some(
      (target) =>
        (ability && isReached(target)) ||
        (!waived.includes(target.id) && sheetOf(target).spellResistance === undefined),
    ),
  );
  const grid = hasQuestion
    ? run.ask('grid', title, (form) => ({
        dc: ability ? form.adjustable('dc', addUp('DC', [{ label: 'Spell Dice', amount: total }])) : total,
        rows: resistanceRows(form, state, targets, (row, target) => {
          const spellResistance = waived.includes(target.id) ? undefined : askSpellResistance(row, target);
          if (!isReached(target, spellResistance))
            row.note(`SR ${spellResistanceOf(run, target, spellResistance)} is not reached`);
          if (!ability || !isReached(target, spellResistance)) return { spellResistance };

          const numbers = askNumbers(row, target, ability);
          const check = checkFor(run, target, ability, 'resistance', numbers);
          if (check.failsOutright) row.note('Fails this save');
          else
            row.roll('roll', {
              label: againstCaster(caster, say`${target} resists with ${ability}`),
              dice: checkDice(check),
              by: target.id,
            });
          return { spellResistance, numbers, check };
        }),
      }))
    : undefined;

  const dc = grid?.dc ?? total;
  return run.once('verdicts', (table) => {
    if (dc !== total) log(table, 'result', secretly(`The GM sets the DC at ${dc}`));
    const verdicts: Record<Id, Verdict> = {};
    for (const target of stillHere(state, targets)) {
      const { spellResistance, numbers, check } = grid?.rows.find(({ id }) => id === target.id) ?? {};
      if (spellResistance !== undefined) rememberOnSheet(table, target, { spellResistance });
      if (numbers) rememberNumbers(table, target, ability, numbers);
      for (const effect of check?.spends ?? []) endEffect(table, effect, 'used');

      // Read again, since its SR may just have been written on the sheet.
      const updated = characterOf(state, target.id);
      const rolled = grid && check && !check.failsOutright ? totalOfRow(grid.rolled, target) : undefined;
      const verdict = !isReached(updated)
        ? 'untouched'
        : rolled !== undefined && rolled >= dc
          ? 'resisted'
          : 'affected';
      verdicts[target.id] = verdict;
      if (verdict === 'affected' && !check) continue;
      const why =
        verdict === 'untouched' ? ` (${total} against SR ${spellResistanceOf(table, updated)})` : againstDc(rolled, dc);
      log(table, 'result', againstCaster(caster, say`${target} ${VERDICTS[verdict]}${forGm(why)}`));
    }
    return { dc, verdicts };
  });
}
