// The GM's workspace: conveniences that outlive a restart. Losing them loses no campaign data, and the app runs without them.
import Dexie, { type EntityTable } from 'dexie';
import type { z } from 'zod';

const database = new Dexie('workspace') as Dexie & { values: EntityTable<{ key: string; value: unknown }, 'key'> };
database.version(1).stores({ values: 'key' });

export const onStoreBroken = (listener: () => void): void => void database.open().catch(listener);

const carryOn = (error: unknown) => console.warn('The workspace store is not working.', error);

/**
 * A reactive value that is stored whenever it is replaced. It is the initial one until the store has answered,
 * and stays so if what is stored, perhaps by another version, does not have the shape.
 */
export class Kept<Value> {
  isLoaded = $state(false);
  /** Settles once the store has answered, or has failed to. */
  readonly loaded: Promise<void>;
  #value: Value;
  #isTouched = false;

  constructor(
    private readonly key: string,
    initial: Value,
    shape: z.ZodType<Value>,
  ) {
    this.#value = $state.raw(initial);
    this.loaded = database.values.get(key).then((row) => {
      this.isLoaded = true;
      if (!row || this.#isTouched) return;
      this.#value = shape.catch(initial).parse(row.value);
    }, carryOn);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    this.#isTouched = true;
    database.values.put({ key: this.key, value }).catch(carryOn);
  }
}

const LONGEST_HISTORY = 100;

/** Latest first, without repeats. */
export function remember(history: Kept<string[]>, line: string): void {
  history.value = [line, ...history.value.filter((other) => other !== line)].slice(0, LONGEST_HISTORY);
}
