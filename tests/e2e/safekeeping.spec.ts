import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './app';

const inFolder = (app, name) => path.join(app.folder, name);
const button = (app, name) => app.page.getByRole('dialog').getByRole('button', { name });
const call = (app, ...args) => app.page.evaluate((own) => globalThis.spellwarden.call(...own), args);
const fileName = async (app) => (await call(app, 'snapshot')).value.fileName;

test('a campaign is backed up and copied, and comes back from being cut short', async ({ app }) => {
  await app.launch('Crypt.spellwarden');
  await app.type('add Ghoul');
  await call(app, 'run', { type: 'startSession' });
  await app.type('add Wight');

  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.send('event:menu', 'backups'),
  );
  await button(app, 'Back up now').click();
  const backups = () => app.page.getByRole('list', { name: 'Backups' }).getByRole('listitem');
  await expect(backups()).toHaveText([/At your request/, /As a session began/]);
  await app.screenshot('backups');
  const original = await app.pickInDialogs('Crypt.spellwarden');
  await button(app, 'Save a copy').click();
  await expect(app.page.getByText('Give the copy another name')).toBeVisible();
  await app.pickInDialogs('Spare.spellwarden');
  await button(app, 'Save a copy').click();
  await expect(app.page.getByText('Saved a copy as Spare.spellwarden')).toBeVisible();
  await app.quit();

  fs.truncateSync(original, 10_000);
  const damaged = fs.readFileSync(original);
  await app.launch();
  await expect(app.page.getByRole('dialog', { name: 'Crypt will not open' })).toContainText('damaged or cut short');
  await app.screenshot('unopened');
  await backups().filter({ hasText: 'As a session began' }).getByRole('button', { name: 'Restore' }).click();
  await expect(app.order).toHaveText([/Ghoul/]);
  expect(await fileName(app)).toBe('Crypt (restored).spellwarden');
  expect(fs.readFileSync(original).equals(damaged)).toBe(true);

  await app.type('add Bat');

  // A second launch hands its file to the first, and ends.
  const { spawnargs } = app.electron.process();
  const flags = spawnargs.filter((arg) => /^--(user-data-dir|no-sandbox)/.test(arg));
  const executable = await app.electron.evaluate(() => process.execPath);
  const second = spawn(executable, ['.', ...flags, inFolder(app, 'Spare.spellwarden')], { stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(app.order).toHaveText([/Ghoul/, /Wight/]);
  expect(await fileName(app)).toBe('Spare.spellwarden');

  // The restored campaign was played without a session, and so was backed up as it closed.
  await call(app, 'openCampaign', { index: 1 });
  expect((await call(app, 'backups', 'campaign')).value).toMatchObject([{ occasion: 'closing' }]);
});

test('play goes on without a workspace, after the file is overwritten, and after a crash', async ({ app }) => {
  fs.mkdirSync(inFolder(app, 'data'));
  fs.writeFileSync(inFolder(app, 'data/IndexedDB'), 'Not a folder');
  const page = await app.launch('Crypt.spellwarden');
  await expect(page.getByText('cannot be remembered on this computer')).toBeVisible();

  const file = inFolder(app, 'Crypt.spellwarden');
  await app.type('add Ghoul');
  const older = fs.readFileSync(file);
  await app.type('add Wight');
  fs.writeFileSync(file, older);
  await app.enter('add Lich');
  await expect(page.getByRole('dialog', { name: 'Crypt was changed elsewhere' })).toContainText('another program');
  await app.screenshot('changed');
  await button(app, 'Go on in a copy').click();
  await expect(page.getByText('You are now playing in Crypt (copy).spellwarden')).toBeVisible();
  await app.type('add Lich');
  await expect(app.order).toHaveCount(3);
  expect(fs.readFileSync(file).equals(older)).toBe(true);

  // Playwright cannot follow a page through a crash, so main reads it.
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });
  const text = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    );
  await expect.poll(text).toMatch(/Lich[^]*The console crashed/);
});
