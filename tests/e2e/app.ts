// The real app, started in a folder of its own and driven as a GM would.
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { seriousFindings } from './axe';

export { expect };

/** Room for a title bar and a menu. */
const FRAME_HEIGHT = 60;

export class App {
  /** Uncaught errors of any page, and Svelte's warnings of stale or lost state. A test fails if there were any. */
  errors = [];

  constructor(folder) {
    this.folder = folder;
  }

  get flags() {
    return [
      `--user-data-dir=${path.join(this.folder, 'data')}`,
      // At 125%, as on many Windows laptops, a window cannot be made an exact number of the page's pixels wide.
      '--force-device-scale-factor=1',
      // A build machine has none, and to emulate one slows every launch.
      '--disable-gpu',
      // No test runs for long enough to repay the optimising compiler.
      '--js-flags=--no-turbofan',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
  }

  /** With a file name, it opens or creates that campaign. */
  async launch(file, env = {}) {
    this.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: ['.', ...this.flags, ...(file ? [path.join(this.folder, file)] : [])],
      env: { ...process.env, ...env },
    });
    this.electron.context().on('weberror', (error) => this.errors.push(error.error().stack));
    this.electron
      .context()
      .on('console', (line) => line.text().includes('svelte.dev/e/') && this.errors.push(line.text()));
    this.page = await this.electron.firstWindow();
    // Before main is asked anything: while it is still loading, the debugger can lose a call's result.
    await this.page.getByRole('heading', { level: 1 }).waitFor();
    // On Windows, Playwright's own process is the shell that started the app.
    this.pid = await this.electron.evaluate(() => process.pid);
    await this.resize(this.page, 1366, 768);
    return this.page;
  }

  async trySample(system) {
    await this.launch();
    await this.page.getByRole('button', { name: `Try ${system}` }).click();
    await this.active.waitFor();
    return this.page;
  }

  async resize(page, width, height) {
    const window = await this.electron.browserWindow(page);
    await window.evaluate((own, size) => own.setContentSize(...size), [width, height]);
    const { workAreaSize } = await this.electron.evaluate(({ screen }) => screen.getPrimaryDisplay());
    // Windows and macOS keep a window within its display, and a build machine's can be as small as 1024 × 768.
    const fits = width <= workAreaSize.width && height + FRAME_HEIGHT <= workAreaSize.height;
    if (!fits || page.viewportSize()) await page.setViewportSize({ width, height });
  }

  async zoom(factor) {
    const window = await this.electron.browserWindow(this.page);
    const ratio = await this.page.evaluate(() => globalThis.devicePixelRatio);
    const before = await window.evaluate(({ webContents }) => webContents.getZoomFactor());
    await window.evaluate(({ webContents }, by) => webContents.setZoomFactor(by), factor);
    await expect
      .poll(() => this.page.evaluate(() => globalThis.devicePixelRatio))
      .toBeCloseTo((ratio * factor) / before);
  }

  /** Fails if the page itself scrolls, or if axe finds a serious fault in that part of it. */
  async audit(name, part = 'html') {
    await this.screenshot(name);
    const overflow = await this.page.evaluate(() => {
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = globalThis.document.documentElement;
      return [scrollWidth - clientWidth, scrollHeight - clientHeight];
    });
    expect(overflow, name).toEqual([0, 0]);
    expect(await seriousFindings(this.page, part), name).toEqual([]);
  }

  get bar() {
    return this.page.getByRole('combobox', { name: 'Command' });
  }

  get order() {
    return this.page.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  }

  get active() {
    return this.order.and(this.page.locator('[aria-current=true]'));
  }

  get prompt() {
    return this.page.getByRole('form', { name: 'Prompt' });
  }

  get log() {
    return this.page.getByRole('log');
  }

  row(name) {
    return this.order.filter({ hasText: name });
  }

  /** Types a line without waiting to see whether it is accepted. */
  async enter(line) {
    await this.page.keyboard.press('ControlOrMeta+K');
    await this.bar.fill(line);
    await this.bar.press('Enter');
  }

  async type(...lines) {
    for (const line of lines) {
      await this.enter(line);
      await expect(this.bar, line).toHaveValue('');
    }
  }

  /** Presses a key outside any field. */
  async press(key) {
    await this.page.evaluate(() => globalThis.document.activeElement.blur());
    await this.page.keyboard.press(key);
  }

  /** Answers the prompt with that title, with real dice for each of its rolls if any are given. */
  async answer(title, ...faces) {
    const prompt = this.prompt.filter({ has: this.page.getByRole('heading', { name: title }) });
    const realDice = prompt.getByRole('button', { name: 'Type real dice' });
    await prompt.waitFor();
    if (faces.length > 0 && (await realDice.getAttribute('aria-pressed')) === 'false') await realDice.click();
    for (const [at, text] of faces.entries()) await prompt.getByLabel('Faces:').nth(at).fill(text);
    const form = await prompt.elementHandle();
    await prompt.locator('[type=submit]').press('Enter');
    await form.waitForElementState('hidden');
  }

  async project() {
    const opening = this.electron.waitForEvent('window');
    await this.type('project');
    return opening;
  }

  /** Has the system's next dialogs pick this file of the test's folder. Gives its path. */
  async pickInDialogs(file) {
    const picked = path.join(this.folder, file);
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, picked);
    return picked;
  }

  /** Saves a picture only when SCREENSHOTS names a folder. */
  async screenshot(name, page = this.page) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    const file = path.join(folder, `${name}.png`);
    await page.screenshot({ path: file, animations: 'disabled' });
    if (page !== this.page || (await page.evaluate(() => globalThis.devicePixelRatio)) === 1) return;
    // Playwright crops a zoomed page.
    const window = await this.electron.browserWindow(page);
    fs.writeFileSync(
      file,
      await window.evaluate(async (own) => (await own.capturePage()).toPNG().toString('base64')),
      'base64',
    );
  }

  async kill() {
    const exit = once(this.electron.process(), 'exit');
    process.kill(this.pid, 'SIGKILL');
    await exit;
    this.electron = undefined;
  }

  async quit() {
    await this.electron?.close();
    this.electron = undefined;
  }
}

const newFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), 'spellwarden-'));
const discard = (folder) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** Where the app keeps its compiled scripts. They pass from test to test, since compiling them is much of a launch. */
const CACHES = ['Code Cache', 'Compile Cache'];

function moveCaches(from, to) {
  fs.mkdirSync(to, { recursive: true });
  for (const name of CACHES.filter((one) => fs.existsSync(path.join(from, one))))
    fs.renameSync(path.join(from, name), path.join(to, name));
}

export const test = base.extend({
  compiled: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = newFolder();
      await use(folder);
      discard(folder);
    },
    { scope: 'worker' },
  ],
  app: async ({ compiled }, use) => {
    const app = new App(newFolder());
    const data = path.join(app.folder, 'data');
    moveCaches(compiled, data);
    await use(app);
    await app.quit();
    moveCaches(data, compiled);
    discard(app.folder);
    expect(app.errors).toEqual([]);
  },
});
