// An installed copy, started by its command from a folder outside the checkout.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test as base, chromium } from '@playwright/test';
import { App, expect } from '../e2e/app';

export const checkout = path.resolve(import.meta.dirname, '..', '..');

/** What a user's shell has: nothing from npm's scripts, and no way to the checkout's tools. */
export const usersEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|ELECTRON_EXEC|INIT_CWD)/.test(name))),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.endsWith(path.join('node_modules', '.bin')))
    .join(path.delimiter),
};

class InstalledApp extends App {
  /** Playwright's own launcher needs Node's inspector, which a fuse turns off, so this attaches to the pages alone. */
  async start(command, ...args) {
    const flags = [`--user-data-dir=${path.join(this.folder, 'data')}`, '--remote-debugging-port=0'];
    this.child = spawn(command, [...args, ...flags], { cwd: this.folder, env: usersEnv });
    let said = '';
    const address = await new Promise((resolve, reject) => {
      this.child.on('error', reject).on('exit', () => reject(new Error(`${command} ended early.\n${said}`)));
      this.child.stderr.on('data', (text) => {
        const listening = /DevTools listening on (\S+)\n/.exec((said += text));
        if (listening) resolve(listening[1]);
      });
    });
    [this.context] = (await chromium.connectOverCDP(address)).contexts();
    this.context.on('weberror', (error) => this.errors.push(error.error().stack));
    this.page = this.context.pages()[0] ?? (await this.context.waitForEvent('page'));
    await this.bar.waitFor();
  }

  async project() {
    const opening = this.context.waitForEvent('page');
    await this.type('project');
    return opening;
  }

  async quit() {
    if (!this.child?.kill()) return;
    await once(this.child, 'close');
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  app: async ({}, use) => {
    const app = new InstalledApp(fs.mkdtempSync(path.join(os.tmpdir(), 'spellwarden installed ')));
    await use(app);
    await app.quit();
    fs.rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(app.errors).toEqual([]);
  },
});

/** Plays into the second round of a new campaign, with the players' screen up, and finds it all there after a restart, with the bestiary. */
export async function runAFight(app, command, ...flags) {
  await app.start(command, ...flags, 'First night.spellwarden');
  await app.type('add Ana pc hp 20 init 20', 'add Orc hp 20 init 10', 'start', 'damage 7 Orc', 'next');
  const screen = await app.project();
  await expect(screen.locator('[aria-current=true]')).toContainText('Orc');
  await app.type('next');
  await app.quit();

  expect(fs.readdirSync(app.folder)).toContain('First night.spellwarden');
  // With nothing remembered, only the file can bring the fight back.
  fs.rmSync(path.join(app.folder, 'data'), { recursive: true });
  await app.start(command, ...flags, 'First night.spellwarden');
  await expect(app.page.getByRole('banner')).toContainText('Round 2');
  await expect(app.active).toContainText('Ana');
  await expect(app.row('Orc')).toContainText('13/20');

  // The bestiary and its spells are a file beside the app's script, which an install could lose.
  await app.type('game Fifth Edition');
  await expect(app.log).toContainText('The game is now Fifth Edition');
  await expect(async () => {
    await app.type('look Counterspell');
    await expect(app.page.getByRole('region', { name: 'Look up' })).toContainText(/Level 3 Abjuration/, {
      timeout: 500,
    });
  }).toPass();
  await app.type('add Owlbear init 1');
  await expect(app.row('Owlbear')).toContainText('59/59');
}
