// The names that flow from step to step.
import type { Json, JsonObject } from '../base/schemas';

/** As much of a memory as steps use. */
export type Names = Pick<Memory, 'reads' | 'get' | 'set' | 'names'>;

/** It keeps what each binding replaced, so that a caller can go back to an earlier moment. */
export class Memory {
  /** While this is set, it collects the names that steps read, their local ones too. `EVERY_NAME` stands for all of them at once. */
  reads: Set<string> | undefined;
  private readonly values = new Map<string, Json | undefined>();
  private readonly replaced: { key: string; value: Json | undefined }[] = [];

  constructor(names: JsonObject) {
    for (const key in names) this.values.set(key, names[key]);
  }

  get(key: string): Json | undefined {
    return this.values.get(key);
  }

  set(key: string, value: Json | undefined): void {
    this.replaced.push({ key, value: this.values.get(key) });
    this.values.set(key, value);
  }

  get names(): JsonObject {
    this.reads?.add(EVERY_NAME);
    return Object.fromEntries([...this.values].filter(([, value]) => value !== undefined));
  }

  /** For steps that neither see nor replace the names of the others, and yet are taken back with them. Theirs are all under one key. */
  apart(key: string): Names {
    const own = () => (this.get(key) ?? {}) as JsonObject;
    return {
      reads: undefined,
      names: {},
      get: (name) => (Object.hasOwn(own(), name) ? own()[name] : undefined),
      set: (name, value) => this.set(key, { ...own(), [name]: value }),
    };
  }

  get moment(): number {
    return this.replaced.length;
  }

  /** What has been bound after that moment, as it now stands. */
  since(moment: number): JsonObject {
    return Object.fromEntries(this.replaced.slice(moment).map(({ key }) => [key, this.values.get(key)]));
  }

  backTo(moment: number): void {
    while (this.replaced.length > moment) {
      const last = this.replaced.pop();
      if (last) this.values.set(last.key, last.value);
    }
  }
}

/** No formula can spell this. */
export const EVERY_NAME = '*';
