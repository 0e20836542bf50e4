// In format 1 each command that waited at a prompt had code of its own, and a record of the answers so far. Now they
// all wait as steps. These are the tools with which each kind is carried over.
import type { Json, JsonObject } from '@shared/base/schemas';
import type { Migration } from '../migrations';

export interface OldCharacter {
  id: string;
  name: string;
  defence: number | null;
  sheet: JsonObject;
}

export interface OldState {
  characters: Record<string, OldCharacter | undefined>;
  settings: { houseRules: JsonObject };
  world: { procedures: Record<string, OldWaiting> };
}

export interface OldWaiting {
  command: JsonObject & { type: string };
  version: number;
  recorded: Record<string, { result?: Json } | undefined>;
}

/** Steps that are yet to run, the names that they know, and the title of the prompt at which they wait. */
export interface Resumed {
  title: string;
  steps: Json[];
  names: JsonObject;
  /** These come first. Cancelling a prompt among one's `steps` runs its `cancelled`, and goes on with the rest. */
  guarded?: { steps: Json[]; cancelled: Json[]; locals?: JsonObject }[];
}

/** What a step of the old command gave, if it had run. The caller knows its shape. */
export const recordOf = <Result>({ recorded }: OldWaiting, key: string) => recorded[key]?.result as Result | undefined;

export const nameIn = ({ characters }: OldState, id: string): string => characters[id]?.name ?? 'Someone';

function proceeding({ title, steps, names, guarded = [] }: Resumed): OldWaiting {
  const progress = { blocks: [...guarded, { steps }], names: { object: '', ...names } };
  const start = { result: { waiting: { ...progress, title }, label: title } };
  return { command: { type: 'proceed', ...progress }, version: 1, recorded: { start } };
}

/** `resume` gives nothing for a command that is not its own. */
export const carryingOver = (resume: (waiting: OldWaiting, state: OldState) => Resumed | undefined): Migration => ({
  state(old) {
    const state = old as OldState;
    const all = Object.entries(state.world.procedures).map(([id, waiting]) => {
      const resumed = resume(waiting, state);
      return [id, resumed ? { ...waiting, ...proceeding(resumed) } : waiting] as const;
    });
    return { ...state, world: { ...state.world, procedures: Object.fromEntries(all) } };
  },
});
