import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path in a folder that lasts as long as the test. */
export function temporaryFile(name = 'Test.spellwarden') {
  const folder = mkdtempSync(join(tmpdir(), 'spellwarden-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
