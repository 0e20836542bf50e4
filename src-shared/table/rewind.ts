// Going back in the world by a new step forward, which can itself be undone.
import { refuse } from '../base/refusal';
import { copyOf } from '../kernel/changes';
import { record } from '../kernel/log';
import type { Table } from '../kernel/table';
import type { World } from '../model/campaign';
import { hasBeenOfParty } from '../model/former-party';
import { bodyOf, everyone, isInGame, present, stillHere } from '../model/people';
import { followRewind } from './defeat';
import { runningEncounter } from './order';

/** Returns to just before the last Next. */
export function back(table: Table): void {
  const { state } = table;
  const { marks, upkeepDice } = runningEncounter(state);
  if (marks.turn === null) refuse('Back stops here, where this fight started or was resumed.');
  if (marks.turn < (state.renamedAt ?? 0))
    refuse('Back stops here, where the game’s names were changed. Undo goes further.');
  Object.assign(state.spareDice, copyOf(upkeepDice));
  const afterStep = marks.turn - 1;
  restore(table, table.history.worldAfter(afterStep));
  record(table, { type: 'back', afterStep, who: runningEncounter(state).active });
  followRewind(table);
  state.stageClearedAt = state.publicLines;
}

/** Unmakes the round or the whole fight, as far back as its start, its latest resume or a renaming. `logCause` writes the first line that stands. */
export function rewind(table: Table, reach: 'round' | 'encounter', logCause: () => void): void {
  const { state } = table;
  const { marks, casts } = runningEncounter(state);
  const lost = copyOf(casts);
  const party = present(state).flatMap(({ id, side }) => (side === 'party' ? id : []));
  const afterStep = Math.max(reach === 'round' ? marks.round : marks.start, state.renamedAt ?? 0);
  // A round that opened in this very step has nothing to unmake.
  if (afterStep < table.step) restore(table, table.history.worldAfter(afterStep));

  const encounter = runningEncounter(state);
  const stopsAtResume = afterStep === encounter.marks.start && encounter.round > 1;
  record(table, { type: 'rewind', afterStep, round: encounter.round, stopsAtResume });
  logCause();
  followRewind(table);
  for (const { caster, spell, again } of lost.slice(encounter.casts.length)) {
    if (isInGame(state, caster)) record(table, { type: 'lostCast', who: caster, spell, again });
  }
  for (const { id } of stillHere(state, party))
    if (bodyOf(state, id).away) record(table, { type: 'lostArrival', who: id });
}

function restore({ state }: Table, past: World): void {
  const world = copyOf(past);
  // A player's character who arrived since is not lost, only away again.
  for (const one of everyone(state)) {
    const body = state.world.bodies[one.id];
    if (body && hasBeenOfParty(state, one))
      world.bodies[one.id] ??= { ...copyOf(body), away: true, group: null, effects: [] };
  }
  state.world = world;
}
