// A live view of a draft that can be changed only at certain times. Readonly types would not do: TypeScript lets a
// readonly object pass for a writable one.
import { isDraft } from 'immer';

/** Under this key a view gives what it is a view of. */
const PART = Symbol('part');

interface Target {
  [PART]?: object;
}

const partOf = (target: Target): object => target[PART] ?? target;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export class WriteGuard {
  private depth = 0;
  private known: WeakMap<object, object> | undefined;

  private traps: ProxyHandler<Target> | undefined;

  private readonly makeTraps = (): ProxyHandler<Target> => ({
    get: (target, key): unknown => {
      const part = partOf(target);
      if (typeof key === 'string') return this.view<unknown>(Reflect.get(part, key));
      // Other symbols are the draft's own affair.
      return key === PART ? part : Reflect.get(part, key);
    },
    set: (target, key, value) => this.allows(key) && Reflect.set(partOf(target), key, value),
    deleteProperty: (target, key) => this.allows(key) && Reflect.deleteProperty(partOf(target), key),
    has: (target, key) => Reflect.has(partOf(target), key),
    ownKeys: (target) => Reflect.ownKeys(partOf(target)),
    getOwnPropertyDescriptor: (target, key) => Reflect.getOwnPropertyDescriptor(partOf(target), key),
  });

  /** The value itself while it may be changed, or if it never can be. */
  view<T>(value: T): T {
    if (this.depth > 0 || !isObject(value) || Object.isFrozen(value)) return value;
    let view = (this.known ??= new WeakMap()).get(value);
    if (!view) {
      // Each read is checked against a proxy's target, which for a draft would run all of its traps again.
      const target: Target = isDraft(value) ? (Array.isArray(value) ? ([] as Target) : {}) : value;
      if (target !== value) target[PART] = value;
      view = new Proxy(target, (this.traps ??= this.makeTraps()));
      this.known.set(value, view);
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
  isObject(value) && ((value as Target)[PART] !== undefined || Object.values(value).some(holdsView));
