// What the app remembers between runs, apart from any campaign. Losing it loses only conveniences.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import stubborn from 'stubborn-fs';
import { z } from 'zod';

const bounds = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });

const remembered = z.object({
  /** Latest first. */
  recent: z.array(z.object({ path: z.string(), name: z.string(), system: z.string() })).catch([]),
  /** The campaign that was open at the last quit. */
  current: z.string().nullable().catch(null),
  /** Tables that were kept in a copy as they closed, of which the GM has yet to hear. */
  kept: z.array(z.object({ file: z.string(), copy: z.string(), reason: z.string() })).catch([]),
  /** Where each file dialog was last used. */
  folders: z.object({ import: z.string(), export: z.string() }).partial().catch({}),
  /** Where a file was being written under a draft's name. */
  drafting: z.array(z.string()).catch([]),
  console: z.object({ bounds: bounds.optional(), isMaximized: z.boolean() }).catch({ isMaximized: false }),
  players: z.object({ bounds: bounds.optional(), display: z.number().optional() }).catch({}),
  /** Here and not in a campaign, so that a stranger's file can neither start the server nor choose its token. */
  phones: z
    .object({
      isOn: z.boolean(),
      adapter: z.string(),
      address: z.string(),
      port: z.int().min(1).max(65535),
      token: z.hex().min(20),
    })
    .partial()
    .catch({}),
});
type Remembered = z.infer<typeof remembered>;

export class AppMemory {
  private readonly file: string;
  private values: Remembered;

  constructor(folder: string) {
    this.file = path.join(folder, 'memory.json');
    try {
      this.values = remembered.parse(JSON.parse(readFileSync(this.file, 'utf8')));
    } catch {
      this.values = remembered.parse({});
    }
  }

  read(): Remembered {
    return this.values;
  }

  update(changes: Partial<Remembered>): void {
    this.values = { ...this.values, ...changes };
    try {
      mkdirSync(path.dirname(this.file), { recursive: true });
      writeFileSync(`${this.file}.new`, JSON.stringify(this.values));
      // On Windows a virus scanner may hold either file for a moment.
      stubborn.retry.renameSync({ timeout: 100 })(`${this.file}.new`, this.file);
    } catch (error) {
      console.warn('The recent campaigns and window places could not be saved.', error);
    }
  }
}
