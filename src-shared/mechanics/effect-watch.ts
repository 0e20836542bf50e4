// Notes what some steps want to know of the running effects, and so tells whether one more would have changed their course.
import type { Id } from '../base/schemas';
import type { Campaign } from '../model/campaign';
import type { Modifier } from '../model/modifier';
import type { Trigger } from '../model/steps';

/** What an effect, a condition or a sheet brings to the rules. */
export interface Bearing {
  modifiers?: readonly Partial<Modifier>[];
  triggers?: readonly Trigger[];
}

type Finder = (source: Bearing) => boolean;
type World = Campaign['world'];

/** A world in which any look at the effects is noted. */
class WatchedWorld {
  readonly #watch: EffectWatch;
  readonly #state: Campaign;

  constructor(watch: EffectWatch, state: Campaign) {
    this.#watch = watch;
    this.#state = state;
    const { world } = state;
    for (const key in world) if (key !== 'effects') Reflect.set(this, key, world[key as keyof World]);
  }

  get effects(): World['effects'] {
    this.#watch.sawAll = true;
    return this.#state.world.effects;
  }

  search(bearer: Id, finds: Finder): Campaign {
    this.#watch.searches.push({ bearer, finds });
    return this.#state;
  }
}

/** Gives the state in which to search someone's effects, for one who has no use for those that `finds` passes over. */
export const searching = (state: Campaign, bearer: Id, finds: Finder): Campaign =>
  state.world instanceof WatchedWorld ? state.world.search(bearer, finds) : state;

export class EffectWatch {
  sawAll = false;
  readonly searches: { bearer: Id; finds: Finder }[] = [];
  private latest: { state: Campaign; view: Campaign } | undefined;

  viewOf(state: Campaign): Campaign {
    if (this.latest?.state !== state) {
      const world = new WatchedWorld(this, state) as unknown as World;
      this.latest = { state, view: Object.freeze({ ...state, world }) };
    }
    return this.latest.view;
  }

  /** Whether the steps would have come upon an effect that brings these. */
  wouldNotice(bearer: Id | null, brought: readonly Bearing[]): boolean {
    if (this.sawAll || brought.length === 0) return this.sawAll;
    return this.searches.some((one) => one.bearer === bearer && brought.some(one.finds));
  }
}
