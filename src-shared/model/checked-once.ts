// Steps and effects take long to validate, and the same few come by again and again.
import { freeze } from 'immer';
import type { z } from 'zod';
import { entryOf } from '../base/maps';
import { checked } from '../base/schemas';
import { remembered } from '../dice/remembered';

const LONGEST_KEPT = 10_000;

/** Like `checked`, but equal inputs give the very same frozen result. */
export function checkedOnce<Output extends object>(schema: z.ZodType<Output>): (input: unknown) => Output {
  const parse = remembered((json) => freeze(checked(schema, JSON.parse(json)), true));
  const frozen = new WeakMap<object, Output>();
  const read = (input: unknown) => {
    const json = JSON.stringify(input ?? null);
    return json.length > LONGEST_KEPT ? checked(schema, input) : parse(json);
  };
  return (input) =>
    typeof input === 'object' && input && Object.isFrozen(input)
      ? entryOf(frozen, input, () => read(input))
      : read(input);
}
