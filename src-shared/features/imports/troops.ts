// Another tool's saved encounter lists each creature as it stood. Ours counts them, and they arrive fresh.
import type { JsonObject } from '../../base/schemas';
import { folded, withCount } from '../../base/words';
import { labelled } from '../../library/intake/markdown';

/** Turns a list with one line for each creature into troops with counts. */
export function countedUp(singles: readonly JsonObject[]): JsonObject[] {
  const alike = Map.groupBy(singles, (single) => folded(JSON.stringify(single)));
  return [...alike.values()].map((troop) => ({ ...troop[0], count: `${troop.length}` }));
}

/** What a troop has no field for, as paragraphs of the encounter's notes. */
export function asNotes(singles: readonly { name: string; facts: readonly string[] }[]): string[] {
  const lines = singles.map(({ name, facts }) => ({ name, facts: facts.filter(Boolean).join(' · ') }));
  const alike = Map.groupBy(lines, (line) => JSON.stringify(line));
  return [...alike.values()].flatMap(([line, ...twins]) =>
    line ? labelled(withCount(line.name, twins.length + 1), line.facts) : [],
  );
}
