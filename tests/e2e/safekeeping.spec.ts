import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './app';

const inFolder = (app, name) => path.join(app.folder, name);
const button = (app, name) => app.page.getByRole('dialog').getByRole('button', { name });
const call = (app, ...args) => app.page.evaluate((own) => globalThis.spellwarden.call(...own), args);
const fileName = async (app) => (await call(app, 'snapshot')).value.fileName;
const trouble = (app, name) => app.page.getByRole('dialog', { name });

/** Sets a byte of SQLite's header: 18 says who may write, and binds even root, and 63 is the campaign's format. */
function setByte(file, at, value) {
  const bytes = fs.readFileSync(file);
  fs.writeFileSync(file, bytes.fill(value, at, at + 1));
}

test('a campaign is backed up and copied, and comes back from being cut short', async ({ app }) => {
  await app.launch('Crypt.spellwarden');
  await app.type('add Ghoul');
  await call(app, 'run', { type: 'startSession' });
  // The backup is made in the background, and would take in a step that came at once.
  await expect.poll(async () => (await call(app, 'backups', 'campaign')).value).toHaveLength(1);
  await app.type('add Wight');

  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.send('event:menu', 'backups'),
  );
  await button(app, 'Back up now').click();
  const backups = () => app.page.getByRole('list', { name: 'Backups' }).getByRole('listitem');
  await expect(backups()).toHaveText([/At your request/, /As a session began/]);
  await app.screenshot('backups');
  const original = await app.pickInDialogs('Crypt.spellwarden');
  await button(app, 'Save a copy…').click();
  await expect(app.page.getByText('Give the copy another name')).toBeVisible();
  await app.pickInDialogs('Spare.spellwarden');
  await button(app, 'Save a copy…').click();
  await expect(app.page.getByText('Saved a copy as Spare.spellwarden')).toBeVisible();
  await app.pickInDialogs('Shared.spellwarden');
  await button(app, 'Save a clean copy').click();
  await expect(app.page.getByText('Saved Shared.spellwarden, without what was undone')).toBeVisible();
  await app.quit();

  fs.truncateSync(original, 10_000);
  const damaged = fs.readFileSync(original);
  await app.launch();
  await expect(app.page.getByRole('dialog', { name: 'Crypt will not open' })).toContainText('damaged or cut short');
  await button(app, 'Try again').click();
  await expect(app.page.getByText('with no luck')).toBeVisible();
  await app.screenshot('unopened');
  await backups().filter({ hasText: 'As a session began' }).getByRole('button', { name: 'Restore' }).click();
  await expect(app.order).toHaveText([/Ghoul/]);
  expect(await fileName(app)).toBe('Crypt (restored).spellwarden');
  expect(fs.readFileSync(original).equals(damaged)).toBe(true);

  await app.type('add Bat');

  // A second launch hands its file to the first, and ends.
  const executable = await app.electron.evaluate(() => process.execPath);
  const second = spawn(executable, ['.', ...app.flags, inFolder(app, 'Spare.spellwarden')], { stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(app.order).toHaveText([/Ghoul/, /Wight/]);
  expect(await fileName(app)).toBe('Spare.spellwarden');

  // The restored campaign was played without a session, and so was backed up as it closed.
  await call(app, 'openCampaign', { index: 1 });
  expect((await call(app, 'backups', 'campaign')).value).toMatchObject([
    { occasion: 'closing', formerName: null },
    { formerName: 'Crypt' },
    { formerName: 'Crypt' },
  ]);

  const stranger = await app.pickInDialogs('Diary.spellwarden');
  fs.writeFileSync(stranger, 'Dear diary, '.repeat(500));
  await call(app, 'openCampaign', {});
  await expect(trouble(app, 'Diary will not open')).toContainText('not a Spellwarden campaign');
  await app.screenshot('foreign');
  const newer = await app.pickInDialogs('Spare.spellwarden');
  const format = fs.readFileSync(newer)[63];
  setByte(newer, 63, 99);
  await button(app, 'Open another file').click();
  await expect(trouble(app, 'Spare will not open')).toContainText('Update the app');
  await app.screenshot('newer');
  setByte(newer, 63, format);
  await button(app, 'Try again').click();
  await expect(app.order).toHaveText([/Ghoul/, /Wight/]);
});

test('a table whose file goes as the app quits is kept, and a damaged file is salvaged', async ({ app }) => {
  await app.launch('Crypt.spellwarden');
  await app.type('add Ghoul', 'note The bridge is out');
  await call(app, 'trySaving');
  const file = inFolder(app, 'Crypt.spellwarden');
  const bytes = fs.readFileSync(file);
  await app.type('add Wight');
  fs.rmSync(file, { recursive: true, maxRetries: 5 });
  await app.quit();

  // As a crash during an export leaves things.
  const [draft, memory] = [inFolder(app, `.${randomUUID()}.part`), inFolder(app, 'data/memory.json')];
  fs.writeFileSync(draft, 'The GM’s secrets');
  fs.writeFileSync(memory, JSON.stringify({ ...JSON.parse(fs.readFileSync(memory)), drafting: [app.folder] }));

  await app.launch();
  await expect(trouble(app, 'Crypt was kept in a copy')).toContainText('Crypt (kept)');
  await app.screenshot('kept');
  await button(app, 'Open my table').press('Enter');
  await expect(app.order).toHaveText([/Ghoul/, /Wight/]);
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.type('undo');
  await expect(app.order).toHaveText([/Ghoul/]);
  expect(fs.existsSync(draft)).toBe(false);

  bytes[bytes.indexOf('bridge')] ^= 4;
  fs.writeFileSync(await app.pickInDialogs('Flipped.spellwarden'), bytes);
  await call(app, 'openCampaign', {});
  await expect(trouble(app, 'Flipped will not open')).toContainText('As the campaign was closed, in “Crypt”');
  await app.screenshot('flipped');
  await button(app, 'Open what can be read').click();
  await expect(app.page.getByText('is open as Flipped (salvaged).spellwarden')).toBeVisible();
  await expect(app.order).toHaveText([/Ghoul/]);
});

test(
  'play goes on without a workspace, whatever befalls the open file, and after crashes',
  { tag: '@long' },
  async ({ app }) => {
    fs.writeFileSync(inFolder(app, 'data/IndexedDB'), 'Not a folder');
    const page = await app.launch('Crypt.spellwarden');
    await expect(page.getByText('cannot be remembered on this computer')).toBeVisible();
    await app.screenshot('workspace');
    let file = inFolder(app, 'Crypt.spellwarden');

    async function isReported(cause, picture) {
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText(cause);
      await app.screenshot(picture);
    }
    async function leave(way, notice) {
      await button(app, way).click();
      await expect(page.getByRole('dialog')).toBeHidden();
      if (notice) await expect(page.getByText(notice)).toBeVisible();
    }
    const saved = () => call(app, 'trySaving');

    await test.step('it is read-only for a while, and catches up by itself', async () => {
      setByte(file, 18, 3);
      await app.type('add Ghoul');
      await isReported('read-only', 'read-only');
      await button(app, 'Try again').click();
      await expect(page.getByText('with no luck')).toBeVisible();
      await leave('Not now');
      await app.type('add Wight');
      await expect(page.getByRole('button', { name: 'File not saved' })).toBeVisible();
      await app.screenshot('not-saved');
      setByte(file, 18, 1);
      await expect(page.getByText('saved again, with every step')).toBeVisible();
      await expect(page.getByRole('button', { name: 'File not saved' })).toBeHidden();
    });

    await test.step('it is moved away', async () => {
      fs.renameSync(file, inFolder(app, 'Moved.spellwarden'));
      await isReported('moved, renamed or deleted', 'moved');
      await app.pickInDialogs('Unplugged/Stick.spellwarden');
      await button(app, 'Copy elsewhere').click();
      await expect(page.getByRole('dialog')).toContainText('Stick.spellwarden could not be saved');
      file = await app.pickInDialogs('Stick.spellwarden');
      await leave('Copy elsewhere', 'playing in Stick.spellwarden, with the whole history');
    });

    await test.step('it is overwritten, twice', async () => {
      const older = fs.readFileSync(file);
      await app.type('add Bat');
      await saved();
      fs.writeFileSync(file, older);
      await isReported('another program has changed', 'changed');
      await leave('Open the changed file', 'kept as Stick (kept).spellwarden');
      await expect(app.order).toHaveCount(2);

      await app.type('add Bat');
      await saved();
      fs.writeFileSync(file, older);
      await isReported('another program has changed', 'changed');
      await leave('Go on in a copy', 'playing in Stick (copy).spellwarden');
      await expect(app.order).toHaveCount(3);
      expect(fs.readFileSync(file).equals(older)).toBe(true);
    });

    await app.type('add Lich');
    await expect(app.order).toHaveCount(4);

    // Playwright cannot follow a page through a crash, so main reads it. A repeated crash brings up a box.
    const crash = (pressed) =>
      app.electron.evaluate(async ({ BrowserWindow, dialog }, label) => {
        let message = null;
        dialog.showMessageBox = async (_window, box) => {
          ({ message } = box);
          return { response: box.buttons.indexOf(label) };
        };
        const { webContents } = BrowserWindow.getAllWindows()[0];
        const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
        process.kill(webContents.getOSProcessId(), 'SIGKILL');
        await reloaded;
        return message;
      }, pressed);
    const text = () =>
      app.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
      );
    // The new page hears of the crash and of its workspace in either order, and shows both.
    const recovered = /Lich(?=[^]*The console crashed)(?=[^]*cannot be remembered)/;
    expect(await crash()).toBeNull();
    await expect.poll(text).toMatch(recovered);
    expect(await crash('Try again')).toContain('crashed again');
    await expect.poll(text).toMatch(recovered);
    expect(await crash('Close the campaign')).toContain('crashed again');
    await expect.poll(text).toContain('Try Spell Dice');
  },
);
