// An action under way. It is plain data, so it can wait in a prompt or on a timer, and be walked for its odds.
import { z } from 'zod';
import { jsonObject, type JsonObject } from '../base/schemas';
import { checkedOnce } from './checked-once';
import type { AnyCommand } from './command';
import { steps } from './steps';

const knownSteps = z.unknown().transform(checkedOnce(steps));

/** Steps that are yet to run. */
export const block = z.object({
  steps: knownSteps,
  /** Known only to these steps and those within them. `actor` and `targets` may be among them. */
  locals: jsonObject.optional(),
  /** Cancelling a prompt within the block ends it and runs these, instead of ending the action. */
  cancelled: knownSteps.optional(),
});
export type Block = z.infer<typeof block>;

export const progress = z.object({
  /** In the order in which they run. */
  blocks: z.array(block),
  /** By `nameKey`. Every action has `actor`, `targets`, `object` and its own name, `action`. */
  names: jsonObject,
  /** Objections that the GM has overruled already. */
  overruled: z.array(z.string()).optional(),
});
export type Progress = z.infer<typeof progress>;

/** The command that goes on with it. Until it is stored, it is known to be the rules' own and needs no checking. */
export class Proceeding implements Progress {
  readonly type = 'proceed';

  constructor(
    readonly blocks: Block[],
    readonly names: JsonObject,
  ) {}
}

/** Steps are JSON, though their types cannot show it. */
export const proceeding = ({ blocks, names }: Progress) => new Proceeding(blocks, names) as unknown as AnyCommand;
