import { forGm, say, secretly } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import type { Run } from '../../prompts/run';
import type { Id } from '../../schemas';
import type { Character } from '../../state/character';
import { isHidden, stillHere } from '../../table/characters';
import { askNumbers, remember, requestFor, resistanceDice } from './rolls';
import { SKILL_NAMES } from './skills';
import type { Casting } from './spell-effects';

/** One grid for every target's missing numbers and resistance roll. Gives those who fail to stop the spell. */
export function resist(run: Run, caster: Character, casting: Casting, targets: readonly Id[]): Id[] {
  const { spell, total, isUnknown } = casting;
  if (!run.once('anyone?', ({ state }) => stillHere(state, targets).length > 0)) return [];

  const { rows, rolled } = run.ask('grid', `${spell.name}: more than ${total} resists`, (form) => {
    form.submitAs('Resist');
    const rows = stillHere(run.state, targets).map((target) => {
      const row = form.row(target.id, target.name);
      const numbers = askNumbers(row, target, spell.skill, 0);
      const how = forGm(` with ${numbers.level > 0 ? SKILL_NAMES[spell.skill] : 'a simple save'}`, isUnknown);
      // Resisting nobody would betray that somebody is there.
      const label = secretly(say`${target} tries to resist${how}`, isHidden(caster));
      row.roll('roll', requestFor(target, label, resistanceDice(run, target, numbers)));
      return { id: target.id, numbers };
    });
    return { rows };
  });

  return run.once('verdicts', (table) =>
    rows.flatMap(({ id, numbers }) =>
      stillHere(table.state, [id]).flatMap((target) => {
        remember(table, target, spell.skill, numbers);
        const resists = rolled(`${id}.roll`).total > total;
        log(table, 'result', secretly(say`${target} ${resists ? 'resists' : 'fails to resist'}`, isHidden(caster)));
        return resists ? [] : id;
      }),
    ),
  );
}
