// Starting the real app and the bare window, and setting a table.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron } from '@playwright/test';

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'spellwarden-bench-'));

async function launch(entry, data, args = []) {
  const began = performance.now();
  const electron = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [
      entry,
      `--user-data-dir=${path.join(folder, data)}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
  });
  const page = await electron.firstWindow();
  await page.waitForFunction(() => globalThis.document.querySelector('[role=combobox]'));
  return { electron, page, launchMs: performance.now() - began, close: () => electron.close() };
}

async function withSecondWindow(app, open) {
  const [players] = await Promise.all([app.electron.waitForEvent('window'), open()]);
  await players.waitForLoadState();
  return players;
}

export async function launchBare() {
  const app = await launch('bench/bare/main.cjs', 'bare');
  return { ...app, project: () => withSecondWindow(app, () => app.page.evaluate(() => globalThis.bare('project'))) };
}

export async function launchApp(name) {
  const app = await launch('.', name, [path.join(folder, `${name}.spellwarden`)]);
  const call = async (...args) => {
    const result = await app.page.evaluate((given) => globalThis.spellwarden.call(...given), args);
    if (!result.ok) throw new Error(result.reason);
    return result.value;
  };
  return {
    ...app,
    call,
    run: (type, input) => call('run', { type, ...input }),
    project: () => withSecondWindow(app, () => call('setScreen', { isProjecting: true })),
    /** Gives a command so many times over, at the app's own pace. */
    repeat: (times, command) =>
      app.page.evaluate(
        async ([count, each]) => {
          for (let done = 0; done < count; done++) await globalThis.spellwarden.call('run', each);
        },
        [times, command],
      ),
  };
}

/** A fight whose combatants each bear so many effects, with a log of about so many entries. */
export async function makeCampaign(name, { combatants, effectsEach = 0, entries = 0 }) {
  const app = await launchApp(name);
  await app.run('add', { name: 'Guard', count: combatants, health: '50', initiative: 'd20' });
  const targets = Object.keys((await app.call('snapshot')).state.characters);
  for (let effect = 0; effect < effectsEach; effect++) {
    await app.run('effect', { targets, design: { name: `Hex ${effect}`, duration: '500 rounds' } });
  }
  // The log grows faster while it is not being drawn.
  await app.page.keyboard.press('ControlOrMeta+2');
  await app.repeat(Math.round(entries / combatants), { type: 'heal', targets, amount: '1' });
  await app.run('start');
  await app.page.keyboard.press('ControlOrMeta+1');
  await app.page.getByRole('log').waitFor();
  await app.close();
}
