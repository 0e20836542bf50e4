import { freeze } from 'immer';
import type { z } from 'zod';
import { entryOf } from '../base/maps';
import { checked } from '../base/schemas';
import type { Campaign } from '../model/campaign';
import type { AnyCommand } from '../model/command';
import type { Run } from './run';
import type { Table } from './table';

/** What a command does. Every command is a procedure, since nearly any of them can come to ask for dice. */
export interface Procedure<Input = unknown> {
  readonly input: z.ZodType<unknown, Input>;
  /** Raise it when the steps change: a prompt that waited through the upgrade is then cancelled, with a notice. */
  readonly version: number;
  /** Whether the command is one that the players must learn nothing of. */
  readonly isSecret?: (command: AnyCommand, state: Campaign) => boolean;
  /** May return what Undo should call the step. Otherwise that is its first log line. */
  run(run: Run, input: object): string | undefined;
}

/** Text that `steps` returns is what Undo calls the step. */
export function procedure<Schema extends z.ZodType>(
  input: Schema,
  steps: (run: Run, input: z.output<Schema>) => unknown,
  version = 1,
): Procedure<z.input<Schema>> {
  // A frozen command comes by again: one that waits in the state, or one of a forecast's.
  const known = new WeakMap<object, z.output<Schema>>();
  const read = (raw: unknown) => checked(input, raw) as z.output<Schema>;
  return {
    input: input as z.ZodType<unknown, z.input<Schema>>,
    version,
    run(run, raw) {
      const label = steps(run, Object.isFrozen(raw) ? entryOf(known, raw, () => freeze(read(raw), true)) : read(raw));
      return typeof label === 'string' ? label : undefined;
    },
  };
}

/** A procedure that never has a question. */
export function instant<Schema extends z.ZodType>(
  input: Schema,
  change: (table: Table, input: z.output<Schema>) => unknown,
): Procedure<z.input<Schema>> {
  return procedure(input, (run, parsed) => run.once('all', (table) => change(table, parsed)));
}

/** The commands that a set of procedures accepts. */
export type CommandOf<Procedures> = {
  [Type in keyof Procedures]: Procedures[Type] extends Procedure<infer Input>
    ? { type: Type } & (Input extends Record<string, never> ? unknown : Input)
    : never;
}[keyof Procedures];
