// Format 1 told the players of a foe's counters, and what its rolls were made of. Their log and exports no longer do.
import type { Database } from '../database';
import { readUnchecked } from '../entities';
import type { Migration } from '../migrations';

interface Someone {
  id: string;
  name: string;
  side: string;
}

interface Throw {
  dice: { sides: number | 'F'; face: number; marked?: boolean }[];
  total: number;
}

interface Line {
  text: string;
  kind?: string;
  roll?: Throw;
  fact?: { owner: string | null; pool?: string };
  statistic?: { actor?: string; subject?: string };
  public?: { roll?: object };
  amends?: { replacement?: Line | null };
}

export const foeSecrets: Migration = {
  file(database) {
    const foes = everyoneEver(database).filter(({ side }) => side === 'foe');
    const [ids, names] = [new Set(foes.map(({ id }) => id)), new Set(foes.map(({ name }) => name))];
    const movesFoesPool = ({ fact }: Line) => !!fact?.pool && fact.pool !== 'health' && ids.has(fact.owner ?? '');

    const rows = database.all<{ id: number; step: number; entry: string }>(
      'SELECT id, step, entry FROM log WHERE is_public OR amends',
    );
    for (const step of Map.groupBy(rows, (row) => row.step).values()) {
      const lines = step.map((row) => ({ ...row, line: JSON.parse(row.entry) as Line }));
      const pools = lines.flatMap(({ line }) => (movesFoesPool(line) && line.statistic?.subject) || []);
      for (const { id, entry, line } of lines) {
        const replacement = line.amends?.replacement;
        const roll = names.has(line.statistic?.actor ?? '') ? line.roll : undefined;
        const isRolledForPool = roll && pools.some((pool) => line.text.endsWith(pool));
        if (replacement && movesFoesPool(replacement)) delete replacement.public;
        if (movesFoesPool(line) || isRolledForPool) delete line.public;
        if (roll && line.public) line.public.roll = bare(roll);
        if (JSON.stringify(line) !== entry)
          database.run('UPDATE log SET entry = ? WHERE id = ?', JSON.stringify(line), id);
      }
    }
  },
};

/** Those who have left are found in the steps that removed them, and those who were undone in the steps that add them. */
function everyoneEver(database: Database): Someone[] {
  const { characters } = readUnchecked(database) as { characters: Record<string, Someone> };
  const recorded = database.all<{ someone: string }>(
    `SELECT coalesce(value ->> 'before', value ->> 'after') AS someone FROM journal, json_each(changes)
     WHERE value ->> '$.path[0]' = 'characters' AND json_array_length(value, '$.path') = 2 ORDER BY step`,
  );
  const all = [...recorded.map(({ someone }) => JSON.parse(someone) as Someone), ...Object.values(characters)];
  // Each as they were last.
  return [...new Map(all.map((someone) => [someone.id, someone])).values()];
}

function bare({ dice, total }: Throw): object {
  const kinds = [...new Set(dice.map(({ sides }) => sides))];
  if (kinds.length !== 1 || dice.reduce((left, { face }) => left - face, total) !== 0)
    return { expression: '', dice: [], total };
  const faces = dice.map(({ sides, face, marked }) => ({ sides, face, marked }));
  return { expression: `${dice.length}d${kinds[0]}`, dice: faces, total };
}
