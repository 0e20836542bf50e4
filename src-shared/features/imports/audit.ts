// Other tools add fields, and people mistype them. So a reader does not name what it misses: all that it did not keep
// is listed, but for the fields that it declares to have no bearing on play.
import type { z } from 'zod';
import { checked, isFields } from '../../base/schemas';
import { shortened } from '../../base/words';
import { Haul, type Source } from '../../library/intake/batch';

/** One kind of record in another tool's file. */
export interface Form<T> {
  /** The fields that are carried over. It must keep their keys and nesting, and empty those that it cannot read. */
  schema: z.ZodType<T>;
  /** Bookkeeping and looks. */
  idle?: readonly string[];
  /** Why a field that we know cannot come. */
  leftOut?: Readonly<Record<string, string>>;
}

/** A tool's settings that bear on play: the value that it starts with, and what to say of any other. */
export type Settings = Readonly<Record<string, { usual: unknown; reason: string }>>;

export class AuditedHaul extends Haul {
  /** Lists whatever the form does not keep. */
  read<T>({ schema, idle = [], leftOut = {} }: Form<T>, written: unknown, source: Source): T {
    const kept = checked(schema, written);
    for (const { path, value } of lostFrom(written, kept)) {
      const [key = ''] = path;
      if (idle.includes(key)) continue;
      const field = shortened(path.join('.'));
      const known = Object.hasOwn(leftOut, key) ? leftOut[key] : undefined;
      this.lose(source, known ?? `“${field}: ${inWords(value)}” was not understood.`, known ?? field);
    }
    return kept;
  }

  /** Lists those that the GM had changed, since an import leaves the campaign's settings alone. */
  readSettings(settings: Settings, written: Record<string, unknown>): void {
    for (const [key, { usual, reason }] of Object.entries(settings)) {
      const value = written[key] ?? usual;
      if (value !== usual) this.leaveOut('Settings', key, `It is “${inWords(value)}” there. ${reason}`);
    }
  }
}

function lostFrom(written: unknown, kept: unknown, path: string[] = []): { path: string[]; value: unknown }[] {
  if (written === kept) return [];
  if (Array.isArray(written) && Array.isArray(kept)) return written.flatMap((one, at) => lostFrom(one, kept[at], path));
  if (isFields(written) && isFields(kept))
    return Object.entries(written).flatMap(([key, one]) =>
      lostFrom(one, Object.hasOwn(kept, key) ? kept[key] : undefined, [...path, key]),
    );
  return kept !== 0 && isBlank(kept) && !isBlank(written) ? [{ path, value: written }] : [];
}

/** Files can nest without end, so only the first few levels are looked into. */
function isBlank(value: unknown, levels = 4): boolean {
  if (typeof value === 'string') return /^(|false|no)$/i.test(value.trim());
  if (typeof value !== 'object' || value === null) return !value;
  return levels > 0 && Object.values(value).every((part) => isBlank(part, levels - 1));
}

function inWords(value: unknown, levels = 2): string {
  if (typeof value !== 'object' || value === null) return shortened(String(value));
  if (levels === 0) return '…';
  const parts = Object.entries(value).slice(0, 10);
  const label = (key: string) => (Array.isArray(value) ? '' : `${key}: `);
  return shortened(parts.map(([key, part]) => label(key) + inWords(part, levels - 1)).join(', '));
}
