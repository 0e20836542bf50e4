/** Thrown inside the rules when something cannot be done. `attempt` turns it into a value at the boundary. */
export class Refusal extends Error {
  constructor(
    reason: string,
    /** Whether the GM may answer with "Do it anyway". */
    readonly overridable = false,
  ) {
    super(reason);
  }
}

/** Triggers that never end. It passes up through the whole chain, so that all of it is taken back. */
export class Runaway extends Refusal {}

export interface Refused {
  ok: false;
  reason: string;
  overridable?: boolean;
}

export type Result<T> = { ok: true; value: T } | Refused;

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export function attempt<T>(action: () => T): Result<T> {
  try {
    return { ok: true, value: action() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, reason: error.message, overridable: error.overridable };
    throw error;
  }
}
