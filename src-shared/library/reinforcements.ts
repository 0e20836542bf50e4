// Which of a prepared encounter's reinforcements have joined the running fight. The fight keeps that, so Back takes it back.
import type { Id } from '../base/schemas';
import { folded } from '../base/words';
import type { Campaign } from '../model/campaign';
import type { Troop } from './prepared';

export interface Reinforcement {
  troop: Troop;
  /** Its place among all the troops. */
  at: number;
  /** Stays the same when other rows are added or removed during the fight. */
  key: string;
  isSent: boolean;
}

export function reinforcementsOf({ world }: Campaign, id: Id, troops: readonly Troop[]): Reinforcement[] {
  const sent = world.encounter?.prepared?.[id] ?? [];
  const seen = new Map<string, number>();
  return troops.flatMap((troop, at) => {
    if (troop.arrives !== 'later') return [];
    const name = folded(troop.called || troop.creature);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = `${name} ${seen.get(name)}`;
    return { troop, at, key, isSent: sent.includes(key) };
  });
}

/** Notes that the running fight, if there is one, draws on this encounter, and that these have been sent from it. */
export function drawOn({ world: { encounter } }: Campaign, id: Id, keys: readonly string[] = []): void {
  if (!encounter) return;
  encounter.prepared ??= {};
  encounter.prepared[id] = [...new Set([...(encounter.prepared[id] ?? []), ...keys])];
}
