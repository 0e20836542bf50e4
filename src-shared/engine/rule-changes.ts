// The commands that change the rules themselves, and so the system that the rest of the step is run by.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { attempt, refuse } from '../base/refusal';
import { name } from '../base/schemas';
import { renameInEncounters } from '../commands/library';
import { adopt, gameChoice } from '../definition/adoption';
import { gameOf } from '../definition/campaign-game';
import { checkSheet } from '../definition/checking/sheet';
import { Renames } from '../definition/renamed';
import { nameKey } from '../dice/formula';
import { isSame } from '../kernel/changes';
import { notify } from '../kernel/log';
import type { GameSystem } from '../kernel/system';
import type { Table } from '../kernel/table';
import { Contents } from '../library/contents';
import { checkInitiative } from '../table/initiative';
import { followEarlierFalls } from './already-down';
import { unableToGoOn } from './outdated-prompts';
import { followInEffects } from './running-conditions';
import { begin, waitingPrompts } from './waiting';

/** Only the engine may give a table another system. */
export type OwnTable = Omit<Table, 'system'> & { system: GameSystem };

export const adopting = z.object({ game: gameChoice });

/** The game's own entries come with their new names, and must go on following it. */
function followInLibrary(table: Table, before: GameSystem, renames: Renames): void {
  const { library } = table;
  const contents = Contents.of(before);
  for (const entry of (['creature', 'spell', 'condition'] as const).flatMap((kind) => library.all(kind))) {
    const written = contents.named(entry.kind, entry.name);
    if (written && isSame(entry, { ...contents.copyFor(library, written), id: entry.id })) {
      const renamed = entry.kind === 'creature' && renames.in('creatures').get(nameKey(entry.name));
      if (renamed) renameInEncounters(table, entry.name, renamed);
      continue;
    }
    const data = renames.entry(entry);
    if (!isSame(data, entry.data)) library.put({ ...entry, data });
  }
}

export function adoptGame(table: OwnTable, { game }: z.infer<typeof adopting>, games: readonly GameSystem[]): string {
  const before = table.system;
  const prompts = waitingPrompts(table);
  const changes = adopt(table, game, games);
  table.system = gameOf(table.state, games);
  const renames = new Renames(before, table.system);
  if (renames.areAny) {
    followInLibrary(table, before, renames);
    table.state.renamedAt = table.step;
  }
  followInEffects(table, before, renames);
  const { name, initiative } = table.system;
  // The GM's own formula may name a stat that is gone.
  if (!attempt(() => checkInitiative(table)).ok) changes.initiative = initiative;
  begin(table, { type: 'changeSettings', changes }, table.thread);
  const label = name === before.name ? `Change the rules of ${name}` : `Play by the rules of ${name}`;
  notify(table, name === before.name ? `The rules of ${name} have changed.` : `The game is now ${name}.`);
  for (const { procedure, title } of unableToGoOn(before, table, prompts)) {
    delete table.state.world.procedures[procedure];
    notify(table, `“${title}” was cancelled, since it began under other rules. Begin it again.`);
  }
  followEarlierFalls(table, before);
  return label;
}

export const addingStat = z.object({ name });

export function addStat(table: OwnTable, { name }: z.infer<typeof addingStat>, games: readonly GameSystem[]): string {
  const { state, system } = table;
  const { stats = [] } = state.settings;
  if (!system.takesStats) refuse(`${system.name} has no stat called “${name}”. Add it in the workshop.`);
  if (Object.hasOwn(system.sheet.shape, nameKey(name))) refuse(`There is already a stat called “${name}”.`);
  if (stats.length >= LIMITS.stats) refuse(`A game can have at most ${LIMITS.stats} stats.`);
  checkSheet({ game: system.name, stats: { [name]: {} } }, () =>
    refuse(`“${name}” cannot be a stat’s name, since formulas would read it as something else.`),
  );
  state.settings.stats = [...stats, name];
  table.system = gameOf(state, games);
  return `Add the stat ${name}`;
}

/** Its values stay on the sheets, and come back with it. */
export function removeStat(
  table: OwnTable,
  { name }: z.infer<typeof addingStat>,
  games: readonly GameSystem[],
): string {
  const { settings } = table.state;
  const others = settings.stats?.filter((one) => nameKey(one) !== nameKey(name)) ?? [];
  if (others.length === (settings.stats?.length ?? 0)) refuse(`“${name}” is not one of the stats that you added.`);
  settings.stats = others;
  table.system = gameOf(table.state, games);
  if (!attempt(() => checkInitiative(table)).ok) refuse(`Initiative is rolled with ${name}. Change that first.`);
  return `Remove the stat ${name}`;
}
