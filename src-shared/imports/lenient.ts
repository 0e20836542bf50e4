// Other tools' files have changed over the years, so their fields are read for what they can give.
import { z } from 'zod';
import { attempt } from '../refusal';
import { isFields } from '../schemas';
import { shortened } from '../words';
import { readWhole } from './numbers';

export const text = z
  .union([z.string(), z.number()])
  .transform((value) => `${value}`.trim().normalize())
  .catch('');

export const flag = z.boolean().catch(false);

/** Undefined if there is none, which is not the same as 0. */
export const number = z
  .union([z.number(), z.string().transform(wholeIn)])
  .optional()
  .catch(undefined);

function wholeIn(written: string): number | undefined {
  const reading = attempt(() => readWhole(written));
  return reading.ok ? reading.value : undefined;
}

/** A remark for each of the named fields that has something in it, but no number. */
export function unreadNumbers(fields: Record<string, unknown>): string[] {
  return Object.entries(fields).flatMap(([label, written]) =>
    typeof written === 'string' && written.trim() !== '' && number.parse(written) === undefined
      ? `${label} is left empty: “${shortened(written)}” is not a whole number.`
      : [],
  );
}

export const listOf = <Schema extends z.ZodType>(element: Schema) => z.array(element).catch([]);

export const fieldOf = (value: unknown, key: string): unknown => (isFields(value) ? value[key] : undefined);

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
