// What a forecast is of.
import type { Id, JsonObject } from '@shared/base/schemas';
import { plural } from '@shared/base/words';
import type { PlanInput } from '@shared/features/forecast/request';
import type { LibraryEntry } from '@shared/kernel/library';
import { bodyOf, present } from '@shared/model/people';
import { session } from '../session.svelte';
import { forecasting } from './forecasting.svelte';

export interface Subject {
  /** Prepared encounters, each with the seconds of rest before it. With none, it is the table as it is now. */
  legs: { entry: LibraryEntry; rest: number }[];
  /** Stores one's creatures, as tuning has changed them. */
  setTroops(entry: LibraryEntry, troops: JsonObject[]): unknown;
}

export const preparedEncounters = (): LibraryEntry[] => session.library.filter(({ kind }) => kind === 'encounter');

const storedAs = (id: Id) => preparedEncounters().find((entry) => entry.id === id);

const setTroops: Subject['setTroops'] = (entry, troops) =>
  session.act({ type: 'saveEntry', ...entry, data: { ...entry.data, troops } });

/** The day that the GM has chosen, without any encounter that has been deleted since. */
export const chosenLegs = (): Subject['legs'] =>
  (forecasting.isOfTable ? [] : forecasting.day)
    .flatMap(({ id, rest }) => [storedAs(id)].flatMap((entry) => (entry ? { entry, rest } : [])))
    .map((leg, at) => (at === 0 ? { ...leg, rest: 0 } : leg));

export const chosenSubject = (): Subject => ({ legs: chosenLegs(), setTroops });

export const encountersOf = ({ legs }: Subject): NonNullable<PlanInput['encounters']> =>
  legs.map(({ entry, rest }) => ({ ...entry.data, name: entry.name, restBefore: rest }));

/** Outside a fight, foes at the table are in any encounter that starts. A sentence that says so, or nothing. */
export function foesWhoJoinIn(): string {
  const { state } = session;
  const foes = present(state).filter(({ id, side }) => side === 'foe' && !bodyOf(state, id).defeated);
  return state.world.encounter || foes.length === 0
    ? ''
    : `With the ${plural(foes.length, 'foe')} already at the table.`;
}

export function titleOf({ legs }: Subject): string {
  if (legs.length > 0) return legs.map(({ entry }) => entry.name).join(', then ');
  const { encounter } = session.state.world;
  return encounter ? `This fight, from round ${encounter.round}` : 'Those at the table';
}
