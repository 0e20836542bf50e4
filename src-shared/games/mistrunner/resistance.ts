// Step 3 of a cast: each unwilling target tries to roll higher than the caster.
import type { Id } from '../../base/schemas';
import type { Run } from '../../kernel/run';
import { againstCaster, judgeRows, resistanceRows, totalOfRow } from '../../mechanics/resistance';
import type { Character } from '../../model/character';
import { forGm, say } from '../../model/line';
import { stillHere } from '../../model/people';
import { askNumbers, rememberNumbers, requestFor, resistanceCheck } from './checks';
import type { Casting } from './landing';
import { SKILL_NAMES } from './skills';

/** One grid for every target's missing numbers and resistance roll. Gives those who resist, or have gone. */
export function resist(run: Run, caster: Character, casting: Casting, targets: readonly Id[]): Id[] {
  const { spell, total, isUnknown } = casting;
  if (!run.once('anyone?', ({ state }) => stillHere(state, targets).length > 0)) return [...targets];

  const { rows, rolled } = run.ask('grid', `${spell.name}: more than ${total} resists`, (form) => {
    form.submitAs('Resist');
    const rows = resistanceRows(form, run.state, targets, (row, target) => {
      const numbers = askNumbers(row, target, spell.skill, 0);
      const how = forGm(` with ${numbers.level > 0 ? SKILL_NAMES[spell.skill] : 'a simple save'}`, isUnknown);
      const label = againstCaster(caster, say`${target} tries to resist${how}`);
      row.roll('roll', requestFor(target, label, resistanceCheck(run, target, numbers)));
      return { numbers };
    });
    return { rows };
  });

  const overcome = run.once('verdicts', (table) => {
    const resisted = judgeRows(table, caster, rows, (target, row) => {
      rememberNumbers(table, target, spell.skill, row.numbers);
      return totalOfRow(rolled, row) > total;
    });
    return rows.map(({ id }) => id).filter((id) => !resisted.includes(id));
  });
  return targets.filter((id) => !overcome.includes(id));
}
