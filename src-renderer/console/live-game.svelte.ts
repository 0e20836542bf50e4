import { refuse } from '@shared/base/refusal';
import { systemOf } from '@shared/games/registry';
import { copyOf, valueAt, type Change } from '@shared/kernel/changes';
import type { GameSystem } from '@shared/kernel/system';
import type { Game } from '@shared/kernel/table';
import type { Campaign } from '@shared/model/campaign';

/**
 * A copy of the state that is changed in place, so that a step redraws only what read a value that it changed. With the
 * frozen state, every reader runs again at every step. Only read from it: a form that edits takes `session.state`.
 */
class LiveGame implements Game {
  #state = $state<Campaign>();
  readonly system: GameSystem = $derived(systemOf(this.state.settings.system));

  get state(): Campaign {
    return this.#state ?? refuse('No campaign is open.');
  }

  begin(state: Campaign): void {
    this.#state = copyOf(state);
  }

  follow(changes: readonly Change[]): void {
    for (const { path, after } of changes) {
      const [parent, key = ''] = [valueAt(this.state, path.slice(0, -1)) as Record<string, unknown>, path.at(-1)];
      if (after === undefined) delete parent[key];
      else parent[key] = copyOf(after);
    }
  }
}

export const live = new LiveGame();
