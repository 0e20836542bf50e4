// A live view of a draft that can be changed only at certain times. Readonly types would not do: TypeScript lets a
// readonly object pass for a writable one.
const views = new WeakSet<object>();

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export class WriteGuard {
  private depth = 0;
  private readonly known = new WeakMap<object, object>();

  private readonly traps: ProxyHandler<object> = {
    // Symbols are the draft's own affair.
    get: (part, key): unknown =>
      typeof key === 'symbol' ? Reflect.get(part, key) : this.view<unknown>(Reflect.get(part, key)),
    set: (part, key, value) => this.allows(key) && Reflect.set(part, key, value),
    deleteProperty: (part, key) => this.allows(key) && Reflect.deleteProperty(part, key),
  };

  /** The value itself while it may be changed, or if it never can be. */
  view<T>(value: T): T {
    if (this.depth > 0 || !isObject(value) || Object.isFrozen(value)) return value;
    let view = this.known.get(value);
    if (!view) {
      view = new Proxy(value, this.traps);
      this.known.set(value, view);
      views.add(view);
    }
    return view as T;
  }

  permitting<T>(change: () => T): T {
    this.depth++;
    try {
      return change();
    } finally {
      this.depth--;
    }
  }

  private allows(key: string | symbol): true {
    if (this.depth === 0) throw new TypeError(`A procedure can change “${String(key)}” only within \`once\`.`);
    return true;
  }
}

/** Whether a view has been stored in it. Such a value cannot be sent to another process. */
export const holdsView = (value: unknown): boolean =>
  isObject(value) && (views.has(value) || Object.values(value).some(holdsView));
