// A stage on which nothing really happens. Each change makes a new state that shares the rest with the old one, and
// only once something reads it, so a prompt can preview its steps and the odds can try them every way.
import { EFFORT, exert } from '../base/effort';
import type { Id, JsonObject } from '../base/schemas';
import type { Form } from '../kernel/form';
import type { Stage } from '../kernel/scene';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import type { Effect, Placement } from '../model/effect';
import type { Movement } from '../model/events';
import { bodyOf, characterOf } from '../model/people';
import { snapshot } from '../model/snapshot';
import type { EffectDesignInput } from '../model/steps';
import { effectsOn } from '../table/modifiers';
import { partsOf, type Moved } from '../table/movements';
import { ceilingOf, HEALTH, poolOf, setPool, type Pool } from '../table/pools';
import { softeningOf } from './damage';

/** A state that is worked out when it is first read. */
export type Draft = () => Campaign;

/** A copy in which the world, and the body of `owner`, can be changed. */
function loosened(state: Campaign, owner: Id | null): Campaign {
  const world = { ...state.world };
  if (owner === null) world.counters = { ...world.counters };
  else {
    const body = bodyOf(state, owner);
    world.bodies = { ...world.bodies, [owner]: { ...body, spent: { ...body.spent } } };
  }
  return { ...state, world };
}

/** As much of an effect as later steps can see. */
export function sketchOf(
  design: EffectDesignInput,
  { bearer, source = null, data = {}, count = 1 }: Placement,
  id: Id,
): Effect {
  const { modifiers = [], tags = [] } = design;
  const placed = { modifiers, tags, suppressors: [], sustains: [], id, bearer, source, data, count };
  return { ...design, ...placed } as unknown as Effect;
}

export abstract class Sketch implements Stage {
  readonly system: GameSystem;
  readonly isUnwatched: boolean;
  protected draft: Draft;
  private lastId: number;

  constructor(game: Game) {
    const state = Object.freeze({ ...snapshot(game.state) });
    this.system = game.system;
    this.isUnwatched = game.isUnwatched === true;
    this.draft = () => state;
    this.lastId = state.nextId;
  }

  abstract readonly form: Form;
  abstract ask(title: () => string, isApart?: boolean): Form;
  abstract forbid(reason: string | null | undefined): void;

  get state(): Campaign {
    return this.draft();
  }

  move(movement: Movement, isUnanswered = false): number {
    exert(EFFORT.sketch);
    const { kind, owner } = movement;
    const pool = poolOf(this, owner, movement.pool);
    const victim = kind === 'damage' && owner !== null ? characterOf(this.state, owner) : undefined;
    const softened = victim && softeningOf(this, victim, movement).workOut(partsOf(movement));
    const amount = softened?.dealt ?? movement.amount;
    const absorbed = victim ? Math.min(bodyOf(this.state, victim.id).temporaryHealth, amount) : 0;
    const wanted = pool.value + (kind === 'gain' ? amount : absorbed - amount);
    const value = Math.min(Math.max(wanted, pool.min), ceilingOf(pool));
    const moved = value - pool.value;
    const overkill = pool.key === HEALTH ? Math.max(0, value - wanted) : 0;
    this.alter(pool.key in this.state.counters ? null : owner, (state) => {
      setPool(state, pool, wanted);
      if (victim) bodyOf(state, victim.id).temporaryHealth -= absorbed;
    });
    this.moved({ ...movement, moved, absorbed, overkill, full: softened?.full }, { ...pool, value }, isUnanswered);
    return Math.abs(moved);
  }

  /** The pool is as the movement has left it. */
  protected abstract moved(fact: Moved, pool: Pool, isUnanswered: boolean): void;

  startEffect(design: EffectDesignInput, placement: Placement): Id {
    const id = String(++this.lastId);
    const { bearer } = placement;
    this.alter(bearer, (state) => {
      const fresh = sketchOf(design, placement, id);
      const twin =
        bearer !== null && design.stacks && effectsOn(state, bearer).find(({ name }) => name === design.name);
      const effect = twin ? { ...twin, count: twin.count + fresh.count } : fresh;
      state.world.effects = { ...state.world.effects, [effect.id]: effect };
      if (bearer !== null && !twin) bodyOf(state, bearer).effects = [...bodyOf(state, bearer).effects, id];
    });
    return id;
  }

  endEffect(id: Id): void {
    this.alter(null, (state) => {
      state.world.effects = { ...state.world.effects };
      delete state.world.effects[id];
    });
  }

  useUp(id: Id, count = 1): void {
    this.alter(null, ({ world }) => {
      const effect = world.effects[id];
      world.effects = { ...world.effects };
      if (effect && effect.count > count) world.effects[id] = { ...effect, count: effect.count - count };
      else delete world.effects[id];
    });
  }

  learn({ id }: Character, fields: JsonObject): void {
    this.alter(null, (state) => {
      const character = characterOf(state, id);
      state.characters = { ...state.characters, [id]: { ...character, sheet: { ...character.sheet, ...fields } } };
    });
  }

  change(): undefined {
    return undefined;
  }

  private alter(owner: Id | null, change: (state: Campaign) => void): void {
    const before = this.draft;
    let after: Campaign | undefined;
    this.draft = () => {
      if (after) return after;
      const state = loosened(before(), owner);
      change(state);
      return (after = Object.freeze(state));
    };
  }
}
