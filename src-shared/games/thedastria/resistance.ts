// Step 4 of a cast: each target tests against Spellpower.
import type { Part } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import type { Run } from '../../kernel/run';
import { againstCaster, judgeRows, resistanceRows, totalOfRow } from '../../mechanics/resistance';
import { say } from '../../model/line';
import { characterOf } from '../../model/people';
import { askAttribute, rememberAttribute, requestFor, scaleAssumption, testFor } from './checks';
import type { Casting } from './landing';
import { spellpowerOf } from './ranks';

/** One grid for every target's roll and missing die. Gives those who resist. */
export function resist(run: Run, { caster: casterId, spell, targets }: Casting, stunts: Part[]): Id[] {
  const { test: attribute } = spell;
  if (attribute === 'none' || targets.length === 0) return [];
  const caster = characterOf(run.state, casterId);

  const { spellpower, rows, rolled } = run.ask('grid', `${spell.name}: the targets test`, (form) => {
    const spellpower = form.adjustable('spellpower', spellpowerOf(run, caster, spell.school, stunts));
    const rows = resistanceRows(form, run.state, targets, (row, target) => {
      const die = askAttribute(row, target, attribute);
      const label = againstCaster(caster, say`${target} rolls to resist`);
      row.roll('roll', requestFor(testFor(run, target, [die], 'resistance'), label, target.id));
      return { die };
    });
    const assumed = scaleAssumption(run);
    if (assumed) form.note(`Assumed: ${assumed}`);
    return { spellpower, rows };
  });

  return run.once('verdicts', (table) =>
    judgeRows(
      table,
      caster,
      rows,
      (target, row) => {
        rememberAttribute(table, target, row.die);
        return totalOfRow(rolled, row) >= spellpower;
      },
      (row) => `${totalOfRow(rolled, row)} against Spellpower ${spellpower}`,
    ),
  );
}
