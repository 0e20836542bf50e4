// The few entries of a library that a forecast will read.
import type { Id } from '../../base/schemas';
import type { LibraryEntry, Shelf } from '../../kernel/library';
import type { Game } from '../../kernel/table';
import { everyone } from '../../model/people';
import type { PlanInput } from './request';

const SUMMONS = /"summon":("(?:[^"\\]|\\.)*")/g;

/** The encounters' creatures, everyone's spells, and whatever any of those can summon. */
export function entriesNeeded(
  { state, system }: Game,
  { encounters = [] }: Pick<PlanInput, 'encounters'>,
  shelf: Pick<Shelf, 'get' | 'named'>,
): LibraryEntry[] {
  const found = new Map<Id, LibraryEntry>();
  function take(entry: LibraryEntry | undefined): void {
    if (!entry || found.has(entry.id)) return;
    found.set(entry.id, entry);
    follow(entry.data);
  }
  function follow(rules: object): void {
    if ('spells' in rules && Array.isArray(rules.spells)) for (const id of rules.spells as Id[]) take(shelf.get(id));
    for (const [, name = '""'] of JSON.stringify(rules).matchAll(SUMMONS))
      take(shelf.named('creature', JSON.parse(name) as string));
  }

  for (const { troops = [] } of encounters) for (const { creature } of troops) take(shelf.named('creature', creature));
  for (const one of everyone(state)) [one, system.powers?.(one)?.actions ?? {}].forEach(follow);
  [system.rules, state.world].forEach(follow);
  return [...found.values()];
}
