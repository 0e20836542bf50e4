// A step replaces the whole state, and so wakes whatever has read it. Through this view a reader is woken only by
// the parts that it read, which lets a turn pass without every row of the order being worked out again.
import { SvelteMap } from 'svelte/reactivity';
import { isFields } from '@shared/base/schemas';

/** The fields that are themselves watched field by field. */
export interface Depths {
  [field: string]: Depths;
}

export class LiveParts<Whole extends object> {
  readonly view: Whole;
  private readonly parts = new SvelteMap<string | symbol, unknown>();
  private readonly inner = new Map<string, LiveParts<object>>();
  private last: Record<string, unknown> = {};

  constructor(depths: Depths) {
    const { parts } = this;
    for (const [field, deeper] of Object.entries(depths)) this.inner.set(field, new LiveParts(deeper));
    this.view = new Proxy({} as Whole, {
      get: (_, field) => parts.get(field),
      has: (_, field) => parts.has(field),
      ownKeys: () => [...parts.keys()],
      getOwnPropertyDescriptor: (_, field) =>
        parts.has(field) ? { value: parts.get(field), enumerable: true, configurable: true } : undefined,
    });
  }

  follow(whole: Whole): void {
    const [last, next] = [this.last, whole as Record<string, unknown>];
    for (const field in last) if (!(field in next)) this.parts.delete(field);
    for (const field in next) {
      const part = next[field];
      if (part === last[field]) continue;
      const inner = isFields(part) && this.inner.get(field);
      if (inner) inner.follow(part);
      this.parts.set(field, inner ? inner.view : part);
    }
    this.last = next;
  }
}
