import type { Id } from '@shared/base/schemas';
import { activeId, isInGame } from '@shared/model/people';
import { slotsOf } from '@shared/table/order';
import { session } from './session.svelte';

/** Always the same list, so that a turn with nobody picked wakes no row. */
const NOBODY: Id[] = [];

/** Whom the GM has picked in the order. It lapses when the turn moves on. */
class Selection {
  #picked = $state.raw<{ ids: Id[]; turn: string }>({ ids: [], turn: '' });

  readonly #turn = $derived.by(() => {
    const { encounter } = session.state.world;
    return `${session.snapshot?.fileName} ${encounter?.round} ${encounter?.active.join()}`;
  });

  readonly ids: Id[] = $derived.by(() => {
    const { ids, turn } = this.#picked;
    return ids.length > 0 && turn === this.#turn ? ids.filter((id) => isInGame(session.state, id)) : NOBODY;
  });

  /** Whose card is shown. */
  readonly focus: Id | null = $derived(this.ids.at(-1) ?? activeId(session.state));

  /** Who attacks and casts: the active one, or outside a fight the selected. */
  readonly actor: Id | null = $derived.by(() => {
    const active = session.state.world.encounter?.active ?? [];
    return this.ids.find((id) => active.includes(id)) ?? active[0] ?? this.focus;
  });

  /** The selected, or else the active. */
  get targets(): Id[] {
    return this.ids.length > 0 ? this.ids : this.focus ? [this.focus] : [];
  }

  set(ids: Id[]): void {
    this.#picked = { ids, turn: this.#turn };
  }

  /** As in a file list: Ctrl adds or removes one, and Shift takes a run. */
  click(id: Id, { ctrlKey, metaKey, shiftKey }: MouseEvent): void {
    const order = slotsOf(session.state).flat();
    const [from, to] = [order.indexOf(this.ids[0] ?? id), order.indexOf(id)];
    if (shiftKey) this.set(from <= to ? order.slice(from, to + 1) : order.slice(to, from + 1).reverse());
    else if (ctrlKey || metaKey)
      this.set(this.ids.includes(id) ? this.ids.filter((other) => other !== id) : [...this.ids, id]);
    else this.set([id]);
  }

  step(by: 1 | -1, extend = false): void {
    const order = slotsOf(session.state).flat();
    const next = this.focus ? order.at((order.indexOf(this.focus) + by) % order.length) : order.at(by > 0 ? 0 : -1);
    if (next) this.set(extend ? [...this.ids.filter((id) => id !== next), next] : [next]);
  }
}

export const selection = new Selection();
