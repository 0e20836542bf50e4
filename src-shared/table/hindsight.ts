// How someone stood as an earlier blow landed. A correction must meet the armour and the wards of that moment, some of
// which that very blow has used up.
import { attempt } from '../base/refusal';
import type { Id } from '../base/schemas';
import { copyOf } from '../kernel/changes';
import type { Game, Table } from '../kernel/table';
import type { World } from '../model/campaign';
import type { LoggedEntry } from '../model/entry';
import { snapshot } from '../model/snapshot';
import { effectsBegunIn } from './fallout';
import { valueBefore } from './pool-history';
import { findPool, setPool } from './pools';

/** Those that the step found on them, and those that it put on them before the entry. */
function withEffectsAt({ history }: Table, { step }: LoggedEntry, who: Id, since: readonly LoggedEntry[], now: World) {
  const [before, after] = [history.worldAfter(step - 1), history.worldAfter(step)];
  const later = effectsBegunIn(since).map(({ effect }) => effect.id);
  const begun = after.bodies[who]?.effects.filter((id) => !later.includes(id)) ?? [];
  const ids = [...new Set([...(before.bodies[who]?.effects ?? []), ...begun])];
  return { effects: { ...now.effects, ...after.effects, ...before.effects }, ids };
}

/** The game, with their effects and pools as they were. `since` are the later entries, and may begin with its own. */
export function asItFound(
  table: Table,
  entry: LoggedEntry,
  who: Id,
  since: readonly LoggedEntry[],
  temporaryHealth: number,
): Game {
  const now = snapshot(table.state);
  const body = copyOf(now.world.bodies[who]);
  if (!body) return table;
  body.temporaryHealth = temporaryHealth;
  const world = { ...now.world, counters: { ...now.world.counters }, bodies: { ...now.world.bodies, [who]: body } };
  // A clean copy has no history from before it was made.
  const then = attempt(() => withEffectsAt(table, entry, who, since, world));
  if (then.ok) [world.effects, body.effects] = [then.value.effects, then.value.ids];

  const game = { system: table.system, state: { ...now, world } };
  // The earliest movement of each pool comes last, and has the say.
  for (const { event } of since.toReversed()) {
    if (event?.type !== 'movement' || event.owner !== who) continue;
    const pool = findPool(game, who, event.pool);
    if (pool) setPool(game.state, pool, valueBefore(event));
  }
  return game;
}
