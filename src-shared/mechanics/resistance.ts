// The grid in which all of a spell's targets resist at once. Each system brings its own dice and verdict.
import type { Id } from '../base/schemas';
import type { Roll } from '../dice/roll';
import type { Form } from '../kernel/form';
import { log } from '../kernel/log';
import type { Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { forGm, say, secretly, type Line } from '../model/line';
import { isHidden, stillHere } from '../model/people';

/** A row for each target who is still there. Its roll has the key `roll`. */
export function resistanceRows<Row extends object>(
  form: Form,
  state: Campaign,
  targets: readonly Id[],
  fill: (row: Form, target: Character) => Row,
): (Row & { id: Id })[] {
  return stillHere(state, targets).map((target) => ({
    id: target.id,
    ...fill(form.row(target.id, target.name), target),
  }));
}

export const totalOfRow = (rolled: (key: string) => Roll, { id }: { id: Id }): number => rolled(`${id}.roll`).total;

/** To be seen resisting nobody would betray that somebody is there. */
export const againstCaster = (caster: Character | undefined, line: Line): Line =>
  secretly(line, caster !== undefined && isHidden(caster));

/** Logs each row's verdict, and gives those who resist. */
export function judgeRows<Row extends { id: Id }>(
  table: Table,
  caster: Character,
  rows: readonly Row[],
  resists: (target: Character, row: Row) => boolean,
  /** The figures behind a verdict, which only the GM is told. */
  figures?: (row: Row) => string,
): Id[] {
  return rows.flatMap((row) =>
    stillHere(table.state, [row.id]).flatMap((target) => {
      const succeeds = resists(target, row);
      const why = forGm(figures ? ` (${figures(row)})` : '');
      log(table, 'result', againstCaster(caster, say`${target} ${succeeds ? 'resists' : 'fails to resist'}${why}`));
      return succeeds ? target.id : [];
    }),
  );
}
