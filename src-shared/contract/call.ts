import { z } from 'zod';

/** One row of the contract: what a call takes, what it gives, and the window that may make it. */
export const call = <Output>() => ({
  taking: <Input extends z.ZodType>(input: Input) => ({ input, from: 'console' as const, output: undefined as Output }),
});

export const nothing = z.undefined();
