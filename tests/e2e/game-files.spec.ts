import fs from 'node:fs';
import { FERRY, lineOf } from '../shared/definition/ferry';
import { expect, test } from './app';

async function importGame(app, bytes) {
  fs.writeFileSync(await app.pickInDialogs('night-ferry.yaml'), bytes);
  await app.type('import');
  return app.page.getByRole('dialog', { name: 'Import night-ferry.yaml' });
}

test('a game file gives a campaign sheets, odds, real dice, undo and the players’ screen', async ({ app }) => {
  const page = await app.launch('ferry.spellwarden');
  await app.type('add Ana pc init 18', 'add Troll hp 30 init 4');

  const broken = await importGame(
    app,
    FERRY.replace('spend: 1, pool: oil', 'spend: 1, pool: oli').replace('1-3', '1-2'),
  );
  await expect(broken.getByRole('alert')).toContainText(
    `line ${lineOf('spend: 1')}: no pool "oli". Did you mean "oil"?`,
  );
  await expect(broken.getByRole('listitem')).toHaveCount(2);
  await app.audit('game-file-mistakes', '[role=dialog]');
  await page.keyboard.press('Enter');

  // As Notepad saves it.
  const preview = await importGame(app, Buffer.from(`\uFEFF${FERRY.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(preview).toContainText('Warmth 9/9');
  await app.audit('game-file-preview', '[role=dialog]');
  await page.keyboard.press('Enter');
  await expect(app.row('Ana')).toContainText('9/9');

  await app.type('set guile 1 Ana', 'start');
  const screen = await app.project();
  await app.screenshot('game-file-table');
  await page.getByRole('button', { name: 'Vent' }).click();
  // 2d8 makes 12 or more in 15 ways of 64.
  await expect(app.prompt).toContainText('23% Smooth');
  await app.audit('game-file-prompt');
  await page.keyboard.press('Escape');

  await app.type('use Vent at Troll = 6 6, 5');
  await expect(app.row('Troll')).toContainText('24/30');
  await expect(screen.locator('body')).toContainText('Fog');
  await app.screenshot('game-file-screen', screen);
  await app.type('undo');
  await expect(app.row('Troll')).toContainText('30/30');

  await app.type('add Eel', 'cast Ember by Eel at Ana = 4');
  await expect(app.row('Ana')).toContainText('5/9');

  await app.quit();
  fs.rmSync(`${app.folder}/night-ferry.yaml`);
  await app.launch('ferry.spellwarden');
  await app.type('table Omen = 2');
  await expect(app.log).toContainText('A bell, far off.');

  const offer = await importGame(app, fs.readFileSync('docs/examples/tall-tales.yaml'));
  await offer.getByRole('button', { name: 'Try its sample' }).click();
  await expect(offer).toBeHidden();
  await expect(app.log).not.toContainText('A bell, far off.');
});

test(
  'in Any game, a stat is added and tested by mouse, and the game can be changed',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.launch('any.spellwarden');
    await app.type('add Ana pc hp 20');
    await page.getByRole('button', { name: 'Prep', exact: true }).click();
    await page.getByLabel('New stat’s name').fill('Dexterity');
    await page.getByRole('button', { name: 'Add a stat' }).click();
    await page.getByLabel(/Dexterity/).fill('3');
    await page.keyboard.press('Tab');
    await app.audit('any-game-grid');
    await page.getByRole('button', { name: /sheet/i }).first().click();
    await app.audit('any-game-sheet', '[role=dialog]');
    await page.keyboard.press('Escape');
    await page
      .getByRole('tab', { name: /rules|settings/i })
      .or(page.getByRole('button', { name: /rules|settings/i }))
      .first()
      .click();
    await app.audit('any-game-settings');

    await page.getByRole('button', { name: 'Change the game' }).click();
    await page.getByRole('menuitem', { name: 'Arylon' }).click();
    await expect(page.getByRole('dialog')).toContainText('Kept, though these rules have no place for it: Dexterity');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Arylon house rules' })).toBeVisible();
    await app.type('undo', 'start');

    await page.getByRole('button', { name: /^Dexterity/ }).click();
    // A d20 and 3 makes 10 on a 7.
    await expect(app.prompt).toContainText('70% Success');
    await app.audit('any-game-test');
  },
);
