// Other tools' files have changed over the years, so their fields are read for what they can give.
import { z } from 'zod';
import { attempt } from '../../base/refusal';
import { isFields } from '../../base/schemas';
import { readNumber, readWhole } from './numbers';

export const text = z
  .union([z.string(), z.number()])
  .transform((value) => `${value}`.trim().normalize())
  .catch('');

/** Undefined if it does not say. */
export const choice = z.union([z.boolean(), z.stringbool()]).optional().catch(undefined);

export const flag = choice.transform((isOn) => isOn === true);

const writtenAs = (read: (written: string) => number) =>
  z.string().transform((written) => {
    const reading = attempt(() => read(written));
    return reading.ok ? reading.value : undefined;
  });

/** Undefined if there is none, which is not the same as 0. */
export const number = z
  .union([z.int(), writtenAs(readWhole)])
  .optional()
  .catch(undefined);

/** The other tools break ties with decimals, and halve damage without rounding. */
export const decimal = z
  .union([z.number(), writtenAs(readNumber)])
  .optional()
  .catch(undefined);

export const listOf = <Schema extends z.ZodType>(element: Schema) => z.array(element).catch([]);

export const fieldOf = (value: unknown, key: string): unknown => (isFields(value) ? value[key] : undefined);

export const textAt = (value: unknown, key: string): string => text.parse(fieldOf(value, key));

/** Gives a second "Goblin" the name "Goblin 2", and the first "Goblin 1". */
export function numberedApart<Named extends { name: string }>(all: readonly Named[]): Named[] {
  const taken = new Set(all.map(({ name }) => name.toLowerCase()));
  const twins = Map.groupBy(all, ({ name }) => name.toLowerCase());
  const lastNumbers = new Map<string, number>();
  return all.map((one) => {
    const key = one.name.toLowerCase();
    if (twins.get(key)?.length === 1) return one;
    let last = (lastNumbers.get(key) ?? 0) + 1;
    while (taken.has(`${key} ${last}`)) last++;
    lastNumbers.set(key, last);
    return { ...one, name: `${one.name.slice(0, 190)} ${last}` };
  });
}
