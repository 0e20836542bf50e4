import { _electron } from '@playwright/test';
import { test } from './app';
test('t', async ({ app }) => {
  await app.trySample('Spell Dice');
  await app.quit();
  for (const flags of [
    [],
    [],
    ['--disable-gpu'],
    ['--disable-gpu'],
    ['--disable-gpu', '--disable-software-rasterizer'],
    ['--disable-gpu', '--disable-software-rasterizer'],
  ]) {
    let t = Date.now();
    const o = [];
    const lap = () => {
      o.push(Date.now() - t);
      t = Date.now();
    };
    app.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: ['.', `--user-data-dir=${app.folder}/data`, '--no-sandbox', ...flags],
    });
    lap();
    app.page = await app.electron.firstWindow();
    lap();
    await app.page.waitForFunction(() => globalThis.spellwarden);
    await app.page.evaluate(async () => {
      await globalThis.spellwarden.call('snapshot');
    });
    lap();
    await app.page.locator('h1').waitFor();
    lap();
    await app.resize(app.page, 1366, 768);
    lap();
    await app.page.getByRole('heading', { level: 1 }).waitFor();
    lap();
    await app.kill();
    lap();
    console.log(flags, o);
  }
});
