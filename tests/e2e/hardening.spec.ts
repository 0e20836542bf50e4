import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { expect, test } from './app';

test('the console is sandboxed, and can reach nothing but the contract', async ({ app }) => {
  const page = await app.launch('Hardened.spellwarden');
  expect(page.url()).toBe('spellwarden://app/console/index.html');
  expect(await page.evaluate(() => [typeof globalThis.require, typeof globalThis.process])).toEqual([
    'undefined',
    'undefined',
  ]);

  const inlineScriptRan = await page.evaluate(() => {
    const script = Object.assign(globalThis.document.createElement('script'), { textContent: 'globalThis.ran = true' });
    globalThis.document.body.append(script);
    return globalThis.ran === true;
  });
  expect(inlineScriptRan).toBe(false);
  expect(await page.evaluate(() => globalThis.Notification.requestPermission())).toBe('denied');

  const malformed = await page.evaluate(() => globalThis.spellwarden.call('log', { limit: 'many' }));
  expect(malformed).toMatchObject({ ok: false, reason: expect.stringContaining('limit') });

  await test.step('its own code keeps to the policy, as zod does only when told to', async () => {
    await page.addInitScript(() => {
      globalThis.violations = [];
      globalThis.addEventListener('securitypolicyviolation', (event) => globalThis.violations.push(event.blockedURI));
    });
    await page.reload();
    await app.type('add Ghoul hp 2d6');
    expect(await page.evaluate(() => globalThis.violations)).toEqual([]);
  });

  await test.step('both pages are kept apart from their preloads, and can neither make code from text nor open a window', async () => {
    for (const shown of [page, await app.project()]) {
      await shown.getByRole('heading').first().waitFor();
      expect(shown.url()).toMatch(/^spellwarden:/);
      const window = await app.electron.browserWindow(shown);
      expect(await window.evaluate(({ webContents }) => webContents.getLastWebPreferences())).toMatchObject({
        sandbox: true,
        contextIsolation: true,
        webviewTag: false,
      });
      // In a later task, since the debugger's own calls are let off the policy.
      const evaluated = await shown.evaluate(async () => {
        await new Promise((resolve) => setTimeout(resolve));
        return Promise.try(() => globalThis.eval('1')).catch(({ name }) => name);
      });
      expect(evaluated).toBe('EvalError');
      expect(await shown.evaluate(() => globalThis.open('spellwarden://app/player/index.html'))).toBeNull();
      const permissions = await shown.evaluate(
        (names) => Promise.all(names.map(async (name) => (await navigator.permissions.query({ name })).state)),
        ['camera', 'microphone', 'geolocation', 'clipboard-read'],
      );
      expect(new Set(permissions)).toEqual(new Set(['denied']));
    }
    await app.type('project');
    await expect.poll(() => app.electron.windows().length).toBe(1);
  });

  await test.step('its scheme serves the pages and nothing beside them', async () => {
    const answerTo = (file) =>
      app.electron.evaluate(
        ({ net }, url) =>
          net.fetch(url).then(
            ({ status }) => status,
            ({ message }) => message,
          ),
        `spellwarden://app/${file}`,
      );
    expect(await answerTo('console/index.html')).toBe(200);
    expect(existsSync('out/main/index.cjs')).toBe(true);
    for (const file of ['../main/index.cjs', '..%2Fmain%2Findex.cjs', '..\\main\\index.cjs'])
      expect(await answerTo(file)).toBe(404);
  });

  await test.step('a path that it passes is not opened', async () => {
    await app.electron.evaluate(({ dialog }) => {
      dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] });
    });
    const opened = await page.evaluate(
      async (file) => {
        const { call } = globalThis.spellwarden;
        await call('closeCampaign');
        await call('openCampaign', { path: file, file });
        const afterPath = (await call('snapshot')).value;
        await call('openCampaign', { index: 0 });
        return [afterPath, (await call('snapshot')).value.fileName];
      },
      path.join(app.folder, 'Hardened.spellwarden'),
    );
    expect(opened).toEqual([null, 'Hardened.spellwarden']);
  });

  await test.step('another window is not obeyed, even with the console’s preload', async () => {
    await app.electron.evaluate(async ({ app: own, BrowserWindow, ipcMain }) => {
      const preload = `${own.getAppPath()}/out/preload/console.cjs`;
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('about:blank');
      const arrived = new Promise((resolve) => ipcMain.once('call:closeCampaign', resolve));
      await other.webContents.executeJavaScript('void spellwarden.call("closeCampaign")');
      await arrived;
      other.destroy();
    });
    expect((await page.evaluate(() => globalThis.spellwarden.call('snapshot'))).value).not.toBeNull();
  });

  await test.step('it can neither fetch from a server nor go there', async () => {
    const requests = [];
    const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://127.0.0.1:${server.address().port}/`;
    const fetched = await page.evaluate((to) => fetch(to, { mode: 'no-cors' }).catch(() => 'refused'), url);
    const wasStopped = await app.electron.evaluate(({ BrowserWindow }, to) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(to)}`);
      return new Promise((resolve) => webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)));
    }, url);
    server.close();
    expect([fetched, wasStopped, requests]).toEqual(['refused', true, []]);
  });
});
