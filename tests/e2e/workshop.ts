// The workshop and its step builder, driven by mouse.
import fs from 'node:fs';
import { expect } from './app';

export class Workshop {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.bench = this.page.getByRole('region', { name: 'Bench' });
    this.odds = this.bench.getByRole('list', { name: 'Exact odds' }).getByRole('listitem');
    this.status = this.page.getByRole('region', { name: 'Workshop' }).getByRole('status');
    this.text = this.page.getByRole('textbox', { name: 'The game’s text' });
  }

  /** In a new campaign, and with this file if one is given. */
  static async open(app, file?) {
    await app.launch('Test.spellwarden');
    const shop = new Workshop(app);
    await shop.show();
    if (file) await shop.openFile(file);
    return shop;
  }

  async show() {
    await this.click('Prep');
    await this.click('Workshop');
  }

  async openFile(content) {
    fs.writeFileSync(await this.app.pickInDialogs('Opened.yaml'), content);
    await this.click('Open a file');
  }

  async exported() {
    const file = await this.app.pickInDialogs('Exported.yaml');
    fs.rmSync(file, { force: true });
    await this.click('Export');
    await expect.poll(() => fs.existsSync(file)).toBe(true);
    return fs.readFileSync(file, 'utf8');
  }

  click(name, within = this.page) {
    return within.getByRole('button', { name, exact: true }).click();
  }

  group(name) {
    return this.page.getByRole('group', { name, exact: true });
  }

  go(name) {
    return this.page.getByRole('navigation', { name: 'The game’s parts' }).getByText(name, { exact: true }).click();
  }

  /** What is added has its name selected, to be typed over. */
  async add(preset, name) {
    await this.click(preset);
    await expect(this.page.locator(':focus')).toHaveValue(/^New /);
    await this.page.keyboard.type(name);
    await this.bench.getByRole('heading').click();
  }

  async addStep(list, kind) {
    await list.getByRole('button', { name: 'Add a step' }).last().click();
    await this.click(kind, this.page.getByRole('dialog', { name: 'Add a step' }));
  }

  async pick(within, label, option) {
    const picker = within.getByRole('combobox', { name: label, exact: true });
    await picker.click();
    await picker.getByRole('option', { name: option, exact: true }).click();
  }

  async build(within, label, group, word) {
    await this.click(`Pieces for ${label}`, within);
    const pieces = this.page.getByRole('dialog', { name: `Pieces for ${label}` });
    await this.click(word, pieces.getByRole('group', { name: group }));
    await this.app.screenshot('workshop-pieces');
    await this.click('Done', pieces);
  }

  async apply() {
    await this.click('Apply');
    await this.click(/^Use these rules/);
    await expect(this.page.getByText('In play', { exact: true })).toBeVisible();
  }
}
